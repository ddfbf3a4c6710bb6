import asyncio

from civbot import merge_members
from civbot_game import Game, Status
from tests.evening import button, gather, started, without
from tests.lobbies.lines import crowded, pinged, said, seated, waiting
from tests.privacy.traces import exported, forget, messages, naming, tables

civbot_config = without("saves", "ratings", "webui")

YOURS = "a seat has come free"
CONDUCT = """
from civbot import Refusal, compose, hookimpl
requires = ("game",)
suspended = set()

@hookimpl
async def player_seating(member):
    if member.name in suspended:
        raise Refusal(compose("Suspended"))
"""


async def test_the_first_in_line_takes_each_freed_seat_and_is_pinged(league):
    table = await gather(league, 1, size=2)
    orion, vega, lyra, altair, deneb, rigel = league.players[:6]
    assert not button(table.lobby, "Waitlist")
    await vega.press(table.lobby, "Join")
    for person in (lyra, altair, deneb, rigel):
        await person.press(table.lobby, "Waitlist")
    assert "number 1" in (await lyra.press(table.lobby, "Waitlist")).text
    assert "already in this game" in (await vega.press(table.lobby, "Waitlist")).text
    await altair.press(table.lobby, "Leave the waitlist")
    assert "1) Lyra\n2) Deneb\n3) Rigel" in table.lobby.text
    await league.restart()
    await vega.press(table.lobby, "Leave")
    await orion.command("game resize", players=3)
    assert await seated(table) == {"Orion", "Lyra", "Deneb"}
    assert (pinged(league, YOURS), await waiting(table)) == ([{"Lyra"}, {"Deneb"}], ["Rigel"])


async def test_presses_at_once_seat_the_line_and_nobody_who_pushes_in(league):
    table, _line = await crowded(league, 3)
    old, late = table.lobby.snapshot(), league.players[5:8]
    await asyncio.gather(
        *(player.press(old, "Leave") for player in table.players[1:]),
        *(person.send_component(old, f"game:join:{table.id}") for person in late),
        *(person.press(old, "Waitlist") for person in late * 2),
    )
    assert await seated(table) == {"Orion", "Altair", "Deneb"}
    assert sorted(await waiting(table)) == sorted(person.name for person in late)


async def test_whoever_plays_elsewhere_has_left_or_is_refused_is_passed_over(league, run_with):
    await league.stop()
    conduct = await run_with("conduct_rule", CONDUCT)
    table, (lyra, altair, deneb, _rigel) = await crowded(league, waiting=4)
    await started(league, [lyra, league.players[8]])
    assert "Lyra" not in table.lobby.text
    await altair.leave()
    conduct.suspended |= {deneb.name, "Mira"}
    assert (await league.players[6].press(table.lobby, "Waitlist")).text == "Suspended"
    await table.players[1].press(table.lobby, "Leave")
    assert (await seated(table), await waiting(table)) == ({"Orion", "Rigel"}, [])
    assert pinged(league, YOURS) == [{"Rigel"}]


async def test_a_seat_that_was_freed_while_the_plugin_was_off_is_given_afterwards(league):
    table, (lyra, _altair) = await crowded(league)
    old = table.lobby.snapshot()
    await league.switch("lobbies", False)
    assert "Waitlist" not in table.lobby.text
    assert "switched off" in (await league.players[5].press(old, "Waitlist")).text
    await table.players[1].press(table.lobby, "Leave")
    await started(league, [lyra, league.players[8]])
    await league.switch("lobbies", True)
    assert (await seated(table), pinged(league, YOURS)) == ({"Orion", "Altair"}, [{"Altair"}])


async def test_those_left_waiting_share_one_new_lobby_and_are_called_for_a_substitution(league):
    table, (lyra, altair, deneb) = await crowded(league, waiting=3, type="lek", mirror=True)
    old = table.lobby.snapshot()
    await table.start()
    assert "in progress" in (await league.players[6].press(old, "Waitlist")).text
    assert pinged(league, "started without you") == [{"Lyra", "Altair", "Deneb"}]
    [offer] = said(league, "started without you")
    await asyncio.gather(*(each.press(offer, "Play in a new lobby") for each in (lyra, altair)))
    [sequel] = await Game.filter(status=Status.GATHERING)
    assert (sequel.size, sequel.rules, sequel.mirror) == (2, "lek", True)
    await lyra.press(said(league, "the lobby is full")[-1], f"game:start:{sequel.id}")
    await table.host.command("game substitute", where=table.thread)
    assert pinged(league, "you were waiting") == [{"Deneb"}]
    await deneb.press(said(league, "you were waiting")[0], "Substitute for Orion")
    assert await seated(table) == {"Vega", "Deneb"}
    assert not said(league, "you were waiting") and not said(league, "started without you")


async def test_a_waiting_member_is_exported_merged_and_forgotten(league):
    table, (lyra, altair) = await crowded(league, name="At Lyra's")
    await table.host.command("lobby invite", player=league.players[5])
    for person in (lyra, altair):
        await person.command("lobby pings")
    own = (await exported(lyra))["servers"][0]["data"]["lobbies"]
    assert own["wants_pings"] and own["lobbies"][0]["waiting_since"]
    old, new = [(await league.actor(each)).member.id for each in (altair, lyra)]
    await merge_members(await league.actor(league.admin), old, new)
    await league.settle()
    assert await waiting(table) == ["Lyra"] and "Altair" not in table.lobby.text
    await forget(lyra)
    assert await waiting(table) == []
    assert naming(messages(league) | await tables(), ["Lyra", lyra.id]) == {}
