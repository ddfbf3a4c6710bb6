"""Loads many games' seats and players at a fraction of what Tortoise's prefetch costs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from civbot import Member, select_rows
from civbot_game.models import Game, Occupant, Seat


async def load_seats(games: Iterable[Game]) -> None:
    """Gives each game its seats and players, as `games_of` does, in one query."""
    games = list(games)
    seats: defaultdict[int, list[Seat]] = defaultdict(list)
    stays: defaultdict[int, list[Occupant]] = defaultdict(list)
    members: dict[int, Member] = {}
    for seat, stay, member in await _stays_in(games) if games else ():
        if seat["id"] not in stays:
            seats[seat["game_id"]].append(Seat._init_from_db(**seat))
        if member["id"] not in members:
            members[member["id"]] = Member._init_from_db(**member)
        occupant = Occupant._init_from_db(**stay)
        vars(occupant)["_member"] = members[member["id"]]
        stays[seat["id"]].append(occupant)
    for game in games:
        game.seats._set_result_for_query(seats[game.id])
        for each in seats[game.id]:
            each.occupants._set_result_for_query(stays[each.id])


async def _stays_in(games: Sequence[Game]) -> Iterator[list[dict[str, Any]]]:
    """The columns of each stay's seat, of the stay and of its member."""
    models = {"seat": Seat, "stay": Occupant, "member": Member}
    tables = {name: tuple(model._meta.db_fields) for name, model in models.items()}
    rows = await select_rows(
        f"""SELECT {", ".join(f'{name}."{each}"' for name in tables for each in tables[name])}
        FROM game_seat seat
        JOIN game_occupant stay ON stay.seat_id = seat.id
        JOIN core_member member ON member.id = stay.member_id
        WHERE seat.game_id IN ({", ".join(f"{game.id:d}" for game in games)})
        ORDER BY seat.game_id, seat.position, stay.id"""
    )
    return (
        [dict(zip(columns, values, strict=False)) for columns in tables.values()]
        for values in map(iter, rows)
    )
