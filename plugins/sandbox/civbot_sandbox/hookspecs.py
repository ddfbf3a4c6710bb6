from dataclasses import dataclass
from random import Random

from civbot import Actor, hookspec


@dataclass(frozen=True)
class SampleLeague:
    """The sandbox's server, which plugins fill in dependency order."""

    guild_id: int
    channel_id: int
    log_channel_id: int
    admin: Actor
    players: list[Actor]
    games: int  # how many past games were asked for
    random: Random  # seeded, so that every sandbox starts with the same league


@hookspec(kind="call")
async def sample_data(league: SampleLeague) -> None:
    """Invent the plugin's share of a new sandbox. It runs outside any transaction."""


@hookspec(kind="collect")
async def sample_files(guild_id: int, channel_id: int) -> dict[str, bytes]:
    """Files, by name, that the chat page offers to drop in this channel with one click.

    It runs whenever the channel's messages change, so cache what is slow to make.
    """
