"""Results, corrections and imports need no hook: a career is read from the games as they are."""

from civbot import Member, hookimpl
from civbot_career import actions


@hookimpl
async def on_settings_changed(guild_id: int, plugin: str) -> None:
    if plugin == "career":
        await actions.keep_levels(guild_id)


@hookimpl
async def on_plugins_changed(guild_id: int, plugins: list[str]) -> None:
    if "career" in plugins:
        await actions.keep_levels(guild_id)


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    await actions.hand_over(old, new)
