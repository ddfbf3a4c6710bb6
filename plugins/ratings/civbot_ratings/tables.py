"""Finding the table that someone asks for: a season's, or a ladder's of all time."""

from civbot import Refusal
from civbot_ratings.all_time import open_all_time
from civbot_ratings.division import MAIN
from civbot_ratings.ladders import find_ladder
from civbot_ratings.models import ALL_TIME, Season, is_among
from civbot_ratings.replay import refresh
from civbot_ratings.seasons import find_season, seasons_of

ALL = "all"


async def all_time_of(guild_id: int, ladder: str = MAIN) -> Season:
    """A ladder's all-time table, for `leaderboard`. Run it outside any transaction.

    The first call replays the ladder's games. From then on each result keeps the table current.
    """
    name = (await seasons_of(guild_id, ladder))[0].ladder
    stored = Season.filter(guild_id=guild_id, ladder=name, all_time=True)
    if table := await stored.filter(generation__gt=0).first():
        return table
    await open_all_time(guild_id, name)
    await refresh(guild_id)
    return await stored.get()


async def find_table(guild_id: int, typed: str | None, ladder: str | None = None) -> Season:
    """Like `find_season`, and `all` or an all-time table's `#id` finds that table."""
    try:
        return await find_season(guild_id, typed, ladder)
    except Refusal:
        if typed and is_among(typed, ALL, ALL_TIME):
            return await all_time_of(guild_id, (await find_ladder(guild_id, ladder)).name)
        for table in await Season.filter(guild_id=guild_id, all_time=True):
            if typed == f"#{table.id}":
                return table
        raise
