"""A tournament's tables among the other plugins, and under a moderator's hands."""

import pytest

from civbot import Member, merge_members
from civbot_game import Status
from civbot_sandbox.testing import visitor
from tests.conduct.judging import suspend
from tests.tournament.cups import announced, running
from tests.tournament.test_rounds import reorder
from tests.vote.voting import passed

pytestmark = pytest.mark.slow

NOT_DRAWN = "only those who are drawn"


async def test_a_moderator_cannot_take_or_give_away_an_entrants_seat(league):
    table, mod = await (await running(league, 3)).table(1, 0), league.moderator
    assert NOT_DRAWN in (await mod.press(table.lobby, "Join")).text
    assert NOT_DRAWN in (await mod.command("game add", player=league.players[9])).text
    await mod.command("game add", player=league.players[0])
    assert len((await table.game()).seats) == 1


async def test_whoever_slipped_in_while_lobbies_was_off_gives_the_seat_back(league):
    cup = await running(league, 3)
    table = await cup.table(1, 0)
    for plugin in ("tournament", "lobbies"):
        await league.switch(plugin, False)
    for index in (0, 9):
        await league.players[index].press(table.lobby, "Join")
    assert cup.indexes((await table.game()).players) == [0, 9]
    for plugin in ("lobbies", "tournament"):
        await league.switch(plugin, True)
    assert cup.indexes((await table.game()).players) == [0]


async def test_places_that_an_irrelevant_player_only_fills_in_are_no_tie(league):
    cup = await running(league, 8, seats=4)
    table = await cup.begin(1, 1)
    winner, *_stayed, last = table.players
    await passed(table, "irrelevant", player=last)
    await passed(table, "concede", player=winner, gone=[last])
    await league.moderator.command("game close", where=table.thread)
    [call] = cup.calls()
    assert "too few places" in call.text
    await reorder(cup, table, 0, 4, 3, 7)
    assert cup.indexes((await cup.bracket()).members((await cup.row(1, 1)).through)) == [0, 4]


async def test_no_places_are_needed_once_the_only_rival_has_withdrawn(league):
    cup = await running(league, advance=2)
    await cup.play(1, 1, 4)
    await cup.remove(0)
    assert not cup.calls()
    assert cup.indexes((await cup.bracket()).members((await cup.row(1, 1)).through)) == [4, 3]


async def test_a_table_made_a_team_game_neither_starts_nor_holds_up_a_withdrawal(league):
    cup = await running(league, 4, seats=4)
    table = await cup.gather(1, 0)
    panel = (await league.moderator.command("teams")).message
    await league.moderator.choose(panel, panel.menus[0].custom_id, "2v2")
    assert "not in teams" in (await table.host.press(table.lobby, f"draft:start:{table.id}")).text
    await cup.remove(0)
    assert await table.status() is Status.CANCELLED
    await cup.play(1, 0, 2)
    assert await cup.champion() == 2


async def test_only_an_admin_decides_a_table_at_which_they_play(league):
    cup, mod = await announced(league, 1, format="final"), league.moderator
    for person in (mod, league.admin):
        await person.press(cup.post, "Sign up")
    await cup.start()
    own = await cup.panel(1, 0)
    assert "another moderator" in (await mod.choose(own, "Name the champion", mod.name)).text
    assert "another moderator" in (await mod.press(own, "Play it again")).text
    assert await cup.champion() is None

    table = f"#{(await cup.row(1, 0)).id}"
    panel = (await league.admin.command("tournament decide", table=table)).message
    await league.admin.choose(panel, "Name the champion", league.players[0].name)
    undone = await mod.press(await cup.panel(1, 0), "Let the game decide")
    assert "another moderator" in undone.text and await cup.champion() == 0


async def test_only_an_admin_removes_their_own_opponent(league):
    cup, mod = await announced(league, 2, format="final", seats=4), league.moderator
    for person in (mod, league.admin):
        await person.press(cup.post, "Sign up")
    await cup.start()
    assert "another moderator" in (await cup.remove(0)).text
    assert len((await cup.row(1, 0)).line_up) == 4

    for person, name in ((mod, mod.name), (league.admin, league.players[0].name)):
        assert "Off the list" in (await person.command("tournament remove", player=name)).text
    assert len((await cup.row(1, 0)).line_up) == 2


async def test_a_tables_deadline_is_not_shown_as_its_evening(league):
    table = await (await running(league, 3)).gather(1, 0)
    async with visitor(league, table.host) as site:
        page = await site.get("/lobbies")
    assert "start by" in table.lobby.text and "Start by" in page.text
    assert "Planned for" not in table.lobby.text + page.text


async def send_on(cup, number, *indexes):
    names = [cup.league.players[index].name for index in indexes]
    await cup.league.moderator.choose(await cup.panel(1, number), "Say who goes on", *names)


async def test_a_round_is_dealt_again_for_more_players_than_it_was_made_for(league):
    cup = await running(league, advance=2)
    await send_on(cup, 1, 0)
    await send_on(cup, 2, 1, 2)
    assert (await cup.rounds())[1] == [[0, 1, 2]]
    await send_on(cup, 1, 0, 3)
    assert (await cup.rounds())[1] == [[0, 3], [1, 2]]


async def test_moderators_hear_of_someone_who_earns_a_seat_after_the_game_began(league):
    cup = await running(league, 8, seats=4)
    await send_on(cup, 1, 0)
    await send_on(cup, 2, 1, 2)
    await cup.begin(2, 0)
    await send_on(cup, 1, 0, 3)
    [call] = cup.calls()
    assert "changed after this game began" in call.text


async def test_a_merge_keeps_the_entry_that_won_over_the_one_that_lost(league):
    cup = await running(league, 9)
    await send_on(cup, 1, 5)
    await send_on(cup, 2, 4)
    old, new = [await Member.get(user_id=league.players[i].id) for i in (0, 4)]
    await merge_members(await league.actor(league.admin), old.id, new.id)
    await league.settle()
    await send_on(cup, 3, 2)
    assert (await cup.rounds())[1] == [[2, 4, 5]]


async def test_an_entrant_whose_suspension_ends_in_time_is_invited_and_joins_after_it(league):
    cup, person = await running(league), league.players[0]
    await suspend(league, person, days=2)
    await send_on(cup, 1, 0)
    await send_on(cup, 2, 1)
    assert person.id in league.channel.find("🏆 · Duel · Vanilla**: you are invited").pinged
    await league.wait(days=3)
    await cup.play(2, 0)
    assert await cup.champion() == 0
