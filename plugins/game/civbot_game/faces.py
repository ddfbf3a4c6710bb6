"""Seats as plain values, for a list that only draws them. Models take three times as long."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from civbot import marks, replace_related, select_rows
from civbot_game.models import Game
from civbot_game.seating import SEATS


class Face(NamedTuple):
    """What the site shows of a member. Its macros take it for one, and `outcome` for their stay."""

    id: int
    user_id: int | None
    name: str
    avatar_url: str | None

    @property
    def member_id(self) -> int:
        return self.id

    @property
    def public_id(self) -> int:
        return self.user_id or self.id


class _ShownSeat(NamedTuple):
    place: int | None
    nation: str | None
    occupants: list[Face]

    @property
    def player(self) -> Face:
        return self.occupants[-1]


async def load_faces(whole: Sequence[Game], by_winners: Sequence[Game]) -> None:
    """Gives a page's games seats with just a `place`, a `nation` and a `Face` for `player`.

    Some get only their winning seats. That is enough for `outcome`, but never for a hook.
    """
    games = [*whole, *by_winners]
    rows = await select_rows(
        f"""SELECT game_id, position, place, COALESCE(from_save, picked),
            member_id, user_id, name, avatar_url
        FROM {SEATS} IN ({marks(games)}) AND (place = 1 OR game_id IN ({marks(whole)}))
        ORDER BY position, game_occupant.id""",
        *(game.id for game in games),
    )
    seats: defaultdict[int, dict[int, Any]] = defaultdict(dict)
    for game_id, position, place, nation, *face in rows:
        seat = seats[game_id].setdefault(position, _ShownSeat(place, nation, []))
        seat.occupants.append(Face._make(face))
    for game in games:
        replace_related(game, "seats", seats[game.id].values())
