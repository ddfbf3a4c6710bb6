"""The sandbox's server, its members, and the league that plugins invent for them."""

from random import Random

from civbot import Actor, Role, Translator, call, change_settings, current_language, remember_member
from civbot.discord import avatar_url
from civbot_sandbox import hookspecs
from civbot_sandbox.hookspecs import SampleLeague
from civbot_sandbox.standin import Guild, Person, StandIn
from civbot_sandbox.standin.state import payloads

_ = Translator(__name__)

GUILD_ID = 1200000000000000000
NAMES = [
    *("Orion", "Vega", "Їжак", "Лис", "Deneb", "Rigel"),
    *("Lyra", "Mira", "Altair", "Сова", "Castor", "Зоря"),
]
LOCALES = {"en": "en-US"}


def populate(discord: StandIn) -> Guild:
    """Orion is the admin and Vega the moderator. Everyone starts in the terminal's language."""
    locale = LOCALES.get(current_language(), current_language())
    guild = discord.add_guild(str(_("Sample League")), GUILD_ID, locale)
    guild.add_channel("games", GUILD_ID + 10)
    guild.add_channel("event-log", GUILD_ID + 11)
    moderators = guild.add_role("Moderators", GUILD_ID + 20, color=0x3BA55D, mentionable=True)
    for index, name in enumerate(NAMES):
        roles = [moderators] if index == 1 else []
        guild.add_member(name, GUILD_ID + (index + 1 << 22), locale, index == 0, roles)
    return guild


async def invent_league(guild: Guild, games: int) -> None:
    players = [await _actor(person) for person in guild.members]
    admin = Actor(players[0].member, Role.ADMIN)
    await change_settings(
        admin, {"core.moderator_role": str(GUILD_ID + 20), "core.language": current_language()}
    )
    games_channel, log_channel = guild.channels
    league = SampleLeague(
        guild.id, games_channel.id, log_channel.id, admin, players, games, Random(5)
    )
    await call(guild.id, hookspecs.sample_data, league)


async def _actor(person: Person) -> Actor:
    picture = avatar_url(payloads.user(person), person.guild.discord.cdn_base)
    return Actor(await remember_member(person.guild.id, person.id, person.name, picture))
