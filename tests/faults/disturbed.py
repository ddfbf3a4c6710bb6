"""An evening that meets faults, and what must be true when they are over."""

from civbot import Delivery
from civbot.discord import recheck_posts
from civbot.models import Posted
from civbot_game import Game, Status, redraw
from tests.evening import started
from tests.saves.dropping import NATIONS, cast, drop, pick, won


async def recover(league):
    """Lets time pass until nothing waits to be tried again."""
    await league.settle()
    for _attempt in range(10):
        if not await Delivery.exists(failures__gt=0):
            return
        await league.wait(seconds=31)
    raise AssertionError(await Delivery.filter(failures__gt=0).values("hook", "error"))


async def with_event_log(league):
    log = league.guild.add_channel("log")
    await league.set("eventlog.channel", log.id)
    return log


async def picked(league):
    table = await started(league, 2)
    await pick(table, NATIONS)
    return table


async def play_to_the_end(table):
    await table.finish()
    await drop(table, won(cast(table.players)))
    assert (await table.game()).status is Status.CLOSED


def shown(guild):
    return {
        message.id: (message.text, message.components)
        for place in guild.places.values()
        for message in place.messages
        if message.author is guild.me
    }


async def assert_in_step(league):
    """Each post is in Discord once, and drawing everything anew would change nothing."""
    await recover(league)
    before = shown(league.guild)
    posts = [p for p in await Posted.all() if p.channel_id in league.guild.places]
    assert sorted(before) == sorted(post.message_id for post in posts)
    games = await Game.all()
    assert [t.id for t in league.guild.threads] == [g.thread_id for g in games if g.thread_id]
    await recheck_posts("game:")
    for game in games:
        await redraw(game)
    await recover(league)
    assert shown(league.guild) == before


async def problems(league):
    """What `/plugins list` tells an admin."""
    where = league.guild.channels[0]
    [embed] = (await league.admin.command("plugins list", where=where)).messages[0].embeds
    return "\n".join(field["value"] for field in embed.get("fields", []))
