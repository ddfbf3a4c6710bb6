"""Counts over the games that ended with a result and are not voided.

They are SQL, so that no game is loaded for them. A period runs from `start` up to, but not
including, `end`, and both are in UTC.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import batched

from tortoise.expressions import RawSQL
from tortoise.queryset import QuerySet

from civbot import Member, call, marks, select_rows
from civbot_game import hookspecs
from civbot_game.models import Game
from civbot_game.nations import namesakes
from civbot_game.seating import BATCH

FEWEST_MEETINGS = 3


def _showed_up(stay: str) -> str:
    """SQL for a stay, by its alias, that is not before its `Seat.starter`."""
    return f"""NOT EXISTS (SELECT 1 FROM game_occupant later
        WHERE later.seat_id = {stay}.seat_id AND later.id > {stay}.id AND later.from_turn = 0)"""


# CROSS JOIN makes SQLite keep this order of tables; PostgreSQL plans it like any join.
_FROM_STAYS = "game_occupant stay CROSS JOIN game_seat seat CROSS JOIN game_game game"
_FROM_GAMES = "game_game game CROSS JOIN game_seat seat CROSS JOIN game_occupant stay"
_COUNTS = "game.ended_at IS NOT NULL AND game.status <> 'cancelled' AND NOT game.voided"
_PLAYED = f"""game.staged_for_id IS NULL AND stay.seat_id = seat.id AND seat.game_id = game.id
    AND {_COUNTS} AND {_showed_up("stay")}"""
_WON = """seat.place = 1 AND NOT EXISTS (
    SELECT 1 FROM game_occupant later WHERE later.seat_id = seat.id AND later.id > stay.id)"""
_RECORD = f"COUNT(DISTINCT game.id) AS games, COUNT(CASE WHEN {_WON} THEN 1 END) AS wins"
_IN_PERIOD = "game.guild_id = $1 AND game.ended_at >= $2 AND game.ended_at < $3"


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


@dataclass(frozen=True)
class Turnout:
    """Who played in a period."""

    players: int
    first_winner: Member | None  # the last of them whose first win fell in the period
    newcomer: Member | None  # the last of them whose first game did


async def hidden_in(guild_id: int) -> set[int]:
    """The ids of the members whom tables, podiums and ranks leave out. Their games still count."""
    return {key for ids in await call(guild_id, hookspecs.hidden_players, guild_id) for key in ids}


async def not_hidden(guild_id: int, column: str) -> str:
    """`hidden_in` as an SQL condition, for a column of members' ids."""
    ids = ", ".join(f"{key:d}" for key in sorted(await hidden_in(guild_id)))
    return f"{column} NOT IN ({ids})" if ids else "TRUE"


def attended_by(games: QuerySet[Game], member: Member) -> QuerySet[Game]:
    """Like `played_by`, without the games in which the member was replaced at turn 0."""
    theirs = f"""(SELECT seat.game_id FROM game_occupant stay CROSS JOIN game_seat seat
        WHERE stay.member_id = {member.id:d} AND seat.id = stay.seat_id AND {_showed_up("stay")})"""
    return games.filter(id__in=RawSQL(theirs))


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
    theirs = f"(SELECT game.id {_meetings(f'{member.id:d}')} AND rival.member_id = {rival.id:d})"
    return games.filter(id__in=RawSQL(theirs))


def _meetings(member_id: str) -> str:
    """SQL for each `rival` whom the member met in an `other` seat, and not on their side."""
    return f"""FROM {_FROM_STAYS} CROSS JOIN game_seat other CROSS JOIN game_occupant rival
        WHERE stay.member_id = {member_id} AND {_PLAYED}
            AND other.game_id = game.id AND other.id <> seat.id AND rival.seat_id = other.id
            AND (seat.side IS NULL OR other.side <> seat.side)
            AND {_showed_up("rival")}"""


async def end_times(game_ids: Iterable[int]) -> dict[int, datetime]:
    """When each of these games ended, if it has. For thousands it is quicker than Tortoise."""
    rows = []
    for some in batched(game_ids, BATCH, strict=False):
        rows += await select_rows(
            f"SELECT id, ended_at FROM game_game WHERE id IN ({marks(some)})", *some
        )
    ended = ((key, at) for key, at in rows if at)
    return {key: datetime.fromisoformat(at) if isinstance(at, str) else at for key, at in ended}


async def games_and_turns(guild_id: int, start: datetime, end: datetime) -> tuple[int, int]:
    """How many games got their result from `start` until `end`, in UTC, and their turns in all."""
    [(games, turns)] = await select_rows(
        f"""SELECT COUNT(*), COALESCE(SUM(turns), 0) FROM game_game game
        WHERE {_IN_PERIOD} AND {_COUNTS}""",
        *(guild_id, start, end),
    )
    return games, turns


