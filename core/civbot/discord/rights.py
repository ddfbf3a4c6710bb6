"""What a user, and the bot itself, may do in a guild."""

import nextcord

from civbot import hookspecs
from civbot.discord.bot import client
from civbot.discord.interaction import Interaction
from civbot.discord.people import actor_from
from civbot.hooks import listeners
from civbot.i18n import Text
from civbot.members import Actor


async def missing_permissions(
    interaction: Interaction, channel_id: int, *plugins: str
) -> list[Text]:
    """What the bot lacks in a channel, of what these plugins need or else all that are on."""
    guild = interaction.guild
    channel = guild.get_channel(channel_id) if guild else None
    if channel_id == interaction.channel_id:
        held = interaction.app_permissions
    elif guild and channel:
        held = channel.permissions_for(guild.me)
    else:
        held = nextcord.Permissions.none()
    needed: dict[str, Text] = {}
    for listener in await listeners(interaction.actor.guild_id, hookspecs.bot_permissions.__name__):
        if listener.plugin in plugins or not plugins:
            needed |= listener({})
    if held.administrator:
        return []
    return [label for flag, label in needed.items() if not getattr(held, flag)]


async def fetch_actor(guild_id: int, user_id: int) -> Actor | None:
    """The user with the rights that they hold right now, or None if they are not in the guild."""
    http = client().http
    try:
        member = await http.get_member(guild_id, user_id)
        guild = await http.get_guild(guild_id)
    except (nextcord.NotFound, nextcord.Forbidden):
        return None
    held = {guild_id, *map(int, member["roles"])}
    permissions = nextcord.Permissions(administrator=int(guild["owner_id"]) == user_id).value
    for role in guild["roles"]:
        if int(role["id"]) in held:
            permissions |= int(role["permissions"])
    return await actor_from(guild_id, dict(member), permissions)
