from functools import partial

from civbot import hookimpl
from civbot_nations.counting import ensure_counted
from civbot_nations.hookspecs import Season
from civbot_ratings import chances_in, games_in, seasons_of


@hookimpl
async def nation_seasons(guild_id: int) -> list[Season]:
    return [
        Season(
            each.id,
            each.title,
            f"{each.generation} {each.starts_at} {each.ends_at}",
            partial(games_in, season=each),
            settled=not each.stale,
        )
        for each in await seasons_of(guild_id)
    ]


@hookimpl
async def winning_chances(game_ids: list[int]) -> dict[int, float]:
    return await chances_in(game_ids)


@hookimpl
async def on_ratings_changed(guild_id: int) -> None:
    await ensure_counted(guild_id)
