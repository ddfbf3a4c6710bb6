from functools import partial

from civbot import hookimpl
from civbot_nations.counting import ensure_counted
from civbot_nations.hookspecs import Season
from civbot_ratings import chances_in, every_season, games_in


@hookimpl
async def nation_seasons(guild_id: int) -> list[Season]:
    """The main ladder's. A replay of any ladder may change the chances in their games."""
    seasons = [each for each in await every_season(guild_id) if not each.all_time]
    others = [each for each in seasons if each.ladder != "main"]
    replays = "".join(f" {each.id}:{each.generation}" for each in others)
    return [
        Season(
            each.id,
            each.title,
            f"{each.generation} {each.starts_at} {each.ends_at}{replays}",
            partial(games_in, season=each),
            settled=not any(one.stale for one in (each, *others)),
        )
        for each in seasons
        if each.ladder == "main"
    ]


@hookimpl
async def winning_chances(game_ids: list[int]) -> dict[int, float]:
    return await chances_in(game_ids)


@hookimpl
async def on_ratings_changed(guild_id: int) -> None:
    await ensure_counted(guild_id)
