"""What an admin does: names, schedules and ends seasons, and sets rank roles."""

from dataclasses import asdict
from datetime import UTC, datetime

from civbot import (
    Actor,
    Refusal,
    Role,
    Translator,
    atomic,
    emit,
    emit_later,
    lock_guild,
    require_seen,
)
from civbot_ratings import hookspecs
from civbot_ratings.contests import counted_games
from civbot_ratings.journal import record_season
from civbot_ratings.models import Rank, Season
from civbot_ratings.replay import mark_stale, publish_table
from civbot_ratings.seasons import DAWN, DUSK, find_season, overlaps, season_at, seasons_of
from civbot_ratings.settings import guild_constants

_ = Translator(__name__)

MAX_NAME = 60
MOST_RANKS = 20


@atomic
async def start_season(
    actor: Actor,
    name: str,
    starts_at: datetime | None = None,
    ends_at: datetime | None = None,
    channel_id: int | None = None,
) -> Season:
    """Starts now unless told. A season with no end of its own ends where this one starts."""
    seasons = await _locked_seasons(actor)
    starts_at = starts_at or datetime.now(UTC)
    running = season_at(seasons, starts_at)
    if running and running.ends_at is None and (running.starts_at or DAWN) < starts_at:
        running.ends_at, running.channel_id = starts_at, channel_id
        await _store(running, seasons)
    season = Season(
        guild_id=actor.guild_id,
        name=_checked_name(name, seasons),
        starts_at=starts_at,
        ends_at=ends_at,
        channel_id=channel_id,
        rated_with=asdict(await guild_constants(actor.guild_id)),
    )
    await _store(season, seasons)
    await record_season(actor, "ratings.season_added", season)
    return season


def season_facts(season: Season) -> object:
    """What an admin who agrees to end a season relies on."""
    dates = [moment and moment.timestamp() for moment in (season.starts_at, season.ends_at)]
    return season.name, dates


@atomic
async def end_season(
    actor: Actor, season_id: int, at: datetime | None = None, channel_id: int | None = None
) -> Season:
    seasons = await _locked_seasons(actor)
    season = await find_season(actor.guild_id, f"#{season_id}")
    now = datetime.now(UTC)
    if at is None and season.has_ended(now):
        raise Refusal(_("{season} has already ended.", season=season.title))
    again = _(
        "{season} has not ended. If you still want that, use `/season end` again.",
        season=season.title,
    )
    require_seen(actor, season_facts(season), again)
    season.ends_at, season.channel_id = at or now, channel_id
    await _store(season, seasons)
    await record_season(actor, "ratings.season_ended", season)
    return season


@atomic
async def edit_season(
    actor: Actor,
    season_id: int,
    *,
    name: str | None = None,
    starts_at: datetime | None = None,
    ends_at: datetime | None = None,
    endless: bool = False,
    channel_id: int | None = None,
) -> Season:
    seasons = await _locked_seasons(actor)
    season = await find_season(actor.guild_id, f"#{season_id}")
    if name is not None:
        season.name = _checked_name(name, [each for each in seasons if each.id != season.id])
        await season.save(update_fields=["name"])
        await publish_table(season)
    if starts_at or ends_at or endless:
        season.starts_at = starts_at or season.starts_at
        season.ends_at = None if endless else ends_at or season.ends_at
        season.channel_id = channel_id or season.channel_id
        await _store(season, seasons)
    if name is not None or starts_at or ends_at or endless:
        await record_season(actor, "ratings.season_edited", season)
    return season


@atomic
async def delete_season(actor: Actor, season_id: int) -> Season:
    """Only one with no rated games, so that no table is lost by a slip."""
    seasons = await _locked_seasons(actor)
    season = await find_season(actor.guild_id, f"#{season_id}")
    if len(seasons) == 1:
        raise Refusal(_("A server keeps at least one season."))
    if await counted_games(season).exists():
        raise Refusal(_("{season} has rated games, so it stays.", season=season.title))
    await record_season(actor, "ratings.season_deleted", season)
    await season.delete()
    await emit(actor.guild_id, hookspecs.on_ratings_changed, actor.guild_id)
    return season


async def _locked_seasons(actor: Actor) -> list[Season]:
    actor.require(Role.ADMIN)
    await lock_guild(actor.guild_id)
    return await seasons_of(actor.guild_id)


def _checked_name(typed: str, others: list[Season]) -> str:
    name = " ".join(typed.split())
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal(_("A season's name has 1 to {limit} characters.", limit=MAX_NAME))
    if any(other.is_called(name) for other in others):
        raise Refusal(_("There is already a season “{name}”.", name=name))
    return name


async def _store(season: Season, seasons: list[Season]) -> None:
    """Saves new dates, which may move games into the season or out of it."""
    if (season.ends_at or DUSK) <= (season.starts_at or DAWN):
        raise Refusal(_("A season has to end after it starts."))
    for other in seasons:
        if other.id != season.id and overlaps(season, other):
            raise Refusal(
                _("That would overlap {season}. Change its dates first.", season=other.title)
            )
    await season.save()
    await mark_stale(season.guild_id, [season])
    await set_timers(season)


async def set_timers(season: Season) -> None:
    for moment, ending in ((season.starts_at, False), (season.ends_at, True)):
        if moment:
            guild_id = season.guild_id
            await emit_later(moment, guild_id, hookspecs.on_season_due, guild_id, season.id, ending)


@atomic
async def set_rank(actor: Actor, role_id: int, rating: int | None) -> None:
    """Gives the role to players from this rating up to the next rank's. None removes the rank."""
    actor.require(Role.ADMIN)
    await lock_guild(actor.guild_id)
    ranks = Rank.filter(guild_id=actor.guild_id)
    existed = await ranks.filter(role_id=role_id).delete()
    if rating is None and not existed:
        raise Refusal(_("That role is not a rank."))
    if rating is not None:
        if await ranks.filter(rating=rating).exists():
            raise Refusal(_("Another rank already starts at {rating}.", rating=rating))
        if await ranks.count() >= MOST_RANKS:
            raise Refusal(_("A server has at most {limit} ranks.", limit=MOST_RANKS))
        await Rank.create(guild_id=actor.guild_id, role_id=role_id, rating=rating)
    await emit(actor.guild_id, hookspecs.on_ratings_changed, actor.guild_id)
