"""Counts over the games that ended with a result and are not voided.

They read what `tallies` keeps, so their cost does not grow with the league's history. A period runs
from `start` up to, but not including, `end`, and both are in UTC.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import batched
from typing import NamedTuple

from pypika_tortoise.context import SqlContext
from pypika_tortoise.terms import Term, ValueWrapper
from tortoise.expressions import RawSQL
from tortoise.queryset import QuerySet

from civbot import Member, call, marks, none_of, select_rows
from civbot_game import hookspecs
from civbot_game.loading import members_by_id
from civbot_game.models import Game
from civbot_game.nations import namesakes
from civbot_game.seating import BATCH
from civbot_game.tallies import HAS_RESULT, showed_up

FEWEST_MEETINGS = 3
# CROSS JOIN makes SQLite keep this order of tables; PostgreSQL plans it like any join.
_FROM_STAYS = "game_occupant stay CROSS JOIN game_seat seat CROSS JOIN game_game game"

ENDED_GAMES = "(SELECT member_id, game_id, number, ended_at, victory FROM game_appearance)"
"""An SQL subquery: `member_id`, `game_id`, `number`, `ended_at`, and `victory` or an empty text.

For one member, ordered by `ended_at` and `game_id`, it reads no more rows than you take.
"""


@dataclass(frozen=True)
class Record:
    """A player's games and wins. A seat's win goes to the last of those who played it."""

    games: int
    wins: int

    @property
    def share(self) -> float:
        return self.wins / self.games if self.games else 0


@dataclass(frozen=True)
class LifetimeRecord:
    """A player's `Record` in all, by nation, and their wins by the kind of victory."""

    record: Record
    nations: dict[str, Record]  # the most played first
    victories: dict[str, int]  # the most frequent first


@dataclass(frozen=True)
class Rivalry:
    """How often a player met this member, and how often they placed ahead or behind."""

    member: Member
    games: int
    ahead: int
    behind: int

    @property
    def is_hard(self) -> bool:
        """Whether the member leads, over enough games for that to say something."""
        return self.games >= FEWEST_MEETINGS and self.behind > self.ahead


class Turnout(NamedTuple):
    """The games that got their result in a period, and who played them."""

    games: int
    turns: int
    more_games: int  # than in an earlier period
    players: int
    first_winner: Member | None  # the last of them whose first win fell in the period
    newcomer: Member | None  # the last of them whose first game did


class _Subquery(Term):
    """Like `RawSQL`, with a bound value for each `{}`."""

    def __init__(self, sql: str, *values: int) -> None:
        super().__init__()
        self.sql, self.values = sql, values

    def get_sql(self, ctx: SqlContext) -> str:
        return self.sql.format(*(ValueWrapper(each).get_sql(ctx) for each in self.values))


async def hidden_in(guild_id: int) -> set[int]:
    """The ids of the members whom tables, podiums and ranks leave out. Their games still count."""
    return {key for ids in await call(guild_id, hookspecs.hidden_players, guild_id) for key in ids}


def attended_by(games: QuerySet[Game], member: Member) -> QuerySet[Game]:
    """Like `played_by`, without the games in which the member was replaced at turn 0."""
    theirs = f"""(SELECT seat.game_id FROM game_occupant stay CROSS JOIN game_seat seat
        WHERE stay.member_id = {{}} AND seat.id = stay.seat_id AND {showed_up("stay")})"""
    return games.filter(id__in=_Subquery(theirs, member.id))


def have_played(members: QuerySet[Member]) -> QuerySet[Member]:
    """Those of the members who have had a seat in a game that started."""
    sat = f"""EXISTS (SELECT 1 FROM {_FROM_STAYS} WHERE stay.member_id = core_member.id
        AND seat.id = stay.seat_id AND game.id = seat.game_id AND game.number IS NOT NULL)"""
    return members.annotate(has_played=RawSQL(sat)).filter(has_played=True)


def with_nation(games: QuerySet[Game], key: str) -> QuerySet[Game]:
    """Those of the games in which the nation played."""
    keys = ", ".join("'{}'".format(each.replace("'", "''")) for each in namesakes(key))
    seated = f"""EXISTS (SELECT 1 FROM game_seat seat
        WHERE seat.game_id = game_game.id AND COALESCE(seat.from_save, seat.picked) IN ({keys}))"""
    return games.annotate(has_nation=RawSQL(seated)).filter(has_nation=True)


def contested_by(games: QuerySet[Game], member: Member, rival: Member) -> QuerySet[Game]:
    """Those of the games that the two's `Rivalry` counts."""
    # The two are matched in one index, and only the games that they share are read.
    theirs = """(SELECT own.game_id FROM game_appearance own CROSS JOIN game_appearance other
        WHERE own.member_id = {} AND other.member_id = {}
            AND other.ended_at = own.ended_at AND other.game_id = own.game_id
            AND other.counts AND own.counts = other.counts AND other.seat_id <> own.seat_id
            AND (own.side IS NULL OR other.side <> own.side))"""
    return games.filter(id__in=_Subquery(theirs, member.id, rival.id))


async def end_times(game_ids: Iterable[int]) -> dict[int, datetime]:
    """When each of these games ended, if it has. For thousands it is quicker than Tortoise."""
    rows = []
    for some in batched(game_ids, BATCH, strict=False):
        rows += await select_rows(
            f"SELECT id, ended_at FROM game_game WHERE id IN ({marks(some)})", *some
        )
    ended = ((key, at) for key, at in rows if at)
    return {key: datetime.fromisoformat(at) if isinstance(at, str) else at for key, at in ended}


