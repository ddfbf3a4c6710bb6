"""What a save's result does to the reported one. Nothing here writes to the database."""

from collections import Counter
from collections.abc import Mapping

from civbot import call
from civbot_game import hookspecs
from civbot_game.actions.sides import contenders, shared_places
from civbot_game.models import Game, Victory
from civbot_game.parts import Result


async def confirming_result(game: Game) -> Result | None:
    """The save's result, if it has the game's winner, or the game's winner came from it."""
    saved = next(filter(None, await call(game.guild_id, hookspecs.result_in_save, game)), None)
    if saved is None or (saved.victory is Victory.SCRAP) != (game.victory is Victory.SCRAP):
        return None
    agrees = all(seat.placed_by_save or saved.places[seat.id] == 1 for seat in game.winners)
    return saved if agrees else None


def take_places(game: Game, saved: Result | None) -> None:
    """Gives the save's places to the seats that were given none, or takes them back."""
    given = {seat.id: seat.place for seat in game.seats if seat.place and not seat.placed_by_save}
    # Without the save the winner keeps first place, since every result needs one.
    order = saved.places if saved else {seat.id: 1 for seat in game.winners}
    if game.sides:  # an irrelevant player shares their side's place
        places = _filled_by_side(game, given, order) if saved else given | dict(order)
    elif game.winners and any(seat.irrelevant for seat in game.seats):
        places = _filled_around_irrelevant(game, given, order)
    else:
        places = _filled(given, order) if saved else given | dict(order)
    for seat in game.seats:
        seat.place = places.get(seat.id)
        seat.placed_by_save = seat.id in places and seat.id not in given


def without_irrelevant(game: Game, places: Mapping[int, int]) -> dict[int, int]:
    """Reported places, closed up over the irrelevant seats, which `take_places` puts last."""
    if game.sides:
        return dict(places)
    gone = {seat.id for seat in game.seats if seat.irrelevant and places.get(seat.id) != 1}
    passed = [place for seat_id, place in places.items() if seat_id in gone]
    return {
        seat_id: min(place - sum(other < place for other in passed), len(game.seats) - len(gone))
        for seat_id, place in places.items()
        if seat_id not in gone
    }


def _filled_around_irrelevant(
    game: Game, given: dict[int, int], order: Mapping[int, int]
) -> dict[int, int]:
    """The first to leave is last. A seat with no place would be below it, so all get one."""
    size = len(game.seats)
    leaving = sorted((seat.irrelevant, seat.id) for seat in game.seats if seat.irrelevant)
    gone = [key for _nth, key in leaving if key not in given and order.get(key) != 1]
    stayed = {seat.id: order.get(seat.id, size) for seat in game.seats if seat.id not in gone}
    return _filled(given, stayed) | {key: size - nth for nth, key in enumerate(gone)}


def _filled_by_side(game: Game, given: dict[int, int], saved: Mapping[int, int]) -> dict[int, int]:
    heads = [seat.id for seat in contenders(game)]
    stated = {key: given[key] for key in heads if key in given}
    return shared_places(game, _filled(stated, {key: saved[key] for key in heads}))


def _filled(given: dict[int, int], saved: Mapping[int, int]) -> dict[int, int]:
    """The places that are left go to the rest in the save's order, with its ties."""
    taken = {place + n for place, tied in Counter(given.values()).items() for n in range(tied)}
    free = [place for place in range(1, len(saved) + 1) if place not in taken]
    rest = {seat_id: place for seat_id, place in saved.items() if seat_id not in given}
    ahead = {key: sum(other < place for other in rest.values()) for key, place in rest.items()}
    return given | {seat_id: free[count] for seat_id, count in ahead.items()}
