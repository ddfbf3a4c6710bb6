from dataclasses import replace
from uuid import UUID

import pytest

from civ5save import Reason, SaveError, Section, as_json, fingerprint, read, redact
from civ5save.container import unpack
from civ5save.header import Status
from civ5save.writer import file, invent, write


def with_settings(game, **changes):
    return replace(game, settings=replace(game.settings, **changes))


def test_a_file_its_stored_copy_and_its_json_agree(game):
    data = write(game, private="someone")
    assert fingerprint(data) == fingerprint(redact(data)) == as_json(read(data))["fingerprint"]
    assert fingerprint(data) == game.fingerprint


def test_stored_fingerprints_stay_valid(game):
    assert fingerprint(write(with_settings(game, map_seed=117245))) == (
        "8481e3659c019db43cff0a5353bf6489fd23f74377100230de5f7ff71697215f"
    )


def test_play_does_not_change_it(entrants, game):
    fresh = [replace(one, nickname="New", left=False, eliminated_turn=None) for one in entrants]
    start = replace(invent(fresh, turn=0, name="Renamed"), city_states=())
    assert fingerprint(write(start)) == game.fingerprint


def test_the_scripts_folder_and_letter_case_do_not_change_it(game):
    elsewhere = write(with_settings(game, map_script="Mine/PANGAEA"), private="another account")
    assert fingerprint(elsewhere) == game.fingerprint


@pytest.mark.parametrize("status", Status)
def test_unused_slots_do_not_change_it(monkeypatch, game, status):
    monkeypatch.setattr(file, "UNUSED", replace(file.UNUSED, status=status, nation="OTHER"))
    assert fingerprint(write(game)) == game.fingerprint


@pytest.mark.parametrize(
    "change",
    [
        {"map_seed": 1},
        {"map_script": "Continents"},
        {"world_size": "WORLDSIZE_HUGE"},
        {"speed": "GAMESPEED_EPIC"},
        {"start_era": "ERA_MEDIEVAL"},
    ],
    ids=str,
)
def test_another_lobby_is_another_game(game, change):
    assert fingerprint(write(with_settings(game, **change))) != game.fingerprint


def test_games_whose_seeds_collide_differ_by_their_nations(entrants, game):
    others = (entrants[::-1], entrants[:-1])
    games = [game, *(invent(each, turn=1, map_seed=game.settings.map_seed) for each in others)]
    assert len({fingerprint(write(each)) for each in games}) == 3


def test_invented_identities_are_different_games_unless_they_share_a_map_seed(entrants):
    first, second = (invent(entrants, turn=1, identity=str(UUID(int=n))) for n in (1, 2))
    assert first.fingerprint != second.fingerprint
    resynced = invent(entrants, turn=2, identity=second.identity, map_seed=first.settings.map_seed)
    found = read(write(resynced))
    assert (found.identity, found.fingerprint) == (second.identity, first.fingerprint)


def test_without_a_map_seed_there_is_none(game):
    for save in (replace(game, unread=(Section.SETTINGS,)), with_settings(game, map_seed=0)):
        data = write(save)
        assert (read(data).fingerprint, fingerprint(data), fingerprint(redact(data))) == (None,) * 3


def test_the_body_is_not_needed(game):
    data = write(game)
    assert fingerprint(data[: unpack(data).body_at + 4]) == game.fingerprint


def test_a_bad_file_is_refused(game):
    data = write(game)
    cut = data[: unpack(data).body_at - 100]
    for bad, reason in ((b"text", Reason.NOT_A_SAVE), (cut, Reason.CUT_SHORT)):
        with pytest.raises(SaveError) as refusal:
            fingerprint(bad)
        assert refusal.value.reason == reason
