"""Which seasons a guild has, and which games belong to each."""

from collections.abc import Iterable
from datetime import UTC, datetime

from tortoise.expressions import Q, Subquery
from tortoise.queryset import QuerySet

from civbot import Refusal, Translator, atomic, emit, ensure_guild, lock_guild, select, select_one
from civbot_game import Game, Status
from civbot_ratings import hookspecs
from civbot_ratings.models import Pin, Season
from civbot_ratings.settings import season_rules

_ = Translator(__name__)

DAWN = datetime.min.replace(tzinfo=UTC)
DUSK = datetime.max.replace(tzinfo=UTC)


async def seasons_of(guild_id: int) -> list[Season]:
    """The guild's seasons, oldest first. There is always at least one."""
    seasons = await select(Season, "guild_id = $1", guild_id) or await _open_first(guild_id)
    return sorted(seasons, key=lambda season: (season.starts_at or DAWN, season.id))


@atomic
async def _open_first(guild_id: int) -> list[Season]:
    await ensure_guild(guild_id)
    await lock_guild(guild_id)
    if not await Season.exists(guild_id=guild_id):
        played = Game.filter(guild_id=guild_id, status__in=(Status.FINISHED, Status.CLOSED))
        stale = await played.exists()
        await Season.create(guild_id=guild_id, stale=stale, **await season_rules(guild_id))
        if stale:
            await emit(guild_id, hookspecs.on_ratings_stale, guild_id, None)
    return await Season.filter(guild_id=guild_id)


def season_at(seasons: Iterable[Season], moment: datetime) -> Season | None:
    return next((season for season in seasons if season.holds(moment)), None)


def overlaps(one: Season, other: Season) -> bool:
    start = max(one.starts_at or DAWN, other.starts_at or DAWN)
    return one.by_date and other.by_date and start < min(one.ends_at or DUSK, other.ends_at or DUSK)


async def current_season(guild_id: int) -> Season | None:
    """The guild's running season, or None between seasons."""
    return season_at(await seasons_of(guild_id), datetime.now(UTC))


def latest_of(seasons: list[Season]) -> Season:
    """The current season, or between seasons the one that was played last."""
    now = datetime.now(UTC)
    begun = [season for season in seasons if season.has_begun(now)]
    return season_at(seasons, now) or (begun[-1] if begun else seasons[0])


async def find_season(guild_id: int, typed: str | None) -> Season:
    """The season with this name, or with the `#id` that a suggestion gives; else the latest."""
    if not typed:
        return latest_of(await seasons_of(guild_id))
    for season in await seasons_of(guild_id):
        if typed == f"#{season.id}" or season.is_called(typed):
            return season
    raise Refusal(_("There is no season “{name}”.", name=typed))


async def season_of(game: Game, seasons: list[Season]) -> Season | None:
    if pin := await select_one(Pin, "game_id = $1", game.id):
        return next((season for season in seasons if season.id == pin.season_id), None)
    return season_at(seasons, game.ended_at) if game.ended_at else None


def games_in(games: QuerySet[Game], season: Season, *, running: bool = False) -> QuerySet[Game]:
    """Those of the games that ended in the season, rated or not.

    With `running`, the current season also has the games that have not ended yet.
    """
    pinned_here = Q(id__in=Subquery(Pin.filter(season_id=season.id).values("game_id")))
    if not season.by_date:
        return games.filter(pinned_here)
    dated = Q(ended_at__isnull=False) & ~Q(id__in=Subquery(Pin.all().values("game_id")))
    if season.starts_at:
        dated &= Q(ended_at__gte=season.starts_at)
    if season.ends_at:
        dated &= Q(ended_at__lt=season.ends_at)
    if running and season.holds(datetime.now(UTC)):
        dated |= Q(ended_at__isnull=True)
    return games.filter(dated | pinned_here)
