"""Keeps the tallies in step with the games."""

from civbot import emit, hookimpl
from civbot_game import Game
from civbot_nations import hookspecs
from civbot_nations.counting import month_of, recount


@hookimpl
async def results_changed(game: Game) -> None:
    # A withdrawn result has no end any more, but it cannot have come before the start.
    if since := game.ended_at or game.started_at:
        await emit(game.guild_id, hookspecs.on_tallies_stale, game.guild_id, month_of(since))


@hookimpl
async def history_added(guild_id: int) -> None:
    await emit(guild_id, hookspecs.on_tallies_stale, guild_id, 0)


@hookimpl
async def on_tallies_stale(guild_id: int, month: int) -> None:
    await recount(guild_id, month)


@hookimpl
async def on_plugins_changed(guild_id: int, plugins: list[str]) -> None:
    if {"nations", "draft", "ratings"}.intersection(plugins):
        await recount(guild_id)
