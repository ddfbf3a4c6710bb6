"""Loads many games' seats and players at a fraction of what Tortoise's prefetch costs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import batched

from civbot import Member, marks, select_joined, set_related
from civbot_game.models import Game, Occupant, Seat

BATCH = 500


async def load_seats(games: Iterable[Game]) -> None:
    """Gives each game its seats and players, as `games_of` does, in one query for each batch."""
    for some in batched(games, BATCH, strict=False):
        await _load_batch(some)


async def _load_batch(games: Sequence[Game]) -> None:
    rows = await select_joined(
        (Seat, Occupant, Member),
        f"""game_seat JOIN game_occupant ON seat_id = game_seat.id
        JOIN core_member ON core_member.id = member_id
        WHERE game_id IN ({marks(games)})
        ORDER BY game_id, position, game_occupant.id""",
        *(game.id for game in games),
    )
    seats: defaultdict[int, list[Seat]] = defaultdict(list)
    stays: defaultdict[int, list[Occupant]] = defaultdict(list)
    for seat, stay, member in rows:
        if seat.id not in stays:
            seats[seat.game_id].append(seat)
        stay.member = member
        stays[seat.id].append(stay)
    for game in games:
        set_related(game.seats, seats[game.id])
        for seat in seats[game.id]:
            set_related(seat.occupants, stays[seat.id])
