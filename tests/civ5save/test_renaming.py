from dataclasses import replace

import pytest

from civ5save import Event, holds_credentials, read, rename
from civ5save.writer import Entrant, invent, write

NATIONS = ["CIVILIZATION_ROME", "CIVILIZATION_KOREA"]


def game(nicknames, *texts):
    entrants = [Entrant(*pair, steam_id="7" * 17) for pair in zip(nicknames, NATIONS, strict=True)]
    events = tuple(Event(1, 0, 0, (), text) for text in texts)
    return replace(invent(entrants, turn=5), events=events)


@pytest.mark.parametrize(
    ("nicknames", "text", "left"),
    [
        (["Mark", "Vega"], "Mark completes a Market!", "X completes a Market!"),
        (["Ann", "Ann Lee"], "Ann declares war on Ann Lee!", "X declares war on Ann Lee!"),
        (["Їжак", "Їжакович"], "Osaka (Їжак)\xa0: Їжакович", "Osaka (X)\xa0: Їжакович"),
        (["李白", "Vega"], "Vega向李白宣战", "Vega向X宣战"),
        (["a", "Vega"], "a has made peace with Vega!", "X has made peace with Vega!"),
        (["CIVILIZATION_ROME", "Vega"], "Vega wins", "Vega wins"),
        (["Vega", "Vega"], "Vega wins", "Vega wins"),
    ],
)
def test_only_the_persons_name_changes(nicknames, text, left):
    data = write(game(nicknames, text))
    before, after = read(data), read(rename(data, {0: "X"}))
    first = replace(before.players[0], nickname="X", steam_id=None)
    assert after.players == (first, *before.players[1:])
    assert [event.text for event in after.events] == [left]
    assert (after.map, after.fingerprint) == (before.map, before.fingerprint)


def test_someone_who_has_no_slot_any_more_leaves_the_log():
    data = write(game(["Lyra", "Vega"], "Orion declares war on Vega!"))
    assert read(rename(data, {}, {"Orion": "X"})).events[0].text == "X declares war on Vega!"


def test_an_address_is_found_in_a_save_of_unknown_layout():
    assert holds_credentials(b"CIV5\x04\0\0\0 ann@example.org")
    assert not holds_credentials(b"CIV5\x04\0\0\0 Ann@76561190000000001")
