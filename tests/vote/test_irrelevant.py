"""An irrelevant player leaves with no quit mark, and is placed below those who stayed."""

import pytest

from civbot_game import Status
from civbot_ratings import outcomes_of
from civbot_sandbox.testing import visitor
from tests.evening import button, started, without
from tests.saves.dropping import NATIONS, cast, drop, pick, won
from tests.vote.voting import ask, passed, propose

civbot_config = without("operations")
MENU = "Mark or unmark as irrelevant"


@pytest.fixture
async def table(league):
    """Five players, of whom Vega is irrelevant."""
    table = await started(league, 5)
    await pick(table, NATIONS[:5])
    await passed(table, "irrelevant", 20, table.players[1])
    return table


async def places(table):
    """In the order Orion, Vega, Lyra, Altair and the fifth player."""
    found = await table.places()
    return [found[person.name] for person in table.players]


async def correct(table, **options):
    mod = table.league.moderator
    preview = await mod.command("game correct", table.thread, **options)
    await mod.submit(await mod.press(preview.message, "Give a reason and apply"), reason="Wrong")


async def test_they_have_no_say_no_quit_mark_and_no_win(league, table):
    vega, mod = table.players[1], league.moderator
    assert "irrelevant" in table.card.text
    assert "free to leave with no quit mark: Vega" in table.news.text
    assert "free to leave" in (await mod.command("game quit", table.thread, player=vega)).text
    assert "without a substitute" in (await vega.command("game substitute", table.thread)).text
    assert not button(await table.my_menu(vega), "I need a substitute")
    assert "only a moderator" in (await table.finish(vega)).text
    assert "no longer playing" in await ask(table, "concede", player=vega)
    message = await propose(table, "scrap")
    assert "0 of 4" in message.text
    assert "still playing" in (await vega.press(message, "No")).text
    await table.finish()
    await mod.command("game close", table.thread)
    assert "free to leave" in (await mod.command("game quit", table.thread, player=vega)).text


async def test_the_first_to_leave_is_last_and_the_ratings_follow(league, table):
    orion, vega, lyra, *_others = table.players
    await passed(table, "irrelevant", 30, lyra, gone=[vega])
    await passed(table, "concede", 40, orion, gone=[vega, lyra])
    assert await places(table) == [1, 5, 4, 2, 2]
    game = await table.game()
    changes = (await outcomes_of([game]))[game.id].changes
    by_name = {player.name: round(changes[player.id].amount, 1) for player in game.players}
    assert [by_name[each.name] for each in table.players] == [57.6, -50.4, -26.4, 9.6, 9.6]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("", [1, 5, 2, 2, 2]),
        ("Altair", [1, 5, 3, 2, 3]),
        ("Vega, Lyra, Altair", [1, 5, 2, 3, 4]),
        ("Vega = Lyra, Altair", [1, 5, 2, 3, 4]),
    ],
)
async def test_a_reported_result_puts_them_last(table, typed, expected):
    await table.finish(**({"places": typed} if typed else {}))
    assert await places(table) == expected


async def test_the_site_puts_them_last_with_the_plugin_off(league, table):
    await league.switch("vote", False)
    seats = [(await table.seat(person)).id for person in table.players]
    form = {"victory": "science", "winner": seats[0], f"place-{seats[1]}": 2}
    form |= {f"place-{seats[2]}": 5, f"place-{seats[3]}": 5}
    async with visitor(league, table.host) as site:
        assert "Irrelevant" in (await site.get("/games/1")).text
        await site.post("/games/1/finish", form)
    assert await places(table) == [1, 5, 4, 4, 2]


@pytest.mark.parametrize("first", ["save", "vote"])
async def test_a_save_orders_those_who_stayed_and_no_more(league, table, first):
    save = won(cast(table.players, score={1: 900, 2: 300, 3: 500, 4: 400}), turn=50)
    if first == "vote":
        await passed(table, "concede", 40, table.host, gone=table.players[1:2])
    await drop(table, save)
    if first == "save":
        accept = next(
            m
            for m in table.thread.messages
            for b in m.buttons
            if "saves:result" in (b.custom_id or "")
        )
        await table.host.press(accept, "saves:result")
    assert await places(table) == [1, 5, 4, 2, 3]


async def test_a_correction_keeps_them_last_unless_it_places_them(league, table):
    await table.finish()
    await correct(table, winner="Lyra")
    assert await places(table) == [2, 5, 1, 2, 2]
    await correct(table, places="Altair")
    assert await places(table) == [3, 5, 1, 2, 3]
    await correct(table, places="Vega")
    assert await places(table) == [3, 2, 1, 3, 3]


async def test_a_scrap_places_nobody(table):
    await passed(table, "scrap", gone=table.players[1:2])
    assert await places(table) == 5 * [None]


async def test_a_moderator_moves_the_mark_and_it_ends_a_call_for_a_substitute(league, table):
    _orion, vega, lyra, altair, _fifth = table.players
    mod = league.moderator
    assert MENU not in [each.placeholder for each in (await table.my_menu(lyra)).menus]
    await lyra.command("game substitute", table.thread)
    await mod.command("game quit", table.thread, player=altair)
    for person in (vega, lyra, altair):
        answer = await mod.choose(await table.my_menu(mod), MENU, person.name)
    assert "has a quit mark" in answer.text
    assert (await table.game()).open_calls == []
    await table.finish()
    assert (await places(table), await table.status()) == ([1, 2, 5, 2, 2], Status.FINISHED)


async def test_the_mark_moves_with_its_player_in_a_swap(table):
    await table.swap(*table.players[1:3])
    assert [(await table.seat(each)).irrelevant for each in table.players[1:3]] == [1, None]
