"""Reading ratings."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import batched, chain, count
from typing import Any, NamedTuple

from pydantic_core import from_json
from tortoise.expressions import F, Subquery
from tortoise.queryset import QuerySet

from civbot import Member, marks, none_of, select_joined, select_rows
from civbot_game import ENDED_GAMES, Face, Game, hidden_in, played_by
from civbot_ratings.contests import BATCH
from civbot_ratings.formula import Change, SeatTerms
from civbot_ratings.models import RatedGame, Season, Standing

_STANDINGS = """
    SELECT member.id, user_id, name, avatar_url, rating, games, wins, last_played, nation, uncounted
    FROM ratings_standing JOIN core_member member ON member.id = member_id
    WHERE season_id = $1 AND generation = $2"""
_OUTCOMES = """ratings_game CROSS JOIN ratings_season WHERE game_id IN ({})
    AND ratings_season.id = season_id AND ratings_season.generation = ratings_game.generation
    AND NOT all_time"""
# A float this large has no fraction, so adding it rounds as Python does: a half to the even
# neighbour. SQLite's own ROUND does not.
_ROUNDING = 1.5 * 2**52
_STEP = "own.game_id, own.number, own.ended_at, own.victory, rated.changes"


@dataclass(frozen=True)
class Outcome:
    """What one game did to ratings."""

    game_id: int
    season: Season
    ended_at: datetime
    seats: dict[int, SeatTerms]  # by seat id, with each seat's chance to win
    changes: dict[int, Change]  # by member id


class Step(NamedTuple):
    """What one game did to one player. It has the game's `number`, so `game_name` takes it."""

    game_id: int
    number: int
    ended_at: datetime
    victory: str  # empty if it is not known
    change: Change


class Row(NamedTuple):
    """A line of the leaderboard. Plain values: a league has hundreds, and every page shows them.

    It has a member's `id`, `name` and picture, so the site's macros take it for one.
    """

    place: int | None  # None for a player who has too few games, or has been away too long
    id: int  # the member's
    user_id: int | None
    name: str
    avatar_url: str | None
    rating: float
    games: int
    wins: int
    last_played: float
    nation: str | None
    uncounted: bool = False  # an opening table listed them with no count of games

    @property
    def public_id(self) -> int:
        return self.user_id or self.id


def live_games(season: Season) -> QuerySet[RatedGame]:
    return RatedGame.filter(season_id=season.id, generation=season.generation)


def live_standings(season: Season) -> QuerySet[Standing]:
    return Standing.filter(season_id=season.id, generation=season.generation)


def outcome(row: RatedGame, season: Season) -> Outcome:
    seats = (SeatTerms(*each) for each in row.seats)
    changes = (Change(*each) for each in row.changes)
    return Outcome(
        row.game_id,
        season,
        row.ended_at,
        {seat.seat_id: seat for seat in seats},
        {change.member_id: change for change in changes},
    )


async def outcomes_of(games: Iterable[Game]) -> dict[int, Outcome]:
    """Each game's `Outcome` by its id, in one query. One that changed no rating is left out."""
    found: dict[int, Outcome] = {}
    for ids in batched((game.id for game in games), BATCH, strict=False):
        rows = await select_joined((RatedGame, Season), _OUTCOMES.format(marks(ids)), *ids)
        found |= {rated.game_id: outcome(rated, season) for rated, season in rows}
    return found


async def chances_in(game_ids: Iterable[int]) -> dict[int, float]:
    """Each seat's chance to win, or its side's, by seat id. It is cheaper than `outcomes_of`."""
    games = await _live_column("seats", game_ids)
    terms = (SeatTerms._make(seat) for seats in games.values() for seat in seats)
    return {each.seat_id: each.chance for each in terms}


async def changes_in(
    game_ids: Iterable[int], member_ids: Container[int] | None = None
) -> dict[int, list[Change]]:
    """By game id: everyone's, or these members'. It is much cheaper than `outcomes_of`."""
    games = await _live_column("changes", game_ids)
    return {game_id: _changes(changes, member_ids) for game_id, changes in games.items()}


def _changes(stored: list[list[Any]], member_ids: Container[int] | None = None) -> list[Change]:
    return [Change._make(each) for each in stored if member_ids is None or each[0] in member_ids]


