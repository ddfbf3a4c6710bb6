from collections import Counter
from itertools import permutations
from statistics import pvariance

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from civbot_game import Game, Mode, fingerprint
from civbot_sandbox.testing import visitor
from civbot_teams.forming import SHAPES, balanced, turns
from tests.evening import button, gather, menu
from tests.teams.sides import chosen, names, playing, sides_of


def spread(ratings, sides):
    totals = Counter()
    for rating, side in zip(ratings, sides, strict=True):
        totals[side] += rating
    return pvariance(totals.values())


@settings(max_examples=25, deadline=None)
@given(st.lists(st.integers(800, 2400), min_size=6, max_size=6), st.sampled_from([2, 3]))
def test_no_split_is_closer_than_the_balanced_one(ratings, count):
    found = balanced(ratings, count)
    assert sorted(found) == sorted(list(range(1, count + 1)) * (6 // count))
    best = min(spread(ratings, other) for other in set(permutations(found)))
    assert spread(ratings, found) == pytest.approx(best)


def test_captains_pick_to_and_fro():
    assert list(turns(SHAPES["4v4"])) == [1, 2, 2, 1, 1, 2]
    assert list(turns(SHAPES["3v3v3"])) == [1, 2, 3, 3, 2, 1]


async def test_the_teams_set_the_size_and_a_full_lobby_shows_sides_and_chances(league):
    table = await gather(league, 3, size=6, teams="2v2")
    assert "Players: 3 of 4" in table.lobby.text and "Side 1" not in table.lobby.text
    await league.players[3].press(table.lobby, "Join")
    assert "Side 1 · chance 50%" in table.lobby.text and "Side 2 · chance 50%" in table.lobby.text
    before = await sides_of(table)
    await table.start()
    assert await sides_of(table) == before and "Side 2 · chance 50%" in table.card.text
    assert (await table.game()).mode is Mode.TEAMS


async def test_sides_follow_who_comes_and_goes(league):
    table = await gather(league, 4, teams="2v2")
    await table.players[1].press(table.lobby, "Leave")
    assert await sides_of(table) == []
    await league.players[4].press(table.lobby, "Join")
    await league.players[5].press(table.lobby, "Waitlist")
    await league.players[4].press(table.lobby, "Leave")
    sides = await sides_of(table)
    assert list(map(len, sides)) == [2, 2] and league.players[5].name in sides[0] + sides[1]


async def test_drawn_sides_follow_from_the_seed_alone(league):
    table = await gather(league, 6, teams="2v2v2", sides="random")
    assert await sides_of(table) == []
    await table.start()
    seed = (await table.game()).seed
    order = sorted(table.players, key=lambda person: fingerprint(f"{seed}:{person.id}"))
    assert await sides_of(table) == names(order[0::3], order[1::3], order[2::3])
    answer = await table.host.command("draft verify", table.thread)
    proof = answer.messages[-1].text
    assert "Side 3" in proof and "✅" in proof


async def test_captains_pick_in_turn_and_the_last_player_needs_no_pick(league):
    table = await gather(league, 6, teams="3v3", sides="captains")
    a, b, c, d, e, f = table.players
    pick, old = f"teams:pick:{table.id}", table.lobby.snapshot()
    refused = await a.press(table.lobby, f"game:start:{table.id}")
    assert f"{a.name} picks now" in refused.text and await table.status() == "gathering"
    assert f"{a.name} picks now" in (await b.choose(table.lobby, pick, c.name)).text
    await a.choose(table.lobby, pick, f.name)
    assert "Side 1" in (await b.choose(old, pick, c.name)).text  # out of date
    assert f"{b.name} picks now" in (await a.choose(table.lobby, pick, c.name)).text
    await b.choose(table.lobby, pick, c.name)
    await league.moderator.choose(table.lobby, pick, e.name)
    await table.start()
    assert await sides_of(table) == names([a, f, d], [b, c, e])


async def test_the_host_names_other_captains(league):
    table = await gather(league, 4, teams="2v2", sides="captains")
    a, b, c, d = table.players
    panel = (await a.press(table.lobby, "Sides")).message
    await a.choose(panel, "Name the captains", c.name, d.name)
    await c.choose(table.lobby, f"teams:pick:{table.id}", b.name)
    assert await sides_of(table) == names([b, c], [a, d])


async def test_two_players_trade_sides_and_an_uneven_lobby_does_not_start(league):
    table = await chosen(league)
    a, b, c, d = table.players
    old = table.lobby.snapshot()
    await b.choose(table.lobby, "Choose your side", "2")
    assert "too many players" in (await a.press(table.lobby, f"game:start:{table.id}")).text
    await c.choose(table.lobby, "Choose your side", "1")
    await a.press(old, f"game:start:{table.id}")
    assert await table.status() == "gathering"
    await table.start()
    assert await sides_of(table) == names([a, c], [b, d])


async def test_choosing_a_side_takes_a_seat_and_the_undecided_fill_the_gaps(league):
    table = await gather(league, 2, size=4, teams="2v2", sides="chosen")
    a, b, c, d = league.players[:4]
    for person in (c, d):
        await person.choose(table.lobby, "Choose your side", "1")
    await table.start()
    assert await sides_of(table) == names([c, d], [a, b])


async def test_the_host_makes_teams_of_a_lobby_arranges_them_and_drops_them(league):
    table = await gather(league, 4, size=6)
    a, b, c, d = table.players
    assert "Only the host" in (await b.command("teams")).text
    panel = (await a.command("teams")).message
    await a.choose(panel, "Team games", "2v2")
    await a.choose(panel, "How sides are formed", "Chosen by the players")
    for side, person in ((2, b), (1, d)):
        await a.press(panel, f"teams:whom:{table.id}:{side}")
        await a.choose(panel, f"teams:put:{table.id}:{side}", person.name)
    assert await sides_of(table) == names([a, d], [b, c])
    assert not menu((await b.press(table.lobby, "Sides")).message, "Team games")
    await a.choose(panel, "Team games", "No teams")
    await table.start()
    assert (await table.game()).mode is Mode.FFA and await sides_of(table) == []


async def test_a_team_lobby_resizes_only_to_even_sides(league):
    table = await gather(league, 4, teams="2v2")
    assert "4, 6, 8, 10, 12" in (await table.host.command("game resize", players=5)).text
    assert (await table.game()).size == 4
    await table.host.command("game resize", players=6)
    assert "3v3" in table.lobby.text and await sides_of(table) == []


async def test_a_way_to_form_sides_needs_teams(league):
    answer = await league.players[0].command("game create", sides="random")
    assert "not a team game" in answer.text and not await Game.exists()


async def test_the_hosts_menu_gains_no_control(league):
    def controls(message):
        return len(message.buttons), len(message.menus)

    plain = await gather(league, league.players[:4])
    teams = await gather(league, league.players[4:8], teams="2v2")
    mine = await teams.my_menu(teams.host)
    assert controls(mine) == controls(await plain.my_menu(plain.host)) and "Side 1" in mine.text
    assert not button(plain.lobby, "Sides")


async def test_a_lobby_without_sides_waits_for_the_plugin_and_a_game_does_not(league):
    running = await playing(league)
    table = await gather(league, league.players[4:7], size=4, teams="2v2")
    await league.switch("teams", False)
    await league.players[7].press(table.lobby, "Join")
    assert "switched off" in (await table.host.press(table.lobby, f"game:start:{table.id}")).text
    await running.finish()
    assert len((await running.game()).winners) == 2
    await league.switch("teams", True)
    assert list(map(len, await sides_of(table))) == [2, 2]


async def test_those_left_waiting_get_a_lobby_with_the_same_teams(league):
    table = await gather(league, 4, teams="2v2", sides="random")
    await league.players[4].press(table.lobby, "Waitlist")
    await table.start()
    offer = next(
        (message, each.custom_id)
        for message in league.channel.messages
        for each in message.buttons
        if "sequel" in (each.custom_id or "")
    )
    await league.players[4].press(*offer)
    assert league.channel.find("2v2 · Drawn by lot") is not table.lobby


async def test_a_night_opens_its_lobby_with_teams(league):
    host = league.players[0]
    refused = await host.command("schedule add", when="in 2 days", teams="2v3")
    assert "Teams can be: 2v2" in refused.text
    await host.command("schedule add", when="in 2 hours", teams="2 на 2", repeat=True)
    assert "Players: 1 of 4" in league.channel.find("Game night · 2v2").text
    await league.wait(minutes=95)
    assert league.channel.find("2v2 · Balanced by rating")
    assert "2v2" in (await host.command("schedule list")).text
    await league.switch("teams", False)
    assert (
        "switched off" in (await host.command("schedule add", when="in 3 days", teams="2v2")).text
    )


async def test_sides_are_formed_on_the_site(league):
    table = await gather(league, 4)
    a, b, c, d = table.players
    base = f"/teams/{table.id}"
    async with visitor(league, b) as site:
        await site.post(f"{base}/shape", {"shape": "2v2"})
        assert (await table.game()).mode is Mode.FFA
    async with visitor(league, a) as site:
        await site.post(f"{base}/shape", {"shape": "2v2"})
        assert "chance 50%" in (await site.get("/lobbies")).text
        assert (await site.post(f"{base}/method", {"method": "x"})).status == 400
        await site.post(f"{base}/method", {"method": "captains"})
        assert f"{a.name} picks a teammate" in (await site.get("/lobbies")).text
        await site.post(f"{base}/pick", {"player": str((await table.seat(d)).player.id)})
        assert await sides_of(table) == names([a, d], [b, c])
        await site.post(f"{base}/method", {"method": "chosen"})
        for side in ("2", "7"):
            await site.post(f"{base}/take", {"side": side})
        assert "too many players" in (await site.get("/lobbies")).text
    assert await sides_of(table) == names([d], [a, b, c])
