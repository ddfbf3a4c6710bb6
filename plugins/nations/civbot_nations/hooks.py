"""Keeps the tallies in step with the games."""

from datetime import datetime

from civbot import Member, emit, hookimpl
from civbot_game import Game
from civbot_nations import hookspecs
from civbot_nations.counting import ensure_counted, recount


@hookimpl
async def results_changed(game: Game) -> None:
    # A withdrawn result has no end any more, but it cannot have come before the start.
    if since := game.ended_at or game.started_at:
        guild_id = game.guild_id
        await emit(guild_id, hookspecs.on_result_uncounted, guild_id, game.id, since.isoformat())


@hookimpl
async def on_result_uncounted(guild_id: int, game_id: int, since: str) -> None:
    await recount(guild_id, datetime.fromisoformat(since), game_id)


@hookimpl
async def merge_users(old: Member) -> None:
    await history_added(old.guild_id)


@hookimpl
async def on_connected(guild_id: int) -> None:
    """A migration may empty the tallies, but cannot have them counted again."""
    await ensure_counted(guild_id)


@hookimpl
async def history_added(guild_id: int) -> None:
    await emit(guild_id, hookspecs.on_tallies_stale, guild_id, 0)


@hookimpl
async def on_tallies_stale(guild_id: int) -> None:
    await recount(guild_id)


@hookimpl
async def on_plugins_changed(guild_id: int, plugins: list[str]) -> None:
    if {"nations", "draft", "ratings"}.intersection(plugins):
        await recount(guild_id)
