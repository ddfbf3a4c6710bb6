"""Whole evenings in which Discord fails, refuses or delays the bot's requests."""

import asyncio
from pathlib import Path

import aiohttp
import nextcord
import pytest

from civbot.discord import Post, announce, board, client, hide, overrides, show
from civbot_game import Result, Status, Victory, finish, redraw
from tests.evening import gather
from tests.faults.disturbed import (
    assert_in_step,
    picked,
    play_to_the_end,
    problems,
    recover,
    with_event_log,
)
from tests.saves.dropping import answer_to, built, cast, drop, title
from tests.webui.visiting import plant

POSTS = "* /channels/*"
FAULTS = {
    "refused": lambda faults, nth: faults.fail(POSTS, status=503, every=nth),
    "done but failed": lambda f, nth: f.fail(POSTS, status=503, after_effect=True, every=nth),
    "done but cut": lambda f, nth: f.fail(POSTS, status=0, after_effect=True, every=nth),
    "throttled": lambda faults, nth: faults.throttle(POSTS, seconds=0.02, every=nth),
    "slow": lambda faults, nth: faults.delay(POSTS, seconds=0.1, after_effect=True, every=nth),
}


@pytest.mark.parametrize(
    ("kind", "nth"),
    [
        *(("done but failed", nth) for nth in (1, 2, 3, 4)),
        *(("refused", 1), ("refused", 3), ("done but cut", 2), ("throttled", 2), ("slow", 1)),
    ],
)
async def test_an_evening_in_which_a_request_of_each_step_meets_a_fault(league, kind, nth):
    log, faults, injected = await with_event_log(league), league.discord.faults, []

    async def recover_and_fail_again():
        await recover(league)
        faults.clear()
        injected.append(FAULTS[kind](faults, nth))

    league.discord.settle = recover_and_fail_again
    await recover_and_fail_again()
    table = await picked(league)
    await recover_and_fail_again()
    await play_to_the_end(table)
    faults.clear()

    assert sum(fault.hits for fault in injected) >= 3
    await assert_in_step(league)
    assert len(log.messages) == 4  # its own channel, and started, finished and closed
    assert sum("how it went" in message.text for message in table.thread.messages) == 1
    assert [m.reactions for m in table.thread.messages if m.author is table.host] == [["✅"]]


async def test_a_message_whose_answer_never_came_is_found_hours_and_many_messages_later(league):
    faults, sending = league.discord.faults, "POST /channels/*/messages"

    async def try_to_announce():
        await announce(league.guild.id, "test:1", league.channel.id, Post("news"))

    for after_effect in (False, True):
        faults.fail(sending, after_effect=after_effect)
        with pytest.raises(nextcord.DiscordServerError):
            await try_to_announce()
        league.discord.settle = lambda: asyncio.sleep(0)
        for number in range(110):
            await league.admin.say(league.channel, f"chatter {number}")
        await league.wait(hours=2)
    await try_to_announce()
    assert sum(message.text == "news" for message in league.channel.messages) == 1


async def test_a_message_with_no_nonce_is_not_sent_again_after_a_502(league):
    league.discord.faults.fail("POST /channels/*/messages", after_effect=True)
    with pytest.raises(nextcord.DiscordServerError):
        await client().get_channel(league.channel.id).send("news")
    assert [message.text for message in league.channel.messages] == ["news"]


async def test_an_edit_that_only_seemed_to_fail_is_undone_when_the_post_changes_back(league):
    await show(league.guild.id, "test:1", league.channel.id, Post("old"))
    league.discord.faults.fail("PATCH *", status=503, after_effect=True)
    with pytest.raises(nextcord.DiscordServerError):
        await show(league.guild.id, "test:1", league.channel.id, Post("new"))
    await show(league.guild.id, "test:1", league.channel.id, Post("old"))
    assert [message.text for message in league.channel.messages] == ["old"]


async def test_a_delivery_that_is_cut_off_before_its_edit_makes_it_when_repeated(
    league, monkeypatch
):
    table = await gather(league, 2, size=3)
    edit, attempts = board._edit, []

    async def die_the_first_time(*args):
        attempts.append(args)
        if len(attempts) == 1:
            raise asyncio.CancelledError
        return await edit(*args)

    monkeypatch.setattr(board, "_edit", die_the_first_time)
    await league.players[5].press(table.lobby, "Join")
    assert league.players[5].name in table.lobby.text
    await redraw(await table.game())
    await league.settle()
    assert len(attempts) == 2


async def test_an_answer_that_is_too_slow_is_given_up_and_nothing_is_doubled(
    league, monkeypatch, caplog
):
    monkeypatch.setattr(overrides, "TIMEOUT", aiohttp.ClientTimeout(sock_read=2))
    await league.restart()
    hang = league.discord.faults.delay("POST /channels/*/messages", seconds=60, after_effect=True)
    await league.players[0].command("game create", players=2)
    assert "Discord is not answering" in caplog.text
    await assert_in_step(league)
    assert (hang.hits, len(league.channel.messages)) == (1, 1)


async def test_a_result_from_the_site_outlasts_a_long_outage(league):
    await with_event_log(league)
    table = await picked(league)
    async with league.discord.faults.outage():
        result = Result(Victory.SCIENCE, {(await table.seat(table.host)).id: 1})
        await finish(table.id, await league.actor(table.host), result)
        for _hour in range(12):  # more attempts than would park a delivery
            await league.wait(hours=1)
        assert "**Finished**" not in table.card.text
    assert "**Finished**" in table.card.text
    assert (await table.game()).status is Status.FINISHED
    await assert_in_step(league)


async def test_a_save_is_downloaded_again_if_discord_failed_to_hand_it_over(league):
    table = await picked(league)
    league.discord.faults.fail("GET /cdn/*", status=503, times=None)
    message, card = await drop(table, built(cast(table.players)))
    assert (card, message.reactions) == (None, ["⏳"])
    assert "Discord is not answering" in await problems(league)
    league.discord.faults.clear()
    await recover(league)
    assert (title(answer_to(message)), message.reactions) == ("Turn 20 accepted", ["✅"])


async def test_commands_are_published_though_the_first_attempts_fail(league):
    await league.stop()
    league.discord.commands.clear()
    refusals = league.discord.faults.fail("PUT /applications/*", status=503, times=2)
    await league.start()
    assert refusals.hits == 2
    assert (await league.admin.command("help")).text


async def test_the_manuals_example_passes(league):
    manual = (Path(__file__).parents[2] / "docs/plugins/testing.md").read_text(encoding="utf-8")
    names = {}
    exec(manual.partition("```python")[2].partition("```")[0], names)
    await names["test_a_lobby_is_posted_once"](league)


async def test_the_bots_own_deletion_is_not_reported_however_late_discord_answers(league):
    await show(league.guild.id, "overview:note", league.channel.id, Post("Soon gone"))
    heard = []

    async def on_post_deleted(key):
        heard.append(key)

    plant("on_post_deleted", on_post_deleted)
    league.discord.faults.delay("DELETE /channels/*", seconds=0.2, after_effect=True)
    await hide("overview:note")
    await league.settle()
    assert (league.channel.messages, heard) == ([], [])
