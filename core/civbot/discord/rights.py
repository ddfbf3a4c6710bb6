"""What a user, and the bot itself, may do in a guild."""

import asyncio

import nextcord

from civbot.discord.connection.opening import client
from civbot.discord.interactions.interaction import Interaction
from civbot.discord.people import actor_from
from civbot.discord.permissions import lacking_permissions
from civbot.guilds.members import Actor
from civbot.i18n import Text, Translator, joined
from civbot.work.outages import DiscordUnreachable

_ = Translator(__name__)

TIMEOUT_SECONDS = 8  # someone is waiting for a page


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
    return await lacking_permissions(interaction.actor.guild_id, held, plugins or None)


async def why_forbidden(channel_id: int) -> Text:
    """What an admin has to grant, after Discord has refused a request in a channel or thread."""
    place = client().get_channel(channel_id)
    channel = place.parent if isinstance(place, nextcord.Thread) else place
    if isinstance(channel, nextcord.TextChannel) and (
        missing := await lacking_permissions(
            channel.guild.id, channel.permissions_for(channel.guild.me)
        )
    ):
        return _(
            "In {channel} I lack these permissions: {names}. An admin can grant them.",
            channel="#" + channel.name,
            names=joined(", ", missing),
        )
    return _(
        "I lack a permission in the channel or thread {id}. `/setup` there shows which.",
        id=str(channel_id),
    )


async def fetch_actor(guild_id: int, user_id: int) -> Actor | None:
    """The user with the rights that they hold right now, or None if they are not in the guild."""
    http = client().http
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            member = await http.get_member(guild_id, user_id)
            guild = await http.get_guild(guild_id)
    except TimeoutError:
        raise DiscordUnreachable("Discord is too slow to name a member's roles") from None
    except (nextcord.NotFound, nextcord.Forbidden):
        return None
    held = {guild_id, *map(int, member["roles"])}
    permissions = nextcord.Permissions(administrator=int(guild["owner_id"]) == user_id).value
    for role in guild["roles"]:
        if int(role["id"]) in held:
            permissions |= int(role["permissions"])
    return await actor_from(guild_id, dict(member), permissions)
