"""Counts the sandbox's past games."""

from civbot import hookimpl
from civbot_nations.counting import recount
from civbot_sandbox import SampleLeague


@hookimpl
async def sample_data(league: SampleLeague) -> None:
    await recount(league.guild_id)
