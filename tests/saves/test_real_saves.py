"""Whole games on real files."""

import re

import pytest

from civbot_game import Status, Victory
from civbot_sandbox.testing import visitor
from civbot_saves.labels import player_label
from tests.evening import gather, started
from tests.saves.dropping import (
    attached,
    built,
    cast,
    drop,
    nations,
    rematch,
    say_who,
    stored_files,
    title,
    vouch,
)


@pytest.fixture
def real(shared_data):
    return lambda name: (shared_data / "saves" / f"{name}.Civ5Save").read_bytes()


async def rating(league, person):
    answer = await person.command("rating")
    return int(re.search(r"\b1\d{3}\b", answer.text)[0])


@pytest.mark.slow
async def test_eight_players_are_matched_and_the_saves_result_closes_the_game(league, real):
    table = await started(league, 8, draft=True)
    orion, _vega, lyra, altair, _deneb, _rigel, _mira, sirius = table.players

    message, card = await drop(table, real("edited-ffa8-t164-science"))

    assert (title(card), message.reactions) == ("Turn 164 accepted", ["✅"])
    assert not card.pinged
    assert [player.slot for player in (await attached(table)).unmatched] == [2, 3, 6]
    await say_who(card, 2, lyra)
    await say_who(card, 3, altair)
    assert (await table.seat(sirius)).from_save == "CIVILIZATION_NETHERLANDS"

    await orion.press(card, "Confirm the save's result")

    game = await table.game()
    assert (game.status, game.victory, game.turns) == (Status.CLOSED, Victory.SCIENCE, 164)
    assert [(await table.seat(p)).place for p in table.players] == [2, 1, 8, 4, 3, 6, 7, 5]
    [file] = stored_files(league)
    assert b"SECRET-" in real("edited-ffa8-t164-science")
    assert b"SECRET-" not in file.read_bytes()
    assert all(b"SECRET-" not in db.read_bytes() for db in league.data_dir.glob("*.sqlite3*"))


async def test_a_duel_with_no_names_and_no_winner_is_matched_and_finished_by_hand(league, real):
    table = await started(league, 2)
    _message, card = await vouch(table, real("bnw-hotseat-duel-t028"))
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
    _message, card = await vouch(table, real(f"edited-lek-t050-{name}"))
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


@pytest.mark.slow
async def test_places_and_ratings_follow_an_exchange_of_two_matches(league, real):
    table = await started(league, 8)
    orion, vega, lyra, altair = table.players[:4]
    _message, card = await drop(table, real("edited-ffa8-t164-science"))
    await say_who(card, 2, lyra)
    await say_who(card, 3, altair)
    await orion.press(card, "Confirm the save's result")
    before = {person: await rating(league, person) for person in (vega, lyra)}

    winner = (await attached(table)).players[1]
    await rematch(table, league.moderator, str(player_label(winner)), lyra)

    assert [(await table.seat(p)).place for p in table.players] == [2, 8, 1, 4, 3, 6, 7, 5]
    assert [await rating(league, vega), await rating(league, lyra)] == [before[lyra], before[vega]]
    assert before[vega] > 1500 > before[lyra]


async def test_a_strangers_save_is_asked_about_and_blocks_no_game(league, real):
    table = await gather(league, 4)
    await table.host.command("game ban", nation="Greece")
    await table.start(draft=True)
    own = await table.my_menu(table.host)
    await table.host.choose(own, "Pick my nation", own.menus[0].options[0].value)
    owners = await started(league, league.players[4:8])

    _message, card = await drop(table, real("bnw-hotseat-4h-t064"))

    assert title(card) == "Is this a save of this game?"
    assert "Banned in this game, but in the file: Greece" in card.text
    assert title((await vouch(owners, real("bnw-hotseat-4h-t064")))[1]) == "Turn 64 accepted"
    assert title((await drop(table, built(cast(table.players))))[1]) == "Turn 20 accepted"


@pytest.mark.slow
async def test_a_lek_game_closes_on_its_resynced_save_with_ratings_graphs_and_a_recap(
    league, real, shared_data
):
    table, other = await started(league, 3, type="lek"), await started(league, 3, type="lek")
    orion, vega, _lyra = table.players
    resynced = (shared_data.parent / "cases/saves/lek-t050-concede-resynced.Civ5Save").read_bytes()
    _message, card = await vouch(table, real("lekmod-net-3h-t050"))
    await say_who(card, 0, orion)
    await say_who(card, 1, vega)
    assert "of another game: Game #1" in (await drop(other, resynced))[1].text

    _message, card = await drop(table, resynced)
    await orion.press(card, "Confirm the save's result")

    game = await table.game()
    assert (game.status, game.victory) == (Status.CLOSED, Victory.CONCESSION)
    assert [seat.player.name for seat in game.winners] == ["Vega"]
    assert await rating(league, vega) > 1500
    [recap] = [m for m in table.thread.messages if m.attachments and m.author.bot]
    assert "Vega" in recap.text
    async with visitor(league, orion) as site:
        assert (await site.get("/games/1")).part("replay")
