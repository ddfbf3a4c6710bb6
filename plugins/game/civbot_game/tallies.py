"""Keeps `Appearance` and `Tally` in step with the games, so that no page reads a whole history.

A game's appearances say what it added to the tallies, so exactly that is taken off when it changes.
"""

from collections.abc import Sequence
from functools import cache
from itertools import batched

from civbot import atomic, change_rows, lock_guild, marks, select_rows
from civbot_game.models import Game

# So many games are counted before anything else gets its turn.
BATCH = 50
BATCHES_IN_PORTION = 4
_HIGHEST_ID = 2**31 - 1


def showed_up(stay: str) -> str:
    """SQL for a stay, by its alias, that is not before its `Seat.starter`."""
    return f"""NOT EXISTS (SELECT 1 FROM game_occupant later
        WHERE later.seat_id = {stay}.seat_id AND later.id > {stay}.id AND later.from_turn = 0)"""


HAS_RESULT = "game.ended_at IS NOT NULL AND game.status <> 'cancelled' AND NOT game.voided"

_COLUMNS = """id, guild_id, game_id, number, started_at, ended_at, member_id, seat_id, side, place,
    nation, victory, attended, counts, won"""
# Someone who came back to their seat appears once, with their last stay.
_AS_PLAYED = f"""SELECT stay.id, game.guild_id, game.id AS game_id, game.number, game.started_at,
        game.ended_at, stay.member_id, seat.id AS seat_id, seat.side, seat.place,
        COALESCE(seat.from_save, seat.picked, ''), COALESCE(game.victory, ''),
        {showed_up("stay")}, {showed_up("stay")} AND {HAS_RESULT},
        COALESCE(seat.place, 0) = 1 AND NOT EXISTS (
            SELECT 1 FROM game_occupant later WHERE later.seat_id = seat.id AND later.id > stay.id)
    FROM game_game game CROSS JOIN game_seat seat CROSS JOIN game_occupant stay
    WHERE game.id IN ({{ids}}) AND seat.game_id = game.id AND stay.seat_id = seat.id
        AND game.staged_for_id IS NULL AND game.number IS NOT NULL AND game.ended_at IS NOT NULL
        AND NOT EXISTS (SELECT 1 FROM game_occupant later WHERE later.seat_id = seat.id
            AND later.id > stay.id AND later.member_id = stay.member_id)"""
_AS_COUNTED = f"SELECT {_COLUMNS} FROM game_appearance WHERE game_id IN ({{ids}})"
_DIFFERING = f"""SELECT game_id FROM ({_AS_PLAYED} EXCEPT {_AS_COUNTED}) missing
    UNION SELECT game_id FROM ({_AS_COUNTED} EXCEPT {_AS_PLAYED}) surplus"""


async def count_ended(game: Game) -> None:
    """Counts a saved game that was running until now, and so has nothing to take off."""
    await _add([game.id])


@atomic
async def count_again(guild_id: int, game_ids: Sequence[int]) -> None:
    """Brings the counts in line with a few saved games, whatever has become of them."""
    await lock_guild(guild_id)
    differing = await select_rows(_DIFFERING.format(ids=marks(game_ids)), *game_ids)
    if ids := [key for (key,) in differing]:
        await _take_off(guild_id, ids)
        await _add(ids)


async def count_history(guild_id: int) -> None:
    """Brings players' records in line with games that a test or a sample wrote row by row.

    The game's own actions, imports and merges need no such call.
    """
    below = await count_portion(guild_id, None)
    while below:
        below = await count_portion(guild_id, below)


