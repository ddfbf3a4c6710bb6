"""Games that were running when their season ended, and the podium that waits for them."""

from datetime import UTC, datetime, timedelta

from civbot import atomic, emit, emit_later, guild_settings, lock_guild
from civbot_game import NO_RESULT_AFTER, Game, Status
from civbot_ratings import hookspecs
from civbot_ratings.division import on_ladder
from civbot_ratings.models import Pin, Season
from civbot_ratings.seasons import every_season, ladder_of, of_ladder, played
from civbot_ratings.settings import Settings

NOTICE = timedelta(days=7)
# A result tells the podium at once. This is for a game that is cancelled.
CHECK_EVERY = timedelta(minutes=15)


async def set_grace(season: Season) -> None:
    """For a new end. One that is set in the past takes no game that is already finished."""
    season.grace_from, season.grace_until, season.waiting = None, None, False
    if season.ends_at:
        hours = (await guild_settings(season.guild_id, Settings)).grace_hours
        season.grace_from = max(season.ends_at, datetime.now(UTC))
        season.grace_until = season.ends_at + timedelta(hours=hours)
    await season.save(update_fields=["grace_from", "grace_until", "waiting"])


async def set_timers(season: Season, *, new_end: bool = True) -> None:
    """An end that lies in the past is announced at once."""
    guild_id, start, end = season.guild_id, season.starts_at, season.ends_at
    if start:
        await emit_later(start, guild_id, hookspecs.on_season_due, guild_id, season.id, False)
    if new_end:
        await set_grace(season)
    if new_end and end:
        await emit_later(end, guild_id, hookspecs.on_season_due, guild_id, season.id, True)
        await set_notice(season)


async def set_notice(season: Season) -> None:
    now = datetime.now(UTC)
    if season.ends_at and season.ends_at > now:
        moment = max(season.ends_at - NOTICE, season.starts_at or now)
        await emit_later(moment, season.guild_id, hookspecs.on_season_ending, season.id)


def late_for(game: Game, seasons: list[Season]) -> Season | None:
    """The one of its ladder's seasons in whose grace the game was finished."""
    if not (game.has_result and game.ended_at and game.reported_by_id):  # an import has no reporter
        return None
    return next((s for s in seasons if s.admits_late(game.started_at, game.ended_at)), None)


async def pin_if_late(game: Game, seasons: list[Season]) -> Season | None:
    if season := late_for(game, seasons):
        await Pin.update_or_create({"season_id": season.id}, game_id=game.id)
    return season


@atomic
async def pin_latecomers(guild_id: int) -> dict[int, int]:
    """For those finished while the plugin was off, or on another ladder. Season ids by game id."""
    await lock_guild(guild_id)
    seasons, pins = await every_season(guild_id), {}
    for season in seasons:
        if season.grace_from:
            late = played(guild_id).filter(
                started_at__lt=season.ends_at,
                ended_at__gte=season.grace_from,
                ended_at__lt=season.grace_until,
            )
            for game in await late:
                if home := await pin_if_late(game, of_ladder(seasons, ladder_of(game, seasons))):
                    pins[game.id] = home.id
    return pins


async def awaited_games(season: Season) -> list[Game]:
    """The running games that can still count, less those that already had "No result"."""
    if not (season.ends_at and season.grace_until and datetime.now(UTC) < season.grace_until):
        return []
    games = await Game.filter(
        on_ladder(season.claims, season.ladder),
        guild_id=season.guild_id,
        status=Status.ONGOING,
        rated=True,
        started_at__lt=season.ends_at,
    ).order_by("number")
    lately = season.ends_at - NO_RESULT_AFTER
    return [game for game in games if (game.planned_for or game.started_at or lately) > lately]


@atomic
async def conclude(guild_id: int, season_id: int, *, is_new: bool) -> None:
    """Says that an ended season is over, or waits on. `is_new` is for the moment of its end."""
    await lock_guild(guild_id)
    season, now = await Season.get_or_none(id=season_id), datetime.now(UTC)
    if not (season and season.has_ended(now) and (is_new or season.waiting)):
        return
    waiting = bool(await awaited_games(season))
    if waiting != season.waiting:
        await Season.filter(id=season_id).update(waiting=waiting)
    if not waiting:
        await emit(guild_id, hookspecs.on_season_ended, guild_id, season_id)
        return
    if is_new:
        await emit(guild_id, hookspecs.on_season_waiting, season_id)
    later = min(now + CHECK_EVERY, season.grace_until or now)
    await emit_later(later, guild_id, hookspecs.on_podium_due, guild_id, season_id)
