"""A career is read from the games as they are. Only a change to an old one needs a hook."""

from civbot import Member, hookimpl, only_if
from civbot_career import actions
from civbot_career.subtotals import discard_subtotals, game_changed
from civbot_game import Game


@hookimpl
async def results_changed(game: Game) -> None:
    await game_changed(game)


@hookimpl
async def history_added(guild_id: int) -> None:
    await discard_subtotals(guild_id)


async def _is_restoring(kind: str) -> bool:
    return kind == "restored"


@hookimpl
@only_if(_is_restoring)
async def on_journal_entry(guild_id: int) -> None:
    await discard_subtotals(guild_id)


@hookimpl
async def on_settings_changed(guild_id: int, plugin: str) -> None:
    if plugin == "career":
        await actions.keep_levels(guild_id)


@hookimpl
async def on_plugins_changed(guild_id: int, plugins: list[str]) -> None:
    if "career" in plugins:
        await discard_subtotals(guild_id)
        await actions.keep_levels(guild_id)


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    await actions.hand_over(old, new)
    await discard_subtotals(old.guild_id)