async def turnout(guild_id: int, start: datetime, end: datetime) -> Turnout:
    """Who played in the games that got their result from `start` until `end`, in UTC."""
    shown = await not_hidden(guild_id, "player.id")
    [(players, *debuts)] = await select_rows(
        f"""WITH player AS (
            SELECT stay.member_id AS id, MIN(seat.place) AS best_place
            FROM {_FROM_GAMES} WHERE {_IN_PERIOD} AND {_PLAYED} GROUP BY 1
        ) SELECT (SELECT COUNT(*) FROM player),
            ({_latest_debut(f"{shown} AND best_place = 1", _WON)}),
            ({_latest_debut(shown, "TRUE")})""",
        *(guild_id, start, end),
    )
    members = {each.id: each for each in await Member.filter(id__in=[key for key in debuts if key])}
    return Turnout(players, *map(members.get, debuts))


def _latest_debut(who: str, kind_of_game: str) -> str:
    """SQL for the id of the last such `player` whose first such game fell between $2 and $3."""
    theirs = f"FROM {_FROM_STAYS} WHERE stay.member_id = player.id AND {_PLAYED} AND {kind_of_game}"
    # For most players the first row of the search for an earlier game already ends it.
    return f"""SELECT id FROM (
        SELECT player.id, (SELECT MIN(game.ended_at) {theirs}) AS debut FROM player
        WHERE {who} AND NOT EXISTS (SELECT 1 {theirs} AND game.ended_at < $2)
    ) debuts WHERE debut < $3 ORDER BY debut DESC, id LIMIT 1"""


async def record_within(member: Member, start: datetime, end: datetime) -> Record:
    """The member's games and wins from `start` until `end`, in UTC."""
    [(games, wins)] = await select_rows(
        f"""SELECT {_RECORD} FROM {_FROM_STAYS}
        WHERE stay.member_id = $4 AND {_PLAYED} AND {_IN_PERIOD}""",
        *(member.guild_id, start, end, member.id),
    )
    return Record(games, wins)


async def lifetime_record(member: Member) -> LifetimeRecord:
    """The member's games and wins of all time. Voided games do not count."""
    rows = await select_rows(
        f"""SELECT COALESCE(seat.from_save, seat.picked) AS nation, game.victory, {_RECORD}
        FROM {_FROM_STAYS} WHERE stay.member_id = $1 AND {_PLAYED} GROUP BY 1, 2 ORDER BY 1, 2""",
        member.id,
    )
    games, wins, victories = Counter[str](), Counter[str](), Counter[str]()
    for row in rows:
        key = row["nation"] and namesakes(row["nation"])[0]
        games[key] += row["games"]
        wins[key] += row["wins"]
        victories[row["victory"]] += row["wins"]
    nations = sorted(filter(None, games), key=lambda key: (games[key], wins[key]), reverse=True)
    return LifetimeRecord(
        record=Record(games.total(), wins.total()),
        nations={key: Record(games[key], wins[key]) for key in nations},
        victories={kind: count for kind, count in victories.most_common() if kind and count},
    )


async def rivalries(
    member: Member, viewer: Member | None, limit: int, hardest: int = 0
) -> list[Rivalry]:
    """The member's most frequent opponents, with the viewer first if the two have met.

    So many of the `hardest`, who lead the member by the most, are there even beyond the limit.
    """
    # A seat with no place ranks below all that have one.
    own, theirs = "COALESCE(seat.place, 99)", "COALESCE(other.place, 99)"
    rows = await select_rows(
        f"""SELECT rival.member_id, COUNT(DISTINCT game.id) AS games,
            COUNT(DISTINCT CASE WHEN {own} < {theirs} THEN game.id END) AS ahead,
            COUNT(DISTINCT CASE WHEN {own} > {theirs} THEN game.id END) AS behind
        {_meetings("$1")} AND {await not_hidden(member.guild_id, "rival.member_id")}
        GROUP BY 1 ORDER BY rival.member_id = $2 DESC, games DESC, 1""",
        *(member.id, viewer.id if viewer else 0),
    )
    known = (row for row in rows if row["games"] >= FEWEST_MEETINGS)
    leading = sorted(known, key=lambda row: row["ahead"] - row["behind"])[:hardest]
    rows[limit:] = [r for r in leading if r["behind"] > r["ahead"] and r not in rows[:limit]]
    members = {m.id: m for m in await Member.filter(id__in=[row["member_id"] for row in rows])}
    return [Rivalry(members[r["member_id"]], r["games"], r["ahead"], r["behind"]) for r in rows]


async def teammates(member: Member, limit: int) -> list[tuple[Member, Record]]:
    """Those who were most often on the member's side, with the member's `Record` in those games."""
    rows = await select_rows(
        f"""SELECT mate.member_id, COUNT(DISTINCT game.id) AS games,
            COUNT(DISTINCT CASE WHEN {_WON} THEN game.id END) AS wins
        FROM {_FROM_STAYS} CROSS JOIN game_seat other CROSS JOIN game_occupant mate
        WHERE stay.member_id = $1 AND seat.side IS NOT NULL AND {_PLAYED}
            AND other.game_id = game.id AND other.id <> seat.id AND other.side = seat.side
            AND mate.seat_id = other.id AND {_showed_up("mate")}
        GROUP BY 1 ORDER BY games DESC, wins DESC, 1 LIMIT $2""",
        *(member.id, limit),
    )
    members = (
        {m.id: m for m in await Member.filter(id__in=[key for key, *_ in rows])} if rows else {}
    )
    return [(members[key], Record(games, wins)) for key, games, wins in rows]
