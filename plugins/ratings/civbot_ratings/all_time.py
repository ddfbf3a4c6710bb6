"""A ladder's all-time table: its seasons' games, rated as if no season had ever ended.

It is stored as one more season, from the first time that someone asks for it.
"""

from datetime import datetime

from tortoise.expressions import Q
from tortoise.queryset import QuerySet

from civbot import atomic, emit, lock_guild
from civbot_game import Game
from civbot_ratings import hookspecs
from civbot_ratings.contests import counted_games, ladder_games
from civbot_ratings.formula import Forms
from civbot_ratings.ladders import find_ladder
from civbot_ratings.models import Opening, Season
from civbot_ratings.opening import opening_forms
from civbot_ratings.seasons import ended_between, new_season, of_ladder, pinned_on

# Nobody leaves the all-time table for having stopped playing.
OWN_RULES = {"active_days": 0}


@atomic
async def open_all_time(guild_id: int, name: str) -> None:
    await lock_guild(guild_id)
    ladder = await find_ladder(guild_id, name)
    if not await Season.exists(guild_id=guild_id, ladder=ladder.name, all_time=True):
        table = await new_season(ladder, all_time=True, by_date=False, stale=True)
        await table.update_from_dict(OWN_RULES).save()
        await emit(guild_id, hookspecs.on_ratings_stale, guild_id, None)


def games_for(table: Season, everything: list[Season]) -> QuerySet[Game]:
    """`counted_games`, for a season or an all-time table."""
    if not table.all_time:
        return counted_games(table)
    spans: list[tuple[datetime | None, datetime | None]] = []
    for season in of_ladder(everything, table.ladder):
        if season.by_date:
            follows = spans and spans[-1][1] == season.starts_at
            spans.append((spans.pop()[0] if follows else season.starts_at, season.ends_at))
    dated = (ended_between(*span) for span in spans)
    return ladder_games(table).filter(Q(*dated, pinned_on(table), join_type=Q.OR))


async def first_forms(table: Season, everything: list[Season]) -> Forms:
    """An all-time table takes the opening ratings that came before the ladder's first game."""
    if not table.all_time:
        return await opening_forms(table)
    forms = Forms(table.constants)
    for season in of_ladder(everything, table.ladder):
        if await Opening.exists(season_id=season.id) or await counted_games(season).exists():
            forms.update(await opening_forms(season))
            break
    return forms
