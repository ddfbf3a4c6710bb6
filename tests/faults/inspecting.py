"""Looks into the database of a product that runs in other processes."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

from civbot import Config, Delivery, emit, load, open_database
from civbot.discord import recheck_posts
from civbot.models import Posted
from civbot_draft.models import Deal
from civbot_game import Game, Status, hookspecs, journal_of, load_game
from civbot_ratings.models import RatedGame, Standing
from civbot_saves import attached_save
from civbot_saves.files import path_of

PATIENCE_SECONDS = 120


@asynccontextmanager
async def database_of(process):
    config = Config(
        data_dir=process.config["data_dir"], database={"url": process.config["database__url"]}
    )
    async with open_database(load(config)):
        yield


async def drained():
    """Waits until the outbox holds nothing but timers."""
    deadline = asyncio.get_running_loop().time() + PATIENCE_SECONDS
    while waiting := await Delivery.filter(due_at__lte=datetime.now(UTC) + timedelta(seconds=15)):
        assert asyncio.get_running_loop().time() < deadline, [vars(each) for each in waiting]
        await asyncio.sleep(0.05)
    assert not await Delivery.filter(due_at=None).values()


async def assert_whole(game_id):
    """A game of the regulars has all the effects of each action, once, or none of them."""
    game = await load_game(game_id)
    kinds = Counter(entry.kind for entry in await journal_of(game))
    seats, attached = list(game.seats), await attached_save(game)
    has_started = game.status is not Status.GATHERING
    assert [seat.position for seat in seats] == list(range(1, len(seats) + 1))
    assert len({player.id for player in game.players}) == kinds["created"] + kinds["joined"]
    assert kinds["started"] == has_started == (game.number is not None)
    deals = await Deal.filter(game_id=game.id)
    assert [len(deal.hands) for deal in deals] == [len(seats)] * has_started
    assert kinds["swapped"] <= 1
    assert kinds["picked"] == sum(bool(seat.picked) for seat in seats)
    assert kinds["save_attached"] == bool(attached)
    assert {bool(seat.from_save) for seat in seats} == {bool(attached)}
    assert not attached or path_of(game.guild_id, attached.digest).exists()
    assert kinds["finished"] == game.has_result == len(game.winners)
    assert await RatedGame.filter(game_id=game.id).count() == game.has_result
    assert kinds["closed"] == (game.status is Status.CLOSED)


async def assert_rated_once():
    played = await Game.filter(status__in=[Status.FINISHED, Status.CLOSED]).values_list("size")
    assert sum(each.games for each in await Standing.all()) == sum(size for (size,) in played)


def _bots_messages(discord):
    return [
        message
        for guild in discord.guilds
        for place in guild.places.values()
        for message in place.messages
        if message.author.bot
    ]


async def assert_nothing_is_doubled(discord):
    """The bot has exactly the messages and threads that the database knows of."""
    recorded = {posted.message_id: posted.key for posted in await Posted.all()}
    shown = {message.id: message for message in _bots_messages(discord) if not message.invoked}
    assert not [message for id, message in shown.items() if id not in recorded]
    assert not [key for id, key in recorded.items() if id not in shown]
    threads = await Game.filter(number__isnull=False).values_list("thread_id", flat=True)
    assert sorted(threads) == sorted(each.id for guild in discord.guilds for each in guild.threads)


async def assert_discord_matches(discord, game_ids):
    """Drawing the games again, with nothing taken on trust, changes nothing that people see."""

    def looks():
        return {each.id: (each.text, each.components) for each in _bots_messages(discord)}

    before = looks()
    for game in await Game.filter(id__in=game_ids):
        for plugin in ("game", "saves"):
            await recheck_posts(f"{plugin}:{game.id}:")
        await emit(game.guild_id, hookspecs.on_game_changed, game.id)
    await drained()
    assert looks() == before


async def assert_sound(discord, game_ids):
    await drained()
    for game_id in game_ids:
        await assert_whole(game_id)
    await assert_rated_once()
    await assert_nothing_is_doubled(discord)
    await assert_discord_matches(discord, game_ids)
    assert not discord.violations
