"""Which seasons a guild has, and which games belong to each."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from tortoise.expressions import Q, Subquery
from tortoise.queryset import QuerySet

from civbot import Refusal, Translator, atomic, emit, ensure_guild, lock_guild, select, select_one
from civbot_game import Game, Mode, Status, rows_of
from civbot_ratings import hookspecs
from civbot_ratings.division import MAIN, TEAMS, ladder_for, on_ladder
from civbot_ratings.ladders import claims_of, find_ladder, ladders_of
from civbot_ratings.models import Ladder, Pin, Season
from civbot_ratings.settings import season_rules

_ = Translator(__name__)

DAWN = datetime.min.replace(tzinfo=UTC)
DUSK = datetime.max.replace(tzinfo=UTC)


async def every_season(guild_id: int) -> list[Season]:
    """The seasons of all the guild's ladders, oldest first, and those marked `all_time`."""
    seasons = await select(Season, "guild_id = $1", guild_id) or await _open_first(guild_id, MAIN)
    return _oldest_first(seasons)


async def seasons_of(guild_id: int, ladder: str = MAIN) -> list[Season]:
    """A ladder's seasons, oldest first. There is always at least one."""
    return await _own(await every_season(guild_id), ladder)


async def _own(seasons: list[Season], ladder: str) -> list[Season]:
    return of_ladder(seasons, ladder) or await _open_first(seasons[0].guild_id, ladder)


def of_ladder(seasons: Iterable[Season], ladder: str) -> list[Season]:
    return _oldest_first(s for s in seasons if s.ladder == ladder and not s.all_time)


def _oldest_first(seasons: Iterable[Season]) -> list[Season]:
    return sorted(seasons, key=lambda season: (season.starts_at or DAWN, season.id))


async def new_season(ladder: Ladder, differences: str = "", **facts: Any) -> Season:
    """Not saved yet."""
    return Season(
        guild_id=ladder.guild_id,
        ladder=ladder.name,
        division=[list(claim) for claim in claims_of(await ladders_of(ladder.guild_id))],
        **await season_rules(ladder, differences) | facts,
    )


@atomic
async def _open_first(guild_id: int, name: str) -> list[Season]:
    await ensure_guild(guild_id)
    await lock_guild(guild_id)
    ladder = await find_ladder(guild_id, name)
    own = Season.filter(guild_id=guild_id, ladder=ladder.name, all_time=False)
    if not await own.exists():
        season = await new_season(ladder, starts_at=ladder.since)
        season.stale = await played(guild_id).filter(on_ladder(season.claims, ladder.name)).exists()
        await season.save()
        if season.stale:
            await emit(guild_id, hookspecs.on_ratings_stale, guild_id, None)
    return _oldest_first(await own)


async def seasons_in_use(guild_id: int) -> list[Season]:
    """`every_season`, after games came unseen. `teams` has no season until it is needed."""
    await seasons_of(guild_id)
    if await played(guild_id).filter(mode=Mode.TEAMS, seats__side__isnull=False).exists():
        await seasons_of(guild_id, TEAMS)
    return await every_season(guild_id)


def played(guild_id: int) -> QuerySet[Game]:
    return Game.filter(guild_id=guild_id, status__in=(Status.FINISHED, Status.CLOSED))


def season_at(seasons: Iterable[Season], moment: datetime) -> Season | None:
    return next((season for season in seasons if season.holds(moment)), None)


def overlaps(one: Season, other: Season) -> bool:
    start = max(one.starts_at or DAWN, other.starts_at or DAWN)
    return one.by_date and other.by_date and start < min(one.ends_at or DUSK, other.ends_at or DUSK)


async def current_season(guild_id: int, ladder: str = MAIN) -> Season | None:
    """A ladder's running season, or None between seasons."""
    return season_at(await seasons_of(guild_id, ladder), datetime.now(UTC))


def latest_of(seasons: list[Season]) -> Season:
    """The current season, or between seasons the one that was played last."""
    now = datetime.now(UTC)
    begun = [season for season in seasons if season.has_begun(now)]
    return season_at(seasons, now) or (begun[-1] if begun else seasons[0])


async def find_season(guild_id: int, typed: str | None, ladder: str | None = None) -> Season:
    """The ladder's season with this name, else its latest. Both are as someone typed them.

    `#id`, which a suggestion gives, finds a season on any ladder unless one is named.
    """
    name = (await find_ladder(guild_id, ladder)).name if ladder else MAIN
    everything = await every_season(guild_id)
    own = await _own(everything, name)
    if not typed:
        return latest_of(own)
    for season in own if ladder else everything:
        is_named = season.ladder == name and season.is_called(typed)
        if not season.all_time and (typed == f"#{season.id}" or is_named):
            return season
    raise Refusal(_("There is no season “{name}”.", name=typed))


def ladder_of(game: Game, seasons: list[Season]) -> str:
    started_at = game.started_at or datetime.now(UTC)
    return ladder_for(seasons[0].claims, game.mode, game.rules, started_at)


async def seasons_for(game: Game) -> list[Season]:
    """Those of the game's ladder. For a game that is being shown they cost no query."""
    seasons = await rows_of(game, Season) or await every_season(game.guild_id)
    return await _own(seasons, ladder_of(game, seasons))


def season_if_finished(game: Game, seasons: list[Season]) -> Season | None:
    """Where a running game would count if it ended now, among its ladder's seasons."""
    now = datetime.now(UTC)
    waiting = (season for season in seasons if season.admits_late(game.started_at, now))
    return next(waiting, None) or season_at(seasons, now)


async def season_of(game: Game, seasons: list[Season]) -> Season | None:
    """Among its ladder's seasons. A pin to another ladder's waits for the game to come back."""
    pin = await select_one(Pin, "game_id = $1", game.id)
    pinned = next((season for season in seasons if pin and season.id == pin.season_id), None)
    return pinned or (season_at(seasons, game.ended_at) if game.ended_at else None)


def pinned_on(season: Season) -> Q:
    """The games that are pinned to any season of this one's ladder."""
    pins = Pin.filter(season__guild_id=season.guild_id, season__ladder=season.ladder)
    return Q(id__in=Subquery(pins.values("game_id")))


def ended_between(start: datetime | None, end: datetime | None) -> Q:
    dated = Q(ended_at__gte=start) if start else Q(ended_at__isnull=False)
    return dated & Q(ended_at__lt=end) if end else dated


def games_in(games: QuerySet[Game], season: Season, *, running: bool = False) -> QuerySet[Game]:
    """Those of the games that ended in the season, rated or not, and on whichever ladder.

    With `running`, the current season also has the games that have not ended yet.
    """
    pinned_here = Q(id__in=Subquery(Pin.filter(season_id=season.id).values("game_id")))
    if not season.by_date:
        return games.filter(pinned_here)
    dated = ended_between(season.starts_at, season.ends_at) & ~pinned_on(season)
    if running and season.holds(datetime.now(UTC)):
        dated |= Q(ended_at__isnull=True)
    return games.filter(dated | pinned_here)
