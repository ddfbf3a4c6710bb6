"""What a game's players are asking for. It is read from the journal, so nothing else is stored."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from civbot_game import Game, Happening, Seat, Status, journal_of

LASTS = timedelta(hours=1)
_SETTLES_A_SEAT = ("present", "substitute_wanted", "substituted")
_SETTLES_ALL = ("restored", "reopened", "rehosted")


@dataclass(frozen=True)
class Requests:
    """Those that still wait for an answer, oldest first, and only of the present players."""

    rehost: list[Happening]  # one entry for each player who agrees
    absences: dict[Seat, Happening]


async def open_requests(game: Game) -> Requests:
    if game.status is not Status.ONGOING:
        return Requests([], {})
    rehost: dict[int, Happening] = {}
    absences: dict[int, Happening] = {}
    asking = ("rehost_asked", "rehost_withdrawn", "absence_reported")
    for entry in await journal_of(game, *asking, *_SETTLES_A_SEAT, *_SETTLES_ALL):
        counts = datetime.now(UTC) - entry.at < LASTS and entry.actor in game.players
        by = entry.actor.id if entry.actor else 0
        if entry.kind in _SETTLES_ALL:
            rehost.clear()
            absences.clear()
        elif entry.kind in _SETTLES_A_SEAT:
            absences.pop(entry.players[0].id, None)
        elif entry.kind == "absence_reported" and counts:
            absences[entry.players[0].id] = entry
        elif entry.kind in ("rehost_asked", "rehost_withdrawn"):
            rehost.pop(by, None)
            if entry.kind == "rehost_asked" and counts:
                rehost[by] = entry
    seats = {seat: absences[seat.player.id] for seat in game.seats if seat.player.id in absences}
    return Requests(list(rehost.values()), seats)


def agreeing(requests: Requests, new_deal: bool) -> list[Happening]:
    """A rehost with a new deal and one without are two requests, counted apart."""
    return [entry for entry in requests.rehost if entry.details["new_deal"] == new_deal]


def majority(game: Game) -> int:
    return len(game.seats) // 2 + 1


async def rehost_count(game: Game) -> int:
    return len(await journal_of(game, "rehosted"))