def _steps(rows: Iterable[Any], member_ids: Container[int] | None = None) -> list[Step]:
    """From rows of `_STEP`."""
    return [
        Step(game_id, number, datetime.fromisoformat(at) if isinstance(at, str) else at, kind, each)
        for game_id, number, at, kind, changes in rows
        for each in _changes(from_json(changes), member_ids)
    ]


async def _live_column(column: str, game_ids: Iterable[int]) -> dict[int, list[list[Any]]]:
    rows = []
    for some in batched(game_ids, BATCH, strict=False):
        # CROSS JOIN keeps SQLite from starting at the season, and so from reading all its games.
        rows += await select_rows(
            f"""SELECT rated.game_id, rated.{column}
            FROM ratings_game rated CROSS JOIN ratings_season season
            WHERE rated.game_id IN ({marks(some)})
                AND season.id = rated.season_id AND season.generation = rated.generation
                AND NOT season.all_time""",
            *some,
        )
    return {game_id: from_json(text) for game_id, text in rows}


async def history_of(member: Member, season: Season, most: int | None = None) -> list[Outcome]:
    """The season's games that changed the member's rating, oldest first: all, or the latest."""
    played = RatedGame.filter(game_id__in=Subquery(played_by(Game.all(), member).values("id")))
    # The sum keeps SQLite off the season's index, and so from reading all the season's games.
    rows = played.annotate(of_season=F("season_id") + 0).order_by("-ended_at", "-game_id")
    rows = rows.filter(of_season=season.id, generation=season.generation)
    found: list[Outcome] = []
    # A stay in a substituted seat may have changed nothing, so one page may not be enough.
    for offset in count(0, most or 1):
        page = await (rows.offset(offset).limit(most) if most else rows)
        found += (each for row in page if member.id in (each := outcome(row, season)).changes)
        if not most or len(page) < most or len(found) >= most:
            break
    return found[:most][::-1]


async def latest_steps(member: Member, season: Season, most: int) -> list[Step]:
    """The end of `history_of`, at a cost that does not grow with the member's games."""
    rated = "SELECT ended_at FROM ratings_game WHERE season_id = $1 AND generation = $2"
    # The sum keeps SQLite off the season's index, and so from reading all the season's games.
    query = f"""SELECT {_STEP} FROM {ENDED_GAMES} own CROSS JOIN ratings_game rated
        WHERE own.member_id = $4 AND own.ended_at >= ({rated} ORDER BY ended_at LIMIT 1)
            AND own.ended_at <= ({rated} ORDER BY ended_at DESC LIMIT 1)
            AND rated.game_id = own.game_id AND rated.season_id + 0 = $1 AND rated.generation = $2
        ORDER BY own.ended_at DESC, own.game_id DESC LIMIT {most:d} OFFSET $3"""
    found: list[Step] = []
    # A stay in a substituted seat may have changed nothing, so one page may not be enough.
    for offset in count(0, most):
        page = await select_rows(query, *_live(season), offset, member.id)
        found += _steps(page, [member.id])
        if len(page) < most or len(found) >= most:
            break
    return found[:most][::-1]


async def standings(season: Season) -> list[Row]:
    """Everyone with a rated game but the hidden, best first. Equal shown ratings share a place."""
    values: list[object] = [*_live(season)]
    shown = none_of("member_id", await hidden_in(season.guild_id), values)
    return ranked(season, map(tuple, await select_rows(f"{_STANDINGS} AND {shown}", *values)))


async def leaders(season: Season, most: int) -> tuple[list[Row], int]:
    """The `leaderboard`'s first rows with all that tie with the last, and its whole length."""
    listed, values = await _listed(season)
    table = f"FROM ratings_standing WHERE season_id = $1 AND generation = $2 AND {listed}"
    rows = await select_rows(
        f"""SELECT *, (SELECT COUNT(*) {table}) FROM ({_STANDINGS} AND {listed} AND rating >= (
            SELECT MIN(rating) FROM (SELECT rating {table} ORDER BY rating DESC LIMIT {most:d}) best
        )) first_rows""",
        *values,
    )
    return ranked(season, (tuple(row)[:-1] for row in rows)), rows[0][-1] if rows else 0


async def _listed(season: Season) -> tuple[str, list[object]]:
    """SQL for a standing that has a place, and the values, which begin with those of `_live`."""
    values: list[object] = [*_live(season), season.min_games, _active_since(season)]
    shown = none_of("member_id", await hidden_in(season.guild_id), values)
    return f"(uncounted OR games >= $3) AND last_played >= $4 AND {shown}", values