async def count_portion(guild_id: int, below: int | None) -> int | None:
    """Counts the newest games with ids below this one. Returns where to go on, if there is more."""
    most = BATCHES_IN_PORTION * BATCH
    # With "+ 0" the games are read in the order of their ids, and not all of the guild's sorted.
    games = await select_rows(
        f"""SELECT id FROM (SELECT id FROM game_game WHERE guild_id + 0 = $1 AND id < $2
            ORDER BY id DESC LIMIT {most:d}) played
        UNION SELECT game_id FROM (SELECT DISTINCT game_id FROM game_appearance
            WHERE guild_id = $1 AND game_id < $2 ORDER BY game_id DESC LIMIT {most:d}) counted
        ORDER BY 1 DESC LIMIT {most:d}""",
        *(guild_id, below or _HIGHEST_ID),
    )
    ids: list[int] = [key for (key,) in games]
    for some in batched(ids, BATCH, strict=False):
        await count_again(guild_id, some)
    return ids[-1] if len(ids) == most else None


async def _add(ids: Sequence[int]) -> None:
    played = _AS_PLAYED.format(ids=marks(ids))
    await change_rows(f"INSERT INTO game_appearance ({_COLUMNS}) {played}", *ids)
    await change_rows(_tallying("+").format(ids=marks(ids)), *ids)


async def _take_off(guild_id: int, ids: Sequence[int]) -> None:
    theirs = f"FROM game_appearance WHERE game_id IN ({marks(ids)})"
    await change_rows(_tallying("-").format(ids=marks(ids)), *ids)
    await change_rows(
        f"""DELETE FROM game_tally WHERE guild_id = ${len(ids) + 1} AND games = 0
        AND kind IN ('all', 'nation', 'victory', 'rival', 'mate')
        AND member_id IN (SELECT member_id {theirs})""",
        *(*ids, guild_id),
    )
    await change_rows(f"DELETE {theirs}", *ids)


@cache
def _tallying(sign: str) -> str:
    """SQL that adds the appearances in the games `{ids}` to the tallies, or takes them off."""

    def moment(order: str, condition: str = "TRUE") -> str:
        staying = "TRUE" if sign == "+" else "game_id NOT IN ({ids})"
        return f"""CASE WHEN kind = 'all' THEN (SELECT ended_at FROM game_appearance
            WHERE member_id = term.member_id AND counts AND {condition} AND {staying}
            ORDER BY ended_at {order} LIMIT 1) END"""

    # A seat with no place ranks below all that have one.
    own, theirs = "COALESCE(own.place, 99)", "COALESCE(other.place, 99)"
    return f"""INSERT INTO game_tally (guild_id, kind, member_id, subject, other_id,
            games, wins, losses, first_at, first_win_at, last_at)
        WITH own AS (SELECT * FROM game_appearance WHERE game_id IN ({{ids}}) AND counts)
        SELECT guild_id, kind, member_id, subject, other_id, {sign}COUNT(*),
            {sign}COUNT(CASE WHEN won THEN 1 END), {sign}COUNT(CASE WHEN lost THEN 1 END),
            {moment("ASC")}, {moment("ASC", "won")}, {moment("DESC")}
        FROM (
            SELECT guild_id, 'all' AS kind, member_id, '' AS subject, 0 AS other_id, won,
                FALSE AS lost FROM own
            UNION ALL SELECT guild_id, 'nation', member_id, nation, 0, won, FALSE FROM own
            UNION ALL SELECT guild_id, 'victory', member_id, victory, 0, won, FALSE
                FROM own WHERE won
            UNION ALL SELECT own.guild_id,
                CASE WHEN own.side = other.side THEN 'mate' ELSE 'rival' END,
                own.member_id, '', other.member_id,
                CASE WHEN own.side = other.side THEN own.won ELSE {own} < {theirs} END,
                {own} > {theirs}
            FROM own CROSS JOIN game_appearance other
            WHERE other.game_id = own.game_id AND other.seat_id <> own.seat_id AND other.counts
        ) term WHERE TRUE GROUP BY guild_id, kind, member_id, subject, other_id
        ON CONFLICT (guild_id, kind, member_id, subject, other_id) DO UPDATE SET
            games = game_tally.games + excluded.games, wins = game_tally.wins + excluded.wins,
            losses = game_tally.losses + excluded.losses, first_at = excluded.first_at,
            first_win_at = excluded.first_win_at, last_at = excluded.last_at"""
