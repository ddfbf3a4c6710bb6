from tests.evening import gather, started, without
from tests.lobbies.lines import pinged, said, seated

civbot_config = without("saves", "ratings", "webui")

LACKS = "lacks just"


async def test_a_member_is_called_once_an_evening_when_one_or_two_are_lacking(league):
    orion, vega, lyra, altair, deneb, rigel = league.players[:6]
    for person in (orion, lyra, altair, deneb):
        await person.command("lobby pings")
    await started(league, [deneb, rigel])
    table = await gather(league, [orion], size=4)
    await league.wait(minutes=1)
    assert not said(league, LACKS)
    await vega.press(table.lobby, "Join")
    fault = league.discord.faults.fail("POST /channels/*/messages", status=503)
    for _attempt in range(2):
        await league.wait(minutes=1)
    assert (fault.hits, pinged(league, "lacks just 2 players")) == (1, [{"Lyra", "Altair"}])
    [ping] = said(league, LACKS)
    await lyra.press(ping, "Join")
    assert await seated(table) == {"Orion", "Vega", "Lyra"}
    await altair.press(ping, "Stop these pings")
    await altair.command("lobby pings")
    await league.wait(minutes=1)
    assert len(said(league, LACKS)) == 1
    await altair.command("lobby pings", on=False)
    await league.wait(hours=13)
    await gather(league, [vega], size=2)
    await league.wait(minutes=1)
    assert pinged(league, "lacks just 1 player.") == [{"Orion", "Lyra", "Deneb"}]


async def test_nobody_is_called_to_a_lobby_that_filled_was_left_or_would_refuse_them(
    league,
):
    orion, vega, lyra, altair = league.players[:4]
    await lyra.command("lobby pings")
    await gather(league, [orion, vega])
    await gather(league, [vega], size=2, **{"invite-only": True})
    await gather(league, [altair, lyra])
    await altair.command("game kick", player=lyra)
    await lyra.press((await gather(league, [orion, lyra])).lobby, "Leave")
    await league.wait(minutes=2)
    assert not said(league, LACKS)
