"""Loads many games' seats and players at a fraction of what Tortoise's prefetch costs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from tortoise import Model

from civbot import Member, select_rows, set_related
from civbot_game.models import Game, Occupant, Seat


async def load_seats(games: Iterable[Game]) -> None:
    """Gives each game its seats and players, as `games_of` does, in one query."""
    if not (games := list(games)):
        return
    stay_in = _Reader(Occupant, "stay", 0)
    seat_in = _Reader(Seat, "seat", stay_in.span.stop)
    member_in = _Reader(Member, "member", seat_in.span.stop)
    rows = await select_rows(
        f"""SELECT {stay_in.sql}, {seat_in.sql}, {member_in.sql} FROM game_seat seat
        JOIN game_occupant stay ON stay.seat_id = seat.id
        JOIN core_member member ON member.id = stay.member_id
        WHERE seat.game_id IN ({", ".join(f"${n}" for n in range(1, len(games) + 1))})
        ORDER BY seat.game_id, seat.position, stay.id""",
        *(game.id for game in games),
    )
    seats: defaultdict[int, list[Seat]] = defaultdict(list)
    stays: defaultdict[int, list[Occupant]] = defaultdict(list)
    members: dict[int, Member] = {}
    for row in rows:
        stay = stay_in(row)
        if stay.seat_id not in stays:
            seat = seat_in(row)
            seats[seat.game_id].append(seat)
        if stay.member_id not in members:
            members[stay.member_id] = member_in(row)
        vars(stay)["_member"] = members[stay.member_id]
        stays[stay.seat_id].append(stay)
    for game in games:
        set_related(game.seats, seats[game.id])
        for seat in seats[game.id]:
            set_related(seat.occupants, stays[seat.id])


class _Reader[M: Model]:
    """Makes the instance that Tortoise would, from one table's part of a joined row."""

    def __init__(self, model: type[M], alias: str, start: int) -> None:
        meta = model._meta
        self.model, self.names = model, tuple(meta.fields_db_projection)
        self.sql = ", ".join(f'{alias}."{each}"' for each in meta.fields_db_projection.values())
        self.span = slice(start, start + len(self.names))
        self.converted = (*meta.db_default_fields, *meta.db_complex_fields)

    def __call__(self, row: Sequence[Any]) -> M:
        instance = self.model.__new__(self.model)
        state = vars(instance)
        state.update(zip(self.names, row[self.span], strict=True))
        state.update(
            _partial=False, _saved_in_db=True, _custom_generated_pk=False, _await_when_save={}
        )
        for _column, name, field in self.converted:
            state[name] = field.to_python_value(state[name])
        return instance
