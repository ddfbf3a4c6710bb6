"""Seasons in imported and exported files."""

from dataclasses import asdict, replace
from datetime import UTC, datetime, timedelta

from civbot import hookimpl
from civbot_game import Game, Status
from civbot_ratings.actions import set_timers
from civbot_ratings.models import UNNAMED, Pin, Season
from civbot_ratings.replay import mark_stale
from civbot_ratings.seasons import DUSK, overlaps, season_at, seasons_of
from civbot_ratings.settings import guild_constants
from civbot_results import Arrival, SeasonsOfGames, SeasonSpan


@hookimpl
async def games_imported(
    guild_id: int, games: list[Arrival], spans: list[SeasonSpan], first: bool
) -> None:
    seasons = await seasons_of(guild_id)
    spans = _one_after_another(spans) or _spans_of(games, first)
    if (
        first
        and spans
        and [(s.name, s.starts_at, s.ends_at) for s in seasons] == [("", None, None)]
    ):
        await seasons.pop().delete()  # the file's seasons take the place of the default one
    # Latest first, so that where two overlap the one that is still running keeps its dates.
    for span in sorted(spans, key=lambda span: span.ends_at or DUSK, reverse=True):
        if not any(season.is_called(span.name) for season in seasons):
            seasons.append(await _add_season(guild_id, span, seasons))
    homes: dict[str, Season | None] = {
        name: next((season for season in seasons if season.is_called(name)), None)
        for name in {game.season for game in games}
    }
    if first and not spans:
        homes[""] = seasons[0]
    await Pin.bulk_create(
        Pin(game_id=game.game_id, season_id=home.id)
        for game in games
        if (home := homes[game.season]) and not home.holds(game.ended_at)
    )
    await mark_stale(guild_id, seasons)


def _one_after_another(spans: list[SeasonSpan]) -> list[SeasonSpan]:
    """A season that is given no end lasts until the next one starts."""
    starts = [span.starts_at for span in spans if span.starts_at]

    def next_start(span: SeasonSpan) -> datetime | None:
        return min((at for at in starts if not span.starts_at or at > span.starts_at), default=None)

    return [replace(span, ends_at=span.ends_at or next_start(span)) for span in spans]


def _spans_of(games: list[Arrival], first: bool) -> list[SeasonSpan]:
    """Each named season lasts until the next one's first game."""
    openers: dict[str, Arrival] = {}
    for game in games:
        if game.season:
            openers.setdefault(game.season.casefold(), game)
    # A guild's first history stays open for the games to come.
    last_end = None if first else games[-1].ended_at + timedelta(seconds=1)
    ends: list[datetime | None] = [*(game.ended_at for game in openers.values()), last_end]
    return [
        SeasonSpan(game.season, game.ended_at, end)
        for game, end in zip(openers.values(), ends[1:], strict=True)
    ]


async def _add_season(guild_id: int, span: SeasonSpan, others: list[Season]) -> Season:
    season = Season(
        guild_id=guild_id,
        starts_at=span.starts_at,
        ends_at=span.ends_at,
        rated_with=asdict(await guild_constants(guild_id)),
    )
    if not season.is_called(span.name):  # else it is the unnamed season of another server
        season.name = span.name
    season.by_date = not any(overlaps(season, other) for other in others)
    await season.save()
    if not season.has_ended(datetime.now(UTC)):
        await set_timers(season)
    return season


@hookimpl
async def exported_seasons(guild_id: int) -> SeasonsOfGames:
    seasons = await seasons_of(guild_id)
    titles = {season.id: season.name or UNNAMED.in_language("en") for season in seasons}
    pins = await Pin.filter(season_id__in=list(titles)).values_list("game_id", "season_id")
    played = Game.filter(guild_id=guild_id, status__in=(Status.FINISHED, Status.CLOSED))
    dated = {
        game_id: titles[season.id]
        for game_id, ended_at in await played.values_list("id", "ended_at")
        if (season := season_at(seasons, ended_at))
    }
    return SeasonsOfGames(
        [SeasonSpan(titles[season.id], season.starts_at, season.ends_at) for season in seasons],
        dated | {game_id: titles[season_id] for game_id, season_id in pins},
    )
