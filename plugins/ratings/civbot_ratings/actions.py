"""What an admin does: names, schedules and ends seasons, and sets rank roles."""

from datetime import UTC, datetime

from civbot import (
    Actor,
    CoreSettings,
    Effect,
    Refusal,
    Role,
    Translator,
    atomic,
    emit,
    guild_settings,
    lock_guild,
    require_agreed,
)
from civbot_ratings import hookspecs
from civbot_ratings.all_time import OWN_RULES
from civbot_ratings.contests import counted_games
from civbot_ratings.division import MAIN
from civbot_ratings.effects import effects_between
from civbot_ratings.grace import set_grace, set_timers
from civbot_ratings.journal import record_season
from civbot_ratings.ladders import find_ladder, ladders_of
from civbot_ratings.models import Opening, Rank, Season
from civbot_ratings.replay import mark_stale, publish_table
from civbot_ratings.seasons import (
    DAWN,
    DUSK,
    every_season,
    find_season,
    new_season,
    overlaps,
    season_at,
    seasons_of,
)
from civbot_ratings.settings import season_rules

_ = Translator(__name__)

MAX_NAME = 60
NO_POWER = _("A rating must not make anyone a moderator or an admin.")
MOST_RANKS = 20


@atomic
async def start_season(
    actor: Actor,
    name: str,
    starts_at: datetime | None = None,
    ends_at: datetime | None = None,
    channel_id: int | None = None,
    *,
    ladder: str = MAIN,
    agreed: str | None = None,
) -> Season:
    """Starts now unless told. A season with no end of its own ends where this one starts.

    Here and below, `agreed` is as for `require_agreed`.
    """
    await lock_for_admin(actor)
    found = await find_ladder(actor.guild_id, ladder)
    seasons, before = [await seasons_of(actor.guild_id, found.name) for _copy in range(2)]
    start = starts_at or datetime.now(UTC)
    running = season_at(seasons, start)
    if running and running.ends_at is None and (running.starts_at or DAWN) < start:
        running.ends_at, running.channel_id = start, channel_id
        await _store(running, seasons)
    season = await new_season(
        found,
        name=_checked_name(name, seasons),
        starts_at=start,
        ends_at=ends_at,
        channel_id=channel_id,
    )
    await _store(season, seasons)
    effects = await effects_between(before, [*seasons, season], endings=starts_at is not None)
    require_agreed(agreed, [season.name, starts_at, ends_at], effects)
    await record_season(actor, "ratings.season_added", season)
    return season


@atomic
async def end_season(
    actor: Actor,
    season_id: int,
    at: datetime | None = None,
    channel_id: int | None = None,
    *,
    agreed: str | None = None,
) -> Season:
    season, seasons = await _locked_season(actor, season_id)
    now = datetime.now(UTC)
    if season.has_ended(now):
        raise Refusal(_("{season} has already ended.", season=season.title))
    season.ends_at, season.channel_id = at or now, channel_id
    await _store(season, seasons)
    require_agreed(agreed, [season_id, at], await effects_between(seasons, [season]))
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
    rerate: bool = False,
    channel_id: int | None = None,
    agreed: str | None = None,
) -> Season:
    """A season that has ended takes the present settings with `rerate`, or if it runs again."""
    season, seasons = await _locked_season(actor, season_id)
    if name is not None:
        season.name = _checked_name(name, [each for each in seasons if each.id != season.id])
        await season.save(update_fields=["name"])
        await publish_table(season)
    if starts_at or ends_at or endless or rerate:
        old_end = season.ends_at
        season.starts_at = starts_at or season.starts_at
        season.ends_at = None if endless else ends_at or old_end
        season.channel_id = channel_id or season.channel_id
        if rerate or not season.has_ended(datetime.now(UTC)):
            ladder = await find_ladder(actor.guild_id, season.ladder)
            season.update_from_dict(await season_rules(ladder))
        await _store(season, seasons, new_end=season.ends_at != old_end)
        request = [season_id, season.name, starts_at, ends_at, endless, season.rules]
        require_agreed(agreed, request, await effects_between(seasons, [season]))
    if name is not None or starts_at or ends_at or endless or rerate:
        await record_season(actor, "ratings.season_edited", season)
    return season


