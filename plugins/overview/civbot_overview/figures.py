"""Counts over many games. They are SQL, so that no game is loaded for them."""

from collections import Counter
from dataclasses import dataclass

from civbot import Member, select_rows
from civbot_overview.queries import showed_up
from civbot_webui import Period

# CROSS JOIN makes SQLite keep this order of tables; PostgreSQL plans it like any join.
_FROM_STAYS = "game_occupant stay CROSS JOIN game_seat seat CROSS JOIN game_game game"
_FROM_GAMES = "game_game game CROSS JOIN game_seat seat CROSS JOIN game_occupant stay"
_COUNTS = "game.ended_at IS NOT NULL AND game.status <> 'cancelled' AND NOT game.voided"
# An import that is under way keeps its games under a negative guild id.
_PLAYED = f"""game.guild_id > 0 AND stay.seat_id = seat.id AND seat.game_id = game.id
    AND {_COUNTS} AND {showed_up("stay")}"""
# Whoever played in a seat has played the game, but its win goes to the last of them.
_WON = """seat.place = 1 AND NOT EXISTS (
    SELECT 1 FROM game_occupant later WHERE later.seat_id = seat.id AND later.id > stay.id)"""
_RECORD = f"COUNT(DISTINCT game.id) AS games, COUNT(CASE WHEN {_WON} THEN 1 END) AS wins"
_IN_PERIOD = "game.guild_id = $1 AND game.ended_at >= $2 AND game.ended_at < $3"


@dataclass(frozen=True)
class Record:
    games: int
    wins: int

    @property
    def share(self) -> float:
        return self.wins / self.games if self.games else 0


@dataclass(frozen=True)
class Career:
    record: Record
    nations: dict[str, Record]  # the most played first
    victories: dict[str, int]  # the most frequent first


@dataclass(frozen=True)
class Rivalry:
    member: Member
    games: int
    ahead: int
    behind: int


@dataclass(frozen=True)
class Month:
    games: int
    turns: int
    players: int
    change: int  # in games, against the same days of the month before
    first_winner: Member | None
    newcomer: Member | None


async def month_totals(guild_id: int, month: Period, earlier: Period) -> Month:
    [(games, turns, games_before)] = await select_rows(
        f"""SELECT COUNT(*), COALESCE(SUM(turns), 0), (
            SELECT COUNT(*) FROM game_game game
            WHERE guild_id = $1 AND ended_at >= $4 AND ended_at < $5 AND {_COUNTS}
        ) FROM game_game game WHERE {_IN_PERIOD} AND {_COUNTS}""",
        *(guild_id, month.start, month.end, earlier.start, earlier.end),
    )
    [(players, *debuts)] = await select_rows(
        f"""WITH player AS (
            SELECT stay.member_id AS id, MIN(seat.place) AS best_place
            FROM {_FROM_GAMES} WHERE {_IN_PERIOD} AND {_PLAYED} GROUP BY 1
        ) SELECT (SELECT COUNT(*) FROM player),
            ({_latest_debut("best_place = 1", _WON)}), ({_latest_debut("TRUE", "TRUE")})""",
        *(guild_id, month.start, month.end),
    )
    members = {each.id: each for each in await Member.filter(id__in=[key for key in debuts if key])}
    first_winner, newcomer = map(members.get, debuts)
    return Month(games, turns, players, games - games_before, first_winner, newcomer)


def _latest_debut(who: str, kind_of_game: str) -> str:
    """SQL for the id of the last such `player` whose first such game fell between $2 and $3."""
    theirs = f"FROM {_FROM_STAYS} WHERE stay.member_id = player.id AND {_PLAYED} AND {kind_of_game}"
    # For most players the first row of the search for an earlier game already ends it.
    return f"""SELECT id FROM (
        SELECT player.id, (SELECT MIN(game.ended_at) {theirs}) AS debut FROM player
        WHERE {who} AND NOT EXISTS (SELECT 1 {theirs} AND game.ended_at < $2)
    ) debuts WHERE debut < $3 ORDER BY debut DESC, id LIMIT 1"""


async def record_within(member: Member, period: Period) -> tuple[Record, int]:
    """The member's record, and how many games the whole server finished."""
    [(games, wins, server_games)] = await select_rows(
        f"""SELECT {_RECORD}, (SELECT COUNT(*) FROM game_game game WHERE {_IN_PERIOD} AND {_COUNTS})
        FROM {_FROM_STAYS} WHERE stay.member_id = $4 AND {_PLAYED} AND {_IN_PERIOD}""",
        *(member.guild_id, period.start, period.end, member.id),
    )
    return Record(games, wins), server_games


async def career_of(member: Member) -> Career:
    rows = await select_rows(
        f"""SELECT COALESCE(seat.from_save, seat.picked) AS nation, game.victory, {_RECORD}
        FROM {_FROM_STAYS} WHERE stay.member_id = $1 AND {_PLAYED} GROUP BY 1, 2 ORDER BY 1, 2""",
        member.id,
    )
    games, wins, victories = Counter[str](), Counter[str](), Counter[str]()
    for row in rows:
        games[row["nation"]] += row["games"]
        wins[row["nation"]] += row["wins"]
        victories[row["victory"]] += row["wins"]
    nations = sorted(filter(None, games), key=lambda key: (games[key], wins[key]), reverse=True)
    return Career(
        record=Record(games.total(), wins.total()),
        nations={key: Record(games[key], wins[key]) for key in nations},
        victories={kind: count for kind, count in victories.most_common() if kind and count},
    )


async def rivalries(member: Member, viewer: Member | None, limit: int) -> list[Rivalry]:
    """The most frequent opponents, after the viewer if they have met. No place is below all."""
    own, theirs = "COALESCE(seat.place, 99)", "COALESCE(other.place, 99)"
    rows = await select_rows(
        f"""SELECT rival.member_id, COUNT(*) AS games,
            COUNT(CASE WHEN {own} < {theirs} THEN 1 END) AS ahead,
            COUNT(CASE WHEN {own} > {theirs} THEN 1 END) AS behind
        FROM {_FROM_STAYS} CROSS JOIN game_seat other CROSS JOIN game_occupant rival
        WHERE stay.member_id = $1 AND {_PLAYED}
            AND other.game_id = game.id AND other.id <> seat.id AND rival.seat_id = other.id
            AND {showed_up("rival")}
        GROUP BY 1 ORDER BY rival.member_id = $2 DESC, games DESC, 1 LIMIT $3""",
        *(member.id, viewer.id if viewer else 0, limit),
    )
    members = {m.id: m for m in await Member.filter(id__in=[row["member_id"] for row in rows])}
    return [Rivalry(members[r["member_id"]], r["games"], r["ahead"], r["behind"]) for r in rows]
