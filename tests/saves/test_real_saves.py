"""Whole games on real files."""

import pytest

from civbot_game import Status, Victory
from tests.evening import started
from tests.saves.dropping import attached, drop, nations, say_who, stored_files, title


@pytest.fixture
def real(shared_data):
    return lambda name: (shared_data / "saves" / f"{name}.Civ5Save").read_bytes()


async def test_eight_players_are_matched_and_the_saves_result_closes_the_game(league, real):
    table = await started(league, 8, draft=True)
    orion, vega, lyra, altair, _deneb, _rigel, _mira, sirius = table.players

    message, card = await drop(table, real("edited-ffa8-t164-science"))

    assert (title(card), message.reactions) == ("Turn 164 accepted", ["✅"])
    assert not card.pinged
    assert [player.slot for player in (await attached(table)).unmatched] == [2, 3, 6]
    await say_who(card, 2, lyra)
    await say_who(card, 3, altair)
    assert (await table.seat(sirius)).from_save == "CIVILIZATION_NETHERLANDS"

    await orion.press(card, "Confirm the save's result")
    await table.confirm(by=vega)

    game = await table.game()
    assert (game.status, game.victory, game.turns) == (Status.CLOSED, Victory.SCIENCE, 164)
    assert [(await table.seat(p)).place for p in table.players] == [2, 1, 8, 4, 3, 6, 7, 5]
    [file] = stored_files(league)
    assert b"SECRET-" in real("edited-ffa8-t164-science")
    assert b"SECRET-" not in file.read_bytes()
    assert all(b"SECRET-" not in db.read_bytes() for db in league.data_dir.glob("*.sqlite3*"))


async def test_a_duel_with_no_names_and_no_winner_is_matched_and_finished_by_hand(league, real):
    table = await started(league, 2)
    _message, card = await drop(table, real("bnw-hotseat-duel-t028"))
    assert await nations(table) == [None, None]

    await say_who(card, 1, table.host)
    assert await nations(table) == ["CIVILIZATION_KOREA", "CIVILIZATION_POLAND"]
    await table.finish()
    await table.confirm()

    assert (await table.game()).status is Status.CLOSED


@pytest.mark.parametrize(
    ("name", "victory", "winners"),
    [("concede", Victory.CONCESSION, ["Vega"]), ("scrap", Victory.SCRAP, [])],
)
async def test_a_lekmod_vote_is_the_result(league, real, name, victory, winners):
    table = await started(league, 3)
    _message, card = await drop(table, real(f"edited-lek-t050-{name}"))
    for player in (await attached(table)).unmatched[:-1]:
        await say_who(card, player.slot, table.players[player.slot])

    await table.host.press(card, "Confirm the save's result")

    game = await table.game()
    assert (game.victory, [seat.player.name for seat in game.winners]) == (victory, winners)


async def test_cut_and_old_files_are_refused_by_cause(league, real):
    table = await started(league, 5)
    for name, cause in [
        ("truncated-bnw-hotseat-5h-t003", "cut short"),
        ("headeronly-bnw-net-t329-leaver", "cut short"),
        ("old-gk-1.0.2.13-t012", "not a Brave New World game"),
    ]:
        _message, card = await drop(table, real(name))
        assert title(card) == "Save refused"
        assert cause in card.text
    assert not stored_files(league)
