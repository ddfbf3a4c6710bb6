"""From the start to the champion, and all that can get in the way."""

import asyncio

import pytest

from civbot import Member, merge_members
from civbot_game import Correction, Game, Status, Victory, close_now, correct, record_substitution
from tests.privacy.traces import forget
from tests.tournament.cups import running

pytestmark = pytest.mark.slow


async def reorder(cup, table, *order):
    league = cup.league
    places = {(await table.seat(league.players[i])).id: n for n, i in enumerate(order, 1)}
    await amend(league, table, places=places)


async def amend(league, table, **facts):
    await correct(table.id, await league.actor(league.moderator), Correction(**facts), "Mix-up")
    await league.settle()


async def at_the_final(league):
    """0 and 1 have won their tables, and are invited to the final."""
    cup = await running(league)
    return cup, await cup.play(1, 1), await cup.play(1, 2)


async def test_rounds_lead_to_a_champion(league):
    cup = await running(league, 7, seats=4, type="lek", rated=False)
    assert await cup.rounds() == [[[0, 3, 4], [1, 2, 5, 6]]]
    first = await cup.table(1, 1)
    assert "Round 1 · Table 1 · 2 players go on" in first.lobby.text
    assert set(league.channel.find("you are invited").pinged) <= {p.id for p in league.players[:7]}
    assert "who are drawn" in (await league.players[1].press(first.lobby, "Join")).text
    await cup.play(1, 1, 4, 0, 3)
    second = await cup.begin(1, 2)
    await cup.report(second, 6, 1, 2, 5)
    await league.settle()
    assert len(await cup.rounds()) == 1  # the result is not final yet
    await league.moderator.command("game close", where=second.thread)
    assert (await cup.rounds())[1] == [[4, 6, 0, 1]]
    final = await (await cup.play(2, 0, 6)).game()
    assert (final.rules, final.rated, await cup.champion()) == ("lek", False, 6)
    assert list(league.channel.find("has its champion").pinged) == [league.players[6].id]
    assert f"Champion: **{league.players[6].name}**" in cup.post.text


async def test_a_knockout_gives_the_best_seed_a_bye(league):
    cup = await running(league, 3, seats=2)
    assert (await cup.rounds(), await Game.all().count()) == ([[[0], [1, 2]]], 1)
    await cup.play(1, 2, 2)
    assert (await cup.rounds())[1] == [[0, 2]]


async def test_a_tie_goes_to_the_better_seed_and_missing_places_to_a_moderator(league):
    cup = await running(league, advance=2)
    await cup.play(1, 1, 4, (3, 0))
    second = await cup.play(1, 2, 5)
    [call] = cup.calls()
    assert "too few places" in call.text and len(await cup.rounds()) == 1
    await reorder(cup, second, 5, 2)
    assert not cup.calls()
    assert (await cup.rounds())[1] == [[4, 2], [5, 0]]


async def test_two_games_that_close_at_once_open_one_final(league):
    cup = await running(league)
    tables = [await cup.begin(1, number) for number in (1, 2)]
    for table, winner in zip(tables, (3, 5), strict=True):
        await cup.report(table, winner)
    moderator = await league.actor(league.moderator)
    await asyncio.gather(*(close_now(table.id, moderator) for table in tables))
    await league.restart()
    assert ((await cup.rounds())[1:], await Game.all().count()) == ([[[3, 5]]], 3)


async def test_it_catches_up_after_having_been_switched_off(league):
    cup = await running(league, 3)
    table = await cup.begin(1, 0)
    await league.switch("tournament", False)
    await cup.end(table, 1)
    await league.switch("tournament", True)
    assert await cup.champion() == 1


async def test_neither_a_substitute_nor_a_quitter_goes_on(league):
    cup = await running(league)
    first, guest = await cup.begin(1, 1), league.players[9]
    leaving, joining = [(await league.actor(each)).member for each in (league.players[0], guest)]
    await record_substitution(first.id, await league.actor(league.moderator), leaving, joining, 40)
    await league.settle()
    first.players[0] = first.host = guest
    await cup.end(first, 9, 4, 3)
    second = await cup.begin(1, 2)
    await league.moderator.command("game quit", where=second.thread, player=league.players[1])
    await cup.end(second, 1, 5, 2)
    assert (await cup.rounds())[1] == [[4, 5]]


