"""How a game went, in the one wording that every page uses."""

from dataclasses import dataclass, field

from civbot import Member, Text, Translator
from civbot_game.models import Game, Seat, Status

_ = Translator(__name__)


@dataclass(frozen=True)
class Outcome:
    kind: str
    name: Text
    winners: list[Seat] = field(default_factory=list)  # only those whose win counts


def outcome(game: Game, member: Member | None = None) -> Outcome:
    """The game's outcome or, once it has a winner, that of the member who played in it."""
    if game.status is Status.CANCELLED:
        return Outcome("cancelled", _("Cancelled"))
    if game.is_overdue:
        return Outcome("no_result", _("No result"))
    if not game.has_result:
        return Outcome("ongoing", _("Paused") if game.is_paused else _("In progress"))
    if game.voided:
        return Outcome("voided", _("Voided"))
    if not (winners := game.winners):
        return Outcome("scrapped", _("No winner"))
    if member is None:
        return Outcome("finished", _("Finished"), winners)
    if any(seat.player.id == member.id for seat in winners):
        return Outcome("won", _("Win"), winners)
    if any(stay.member_id == member.id for seat in winners for stay in seat.occupants):
        return Outcome("replaced", _("Left a seat that went on to win"), winners)
    return Outcome("lost", _("Loss"), winners)
