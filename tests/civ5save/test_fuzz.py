import json
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from civ5save import Rules, SaveError, Victory, as_json, read, redact
from civ5save.container import pack_body, unpack
from civ5save.writer import Chat, Entrant, invent, write
from civ5save.writer.encode import ints

fuzz = settings(derandomize=True, database=None, deadline=None, max_examples=150)

rule_sets = st.sampled_from([Rules.LEK, Rules.PATCH, Rules.KEK])
awkward_numbers = st.sampled_from([0, 1, -1, 64, 255, 2**15, 2**31 - 1, -(2**31)]).map(ints)
# Where, in ten-thousandths of the length; what goes in; how many bytes go out, if not as many.
edits = st.lists(
    st.tuples(
        st.integers(0, 9999),
        awkward_numbers | st.binary(max_size=8),
        st.none() | st.integers(0, 9),
    ),
    min_size=1,
    max_size=6,
)


@cache
def sample(rules):
    """A small file, so that an edit usually lands on something that is read."""
    entrants = [
        Entrant("Orion", "CIVILIZATION_ROME", "76561190000000001"),
        Entrant("Vega", "CIVILIZATION_INCA", eliminated_turn=2),
    ]
    save = invent(entrants, turn=3, victory=Victory.CONCEDE, winner=0, rules=rules)
    return write(replace(save, map=None), chat=[Chat(1, 0, "hello")], private="password")


def mutated(data, changes, within):
    data = bytearray(data)
    for place, new, removed in changes:
        at = place * within // 10_000
        data[at : at + (len(new) if removed is None else removed)] = new
    return bytes(data)


def check(data):
    """Either a refusal, or a save that everything else works on."""
    try:
        save = read(data)
    except SaveError:
        return
    assert json.loads(json.dumps(as_json(save)))["turn"] == save.turn
    assert len(save.territory(1)) == len(save.territory())
    assert all(save.map.contains(city.x, city.y) for city in save.cities(1))
    assert read(redact(data)) == save


@fuzz
@given(st.sampled_from([b"", b"CIV5", b"CIV5" + ints(8)]), st.binary())
def test_arbitrary_bytes_raise_only_the_readers_error(start, rest):
    check(start + rest)


@fuzz
@given(rule_sets, edits)
def test_a_damaged_file_raises_only_the_readers_error(rules, changes):
    data = sample(rules)
    check(mutated(data, changes, len(data)))


@fuzz
@given(rule_sets, edits, st.sampled_from([6_000, 12_000, None]))
@pytest.mark.slow
def test_a_damaged_body_raises_only_the_readers_error(rules, changes, within):
    data = sample(rules)
    file = unpack(data)
    body = mutated(file.body, changes, within or len(file.body))
    check(data[: file.body_at] + pack_body(body, level=1))


@settings(fuzz, max_examples=12)
@given(
    st.lists(st.none() | st.integers(0, 40), max_size=21),
    st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=20),
    st.integers(0, 40),
    st.integers(),
)
@pytest.mark.slow
def test_any_invented_game_reads_back_as_it_was(falls, nickname, turn, seed):
    entrants = [
        Entrant(nickname, "CIVILIZATION_ROME", eliminated_turn=fall) for fall in [None, *falls]
    ]
    save = invent(entrants, turn=turn, seed=seed)
    assert read(write(save)) == save
