"""A suspended member gets a seat by no door."""

import asyncio
import logging
from datetime import timedelta

from civbot_game import Game, Status, cancel
from civbot_sandbox.testing import visitor
from civbot_schedule.actions.planning import move_night
from civbot_schedule.queries import nights
from tests.conduct.judging import in_public, is_kept_out, suspend
from tests.evening import gather, started, without
from tests.lobbies.lines import crowded, seated, waiting
from tests.schedule.nights import latest, plan

civbot_config = without("operations", "career", "nations", "recap")


def is_told(answer):
    first = answer.messages[0]
    return first.private and "suspended from games until" in first.text and "Rude" in first.text


async def test_creating_joining_adding_inviting_and_waiting(league):
    await league.set("eventlog.channel", league.guild.add_channel("log").id)
    nova, mod = league.players[9], league.moderator
    await suspend(league, nova)
    assert is_told(await nova.command("game create"))
    assert is_told(await nova.command("game create", playing=False))
    assert not await Game.exists()
    table = await gather(league, 1, size=2)
    assert is_told(await nova.press(table.lobby, "Join"))
    assert is_told(await nova.command("game join"))
    added = await table.host.command("game add", player=nova)
    assert added.text == f"{nova.name} cannot take a seat now."
    assert "Rude in chat" in (await mod.command("game add", player=nova)).text
    await table.host.command("lobby invite", player=nova)
    assert is_told(await nova.press(table.lobby, "Join"))
    await league.players[1].press(table.lobby, "Join")
    assert is_told(await nova.press(table.lobby, "Waitlist"))
    assert (await seated(table), await waiting(table)) == ({"Orion", "Vega"}, [])
    assert f"Suspended for 3 days: {nova.name}" in in_public(league)
    assert "Rude" not in in_public(league)


async def test_substituting_and_the_site(league):
    table, nova = await started(league, 2), league.players[9]
    lobby = await gather(league, league.players[3:4], size=3)
    await suspend(league, nova)
    await table.host.command("game substitute", table.thread)
    assert is_told(await nova.press(table.card, "game:take"))
    options = {"player": table.host, "substitute": nova}
    answer = await league.moderator.command("game substitute", table.thread, **options)
    assert "is suspended" in answer.text
    seat = await table.seat(table.host)
    async with visitor(league, nova) as site:
        for path in (f"/lobbies/{lobby.id}/join", f"/games/1/seats/{seat.id}/substitute"):
            assert "Rude in chat" in (await site.post(path)).text
    assert (await seated(table), await seated(lobby)) == ({"Orion", "Vega"}, {"Altair"})


async def test_they_leave_lobbies_and_lines_and_finish_a_running_game(league):
    orion, vega, lyra, altair = league.players[:4]
    running = await (await started(league, [orion, altair], draft=True)).pick_all()
    table, _line = await crowded(league)
    await suspend(league, lyra)
    assert await waiting(table) == ["Altair"]
    await suspend(league, orion)
    assert await seated(table) == {"Vega", "Altair"}
    assert (await Game.get(id=table.id).prefetch_related("host")).host.user_id == vega.id
    await league.moderator.press(
        (await league.moderator.command("game rehost", running.thread)).message, "Start again"
    )
    await running.finish()
    assert (await running.places())["Orion"] == 1


async def test_a_host_with_no_seat_loses_the_lobby(league):
    table = await gather(league, 1, size=4, playing=False)
    await suspend(league, table.host)
    assert await table.status() is Status.CANCELLED


async def test_a_cancelled_lobby_does_not_bring_them_back(league):
    table = await gather(league, 2, size=3)
    await cancel(table.id, await league.actor(table.host))
    await suspend(league, league.players[1])
    assert "is suspended" in (await league.moderator.press(table.lobby, "game:restore")).text
    assert await table.status() is Status.CANCELLED


async def test_game_nights_are_closed_until_it_ends(league):
    orion, vega, lyra = league.players[:3]
    soon = await plan(league, 3, "in 2 days", players=2)
    later = await plan(league, [vega, orion], "in 5 days")
    await suspend(league, orion)
    assert await soon.lists() == [["Vega", "Lyra"], [], []]
    assert await later.lists() == [["Vega", "Orion"], [], []]
    for label in ("Sign up", "Maybe"):
        assert is_told(await orion.press(soon.post, label))
    assert is_told(await orion.command("schedule add", when="in 1 day"))
    async with visitor(league, orion) as site:
        assert "Rude in chat" in (await site.post(f"/schedule/{soon.id}", {"answer": "yes"})).text
    assert await nights().count() == 2
    await soon.wait_until(minutes=-20)
    assert await soon.seated() == [vega.name, lyra.name]


async def test_a_night_that_moves_into_a_suspension_opens_without_them(league):
    night = await plan(league, 4, "in 9 days", players=2)
    await suspend(league, league.players[0], days=5)
    await suspend(league, league.players[3], days=5)
    await move_night(
        await league.actor(league.moderator), night.id, (await night.night()).at - timedelta(days=7)
    )
    await night.wait_until(minutes=-20)
    assert (await night.seated(), await waiting(night)) == (["Vega", "Lyra"], [])


async def test_a_weekly_night_goes_on_without_its_author(league):
    first = await plan(league, 1, "in 1 day", repeat=True)
    await suspend(league, league.players[0], days=10)
    await first.wait_until(minutes=-20)
    second = await latest(league)
    assert (second.id != first.id, await second.lists()) == (True, [[], [], []])
    await second.wait_until(minutes=-20)
    assert await (await latest(league)).lists() == [["Orion"], [], []]
    assert not await Game.exists()


async def test_a_join_at_the_same_moment_leaves_no_seat(league):
    table, people = await gather(league, 1, size=8), league.players[1:5]
    presses = [[each.press(table.lobby, "Join"), suspend(league, each)] for each in people]
    await asyncio.gather(*(press for n, pair in enumerate(presses) for press in pair[:: (-1) ** n]))
    assert await seated(table) == {"Orion"}


async def test_it_survives_a_restart_and_ends_by_itself_or_is_lifted(league):
    orion, vega = league.players[:2]
    await suspend(league, orion, days=1)
    await suspend(league, vega, days=30)
    assert "ends later" in (await suspend(league, vega, days=2)).text
    await league.wait(hours=23)
    await league.restart()
    assert await is_kept_out(orion)
    await league.wait(hours=1)
    assert (await is_kept_out(orion), await is_kept_out(vega)) == (False, True)
    await league.moderator.command("conduct lift", player=vega)
    assert "Suspension lifted" in (await vega.command("help")).text
    assert not await is_kept_out(vega)
    assert "not suspended" in (await league.moderator.command("conduct lift", player=vega)).text


async def test_whoever_sat_down_while_the_plugin_was_off_leaves_again(league):
    await suspend(league, league.players[1])
    await league.switch("conduct", False)
    table = await gather(league, 2, size=3)
    assert await seated(table) == {"Orion", "Vega"}
    await league.switch("conduct", True)
    assert await seated(table) == {"Orion"}


async def test_others_pay_no_query_and_no_request(league, caplog):
    await suspend(league, league.players[9])

    async def evening():
        before = len(league.discord.requests)
        await (await started(league, 3, draft=True)).pick_all()
        return len(league.discord.requests) - before

    with caplog.at_level(logging.DEBUG, "tortoise.db_client"):
        caplog.clear()
        requests = await evening()
        texts = [each.getMessage() for each in caplog.records]
    assert texts and [text for text in texts if "conduct_" in text] == []
    await league.switch("conduct", False)
    assert await evening() == requests
