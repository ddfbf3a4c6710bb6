"""Seeds a tournament by a ladder's table."""

from civbot import Refusal, Words, hookimpl
from civbot_ratings import find_ladder, find_season, ladders_of, leaderboard, seasons_of
from civbot_tournament.seeding import Ranking


@hookimpl
async def tournament_ranking(guild_id: int, ladder: str | None, season: str | None) -> Ranking:
    found = await find_season(guild_id, season, ladder)
    return Ranking(f"#{found.id}", [row.id for row in await leaderboard(found)])


@hookimpl
async def ranking_choices(
    guild_id: int, ladder: str | None, seasons: bool
) -> list[tuple[Words, str]]:
    if not seasons:
        return [(each.title, each.name) for each in await ladders_of(guild_id)]
    try:
        name = (await find_ladder(guild_id, ladder)).name
    except Refusal:
        return []
    return [(each.title, f"#{each.id}") for each in reversed(await seasons_of(guild_id, name))]
