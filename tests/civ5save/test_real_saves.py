import json
import pickle
import zlib

import pytest

import civ5save
from civ5save import Reason, SaveError, history
from civ5save.container import unpack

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


def test_a_redacted_save_has_no_secret_and_reads_the_same(folder, saves):
    for name, save in saves.items():
        redacted = civ5save.redact((folder / f"{name}.Civ5Save").read_bytes())
        assert b"SECRET-" not in redacted, name
        assert b"SECRET-" not in unpack(redacted).body, name
        assert civ5save.read(redacted) == save, name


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
