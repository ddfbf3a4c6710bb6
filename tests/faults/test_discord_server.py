"""Admins take permissions from the bot, delete its channels, and remove it."""

import pytest

from civbot import Guild
from civbot_game import Result, Status, Victory, finish
from tests.evening import closed, gather
from tests.faults.disturbed import (
    assert_in_step,
    picked,
    play_to_the_end,
    problems,
    with_event_log,
)
from tests.saves.dropping import NATIONS, answer_to, built, cast, drop, pick, title, won


async def let_it_park(league):
    for _attempt in range(10):
        await league.wait(hours=1)


@pytest.mark.parametrize(
    ("permission", "label"),
    [
        ("view_channel", "View Channel"),
        ("embed_links", "Embed Links"),
        ("create_public_threads", "Create Public Threads"),
        ("send_messages_in_threads", "Send Messages in Threads"),
    ],
)
async def test_a_missing_permission_is_named_and_the_game_goes_on_once_granted(
    league, permission, label
):
    table = await gather(league, 2)
    league.channel.deny_bot(permission)
    await table.start()
    assert "In #games I lack these permissions:" in await problems(league)
    assert label in await problems(league)
    player = table.players[1]
    notice = (await player.command("game list")).message
    assert notice.private and "Here I lack" in notice.text and label in notice.text
    assert "Here I lack" not in (await player.command("game list")).text

    await let_it_park(league)
    league.channel.allow_bot(permission)
    await league.settle()
    assert "In progress" in table.card.text
    await pick(table, NATIONS)
    await play_to_the_end(table)
    await assert_in_step(league)


async def test_a_permission_that_only_a_disabled_plugin_needs_is_not_blamed(league):
    await league.switch("recap", False)
    league.guild.deny_bot("attach_files")
    await (await with_event_log(league)).delete()
    await picked(league)
    assert "channel is gone" in await problems(league)
    assert "I lack" not in (await league.players[5].command("game list")).text


async def test_a_recap_waits_for_the_right_to_attach_files(league):
    table = await picked(league)
    league.guild.deny_bot("attach_files")
    await play_to_the_end(table)
    assert "Attach Files" in await problems(league)
    league.guild.allow_bot("attach_files")
    await league.settle()
    assert table.thread.find("how it went").attachments


async def test_a_save_posted_where_the_bot_could_not_look_is_found_when_it_can(league):
    table = await picked(league)
    league.channel.deny_bot("view_channel")
    message, _card = await drop(table, built(cast(table.players)))
    league.channel.allow_bot("view_channel")
    await league.settle()
    assert title(answer_to(message)) == "Turn 20 accepted"


async def test_rank_roles_wait_for_the_right_to_manage_roles(league):
    role = league.guild.add_role("Player")
    await league.admin.command("ranks set", role=role, rating=0)
    league.guild.deny_bot("manage_roles")
    table = await closed(league, 2)
    assert "I need Manage Roles" in await problems(league)
    league.guild.allow_bot("manage_roles")
    await league.settle()
    assert all(role in player.roles for player in table.players)


@pytest.mark.parametrize("fate", ["deleted", "hidden"])
async def test_the_event_log_keeps_its_entries_for_another_channel(league, fate):
    log = await with_event_log(league)
    await log.delete() if fate == "deleted" else log.deny_bot("view_channel")
    await picked(league)
    assert "Some of my" not in (await league.admin.command("game list")).text
    await let_it_park(league)

    cure = "Choose another in `/setup`" if fate == "deleted" else "View Channel"
    notice = (await league.admin.command("game list")).message
    assert notice.private and cure in notice.text.replace("\\", "")
    assert "Some of my" not in (await league.players[0].command("game list")).text
    other = await with_event_log(league)
    assert [each for each in other.messages if "Setting changed" not in each.text] == [
        other.find("Game started")
    ]
    await assert_in_step(league)


async def test_a_deleted_thread_is_replaced_at_once(league):
    table = await picked(league)
    await table.thread.delete()
    [table.lobby] = [message for message in league.channel.messages if message.thread]
    await play_to_the_end(table)
    await assert_in_step(league)


async def test_a_game_whose_channel_is_deleted_can_move_to_another(league):
    table, other = await picked(league), league.guild.add_channel("other")
    await league.channel.delete()
    assert "its channel is gone" in await problems(league)
    await table.host.command("game refresh", where=other)
    [table.lobby] = other.messages
    await play_to_the_end(table)
    await assert_in_step(league)


async def test_the_league_goes_on_when_the_bot_is_removed_and_invited_again(league):
    await with_event_log(league)
    table = await picked(league)
    await league.guild.remove_bot()
    assert not (await Guild.get(id=league.guild.id)).present
    result = Result(Victory.SCIENCE, {(await table.seat(table.host)).id: 1})
    await finish(table.id, await league.actor(table.host), result)
    message, _card = await drop(table, won(cast(table.players)))
    requests = len(league.discord.requests)
    await league.wait(days=90)
    await let_it_park(league)
    assert len(league.discord.requests) - requests < 10

    await league.guild.invite_bot()
    await league.wait(minutes=1)
    assert title(answer_to(message)) == "Turn 20 accepted"
    assert (await table.game()).status is Status.CLOSED
    await assert_in_step(league)
