"""What new dates or rules would do to the seasons' games and tables."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from tortoise.expressions import Q, Subquery
from tortoise.queryset import QuerySet

from civbot import Effect, Member, Text, Translator, compose, joined
from civbot_game import Game, hidden_in
from civbot_ratings.contests import contests_of, counted_games, ladder_games
from civbot_ratings.grace import awaited_games
from civbot_ratings.models import Ladder, Season
from civbot_ratings.opening import opening_forms
from civbot_ratings.queries import Row, ranked
from civbot_ratings.wording import MEDALS, awaited_line, move_lines

_ = Translator(__name__)

MOST_GAMES = 15
MOST_PLAYERS = 10


@dataclass(frozen=True)
class _Shift:
    old: Season | None  # None for a season that is being added
    new: Season
    is_announced: bool
    pins: Mapping[int, int]

    @property
    def games(self) -> QuerySet[Game]:
        """Those that the season would have."""
        if not self.pins:
            return counted_games(self.new)
        dated = Q(id__in=_ids(counted_games(self.new))) & ~Q(id__in=list(self.pins))
        own = [game_id for game_id, season_id in self.pins.items() if season_id == self.new.id]
        return ladder_games(self.new).filter(dated | Q(id__in=own))

    @property
    def leaving(self) -> QuerySet[Game] | None:
        return _outside(counted_games(self.old), [self.games]) if self.old else None

    @property
    def joining(self) -> QuerySet[Game]:
        return _outside(self.games, [counted_games(self.old)] if self.old else [])

    async def rewrites(self) -> bool:
        """Whether a game moves, or a table that exists is worked out in another way."""
        if await self.joining.exists() or (
            self.leaving is not None and await self.leaving.exists()
        ):
            return True
        has_new_rules = self.old is not None and (
            self.old.constants != self.new.constants
            or (_has_ended(self.old) and self.old.rules != self.new.rules)
        )
        return has_new_rules and await counted_games(self.new).exists()


def _terms(season: Season) -> tuple[object, ...]:
    dates = [moment and moment.timestamp() for moment in (season.starts_at, season.ends_at)]
    return *dates, season.rules


def _has_ended(season: Season) -> bool:
    return season.has_ended(datetime.now(UTC))


def _is_running(season: Season) -> bool:
    return season.holds(datetime.now(UTC))


def _ids(games: QuerySet[Game]) -> Subquery:
    return Subquery(games.order_by().values("id"))


def _outside(games: QuerySet[Game], others: Iterable[QuerySet[Game]]) -> QuerySet[Game]:
    for each in others:
        games = games.exclude(id__in=_ids(each))
    return games


async def effects_between(
    before: list[Season],
    after: list[Season],
    *,
    endings: bool = True,
    removed: Ladder | None = None,
    pins: Mapping[int, int] | None = None,
) -> list[Effect]:
    """Empty if no rating moves, and, with `endings`, if no podium is announced at once.

    It is described after a rollback, so it has to be told of new `pins`: season ids by game id.
    """
    olds, shifts, matters = {season.id: season for season in before}, [], False
    for new in (season for season in after if not season.all_time):
        old = olds.get(new.id)
        is_announced = _has_ended(new) and (old is None or old.ends_at != new.ends_at)
        shift = _Shift(old, new, is_announced, pins or {})
        is_edited = old is None or _terms(old) != _terms(new)
        if is_edited or (old and old.division != new.division):
            rewrites = await shift.rewrites()
            matters |= rewrites or (endings and shift.is_announced)
            if is_edited or rewrites:
                shifts.append(shift)
    if not matters:
        return []
    # A season's revision grows with every change of the guild's results.
    facts = [(s.ladder, s.name, s.revision, _terms(s)) for s in before if not s.all_time]
    return [Effect(facts, partial(_describe, shifts, removed))]


async def _describe(shifts: list[_Shift], removed: Ladder | None) -> Text:
    guild_id = shifts[0].new.guild_id
    hidden = await hidden_in(guild_id)
    members = {m.id: m for m in await Member.filter(guild_id=guild_id) if m.id not in hidden}
    parts = [part async for part in _moved_games(shifts)]
    for shift in (each for each in shifts if not removed or each.new.ladder != removed.name):
        old = await _table(shift.old, counted_games(shift.old), members) if shift.old else []
        new = await _table(shift.new, shift.games, members)
        parts += [_moves(shift.new, old, new), _podium(shift, new), await _awaited(shift)]
    if not any(_is_running(each.new) for each in shifts) and any(
        each.old and _is_running(each.old) for each in shifts
    ):
        parts.append(_("Games will be unrated until the next season starts."))
    return joined("\n\n", parts)


async def _moved_games(shifts: list[_Shift]) -> AsyncIterator[Text | None]:
    for shift in shifts:
        if shift.leaving is not None:
            n, games = await _listed(_outside(shift.leaving, (each.games for each in shifts)))
            if n:
                yield _.ngettext(
                    "{n} game becomes unrated: {games}",
                    "{n} games become unrated: {games}",
                    n,
                    games=games,
                )
        n, games = await _listed(shift.joining)
        if n:
            yield _.ngettext(
                "{n} game moves to “{season}”: {games}",
                "{n} games move to “{season}”: {games}",
                n,
                season=shift.new.title,
                games=games,
            )


async def _listed(games: QuerySet[Game]) -> tuple[int, Text]:
    count, first = await games.count(), await games.limit(MOST_GAMES).values_list("number")
    numbers = (_("#{place}", place=number) for (number,) in first)
    return count, joined(", ", [*numbers, "…" * (count > MOST_GAMES)])


async def _table(season: Season, games: QuerySet[Game], members: dict[int, Member]) -> list[Row]:
    """Worked out from the games, since the stored one is behind while the plugin is off."""
    forms = await opening_forms(season)
    async for contests in contests_of(games):
        await asyncio.to_thread(list, map(forms.play, contests))
    return ranked(
        season,
        (
            (
                key,
                None,
                members[key].name,
                None,
                f.rating,
                f.games,
                f.wins,
                f.last_played,
                None,
                f.uncounted,
            )
            for key, f in forms.items()
            if f.has_played and key in members
        ),
    )


def _moves(season: Season, old: list[Row], new: list[Row]) -> Text:
    names = {row.id: row.name for row in (*old, *new)}
    before, after = ({row.id: row.rating for row in rows} for rows in (old, new))
    moves = ((name, before.get(key), after.get(key)) for key, name in names.items())
    if lines := move_lines(moves, season.constants.start, MOST_PLAYERS):
        return joined("\n", [_("Ratings in “{season}” would move:", season=season.title), *lines])
    return _("Nobody's rating in “{season}” moves.", season=season.title)


def _podium(shift: _Shift, table: list[Row]) -> Text | None:
    if not _has_ended(shift.new):
        return None
    heading = (
        _("“{season}” ends, and this podium is announced:", season=shift.new.title)
        if shift.is_announced
        else _("The podium of “{season}” would be:", season=shift.new.title)
    )
    best = [
        compose("{medal} {name} · {n}", medal=MEDALS[row.place], name=row.name, n=round(row.rating))
        for row in table
        if row.place in MEDALS
    ]
    return joined("\n", [heading, *(best[:MOST_PLAYERS] or [_("Nobody made the leaderboard.")])])


async def _awaited(shift: _Shift) -> Text | None:
    games = await awaited_games(shift.new) if shift.is_announced else []
    return awaited_line(shift.new, games) if games else None
