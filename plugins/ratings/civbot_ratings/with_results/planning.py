"""Which seasons an import adds, and which of them each of its games is in."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from civbot_ratings.division import MAIN
from civbot_ratings.models import Ladder, Season
from civbot_ratings.seasons import DUSK, new_season, of_ladder, overlaps, season_at
from civbot_ratings.with_results.ladders import FileLadders, ladders_in
from civbot_results import Arrival, Candidate, SeasonSpan


@dataclass(frozen=True)
class _Part:
    """One ladder's."""

    seasons: list[Season]  # those that an import adds are not saved yet
    replaced: Season | None
    homes: dict[str, Season | None]  # by the name in the file


@dataclass(frozen=True)
class Plan:
    ladders: FileLadders
    parts: dict[str, _Part]  # by ladder

    def named_season(self, game: Arrival | Candidate) -> Season | None:
        ladder = self.ladders.named(game.ladder) if game.ladder else self.ladders.of(game)
        return self.parts[ladder.name].homes[game.season] if ladder else None

    def home(self, game: Arrival | Candidate) -> Season | None:
        """Its mode and type decide its ladder, whatever the file says."""
        ladder, named = self.ladders.of(game).name, self.named_season(game)
        if named and named.ladder == ladder:
            return named
        return season_at(self.parts[ladder].seasons, game.ended_at)


async def plan_for(
    guild_id: int, games: Sequence[Arrival | Candidate], spans: list[SeasonSpan], first: bool
) -> Plan:
    """It stores nothing, not even a first season, since a dry run must not."""
    ladders, stored = (
        await ladders_in(guild_id, spans, first),
        await Season.filter(guild_id=guild_id),
    )
    parts, unnamed = {}, defaultdict(list)
    for game in games:
        if not game.ladder:
            unnamed[ladders.of(game).name].append(game)
    for ladder in ladders.ladders:
        seasons = of_ladder(stored, ladder.name) or [
            await new_season(ladder, starts_at=ladder.since)
        ]
        own_games = [game for game in games if ladders.named(game.ladder) is ladder]
        own_spans = [span for span in spans if ladders.named(span.ladder) is ladder]
        if ladder.name != MAIN and (strays := unnamed[ladder.name]):
            # A file that names no ladders means its seasons for all its games.
            own_games = sorted([*own_games, *strays], key=lambda game: game.ended_at)
            if any(game.season for game in strays):
                own_spans = own_spans or [span for span in spans if not span.ladder]
        parts[ladder.name] = await _part(ladder, seasons, own_games, own_spans, first)
    return Plan(ladders, parts)


async def _part(
    ladder: Ladder,
    seasons: list[Season],
    games: Sequence[Arrival | Candidate],
    spans: list[SeasonSpan],
    first: bool,
) -> _Part:
    spans, replaced = _one_after_another(spans) or _spans_of(games, first), None
    default = "", ladder.since, None
    if first and spans and [(s.name, s.starts_at, s.ends_at) for s in seasons] == [default]:
        replaced = seasons.pop()  # the file's seasons take the place of the default one
    # Latest first, so that where two overlap the one that is still running keeps its dates.
    for span in sorted(spans, key=lambda span: span.ends_at or DUSK, reverse=True):
        if not any(season.is_called(span.name) for season in seasons):
            seasons.append(await _new_season(ladder, span, seasons))
    homes: dict[str, Season | None] = {
        name: next((season for season in seasons if season.is_called(name)), None)
        for name in {game.season for game in games}
    }
    if first and not spans and ladder.name == MAIN:
        homes[""] = seasons[0]
    return _Part(seasons, replaced, homes)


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


async def _new_season(ladder: Ladder, span: SeasonSpan, others: list[Season]) -> Season:
    has_ended = (span.ends_at or DUSK) <= datetime.now(UTC)  # any other follows the settings
    rules = span.rules if has_ended else ""
    season = await new_season(ladder, rules, starts_at=span.starts_at, ends_at=span.ends_at)
    if not season.is_called(span.name):  # else it is the unnamed season of another server
        season.name = span.name
    season.by_date = not any(overlaps(season, other) for other in others)
    return season
