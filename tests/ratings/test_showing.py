"""Tables that everyone sees: shown once by a player, or pinned by an admin."""

import asyncio

from civbot import Delivery, add_placeholders, merge_members
from civbot_sandbox.standin.protocol.permissions import Permission
from tests.privacy.traces import forget
from tests.ratings.playing import add_history, cast, play

SHOW, PIN, UNPIN = "Show to everyone", "Pin here and keep current", "Remove the pinned table"


def public(channel):
    return [message for message in channel.messages if not message.private]


async def after_a_game(league):
    moderator, (orion, vega, *_others) = await cast(league)
    await play(moderator, [orion, vega])
    await league.settle()


async def pinned(league, channel=None):
    channel = channel or league.channel
    await league.admin.press((await league.admin.command("leaderboard", channel)).message, PIN)
    [table] = public(channel)
    return table


async def test_a_table_is_shown_once_in_the_servers_language_without_controls(league):
    await after_a_game(league)
    vega = league.players[1]
    vega.locale = "uk"
    answer = await vega.command("leaderboard")
    seen = answer.message.snapshot()
    await asyncio.gather(*(vega.press(seen, "Показати всім") for _press in range(2)))
    [table] = public(league.channel)
    assert "Shown by Vega" in table.text and "🥈 **Vega** · 1464 · 1 game" in table.text
    assert "◀" not in table.text and not table.buttons and not table.pinged


async def test_a_shown_message_goes_when_someone_in_it_is_forgotten(league):
    await after_a_game(league)
    orion, vega, lyra, altair = league.players[:4]
    for person, command, options in (
        (lyra, "leaderboard", {}),
        (lyra, "rating", {"player": vega}),
        (vega, "rating", {"player": orion}),
        (lyra, "rating", {"player": vega, "game": 1}),
        (altair, "rating", {"player": orion}),
    ):
        await person.press((await person.command(command, **options)).message, SHOW)
    assert ["Vega" in each.text for each in public(league.channel)] == [True] * 4 + [False]
    await league.switch("ratings", False)
    await forget(vega)
    [left] = public(league.channel)
    assert "Shown by Altair" in left.text and "1536" in left.text


async def test_so_does_one_with_a_name_that_was_merged_into_theirs(league):
    _moderator, (orion, vega, *_others) = await cast(league)
    [ann] = await add_placeholders(league.guild.id, ["Ann"])
    await add_history([[ann, orion]])
    await league.settle()
    await league.admin.press((await league.admin.command("leaderboard")).message, SHOW)
    await merge_members(await league.actor(league.admin), ann.id, vega.id)
    assert "Ann" in public(league.channel)[0].text
    await forget(league.players[1])
    assert public(league.channel) == []


async def test_showing_and_pinning_name_the_permission_that_the_bot_lacks(league):
    await after_a_game(league)
    league.channel.deny_bot("embed_links")
    await league.settle()
    board = (await league.admin.command("leaderboard")).message
    for label in (SHOW, PIN):
        assert "Embed Links" in (await league.admin.press(board, label)).text
    assert public(league.channel) == []


async def test_a_pinned_table_follows_results_and_seasons_until_it_is_removed(league):
    orion = league.players[0]
    assert (await orion.command("leaderboard")).message.buttons == []
    table = await pinned(league)
    assert table.pinned and "No rated games" in table.text
    await league.restart()
    await after_a_game(league)
    assert "🥇 **Orion** · 1536" in table.text
    await league.admin.command("season start", name="Spring")
    assert "Leaderboard · Spring" in table.text and "Orion" not in table.text
    await league.admin.press((await league.admin.command("leaderboard")).message, UNPIN)
    await after_a_game(league)
    await league.wait(days=1)
    assert not any("Leaderboard" in each.text for each in public(league.channel))


async def test_it_comes_back_when_deleted_and_moves_to_another_channel(league):
    first = await pinned(league)
    await league.admin.delete(first)
    [second] = public(league.channel)
    assert second.id != first.id and second.pinned
    other = league.guild.add_channel("tables")
    other.deny_bot("pin_messages")
    await league.settle()
    moved = await pinned(league, other)
    await after_a_game(league)
    assert public(league.channel) == [] and not moved.pinned and "Orion" in moved.text


async def test_it_catches_up_after_a_permission_returns_and_tells_of_a_lost_channel(league):
    channel = league.guild.add_channel("tables")
    table = await pinned(league, channel)
    channel.deny_bot("embed_links")
    await after_a_game(league)
    assert "Embed Links" in (await league.admin.command("plugins list")).text
    channel.allow_bot("embed_links")
    await league.wait(minutes=5)
    assert "Orion" in table.text
    await channel.delete()
    await league.settle()
    assert "channel is gone" in (await league.admin.command("plugins list")).text
    await league.admin.press((await league.admin.command("leaderboard")).message, UNPIN)
    assert not await Delivery.exists(failures__gt=0)


async def test_it_drops_the_idle_and_the_name_of_the_forgotten(league):
    await after_a_game(league)
    await league.set("ratings.active_days", 2)
    table = await pinned(league)
    await league.switch("ratings", False)
    await forget(league.players[1])
    assert "Vega" not in table.text and "1464" in table.text
    await league.switch("ratings", True)
    await league.wait(days=3)
    assert "Orion" not in table.text


async def test_someone_who_may_not_write_cannot_have_the_bot_write_for_them(league):
    await after_a_game(league)
    orion = league.players[0]
    board = (await orion.command("leaderboard")).message
    league.guild.everyone.permissions &= ~Permission.SEND_MESSAGES
    assert "You cannot write in this channel" in (await orion.press(board, SHOW)).text
    assert "admin" in (await orion.send_component(board, "ratings:pin")).text.lower()
    assert public(league.channel) == []
