import json
import pickle
import zlib

import pytest

import civ5save
from civ5save import Reason, SaveError, history
from civ5save.container import unpack
from civ5save.fingerprints import of_game

KEPT_SERIES = ("SCORE", "POPULATION", "TECHSKNOWN", "GOLDPERTURN", "MILITARYMIGHT")


@pytest.fixture(scope="module")
def folder(shared_data):
    return shared_data / "saves"


@pytest.fixture(scope="module")
def saves(folder):
    names = [path.stem for path in sorted(folder.glob("expected/*.json"))]
    assert names
    return {name: civ5save.read((folder / f"{name}.Civ5Save").read_bytes()) for name in names}


def shrunk(full, like):
    """The JSON as the right answers hold it: their keys only, with long lists summed up."""
    for player in full["players"]:
        series = {name: player["series"][name] for name in KEPT_SERIES}
        player["series"] = {k: [len(v), sum(value for _, value in v)] for k, v in series.items()}
    for layer in ("owner", "terrain"):
        full["map"][layer] = zlib.crc32(bytes(value % 256 for value in full["map"][layer]))
    full["players"] = [{key: one[key] for key in like["players"][0]} for one in full["players"]]
    full["map"] = {key: full["map"][key] for key in like["map"]}
    full["events"] = len(full["events"])
    return {key: full[key] for key in like}


def test_every_whole_save_gives_its_right_answer(folder, saves):
    for name, save in saves.items():
        expected = json.loads((folder / "expected" / f"{name}.json").read_bytes())
        assert shrunk(civ5save.as_json(save), expected) == expected, name


def test_every_other_file_is_refused_with_its_cause(folder, saves):
    causes = {
        "headeronly": Reason.CUT_SHORT,
        "truncated": Reason.CUT_SHORT,
        "base": Reason.PRE_BNW,
        "old": Reason.PRE_BNW,
    }
    others = [path for path in folder.glob("*.Civ5Save") if path.stem not in saves]
    assert others
    for path in others:
        with pytest.raises(SaveError) as refusal:
            civ5save.read(path.read_bytes())
        assert refusal.value.reason == causes[path.stem.split("-")[0]], path.name


def test_nothing_private_leaves_the_reader(saves):
    for name, save in saves.items():
        assert b"SECRET-" not in pickle.dumps(save), name


@pytest.mark.slow
def test_a_redacted_save_has_no_secret_and_reads_the_same(folder, saves):
    for name, save in saves.items():
        redacted = civ5save.redact((folder / f"{name}.Civ5Save").read_bytes())
        assert b"SECRET-" not in redacted, name
        assert b"SECRET-" not in unpack(redacted).body, name
        assert civ5save.read(redacted) == save, name
        assert civ5save.fingerprint(redacted) == save.fingerprint, name


def test_replaying_the_log_arrives_at_the_stored_map(saves):
    for name, save in saves.items():
        assert history.territory(save.map, save.events, save.turn) == save.map.owner, name
        assert set(history.cities(save.map, save.events, save.turn)) == set(save.cities()), name


def test_an_earlier_turn_shows_the_cities_of_that_turns_own_save(saves):
    early, late = saves["bnw-zh-t307"], saves["bnw-zh-t512-won"]
    assert late.territory(306) == early.territory(306)
    assert set(late.cities(307)) == set(early.cities())


def test_a_nation_that_was_liberated_is_eliminated_at_its_last_death(saves):
    assert saves["bnw-zh-t470"].players[5].eliminated_turn == 340
    assert saves["bnw-zh-t512-won"].players[5].eliminated_turn == 478


@pytest.fixture(scope="module")
def cases(shared_data):
    return shared_data.parent / "cases" / "saves"


def test_newer_lekmods_lists_of_yields_read_as_the_older_ones_do(cases, saves):
    newer = civ5save.read((cases / "lek-t050-as-v35.Civ5Save").read_bytes())
    assert newer.unread == ()
    assert newer == saves["lekmod-net-3h-t050"]


def test_the_saves_of_one_game_share_a_fingerprint_and_no_other_has_it(saves):
    pairs = {(save.identity, save.fingerprint) for save in saves.values()}
    identities, fingerprints = map(set, zip(*pairs, strict=True))
    assert None not in fingerprints
    assert len(pairs) == len(identities) == len(fingerprints) < len(saves)


def test_a_resynced_game_keeps_its_fingerprint(cases, saves):
    resynced = civ5save.read((cases / "lek-t050-concede-resynced.Civ5Save").read_bytes())
    assert resynced.identity != saves["lekmod-net-3h-t050"].identity
    assert resynced.fingerprint == saves["lekmod-net-3h-t050"].fingerprint


def test_a_fingerprint_is_of_the_nations_that_played(saves):
    for name, save in saves.items():
        played = {player.slot: player for player in save.players}
        assert of_game(save.settings, played) == save.fingerprint, name
