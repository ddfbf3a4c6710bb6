"""The ladder, and one game's worth."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civbot import speaking
from civbot_career import Settings
from civbot_career.careers import Career, Tally
from civbot_career.credits import Played, Stay, credit
from civbot_career.models import Empire, SavedGame
from civbot_game import Rules, Status, Victory

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


def played(from_turns=(None,), own=0, **facts):
    usual = {
        "number": 1,
        "status": Status.CLOSED,
        "rules": Rules.VANILLA,
        "victory": Victory.SCIENCE,
        "rated": True,
        "voided": False,
        "turns": 120,
        "started_at": NOON,
        "ended_at": NOON + timedelta(hours=6),
        "nation": "CIVILIZATION_ROME",
        "stays": [Stay(index == own, turn, False) for index, turn in enumerate(from_turns)],
    }
    return Played(**usual | facts)


@pytest.mark.parametrize(
    ("mastery", "name", "to_next"),
    [
        (0, "Apprentice I", 500),
        (499, "Apprentice I", 1),
        (500, "Apprentice II", 1100),
        (8500, "Scout I", 3500),
        (90_100, "Engineer III", 10_700),
        (464_099, "Legend IV", 1),
        (464_100, "Legend V", 0),
        (10_000_000, "Legend V", 0),
    ],
)
def test_mastery_gives_a_title_and_a_step(mastery, name, to_next):
    career = Career(Tally([], mastery, Settings()))
    with speaking("en"):
        assert (str(career.level.name), career.to_next) == (name, to_next)
    assert 0 <= career.progress <= 1


@pytest.mark.parametrize(
    ("facts", "rated", "other"),
    [
        ({}, 120, 0),
        ({"turns": None}, 100, 0),
        ({"turns": 9999}, 500, 0),
        ({"turns": 9999, "save": SavedGame(turn=80, is_final=True)}, 80, 0),
        ({"turns": None, "save": SavedGame(turn=3, is_final=False)}, 100, 0),
        ({"turns": None, "save": SavedGame(turn=170, is_final=False)}, 170, 0),
        ({"empire": Empire(eliminated_turn=45, production=0)}, 45, 0),
        ({"rated": False}, 0, 120),
        ({"voided": True}, 0, 120),
        ({"victory": Victory.SCRAP}, 0, 120),
        ({"status": Status.CANCELLED, "turns": None}, 0, 0),
    ],
)
def test_the_turns_of_a_game(facts, rated, other):
    tally = Tally([played(**facts)], 0, Settings())
    assert (tally.turns, tally.other_turns, tally.mastery) == (rated, other, rated * 10)


@pytest.mark.parametrize(
    ("from_turns", "shares"),
    [
        ((None, 30), [30, 90]),
        ((None, None), [60, 60]),
        ((None, None, 100), [50, 50, 20]),
        ((None, 400), [120, 0]),
        ((None, 90, 20), [90, 0, 30]),
    ],
)
def test_a_seat_is_split_at_its_substitutions(from_turns, shares):
    credits = [credit(played(from_turns, own), Settings()) for own in range(len(from_turns))]
    assert [each.turns for each in credits] == shares
    assert [each.time for each in credits] == [timedelta(minutes=3 * n) for n in shares]


@given(st.lists(st.none() | st.integers(0, 300), min_size=1, max_size=5), st.integers(0, 200))
def test_a_seat_counts_once_however_it_is_split(from_turns, turns):
    empire = Empire(production=7 * (turns + 1), by_turn=[[n, 7] for n in range(turns + 1)])
    credits = [
        credit(played(from_turns, own, turns=turns, empire=empire), Settings())
        for own in range(len(from_turns))
    ]
    assert min(each.turns for each in credits) >= 0
    assert sum(each.turns for each in credits) == turns
    assert sum(each.production for each in credits) == empire.production


def test_a_result_that_came_days_later_is_not_days_in_the_game():
    assert credit(played(ended_at=NOON + timedelta(days=3)), Settings()).time == timedelta(hours=12)
