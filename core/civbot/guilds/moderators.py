"""Which role may make moderators: only one that a person gives, to whom they choose."""

from civbot import hookspecs
from civbot.i18n import Text, Translator
from civbot.plugins.hooks import call

_ = Translator(__name__)

MODERATOR_ROLE = "core.moderator_role"


async def why_unfit(guild_id: int, role_id: int | None) -> Text | None:
    if role_id is None:
        return None
    if role_id == guild_id:  # the id of @everyone
        return _("with this role everyone would be a moderator")
    if any(role_id in roles for roles in await call(None, hookspecs.given_roles, guild_id)):
        return _("the bot itself hands this role out, so anyone could earn it")
    return None