def _results(start: str = "$2", end: str = "$3") -> str:
    """SQL for the games of the guild $1 that got their result in a period."""
    return f"""FROM game_game game
        WHERE guild_id = $1 AND ended_at >= {start} AND ended_at < {end} AND {HAS_RESULT}"""


async def turnout(
    guild_id: int, start: datetime, end: datetime, earlier: tuple[datetime, datetime]
) -> Turnout:
    """From `start` until `end`, against the `earlier` start and end, all in UTC."""
    everyone = "FROM game_tally tally WHERE guild_id = $1 AND kind = 'all'"
    values: list[object] = [guild_id, start, end, *earlier]
    shown = none_of("member_id", await hidden_in(guild_id), values)
    debuts = "first_win_at", "first_at"
    # One pass over the players finds when the last debuts were, and the games of then tell whose.
    when = ", ".join(
        f"MAX({debut}) FILTER (WHERE {debut} >= $2 AND {debut} < $3 AND {shown}) AS {debut}"
        for debut in debuts
    )
    whose = ", ".join(
        f"""(SELECT MIN(member_id) {everyone} AND {debut} = played.{debut} AND {shown}
            AND member_id IN (SELECT member_id FROM game_game game CROSS JOIN game_appearance own
                WHERE game.guild_id = $1 AND game.ended_at = played.{debut}
                    AND own.game_id = game.id))"""
        for debut in debuts
    )
    [(*counts, first_winner, newcomer)] = await select_rows(
        f"""SELECT games, turns, games - (SELECT COUNT(*) {_results("$4", "$5")}), players, {whose}
        FROM (SELECT COUNT(*) AS games, COALESCE(SUM(turns), 0) AS turns {_results()}) results, (
            SELECT COUNT(*) AS players, {when} {everyone} AND last_at >= $2 AND (last_at < $3
                OR EXISTS (SELECT 1 FROM game_appearance WHERE member_id = tally.member_id
                    AND ended_at >= $2 AND ended_at < $3 AND counts))) played""",
        *values,
    )
    members = await members_by_id(None, (first_winner, newcomer))
    return Turnout._make((*counts, members.get(first_winner), members.get(newcomer)))


async def record_within(member: Member, start: datetime, end: datetime) -> tuple[Record, int]:
    """The member's games and wins from `start` until `end`, in UTC, and all the guild's games."""
    [(games, wins, of_guild)] = await select_rows(
        f"""SELECT COUNT(*), COUNT(CASE WHEN won THEN 1 END), (SELECT COUNT(*) {_results()})
        FROM game_appearance
        WHERE member_id = $4 AND ended_at >= $2 AND ended_at < $3 AND counts""",
        *(member.guild_id, start, end, member.id),
    )
    return Record(games, wins), of_guild


async def lifetime_record(member: Member) -> LifetimeRecord:
    """The member's games and wins of all time. Voided games do not count."""
    rows = await select_rows(
        """SELECT kind, subject, games, wins FROM game_tally
        WHERE guild_id = $1 AND kind IN ('nation', 'victory') AND member_id = $2""",
        *(member.guild_id, member.id),
    )
    games, wins, victories = Counter[str](), Counter[str](), Counter[str]()
    for kind, subject, played, won in sorted(map(tuple, rows)):
        if kind == "nation":
            key = subject and namesakes(subject)[0]
            games[key] += played
            wins[key] += won
        elif subject:
            victories[subject] = won
    nations = sorted(filter(None, games), key=lambda key: (games[key], wins[key]), reverse=True)
    return LifetimeRecord(
        record=Record(games.total(), wins.total()),
        nations={key: Record(games[key], wins[key]) for key in nations},
        victories=dict(victories.most_common()),
    )


async def rivalries(
    member: Member, viewer: Member | None, limit: int, hardest: int = 0
) -> list[Rivalry]:
    """The member's most frequent opponents, with the viewer first if the two have met.

    So many of the `hardest`, who lead the member by the most, are there even beyond the limit.
    """
    values: list[object] = [member.guild_id, member.id, viewer.id if viewer else 0]
    shown = none_of("other_id", await hidden_in(member.guild_id), values)
    met = f"""SELECT other_id, games, wins, losses FROM game_tally
        WHERE guild_id = $1 AND kind = 'rival' AND member_id = $2 AND {shown}"""
    order = "other_id = $3 DESC, games DESC, other_id"
    rows = await select_rows(f"{met} ORDER BY {order} LIMIT {limit:d}", *values)
    if hardest and len(rows) == limit:
        leading = f"""{met} AND games >= {FEWEST_MEETINGS} AND losses > wins
            ORDER BY wins - losses, {order} LIMIT {hardest:d}"""
        rows += [row for row in await select_rows(leading, *values) if row not in rows]
    return [Rivalry(other, *counts) for other, counts in await _with_members(rows)]


async def teammates(member: Member, limit: int) -> list[tuple[Member, Record]]:
    """Those who were most often on the member's side, with the member's `Record` in those games."""
    rows = await select_rows(
        """SELECT other_id, games, wins FROM game_tally
        WHERE guild_id = $1 AND kind = 'mate' AND member_id = $2
        ORDER BY games DESC, wins DESC, other_id LIMIT $3""",
        *(member.guild_id, member.id, limit),
    )
    return [(other, Record(*counts)) for other, counts in await _with_members(rows)]


async def _with_members(rows: list[Sequence[int]]) -> list[tuple[Member, list[int]]]:
    """Leaves out whoever was merged away, and is not yet counted again."""
    members = await members_by_id(None, [row[0] for row in rows])
    return [(members[key], counts) for key, *counts in rows if key in members]