async def test_a_final_that_no_entrant_won_is_a_moderators_to_decide(league):
    cup = await running(league, 3)
    table = await cup.begin(1, 0)
    await league.moderator.command("game quit", where=table.thread, player=league.players[0])
    await cup.end(table, 0, 1, 2)
    [call] = cup.calls()
    assert "Only" in (await league.players[1].press(call, "Moderator: decide")).text
    panel = (await league.moderator.press(call, "Moderator: decide")).message
    stale = panel.snapshot()
    await league.moderator.choose(panel, "Name the champion", league.players[1].name)
    await league.moderator.choose(stale, "Name the champion", league.players[2].name)
    assert (await cup.champion(), cup.calls()) == (1, [])
    await league.moderator.press(panel, "Let the game decide")
    assert (await cup.champion(), len(cup.calls())) == (None, 1)


async def test_a_reserve_takes_an_absent_entrants_seat_and_then_the_table_shrinks(league):
    cup = await running(league, 4, format="final")
    table = await cup.gather(1, 0)
    await cup.remove(0)
    assert await cup.rounds() == [[[1, 2, 3]]]
    assert "who are drawn" in (await league.players[0].press(table.lobby, "Join")).text
    assert league.players[0].id in league.channel.find("No longer at this").pinged
    question = (await league.players[1].press(cup.post, "Withdraw")).message
    assert await cup.rounds() == [[[1, 2, 3]]]
    await league.players[1].press(question, "Withdraw")
    await league.players[3].press(table.lobby, "Join")
    game = await table.game()
    assert (game.size, cup.indexes(game.players)) == (2, [2, 3])


async def test_a_walkover_is_undone_when_the_entrant_is_put_back(league):
    cup = await running(league, 2)
    await cup.remove(0)
    assert await cup.champion() == 1
    await league.moderator.command("tournament add", player=league.players[0])
    assert await cup.champion() is None
    assert not [m for m in league.channel.messages if "has its champion" in m.text]
    await cup.play(1, 0, 0)
    assert await cup.champion() == 0


@pytest.mark.parametrize("how", ["suspended", "forgotten"])
async def test_the_next_best_takes_the_seat_of_a_finalist_who_is_gone(league, how):
    cup, _first, _second = await at_the_final(league)
    await cup.gather(2, 0)
    if how == "suspended":
        await league.admin.command(
            "conduct suspend", player=league.players[0], days=30, reason="Rude"
        )
    else:
        await forget(league.players[0])
    assert (await cup.rounds())[1] == [[1, 3]]
    await cup.play(2, 0, 3)
    assert await cup.champion() == 3


async def test_a_champion_who_is_forgotten_keeps_the_title_with_no_name(league):
    cup, _first, _second = await at_the_final(league)
    await cup.play(2, 0)
    await forget(league.players[0])
    assert (await cup.bracket()).champion.member.forgotten
    for message in (cup.post, league.channel.find("has its champion")):
        assert league.players[0].name not in message.text
        assert str(league.players[0].id) not in message.text


async def test_of_two_merged_accounts_the_entry_that_came_further_plays_on(league):
    cup, _first, _second = await at_the_final(league)
    old, new = [await Member.get(user_id=league.players[i].id) for i in (0, 2)]
    await merge_members(await league.actor(league.admin), old.id, new.id)
    await league.settle()
    await cup.play(2, 0, 2)
    assert ((await cup.rounds())[1], await cup.champion()) == ([[2, 1]], 2)


