"""How many have to say Yes, by kind and turn."""

import pytest

from civbot_vote import Settings
from civbot_vote.models import Motion
from civbot_vote.thresholds import needed
from tests.evening import started, without
from tests.vote.voting import answer, outcomes, propose

civbot_config = without("ratings", "webui", "operations")


@pytest.mark.parametrize("motion", Motion)
@pytest.mark.parametrize("turn", [0, 20, 81, 101, 9999])
def test_the_default_is_unanimous(motion, turn):
    assert needed(Settings().threshold(motion, turn), 12) == 12


@pytest.mark.parametrize(
    ("motion", "by_turn"),
    [
        ("concede", {0: 12, 80: 12, 81: 11, 100: 11, 101: 10, 9999: 10}),
        ("scrap", {0: 8, 20: 8, 21: 9, 50: 9, 51: 11, 70: 11, 71: 12, 9999: 12}),
        ("irrelevant", {0: 12, 200: 12}),
        ("remap", {0: 12, 200: 12}),
    ],
)
def test_the_eased_preset_at_each_boundary(motion, by_turn):
    eased = Settings(preset="eased")
    assert {turn: needed(eased.threshold(Motion(motion), turn), 12) for turn in by_turn} == by_turn


@pytest.mark.parametrize(
    ("threshold", "by_voters"),
    [
        ("2/3", {1: 1, 2: 2, 3: 2, 4: 3, 5: 4, 6: 4, 8: 6}),
        ("75%", {2: 2, 4: 3, 5: 4, 6: 5, 8: 6}),
        ("all-1", {1: 1, 2: 2, 3: 2, 6: 5}),
        ("all-2", {1: 1, 2: 2, 3: 2, 4: 3, 5: 3, 7: 5}),
    ],
)
def test_shares_round_up_and_a_majority_is_always_needed(threshold, by_voters):
    assert {voters: needed(threshold, voters) for voters in by_voters} == by_voters


def test_a_servers_own_scale_replaces_the_presets_for_that_kind():
    settings = Settings(preset="eased", concede="50: Усі − 1; 60 : 60%")
    found = [settings.threshold(Motion.CONCEDE, turn) for turn in (49, 50, 59, 60, 101)]
    assert found == ["all", "all-1", "all-1", "60%", "60%"]
    assert settings.threshold(Motion.SCRAP, 0) == "2/3"


async def test_a_wrong_scale_is_explained_and_not_stored(league):
    for typed, reason in {
        "most": "write it like this",
        "2/0": "write it like this",
        "all,": "write it like this",
        "1/2": "over a half",
        "101%": "at most the whole",
        "all, 2/3": "a later turn",
        "50: all, 20: 2/3": "a later turn",
        "all" * 40: "at most 100",
    }.items():
        refusal = await league.admin.command("settings set", setting="vote.scrap", value=typed)
        assert (reason in refusal.text, "was not changed" in refusal.text) == (True, True), typed


@pytest.mark.parametrize(
    ("motion", "turn", "against", "outcome"),
    [
        ("concede", 80, 1, "failed"),
        ("concede", 81, 1, "passed"),
        ("concede", 100, 2, "failed"),
        ("concede", 101, 2, "passed"),
        ("scrap", 20, 2, "passed"),
        ("scrap", 21, 2, "failed"),
        ("scrap", 70, 1, "passed"),
        ("scrap", 71, 1, "failed"),
    ],
)
async def test_six_players_vote_under_the_eased_preset(league, motion, turn, against, outcome):
    await league.set("vote.preset", "eased")
    table = await started(league, 6)
    winner = table.host if motion == "concede" else None
    voters = [each for each in table.players if each is not winner]
    message = await propose(table, motion, turn, winner)
    await league.set("vote.preset", "unanimous")  # an open vote keeps its threshold
    await answer(message, yes=voters[against:], no=voters[:against])
    assert await outcomes() == [outcome]
