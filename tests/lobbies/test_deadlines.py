from datetime import timedelta

import pytest

from civbot_game import Status, change_game, plan_for
from tests.evening import WITHOUT_DRAFT, gather, without
from tests.lobbies.lines import crowded, pinged, said, seated

civbot_config = without("saves", "ratings", "webui")

QUIET = "has been quiet"


async def checked(league, seats, waiting, ready):
    await league.set("game.ready_check", "yes")
    table, _line = await crowded(league, seats, waiting)
    for player in table.players[:ready]:
        await player.press(table.lobby, "Ready")
    return table


async def test_the_silent_give_way_and_the_others_stay_ready(league):
    table = await checked(league, 4, waiting=1, ready=2)
    assert said(league, "The ready check ends")
    await league.wait(minutes=4)
    assert len(await seated(table)) == 4
    await league.wait(minutes=1)
    assert await seated(table) == {"Orion", "Vega", "Deneb"}
    assert said(league, "out of the lobby: Lyra, Altair")
    lyra, deneb = table.players[2], league.players[4]
    await lyra.press(table.lobby, "Join")
    assert (
        await table.host.press(table.lobby, WITHOUT_DRAFT)
    ).text == "Not ready yet: Deneb, Lyra."
    for person in (lyra, deneb):
        await person.press(table.lobby, "Ready")
    await league.wait(minutes=10)
    await deneb.press(table.lobby, WITHOUT_DRAFT)
    assert await table.status() is Status.ONGOING


async def test_when_all_are_silent_only_the_line_takes_seats(league):
    table = await checked(league, 3, waiting=1, ready=0)
    for _round in range(2):
        await league.wait(minutes=6)
        assert await seated(table) == {"Orion", "Vega", "Altair"}


@pytest.mark.parametrize("absence", ["stopped", "off", "no gateway"])
async def test_nobody_loses_a_seat_for_a_time_in_which_they_could_not_answer(league, absence):
    table = await checked(league, 2, waiting=1, ready=1)
    if absence == "stopped":
        await league.stop()
        await league.wait(minutes=10)
        await league.start()
    elif absence == "off":
        await league.switch("lobbies", False)
        await league.wait(minutes=10)
        await league.switch("lobbies", True)
    else:
        async with league.discord.faults.gateway_down(resume=True):
            await league.wait(minutes=10)
    assert await seated(table) == {"Orion", "Vega"}
    await league.wait(minutes=6)
    assert await seated(table) == {"Orion", "Lyra"}


async def test_a_planned_lobbys_check_counts_from_its_time(league):
    table = await checked(league, 2, waiting=0, ready=1)

    async def put_off(game):
        plan_for(game, game.changed_at + timedelta(minutes=30))

    await change_game(league.guild.id, table.id, put_off)
    for _step in range(2):
        await league.wait(minutes=17)
    assert await seated(table) == {"Orion", "Vega"}
    await league.wait(minutes=2)
    assert await seated(table) == {"Orion"}


async def test_a_lobby_warns_before_each_expiry_and_any_activity_takes_that_back(league):
    table = await gather(league, 2, size=6)
    await league.wait(hours=2, minutes=40)
    assert not said(league, QUIET)
    await league.wait(minutes=6)
    await league.restart()
    assert pinged(league, QUIET) == [{"Orion", "Vega"}]
    [warning] = said(league, QUIET)
    assert "no access" in (await league.players[5].press(warning, "Keep it open")).text
    await table.players[1].press(warning, "Keep it open")
    assert not said(league, QUIET)
    await league.wait(hours=2, minutes=46)
    assert said(league, QUIET)
    await league.players[2].press(table.lobby, "Join")
    assert not said(league, QUIET)
    await league.wait(hours=3)
    assert await table.status() is Status.CANCELLED and not said(league, QUIET)
    await league.moderator.press(table.lobby, "Undo the cancellation")
    await league.set("game.lobby_idle_minutes", 30)
    await league.wait(minutes=21)
    assert pinged(league, QUIET) == [{"Orion", "Vega", "Lyra"}]
