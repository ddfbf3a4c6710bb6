"""Reads games' seats and players. Tortoise's own queries take twice as long, or more."""

from collections import defaultdict
from collections.abc import Generator, Iterable, Sequence
from itertools import batched
from typing import Any, NamedTuple

from tortoise.queryset import QuerySet

from civbot import Member, marks, replace_related, select_joined, select_rows
from civbot_game.models import Game, Occupant, Seat

BATCH = 500
SEATING = (Seat, Occupant, Member)
SEATS = """
    game_seat JOIN game_occupant ON seat_id = game_seat.id
    JOIN core_member ON core_member.id = member_id WHERE game_id"""


class SeatedGames(QuerySet[Game]):
    """A query whose games arrive with their seats, however it is narrowed."""

    def __await__(self) -> Generator[Any, None, Any]:
        found: Any = yield from super().__await__()  # after `first` or `get`, one game or None
        yield from load_seats([found] if isinstance(found, Game) else found or []).__await__()
        return found


async def load_seats(games: Iterable[Game]) -> None:
    """Gives their seats and players to games that came from a query other than `games_of`."""
    for some in batched(games, BATCH, strict=False):
        ids = [game.id for game in some]
        give_seats(some, await select_joined(SEATING, f"{SEATS} IN ({marks(ids)})", *ids))


def give_seats(games: Sequence[Game], rows: list[list[Any]]) -> None:
    seats: defaultdict[int, list[Seat]] = defaultdict(list)
    stays: defaultdict[int, list[Occupant]] = defaultdict(list)
    for seat, stay, member in sorted(rows, key=lambda row: (row[0].position, row[1].id)):
        if seat.id not in stays:
            seats[seat.game_id].append(seat)
        vars(stay)["_member"] = member  # Tortoise's setter costs more than reading the row
        stays[seat.id].append(stay)
    for game in games:
        replace_related(game, "seats", seats[game.id])
        for seat in seats[game.id]:
            replace_related(seat, "occupants", stays[seat.id])


class StayRow(NamedTuple):
    """An `Occupant` with its seat, as plain values."""

    game_id: int
    position: int
    id: int
    seat_id: int
    place: int | None
    nation: str | None
    member_id: int
    quit: bool  # on SQLite, 0 or 1
    from_turn: int | None
    side: int | None


async def stay_rows(game_ids: Iterable[int]) -> list[StayRow]:
    """Who sat where in these games, by game, position and order of sitting.

    It is for thousands of games, where `load_seats` would take ten times as long.
    """
    rows = []
    for some in batched(game_ids, BATCH, strict=False):
        rows += await select_rows(
            f"""SELECT game_id, position, stay.id, seat_id, place, COALESCE(from_save, picked),
                member_id, quit, from_turn, side
            FROM game_seat seat JOIN game_occupant stay ON stay.seat_id = seat.id
            WHERE game_id IN ({marks(some)})""",
            *some,
        )
    return sorted(map(StayRow._make, rows))  # quicker than the database, for rows nearly in order
