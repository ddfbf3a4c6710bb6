"""Seasons and opening ratings in imported and exported files."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from civbot import Member, Refusal, Text, Translator, hookimpl, id_list
from civbot_game import Game, Status
from civbot_ratings.actions import set_timers
from civbot_ratings.contests import unstored_contests
from civbot_ratings.formula import Forms
from civbot_ratings.models import UNNAMED, Opening, Pin, Season, Standing
from civbot_ratings.preview import forms_if
from civbot_ratings.replay import mark_stale, refresh
from civbot_ratings.seasons import DUSK, games_in, latest_of, overlaps, season_at, seasons_of
from civbot_ratings.settings import differences_of, season_rules
from civbot_ratings.with_results import tables  # noqa: F401 (it adds a terminal command)
from civbot_results import (
    Arrival,
    Candidate,
    Forecast,
    ForecastRow,
    Prospect,
    SeasonsOfGames,
    SeasonSpan,
)
from civbot_results import Opening as OpeningInFile

_ = Translator(__name__)


@dataclass(frozen=True)
class _Plan:
    seasons: list[Season]  # those that an import adds are not saved yet
    replaced: Season | None
    homes: dict[str, Season | None]  # by the name in the file


async def _plan(
    seasons: list[Season],
    games: Sequence[Arrival | Candidate],
    spans: list[SeasonSpan],
    first: bool,
) -> _Plan:
    guild_id, replaced = seasons[0].guild_id, None
    spans = _one_after_another(spans) or _spans_of(games, first)
    if (
        first
        and spans
        and [(s.name, s.starts_at, s.ends_at) for s in seasons] == [("", None, None)]
    ):
        replaced = seasons.pop()  # the file's seasons take the place of the default one
    # Latest first, so that where two overlap the one that is still running keeps its dates.
    for span in sorted(spans, key=lambda span: span.ends_at or DUSK, reverse=True):
        if not any(season.is_called(span.name) for season in seasons):
            seasons.append(await _new_season(guild_id, span, seasons))
    homes: dict[str, Season | None] = {
        name: next((season for season in seasons if season.is_called(name)), None)
        for name in {game.season for game in games}
    }
    if first and not spans:
        homes[""] = seasons[0]
    return _Plan(seasons, replaced, homes)


@hookimpl
async def import_warning(
    guild_id: int, games: list[Candidate], spans: list[SeasonSpan], first: bool
) -> Text | None:
    try:
        plan = await _plan(await _seasons_so_far(guild_id), games, spans, first)
    except Refusal as refusal:  # with which the import itself will end
        return refusal.reason
    homes = (plan.homes[game.season] or season_at(plan.seasons, game.ended_at) for game in games)
    if not (homeless := sum(home is None for home in homes)):
        return None
    return _(
        "Games that fall in no season, and so change no rating: {n}. "
        "Change a season's dates with /season edit to rate them.",
        n=homeless,
    )


async def _seasons_so_far(guild_id: int) -> list[Season]:
    """A dry run must not open the first season."""
    if await Season.exists(guild_id=guild_id):
        return await seasons_of(guild_id)
    return [Season(guild_id=guild_id, **await season_rules(guild_id))]


@hookimpl
async def import_table(
    guild_id: int, games: list[Prospect], spans: list[SeasonSpan], first: bool
) -> Forecast | None:
    """Of the season that gets the latest game."""
    if not games:
        return None
    if await Season.exists(guild_id=guild_id):
        await refresh(guild_id)
    candidates = [Candidate(each.game.ended_at, each.season) for each in games]
    try:
        plan = await _plan(await _seasons_so_far(guild_id), candidates, spans, first)
    except Refusal:  # `import_warning` tells of it
        return None
    homes = [plan.homes[c.season] or season_at(plan.seasons, c.ended_at) for c in candidates]
    season = next(filter(None, reversed(homes)), None)
    own = (each.game for each, home in zip(games, homes, strict=True) if home is season)
    if season is None or not (contests := unstored_contests(own)):
        return None
    today: dict[int, float] = {}
    if season.pk is None:
        forms = Forms(season.constants)
        for contest in contests:
            forms.play(contest)
    else:
        today, forms = await forms_if(season, contests[0].ended_at, contests)
    rows = (ForecastRow(key, f.rating, today.get(key), f.games) for key, f in forms.items())
    return Forecast(season.title, sorted(rows, key=lambda row: -row.rating))


@hookimpl
async def games_imported(
    guild_id: int, games: list[Arrival], spans: list[SeasonSpan], first: bool, import_id: int | None
) -> None:
    plan = await _plan(await seasons_of(guild_id), games, spans, first)
    for season in plan.seasons:
        if season.pk is None:
            season.import_id = import_id
            await season.save()
            if not season.has_ended(datetime.now(UTC)):
                await set_timers(season)
    if plan.replaced:
        await Opening.filter(season_id=plan.replaced.id).update(
            season_id=latest_of(await _others(plan.replaced)).id
        )
        await plan.replaced.delete()
    await Pin.bulk_create(
        Pin(game_id=game.game_id, season_id=home.id)
        for game in games
        if (home := plan.homes[game.season]) and not home.holds(game.ended_at)
    )
    await mark_stale(guild_id, plan.seasons)


async def _others(season: Season) -> list[Season]:
    return [each for each in await seasons_of(season.guild_id) if each.id != season.id]


@hookimpl
async def openings_imported(guild_id: int, openings: list[OpeningInFile], import_id: int) -> None:
    seasons = await seasons_of(guild_id)
    for each in openings:
        await Opening.create(
            season=next(season for season in seasons if season.is_called(each.season)),
            member_id=each.member_id,
            listed_as=each.member_id,
            rating=each.rating,
            games=each.games,
            wins=each.wins,
            at=each.at or datetime.now(UTC),
            import_id=import_id,
        )
    await mark_stale(guild_id, seasons)


@hookimpl
async def import_undone(guild_id: int, import_id: int, member_ids: list[int]) -> None:
    """Its seasons go too, but for one that has other games or opening ratings by now."""
    await Opening.filter(import_id=import_id).delete()
    await Standing.filter(member_id__in=id_list(member_ids)).delete()  # the replay writes them anew
    seasons = await seasons_of(guild_id)
    added = [season for season in seasons if season.import_id == import_id]
    if added == seasons:  # they took the place of the default season
        first = await Season.create(guild_id=guild_id, **await season_rules(guild_id))
        await Opening.filter(season_id__in=[each.id for each in added]).update(season_id=first.id)
    played = Game.filter(guild_id=guild_id, status__in=(Status.FINISHED, Status.CLOSED))
    for season in added:
        has_games = await games_in(played, season).exists()
        if added == seasons or not (has_games or await Opening.exists(season_id=season.id)):
            await season.delete()
    await mark_stale(guild_id, await seasons_of(guild_id))


@hookimpl
async def link_undone(member: Member, placeholder: Member, former_ids: list[int]) -> None:
    theirs = Opening.filter(member_id=member.id, listed_as__in=id_list(former_ids))
    await theirs.update(member_id=placeholder.id)
    own = Opening.filter(member_id=placeholder.id, listed_as=former_ids[0])
    await own.update(listed_as=placeholder.id)


def _one_after_another(spans: list[SeasonSpan]) -> list[SeasonSpan]:
    """A season that is given no end lasts until the next one starts."""
    starts = [span.starts_at for span in spans if span.starts_at]

    def next_start(span: SeasonSpan) -> datetime | None:
        return min((at for at in starts if not span.starts_at or at > span.starts_at), default=None)

    return [replace(span, ends_at=span.ends_at or next_start(span)) for span in spans]


def _spans_of(games: Sequence[Arrival | Candidate], first: bool) -> list[SeasonSpan]:
    """Each named season lasts until the next one's first game."""
    openers: dict[str, Arrival | Candidate] = {}
    for game in games:
        if game.season:
            openers.setdefault(game.season.casefold(), game)
    if not openers:
        return []
    # A guild's first history stays open for the games to come.
    last_end = None if first else games[-1].ended_at + timedelta(seconds=1)
    ends: list[datetime | None] = [*(game.ended_at for game in openers.values()), last_end]
    return [
        SeasonSpan(game.season, game.ended_at, end)
        for game, end in zip(openers.values(), ends[1:], strict=True)
    ]


async def _new_season(guild_id: int, span: SeasonSpan, others: list[Season]) -> Season:
    has_ended = (span.ends_at or DUSK) <= datetime.now(UTC)  # any other follows the settings
    season = Season(
        guild_id=guild_id,
        starts_at=span.starts_at,
        ends_at=span.ends_at,
        **await season_rules(guild_id, span.rules if has_ended else ""),
    )
    if not season.is_called(span.name):  # else it is the unnamed season of another server
        season.name = span.name
    season.by_date = not any(overlaps(season, other) for other in others)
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
        [
            SeasonSpan(titles[s.id], s.starts_at, s.ends_at, await differences_of(s))
            for s in seasons
        ],
        dated | {game_id: titles[season_id] for game_id, season_id in pins},
        [
            OpeningInFile(titles[o.season_id], o.member_id, o.rating, o.games, o.wins, o.at)
            for o in await Opening.filter(season_id__in=list(titles)).order_by("id")
        ],
    )