@atomic
async def follow_settings(guild_id: int) -> list[Effect]:
    """Gives each season that has not ended its ladder's settings, or else the guild's."""
    await lock_guild(guild_id)
    before, now, changed = await every_season(guild_id), datetime.now(UTC), []
    by_ladder = {each.name: await season_rules(each) for each in await ladders_of(guild_id)}
    for season in await every_season(guild_id):
        if season.has_ended(now):
            continue
        if season.ends_at:
            await set_grace(season)
        rules = by_ladder[season.ladder] | (OWN_RULES if season.all_time else {})
        if season.rules != rules:
            old_constants = season.constants
            await season.update_from_dict(rules).save(update_fields=list(rules))
            if season.constants != old_constants:
                await mark_stale(guild_id, [season])
            await publish_table(season)
            changed.append(season)
    return await effects_between(before, changed)


@atomic
async def delete_season(actor: Actor, season_id: int) -> Season:
    """Only one with no rated games, so that no table is lost by a slip."""
    season, seasons = await _locked_season(actor, season_id)
    if len(seasons) == 1:
        raise Refusal(_("A ladder keeps at least one season."))
    if await counted_games(season).exists():
        raise Refusal(_("{season} has rated games, so it stays.", season=season.title))
    if await Opening.exists(season_id=season.id):
        raise Refusal(_("{season} has opening ratings, so it stays.", season=season.title))
    await record_season(actor, "ratings.season_deleted", season)
    await season.delete()
    await emit(actor.guild_id, hookspecs.on_ratings_changed, actor.guild_id)
    return season


async def lock_for_admin(actor: Actor) -> None:
    actor.require(Role.ADMIN)
    await lock_guild(actor.guild_id)


async def _locked_season(actor: Actor, season_id: int) -> tuple[Season, list[Season]]:
    """The season to change, and its ladder's seasons as they are."""
    await lock_for_admin(actor)
    season = await find_season(actor.guild_id, f"#{season_id}")
    return season, await seasons_of(actor.guild_id, season.ladder)


def _checked_name(typed: str, others: list[Season]) -> str:
    name = " ".join(typed.split())
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal(_("A season's name has 1 to {limit} characters.", limit=MAX_NAME))
    if any(other.is_called(name) for other in others):
        raise Refusal(_("There is already a season “{name}”.", name=name))
    return name


async def _store(season: Season, seasons: list[Season], *, new_end: bool = True) -> None:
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
    await set_timers(season, new_end=new_end)


@atomic
async def set_rank(actor: Actor, role_id: int, rating: int | None, ladder: str = MAIN) -> None:
    """Gives the role to players from this rating up to the next rank's. None removes the rank."""
    await lock_for_admin(actor)
    ladder = (await find_ladder(actor.guild_id, ladder)).name
    ranks = Rank.filter(guild_id=actor.guild_id)
    existed = await ranks.filter(role_id=role_id).delete()
    if rating is None and not existed:
        raise Refusal(_("That role is not a rank."))
    if rating is not None:
        if role_id == (await guild_settings(actor.guild_id, CoreSettings)).moderator_role:
            raise Refusal(NO_POWER)
        if await ranks.filter(rating=rating, ladder=ladder).exists():
            raise Refusal(_("Another rank already starts at {rating}.", rating=rating))
        if await ranks.count() >= MOST_RANKS:
            raise Refusal(_("A server has at most {limit} ranks.", limit=MOST_RANKS))
        await Rank.create(guild_id=actor.guild_id, role_id=role_id, rating=rating, ladder=ladder)
    await emit(actor.guild_id, hookspecs.on_ratings_changed, actor.guild_id)
