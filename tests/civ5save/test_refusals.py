import pickle
import zlib
from dataclasses import replace
from random import Random

import pytest

from civ5save import Event, Reason, Rules, SaveError, Section, container, read, redact
from civ5save.container import CHUNK, MAX_INFLATED, join_chunks, pack_body, unpack
from civ5save.header import OLD_CORES
from civ5save.writer import LAYOUTS, Layout, write
from civ5save.writer.encode import ints


def reason(data):
    with pytest.raises(SaveError) as refusal:
        read(data)
    return refusal.value.reason


@pytest.fixture(scope="module")
def long_game(game):
    """Its body takes several chunks."""
    noise = (Event(game.turn, 0, 0, (), Random(n).randbytes(30_000).hex()) for n in range(4))
    return replace(game, events=(*game.events, *noise))


@pytest.fixture(scope="module")
def data(long_game):
    return write(long_game)


@pytest.fixture(scope="module")
def plain(data):
    return data[: unpack(data).body_at]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", Reason.NOT_A_SAVE),
        (b"\x89PNG\r\n\x1a\n" + bytes(100), Reason.NOT_A_SAVE),
        (b"CIV6" + ints(1, 20), Reason.CIV6),
        (b"CIV5" + ints(1, 20), Reason.REPLAY),
        (b"CIV5" + ints(5, 20), Reason.PRE_BNW),
        (b"CIV5" + ints(8, 2**31 - 1), Reason.DAMAGED),
        (b"CIV5" + ints(8, -1), Reason.DAMAGED),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(data, cause):
    assert reason(data) == cause


@pytest.mark.parametrize("core", sorted(OLD_CORES))
def test_a_game_played_with_older_rules_is_refused_even_with_the_expansion_listed(game, core):
    assert reason(write(game, layout=Layout(core=core))) == Reason.PRE_BNW


def test_a_mod_of_an_older_edition_is_refused(game):
    older = replace(game, settings=replace(game.settings, dlc=()))
    assert reason(write(older, layout=LAYOUTS[Rules.OTHER])) == Reason.PRE_BNW


def test_a_file_cut_anywhere_is_cut_short(data, plain):
    chunk_end = len(plain) + 8 + CHUNK
    cuts = [
        *range(4, len(data), 1999),
        *range(len(plain) - 2, len(plain) + 12),
        *range(chunk_end - 1, chunk_end + 6),
        len(data) - 1,
    ]
    assert {reason(data[:cut]) for cut in cuts} == {Reason.CUT_SHORT}
    assert reason(data[:chunk_end].ljust(len(data), b"\0")) == Reason.CUT_SHORT


def test_a_cut_file_is_not_redacted_into_a_whole_one(data):
    with pytest.raises(SaveError, match="cut short"):
        redact(data[:-100])


def test_a_broken_stream_is_damaged(data, plain):
    assert reason(plain + data[len(plain) :][:10] + b"\xff" * len(data)) == Reason.DAMAGED


def test_a_body_with_nothing_of_a_game_in_it_is_damaged(plain):
    assert reason(plain + pack_body(bytes(100_000))) == Reason.DAMAGED


def test_an_unknown_mod_gives_at_least_its_players(game):
    data = write(replace(game, rules=Rules.OTHER, unread=(Section.SETTINGS,)))
    save = read(data[: unpack(data).body_at] + pack_body(bytes(1000)))
    assert set(save.unread) == set(Section) - {Section.VOTES}
    assert [player.nation for player in save.players] == [player.nation for player in game.players]


def test_a_decompression_bomb_is_refused(plain):
    megabyte, _ = join_chunks(pack_body(bytes(2**20)), 0)
    stream = megabyte + megabyte[2:] * (4 * MAX_INFLATED // 2**20)
    assert reason(plain + ints(2, len(stream)) + stream) == Reason.TOO_LARGE


def test_the_cap_on_inflation_is_exact(monkeypatch, long_game, data):
    size = len(unpack(data).body)
    monkeypatch.setattr(container, "USUAL_INFLATED", size // 4)
    monkeypatch.setattr(container, "PIECE", size // 7)
    monkeypatch.setattr(container, "MAX_INFLATED", size)
    assert read(data) == long_game
    monkeypatch.setattr(container, "MAX_INFLATED", size - 1)
    assert reason(data) == Reason.TOO_LARGE


def test_a_save_repacked_by_an_editor_is_whole(long_game, data, plain):
    finished = zlib.compress(unpack(data).body, 1)
    assert read(plain + ints(2, len(finished)) + finished) == long_game
    assert read(data + b"\r\n") == long_game


@pytest.mark.parametrize("cause", Reason)
def test_a_refusal_crosses_to_another_process(cause):
    error = pickle.loads(pickle.dumps(SaveError(cause)))
    assert error.reason is cause
    assert str(error).endswith(".")
