"""Who goes on from a table."""

from itertools import takewhile
from math import inf

from civbot_game import Game, Seat, Status
from civbot_tournament.bracket import Bracket
from civbot_tournament.models import Table, Trouble


def verdict(bracket: Bracket, table: Table) -> list[int] | Trouble | None:
    """The entrants who go on, best first, or why a moderator has to say. None is "not yet"."""
    game = bracket.game_at(table)
    if table.ruling is not None:
        return staying(bracket, table, table.ruling)
    if game is None:
        return staying(bracket, table, table.line_up)
    if game.status is Status.CANCELLED:
        return Trouble.CANCELLED
    if game.status is not Status.CLOSED:
        return None
    if game.voided or not game.winners:
        return Trouble.NO_RESULT
    seats = _finishers(bracket, table, game)
    if table.is_final:
        winners = [key for key, seat in seats.items() if seat.place == 1]
        return winners if len(winners) == 1 else Trouble.NO_WINNER
    order = sorted(seats, key=lambda key: (seats[key].place or inf, bracket.entrants[key].seed))
    unplaced = {key for key, seat in seats.items() if _is_unplaced(game, seat)}

    def is_clear(keys: list[int]) -> bool:
        return unplaced.isdisjoint(keys[: table.quota]) or unplaced.isdisjoint(keys[table.quota :])

    left = staying(bracket, table, order)
    if is_clear(left):
        return left[: table.quota]
    if is_clear(order):  # a withdrawal has freed a seat, and nothing tells whose it is
        return list(takewhile(lambda key: key not in unplaced, left))
    return Trouble.NO_PLACES


def _finishers(bracket: Bracket, table: Table, game: Game) -> dict[int, Seat]:
    """The entrants who played to the end. A substitute is a guest, and wins nobody a seat."""
    return {
        key: seat
        for key in table.line_up
        if (seat := game.seat_of(bracket.entrants[key].member)) and not seat.occupant.quit
    }


def _is_unplaced(game: Game, seat: Seat) -> bool:
    """Above an irrelevant player the game gives those with no place a shared one: it is no tie."""
    if seat.placed_by_save and any(each.irrelevant for each in game.seats):
        return sum(each.place == seat.place for each in game.seats) > 1
    return seat.place is None


def staying(bracket: Bracket, table: Table, entrant_ids: list[int]) -> list[int]:
    """Withdrawing gives up what is ahead, and neither a title nor a seat that was played."""
    if table.is_final:
        return entrant_ids
    played_on = {key for later in bracket.begun_after(table) for key in later.line_up}
    return [key for key in entrant_ids if key in played_on or not bracket.entrants[key].withdrawn]