@pytest.mark.parametrize("how", ["expired", "cancelled", "scrapped", "voided"])
async def test_a_table_with_no_result_calls_the_moderators_and_can_be_played_again(league, how):
    cup = await running(league, 3, days=3)
    if how == "expired":
        await league.wait(days=2)
        assert not cup.calls()
        await league.wait(days=2)
    elif how == "cancelled":
        await (await cup.begin(1, 0)).ask_to_cancel(league.moderator)
    elif how == "scrapped":
        await cup.end(await cup.begin(1, 0), victory=Victory.SCRAP)
    else:
        await amend(league, await cup.play(1, 0), voided=True)
    [call] = cup.calls()
    assert await cup.champion() is None
    panel = (await league.moderator.press(call, "Moderator: decide")).message
    twice = panel.snapshot()
    for message in (panel, twice):
        await league.moderator.press(message, "Play it again")
    assert (cup.calls(), await Game.all().count()) == ([], 2)
    await cup.play(1, 0, 2)
    assert await cup.champion() == 2


async def test_a_rehosted_game_stays_the_tables_and_cannot_be_replayed(league):
    cup = await running(league, 3)
    table = await cup.begin(1, 0)
    await league.moderator.command("game rehost", where=table.thread)
    assert (
        "still counts"
        in (await league.moderator.press(await cup.panel(1, 0), "Play it again")).text
    )
    await cup.end(table, 1)
    assert await cup.champion() == 1


async def test_a_ready_check_puts_nobody_out_who_joined_days_early(league):
    await league.set("game.ready_check", "yes")
    table = await (await running(league, 3)).gather(1, 0)
    await table.host.press(table.lobby, "Ready")
    await league.wait(days=2)
    assert len((await table.game()).seats) == 3


async def test_a_correction_changes_the_seats_of_a_lobby_that_has_opened(league):
    cup, first, _second = await at_the_final(league)
    final = await cup.gather(2, 0)
    await reorder(cup, first, 4, 0, 3)
    await league.players[4].press(final.lobby, "Join")
    assert cup.indexes((await final.game()).players) == [1, 4]


async def test_voiding_takes_back_a_round_that_has_not_begun(league):
    cup, first, _second = await at_the_final(league)
    final = await cup.gather(2, 0)
    await amend(league, first, voided=True)
    assert (len(await cup.rounds()), await final.status()) == (1, Status.CANCELLED)
    assert league.players[1].id in league.channel.find("is called off").pinged
    await amend(league, first, voided=False)
    assert ((await cup.rounds())[1], cup.calls()) == ([[0, 1]], [])


async def test_a_correction_leaves_a_game_that_has_begun_to_the_moderators(league):
    cup, first, _second = await at_the_final(league)
    final = await cup.begin(2, 0)
    await reorder(cup, first, 4, 0, 3)
    [call] = cup.calls()
    assert "changed after this game began" in call.text
    assert ((await cup.rounds())[1], await final.status()) == ([[0, 1]], Status.ONGOING)
    await final.ask_to_cancel(league.moderator)
    await league.moderator.press(await cup.panel(2, 0), "Play it again")
    assert ((await cup.rounds())[1], cup.calls()) == ([[1, 4]], [])


async def test_voiding_an_earlier_game_keeps_the_champion_and_correcting_the_final_does_not(league):
    cup, first, _second = await at_the_final(league)
    final = await cup.play(2, 0)
    await amend(league, first, voided=True)
    assert (await cup.champion(), len(cup.calls())) == (0, 1)
    answer = await league.moderator.press(await cup.panel(1, 1), "Play it again")
    assert "later round has begun" in answer.text
    await reorder(cup, final, 1, 0)
    [news] = [m for m in league.channel.messages if "has its champion" in m.text]
    assert (await cup.champion(), list(news.pinged)) == (1, [league.players[1].id])


async def test_withdrawing_during_a_game_disturbs_no_earlier_round(league):
    cup, _first, _second = await at_the_final(league)
    await cup.begin(2, 0)
    await cup.remove(0)
    assert ((await cup.rounds())[1], cup.calls()) == ([[0, 1]], [])


async def test_a_moderator_sends_someone_on_from_a_table_that_never_met(league):
    cup = await running(league)
    lobby = await cup.table(1, 1)
    await league.moderator.choose(await cup.panel(1, 1), "Say who goes on", league.players[3].name)
    await cup.play(1, 2)
    assert (await lobby.status(), (await cup.rounds())[1]) == (Status.CANCELLED, [[1, 3]])
    assert "Round 1 · Table 2" in str(await league.moderator.suggest("tournament decide", table=""))
