from dataclasses import replace

import pytest

import civ5save
from civ5save import Player, Result, Save, Series, Victory, Vote, VoteKind, VoteStatus
from civbot_recap.cast import cast_of
from civbot_recap.story import Fall, Lead, TurningPoint, story_of
from civbot_recap.wording import turning_point
from civbot_saves import Moment, MomentKind


def save_with(*scores, **facts):
    """Each player's score is a function of the turn."""
    players = tuple(
        Player(
            slot,
            "CIVILIZATION_ROME",
            slot,
            series={"SCORE": Series.of((turn, score(turn)) for turn in range(101))},
        )
        for slot, score in enumerate(scores)
    )
    return Save(100, players, **facts)


def test_a_lead_counts_only_if_it_lasts_or_stands_at_the_end():
    def rival(turn):
        return 101 if turn in (20, 21, 100) or 40 <= turn < 60 else 100 if turn > 80 else 0

    story = story_of(save_with(lambda turn: 100, rival), None)
    assert story.leads == [Lead(0, 0), Lead(40, 1), Lead(60, 0), Lead(100, 1)]
    assert story.turning_point is None


def test_the_turning_point_is_where_the_winner_takes_the_lead_for_good():
    story = story_of(save_with(lambda turn: 70, lambda turn: 10 + turn), 1)
    assert story.turning_point == TurningPoint(61, overtook=0, deficit=60)


def test_a_runaway_turns_where_it_breaks_away_and_not_where_it_gains_most():
    def runaway(turn):
        return 101 + 10 * min(max(turn - 30, 0), 10) + 1000 * (turn > 90)

    story = story_of(save_with(runaway, lambda turn: 100), 0)
    assert story.turning_point == TurningPoint(40, since=30, gain=100)


def test_turns_played_after_the_victory_change_no_lead():
    result = Result(Victory.SCIENCE, (0,), 50)
    story = story_of(save_with(lambda turn: 70, lambda turn: turn, result=result), 0)
    assert (story.leads, story.turning_point) == ([Lead(0, 0)], None)


def test_whoever_is_voted_out_falls_then_and_only_once():
    vote = Vote(30, VoteKind.IRRELEVANT, VoteStatus.PASSED, 1, 1)
    save = save_with(lambda turn: 5, lambda turn: 1, votes=(vote,))
    save = replace(save, players=(save.players[0], replace(save.players[1], eliminated_turn=50)))
    assert story_of(save, 0).falls == [Fall(30, 1, voted_out=True)]


@pytest.mark.parametrize("scores", [(), (lambda turn: turn,)])
def test_a_save_with_no_race_has_no_turning_point(scores):
    assert story_of(save_with(*scores), 0).turning_point is None


def test_a_real_game_turns_on_a_captured_capital(shared_data):
    save = civ5save.read((shared_data / "saves/bnw-hotseat-8h-t164-2dead.Civ5Save").read_bytes())
    story = story_of(save, 1)
    point = story.turning_point
    assert (point.turn, point.cause.name, point.cause.capital) == (107, "Kyoto", True)
    assert story.falls == [Fall(115, 2, by=1), Fall(132, 7, by=4)]


def test_the_wonder_of_a_turning_point_is_translated():
    save = save_with(lambda turn: turn)
    point = TurningPoint(40, since=30, cause=Moment(35, MomentKind.WONDER, 0, name="Great Wall"))
    told = turning_point(replace(story_of(save, 0), turning_point=point), cast_of(save, {}))
    assert told.in_language("uk").endswith("На ході 35 збудовано диво: Великий китайський мур.")
