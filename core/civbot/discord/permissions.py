"""The permissions that the plugins ask for."""

from collections.abc import Collection

import nextcord

from civbot import hookspecs
from civbot.i18n import Text
from civbot.plugins.hooks import listeners


async def lacking_permissions(
    guild_id: int, held: nextcord.Permissions, plugins: Collection[str] | None = None
) -> list[Text]:
    """What is not held, of all that the guild's enabled plugins need, or only these of them."""
    needed: dict[str, Text] = {}
    for listener in await listeners(guild_id, hookspecs.bot_permissions.__name__):
        if plugins is None or listener.plugin in plugins:
            needed |= listener({})
    if held.administrator:
        return []
    if not held.view_channel and "view_channel" in needed:
        return [needed["view_channel"]]  # without it Discord counts all the others as missing
    return [label for flag, label in needed.items() if not getattr(held, flag)]