def ranked(season: Season, players: Iterable[tuple[Any, ...]]) -> list[Row]:
    """Gives places to players, each of whom comes as the other fields of a `Row`."""
    active_since = _active_since(season)
    rows, listed = [], 0
    places: dict[int, int] = {}
    for each in sorted(players, key=lambda each: (-each[4], each[2])):
        rating, games, _wins, last_played, _nation, uncounted = each[4:]
        place = None
        if (uncounted or games >= season.min_games) and last_played >= active_since:
            listed += 1
            place = places.setdefault(round(rating), listed)
        rows.append(Row(place, *each))
    return rows


def _active_since(season: Season) -> float:
    now = datetime.now(UTC)
    # A past table stays as it was on the season's last day.
    as_of = min(now, season.ends_at or now)
    window = timedelta(days=season.active_days)
    return (as_of - window).timestamp() if window else float("-inf")


async def standing_of(season: Season, member: Member) -> Row | None:
    """The member's row of `standings`, without reading the others. A hidden one has no place."""
    listed, values = await _listed(season)
    above = f"""SELECT COUNT(*) FROM ratings_standing WHERE season_id = $1 AND generation = $2
        AND rating > own.rating AND rating + {_ROUNDING} > own.rating + {_ROUNDING} AND {listed}"""
    own = f"{_STANDINGS} AND member_id = ${len(values) + 1}"
    found = await select_rows(f"SELECT *, ({above}) FROM ({own}) own", *values, member.id)
    if not found:
        return None
    *fields, ahead = found[0]
    [row] = ranked(season, [tuple(fields)])
    is_listed = row.place and member.id not in await hidden_in(season.guild_id)
    return row._replace(place=ahead + 1 if is_listed else None)


def _live(season: Season) -> tuple[int, int]:
    return season.id, season.generation


async def leaderboard(season: Season) -> list[Row]:
    """The standings of those who have enough games, recently enough."""
    return [row for row in await standings(season) if row.place]


def row_of(rows: Iterable[Row], member: Member | None) -> Row | None:
    return next((row for row in rows if member and row.id == member.id), None)


async def ratings_of(season: Season, member_ids: list[int]) -> list[float]:
    """The members' present ratings, in the order given."""
    rows = await select_rows(
        "SELECT member_id, rating FROM ratings_standing "
        f"WHERE season_id = $1 AND generation = $2 AND member_id IN ({marks(member_ids, 3)})",
        *(season.id, season.generation, *member_ids),
    )
    known, start = {row[0]: row[1] for row in rows}, season.constants.start
    return [known.get(member_id, start) for member_id in member_ids]


async def biggest_upset(
    seasons: list[Season], start: datetime, end: datetime
) -> tuple[Face, Step] | None:
    """The period's win by the player who stood furthest below the rest of the table."""
    if not seasons:
        return None
    best = " UNION ALL ".join(
        f"""SELECT * FROM (SELECT id FROM ratings_game
        WHERE season_id = ${2 * n + 3} AND generation = ${2 * n + 4}
            AND ended_at >= $1 AND ended_at < $2 AND upset >= 1
        ORDER BY upset DESC, game_id LIMIT 1) best"""
        for n in range(len(seasons))
    )
    rows = await select_rows(
        f"""SELECT member.id, user_id, name, avatar_url, {_STEP}
        FROM ratings_game rated CROSS JOIN {ENDED_GAMES} own CROSS JOIN core_member member
        WHERE rated.id = (
            SELECT id FROM ratings_game WHERE id IN ({best}) ORDER BY upset DESC, game_id LIMIT 1
        ) AND own.game_id = rated.game_id AND member.id = own.member_id""",
        *(start, end, *chain(*map(_live, seasons))),
    )
    players = {row[0]: Face._make(row[:4]) for row in rows}
    wins = (step for step in _steps([row[4:] for row in rows[:1]], players) if step.change.won)
    return next(((players[step.change.member_id], step) for step in wins), None)


def changed_members(game: Game, outcome: Outcome) -> list[tuple[Member, Change]]:
    """The changes with their players, the largest gain first."""
    members = {stay.member_id: stay.member for seat in game.seats for stay in seat.occupants}
    changed = [(members[key], change) for key, change in outcome.changes.items() if key in members]
    return sorted(changed, key=lambda each: (-each[1].shown, -each[1].amount))
