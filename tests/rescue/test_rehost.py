"""`/game rehost`."""

import asyncio

import pytest

from civbot import Refusal, bot_actor
from civbot_draft import current_deal
from civbot_game import bans_in, fingerprint, journal_of
from civbot_rescue import rehost
from civbot_saves import attached_save
from tests.evening import gather, started, without
from tests.saves.dropping import NATIONS, built, cast, drop, pick
from tests.schedule.nights import pinged, saying

civbot_config = without("ratings", "webui", "operations")
ASKED = "Start the game again?"


async def rehosts(table):
    return len(await journal_of(await table.game(), "rehosted"))


async def test_a_majority_starts_again_and_the_game_takes_a_save_of_a_new_map(league):
    table = await started(league, 4)
    orion, vega, lyra, altair = table.players
    await pick(table, NATIONS[:4])
    await drop(table, built(cast(table.players)))
    before = await table.game()
    await orion.command("game pause", where=table.thread, when="in 2 days")
    assert "2 more players" in (await orion.command("game rehost", where=table.thread)).text
    request = table.thread.find(ASKED)
    assert pinged(request) == ["Altair", "Lyra", "Vega"]
    assert "2 more players" in (await orion.press(request, "Start again")).text
    assert "no access" in (await league.players[9].press(request, "Start again")).text
    await league.restart()

    old = request.snapshot()
    await asyncio.gather(*(person.press(old, "Start again") for person in (vega, lyra, altair)))
    game = await table.game()
    assert (await rehosts(table), saying(table.thread, ASKED)) == (1, [])
    assert (game.number, game.players, game.is_paused) == (1, before.players, False)
    assert [seat.nation for seat in game.seats] == [seat.picked for seat in before.seats]
    assert (await attached_save(game), saying(table.thread, "Will you come?")) == (None, [])
    await drop(table, built(cast(table.players), seed=1))
    assert await attached_save(game)


async def test_a_new_deal_keeps_the_bans_and_can_be_verified(league):
    table = await gather(league, 3)
    await table.host.command("game ban", nation="Venice")
    await (await table.start(draft=True)).pick_all()
    before = await current_deal(await table.game())
    asked = await league.moderator.command("game rehost", number=1, **{"new-deal": True})
    assert await rehosts(table) == 0
    again = asked.message.snapshot()
    await league.moderator.press(asked.message, "Start again")
    await league.moderator.press(again, "Start again")

    game = await table.game()
    deal = await current_deal(game)
    assert (await rehosts(table), deal.seed) == (1, before.next_seed)
    assert [seat.nation for seat in game.seats] == 3 * [None]
    assert list(await bans_in(game)) == ["CIVILIZATION_VENICE"]
    assert "CIVILIZATION_VENICE" not in str(deal.hands)
    verified = (await table.host.command("draft verify", where=table.thread)).text
    assert ("✅" in verified, "❌" in verified) == (True, False)


async def test_wishes_count_only_while_they_are_fresh_and_for_the_same_thing(league):
    table = await started(league, 3)
    orion, vega, lyra = table.players
    await orion.command("game rehost")
    await vega.command("game rehost", **{"new-deal": True})
    same, dealt = saying(table.thread, ASKED)
    await vega.press(dealt, "Play on")
    assert saying(table.thread, ASKED) == [same]
    old = same.snapshot()
    await league.wait(minutes=61)
    assert "has lapsed" in (await lyra.press(old, "Start again")).text
    assert (await rehosts(table), saying(table.thread, ASKED)) == (0, [])


async def test_a_plugin_rehosts_as_the_bot_and_a_substitute_becomes_the_starter(league):
    table, nova = await started(league, 3), league.players[11]
    await table.host.command("game substitute", turn=40)
    await nova.press(table.card, "Substitute for Orion")
    await league.wait(days=3)
    with pytest.raises(Refusal, match="Only moderators"):
        await rehost(table.id, await league.actor(nova))
    await rehost(table.id, bot_actor(league.guild.id))
    await league.settle()
    assert (await table.seat(nova)).starter.member.name == "Nova"
    assert not (await table.game()).is_overdue
    assert pinged(table.thread.find("starts again")) == ["Lyra", "Nova", "Vega"]


@pytest.mark.parametrize(("kind", "nations"), [("random", 3), ("blind", 0)])
async def test_a_new_deal_is_of_the_games_own_kind(league, kind, nations):
    table = await (await gather(league, 3, draft=kind)).start(draft=True)
    await rehost(table.id, bot_actor(league.guild.id), new_deal=True)
    game = await table.game()
    deal = await current_deal(game)
    picked = [seat.nation for seat in game.seats if seat.nation]
    assert (deal.kind, deal.round, len(picked), picked) == (kind, 1, nations, deal.chosen or [])


async def test_nations_that_only_the_save_knew_stay_unless_they_are_banned(league):
    table = await gather(league, 3)
    await table.host.command("game ban", nation="Korea")
    await table.start()
    await drop(table, built(cast(table.players)))
    await rehost(table.id, bot_actor(league.guild.id))
    nations = [(await table.seat(person)).nation for person in table.players]
    assert nations == [NATIONS[0], None, NATIONS[2]]


async def test_a_report_from_the_abandoned_map_calls_no_substitute(league):
    table = await started(league, 3)
    orion, vega, lyra = table.players
    await vega.command("game substitute", player=orion, turn=50)
    old = table.thread.find("are you there?").snapshot()
    await rehost(table.id, bot_actor(league.guild.id))
    assert "settled" in (await lyra.press(old, "Call a substitute")).text
    assert saying(table.thread, "are you there?") == []


async def test_the_seed_of_a_new_deal_was_sealed_though_no_redeal_was_left(league):
    await league.set("draft.redeals", 0)
    table = await started(league, 3, draft=True)
    report = (await table.host.command("draft verify", where=table.thread)).text
    await rehost(table.id, bot_actor(league.guild.id), new_deal=True)
    seed = (await current_deal(await table.game())).seed
    assert (fingerprint(seed) in report, seed in report) == (True, False)
