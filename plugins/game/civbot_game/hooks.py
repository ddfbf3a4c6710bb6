"""Hooks that need neither Discord nor the site."""

from collections.abc import Callable
from datetime import datetime

from tortoise import Model

from civbot import Member, Text, emit, hookimpl
from civbot_game import hookspecs
from civbot_game.actions.change import change_game
from civbot_game.actions.deadlines import follow_deadlines
from civbot_game.actions.merging import hand_over_games
from civbot_game.journal import Happening
from civbot_game.journal_wording import WORDING
from civbot_game.models import Ban, Game, StandingBan, Status
from civbot_game.queries import OPEN
from civbot_game.tallies import count_portion


@hookimpl
def game_tables() -> list[type[Model]]:
    return [Ban, StandingBan]


@hookimpl
def journal_texts() -> dict[str, Callable[[Happening], Text]]:
    return WORDING


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    await hand_over_games(old, new)
    await history_added(old.guild_id)


@hookimpl
async def history_added(guild_id: int) -> None:
    await emit(guild_id, hookspecs.on_history_changed, guild_id, None)


@hookimpl
async def on_history_changed(guild_id: int, below: int | None) -> None:
    """In portions, since the guild's cards and timers wait for each delivery of this plugin."""
    if below := await count_portion(guild_id, below):
        await emit(guild_id, hookspecs.on_history_changed, guild_id, below)


@hookimpl
async def lobby_kept_until(game: Game) -> datetime | None:
    return game.planned_for


@hookimpl
async def on_game_due(game_id: int) -> None:
    async def set_again(game: Game) -> None:
        """Every change ends by following the game's deadlines, but may leave a lobby's timer."""
        if game.status is Status.GATHERING:
            await follow_deadlines(game)

    game = await Game.get(id=game_id)
    if game.status in OPEN:
        await change_game(game.guild_id, game.id, set_again)


@hookimpl
async def on_plugins_changed(guild_id: int, plugins: list[str], enabled: bool) -> None:
    if enabled and "game" in plugins:  # members are merged while it is off, too
        await history_added(guild_id)
    await _review_open_games(guild_id)


@hookimpl
async def on_settings_changed(guild_id: int) -> None:
    await _review_open_games(guild_id)


async def _review_open_games(guild_id: int) -> None:
    """A blocker may be gone, a deadline moved, or a part of the card changed."""
    for game in await Game.filter(guild_id=guild_id, status__in=OPEN):
        await emit(guild_id, hookspecs.on_game_due, game.id)
