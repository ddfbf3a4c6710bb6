"""Why a game does not get on by itself."""

from dataclasses import dataclass
from enum import IntEnum, auto

from tortoise.expressions import Q

from civbot import Text, Translator, joined
from civbot_game.actions.deadlines import blockers_of
from civbot_game.models import Game, Status
from civbot_game.queries import games_of

_ = Translator(__name__)


class Trouble(IntEnum):
    """A way for a game to be stuck. The most pressing comes first."""

    DISPUTED = auto()
    HELD = auto()  # its result cannot become final, such as for a save that contradicts it
    SUBSTITUTE = auto()
    OVERDUE = auto()


@dataclass(frozen=True)
class StuckGame:
    """A game that waits for people, with a sentence for each of its troubles."""

    game: Game
    troubles: dict[Trouble, Text]


async def stuck_games(guild_id: int) -> list[StuckGame]:
    """Disputed closed games too. The most pressing come first, and among equals the newest."""
    is_unsettled = Q(status__in=(Status.ONGOING, Status.FINISHED)) | Q(disputed=True)
    games = await games_of(guild_id).filter(is_unsettled)
    stuck = [StuckGame(game, found) for game in games if (found := await _troubles(game))]
    return sorted(stuck, key=lambda each: (min(each.troubles), -each.game.id))


async def _troubles(game: Game) -> dict[Trouble, Text]:
    found = {}
    if game.disputed:
        found[Trouble.DISPUTED] = _("The result is disputed; a moderator will decide.")
    lasting = [each.reason for each in await blockers_of(game) if each.until is None]
    if others := lasting[game.disputed :]:  # a dispute is the first blocker
        found[Trouble.HELD] = joined(" ", others)
    if names := [game.name_of(seat.player) for seat in game.open_calls]:
        found[Trouble.SUBSTITUTE] = _("A substitute is wanted: {names}.", names=joined(", ", names))
    if game.is_overdue:
        found[Trouble.OVERDUE] = (
            _("No result after two days.")
            if all(seat.nation for seat in game.seats)
            else _("No result after two days, and not everyone has a nation.")
        )
    return found
