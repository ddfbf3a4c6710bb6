"""Who goes on from a table."""

from math import inf

from civbot_game import Game, Status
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
    places = _places(bracket, table, game)
    if table.is_final:
        winners = [key for key, place in places.items() if place == 1]
        return winners if len(winners) == 1 else Trouble.NO_WINNER
    order = sorted(places, key=lambda key: (places[key], bracket.entrants[key].seed))
    unplaced = [key for key in order if places[key] == inf]
    if len(unplaced) > 1 and len(order) > table.quota:
        order = order[: -len(unplaced)]  # nothing tells them apart
        if len(order) < table.quota:
            return Trouble.NO_PLACES
    return staying(bracket, table, order)[: table.quota]


def _places(bracket: Bracket, table: Table, game: Game) -> dict[int, float]:
    """Of the entrants who played to the end. A substitute is a guest, and wins nobody a seat."""
    return {
        key: seat.place or inf
        for key in table.line_up
        if (seat := game.seat_of(bracket.entrants[key].member)) and not seat.occupant.quit
    }


def staying(bracket: Bracket, table: Table, entrant_ids: list[int]) -> list[int]:
    """Withdrawing gives up what is ahead, and neither a title nor a seat that was played."""
    if table.is_final:
        return entrant_ids
    played_on = {key for later in bracket.begun_after(table) for key in later.line_up}
    return [key for key in entrant_ids if key in played_on or not bracket.entrants[key].withdrawn]
