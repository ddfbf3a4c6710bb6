from dataclasses import replace

import pytest

from civ5save import Result, Rules, Section, Victory, Vote, VoteKind, VoteStatus, read
from civ5save.writer import Entrant, invent, write

MODS = (Rules.LEK, Rules.PATCH, Rules.KEK)


def ended(game, victory, *votes, rules=Rules.PATCH):
    save = replace(game, rules=rules, result=Result(victory, (1,), game.turn), votes=votes)
    return read(write(save))


@pytest.mark.parametrize("victory", list(Victory)[:5])
def test_a_victory_names_its_kind_and_winner(game, victory):
    assert ended(game, victory, rules=Rules.VANILLA).result == Result(victory, (1,), 45)


def test_the_whole_team_wins():
    entrants = [Entrant(f"P{slot}", "CIVILIZATION_ROME", team=slot % 2) for slot in range(4)]
    save = read(write(invent(entrants, turn=5, victory=Victory.CULTURE, winner=3)))
    assert save.result.slots == (1, 3)


def test_the_winning_turn_allows_for_a_late_start(game):
    late = replace(game, start_turn=20, result=Result(Victory.TIME, (0,), 44))
    assert read(write(late)).result.turn == 44


@pytest.mark.parametrize("rules", MODS)
@pytest.mark.parametrize(
    ("kind", "status", "subject", "victory"),
    [
        (VoteKind.CONCEDE, VoteStatus.PASSED, 1, Victory.CONCEDE),
        (VoteKind.SCRAP, VoteStatus.PASSED, 1, Victory.CONCEDE),
        (VoteKind.CONCEDE, VoteStatus.FAILED, 1, Victory.DIPLOMACY),
        (VoteKind.CONCEDE, VoteStatus.OPEN, 1, Victory.DIPLOMACY),
        (VoteKind.IRRELEVANT, VoteStatus.PASSED, 0, Victory.DIPLOMACY),
    ],
)
def test_a_vote_tells_a_concession_from_diplomacy(game, rules, kind, status, subject, victory):
    save = ended(game, Victory.DIPLOMACY, Vote(45, kind, status, 0, subject), rules=rules)
    assert save.result == Result(victory, (1,), 45)


@pytest.mark.parametrize("rules", MODS)
@pytest.mark.parametrize("kind", [VoteKind.SCRAP, VoteKind.REMAP])
def test_a_scrap_has_no_winner_though_the_file_names_one(game, rules, kind):
    save = ended(game, Victory.SCRAP, Vote(45, kind, VoteStatus.PASSED, 0), rules=rules)
    assert save.result == Result(Victory.SCRAP, (), 45)


def test_a_victory_of_unknown_kind_is_unread_rather_than_guessed(game):
    save = ended(game, Victory.SCRAP, rules=Rules.OTHER)
    assert (save.result, save.unread) == (None, (Section.RESULT,))


@pytest.mark.parametrize("rules", MODS)
def test_every_vote_is_read_with_its_voters(game, rules):
    votes = (
        Vote(20, VoteKind.IRRELEVANT, VoteStatus.PASSED, 2, 2, (0, 1, 2), yes=(0, 1, 2)),
        Vote(40, VoteKind.CONCEDE, VoteStatus.FAILED, 0, 0, (0, 1, 21), yes=(0,), no=(21,)),
        Vote(45, VoteKind.SCRAP, VoteStatus.OPEN, 1, None, (0, 1), yes=(1,)),
    )
    save = read(write(replace(game, rules=rules, votes=votes)))
    assert (save.votes, save.result) == (votes, None)
