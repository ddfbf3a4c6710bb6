"""What every door must know about a team game's sides. Forming them is a plugin's work."""

from collections.abc import Mapping

from civbot import Refusal, Translator
from civbot_game.labels import side_players
from civbot_game.models import Game, Seat
from civbot_game.queries import get_seat

_ = Translator(__name__)


async def set_sides(game: Game, sides: Mapping[int, int | None]) -> None:
    """Puts these seats of a locked team game without a result on sides, by seat id."""
    for seat in game.seats:
        if seat.side != (side := sides.get(seat.id, seat.side)):
            seat.side = side
            await seat.save()


def contenders(game: Game) -> list[Seat]:
    """One seat for each side, or else every seat: those between whom places are given."""
    return [seat for seat in game.seats if game.side_of(seat)[0] is seat]


def shared_places(game: Game, places: Mapping[int, int]) -> dict[int, int]:
    """The places by seat id, with each one given to the seat's whole side."""
    shared: dict[int, int] = {}
    for seat_id, place in places.items():
        for seat in game.side_of(get_seat(game, seat_id)):
            if shared.setdefault(seat.id, place) != place:
                raise Refusal(
                    _(
                        "{names} are one side, so they share a place.",
                        names=side_players(game, seat),
                    )
                )
    return shared


def require_one_winner(game: Game, places: Mapping[int, int | None]) -> None:
    if sum(places.get(seat.id) == 1 for seat in contenders(game)) != 1:
        raise Refusal(
            _("Exactly one side wins a game.")
            if game.sides
            else _("A game has exactly one winner.")
        )
