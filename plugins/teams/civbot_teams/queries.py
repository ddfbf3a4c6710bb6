"""How far a lobby's sides have come."""

from dataclasses import dataclass

from civbot import Refusal, Translator, collect
from civbot_game import Game, Mode, Seat, Status, rows_of
from civbot_teams import hookspecs
from civbot_teams.forming import Shape, turns
from civbot_teams.models import Method, Plan

_ = Translator(__name__)


@dataclass(frozen=True)
class Teams:
    """A team game with its plan."""

    game: Game
    plan: Plan

    @property
    def shape(self) -> Shape:
        return Shape(self.plan.sides, self.game.size // self.plan.sides)

    @property
    def is_even(self) -> bool:
        return self.shape.size == self.game.size and self.shape.each > 1

    @property
    def numbers(self) -> range:
        return range(1, self.plan.sides + 1)

    @property
    def free(self) -> list[Seat]:
        return [seat for seat in self.game.seats if not seat.side]

    @property
    def captains(self) -> list[Seat]:
        """In the order of their sides. There are none until the lobby is full."""
        seats = {seat.id: seat for seat in self.game.seats}
        are_named = self.plan.method is Method.CAPTAINS and self.game.is_full
        return [seats[key] for key in self.plan.captains if key in seats and are_named]

    @property
    def turns_left(self) -> list[int]:
        """The sides that have yet to pick, in order."""
        is_picking = self.free and len(self.captains) == self.plan.sides
        return list(turns(self.shape))[-len(self.free) :] if is_picking else []

    @property
    def picker(self) -> Seat | None:
        return self.captains[self.turns_left[0] - 1] if self.turns_left else None


async def teams_of(game: Game) -> Teams | None:
    """Any other game costs no query."""
    plans = await rows_of(game, Plan) if game.mode is Mode.TEAMS else []
    return Teams(game, plans[0]) if plans else None


async def require_teams(game: Game, method: Method) -> Teams:
    teams = await teams_of(game)
    if teams is None or teams.plan.method is not method:
        raise Refusal(_("The sides are not formed in that way now. The lobby's card shows how."))
    return teams


def is_formed(game: Game) -> bool:
    """Whether everyone has a side, and in a lobby also that the sides are even."""
    sizes = [len(seats) for seats in game.sides.values()]
    is_even = game.number is not None or len(set(sizes)) == 1
    return len(sizes) > 1 and sum(sizes) == game.size and is_even


async def chances(game: Game) -> dict[int, float]:
    if not is_formed(game) or game.status is Status.CANCELLED:
        return {}
    return next(iter(await collect(game.guild_id, hookspecs.chances_of_sides, game)), {})


def sides_shown(game: Game) -> list[object]:
    """The facts of a control's version: who is on which side."""
    return [(seat.player.id, seat.side) for seat in game.seats]
