"""Making a lobby a team game, and forming its sides."""

from collections.abc import Collection

from civbot import (
    Actor,
    Refusal,
    Role,
    Translator,
    call,
    guild_settings,
    joined,
    require_seen,
)
from civbot_game import (
    Game,
    Mode,
    Seat,
    Status,
    game_action,
    join,
    line_up_text,
    record,
    require_host_or_moderator,
    require_seat,
    resize,
    runs_lobby,
    set_sides,
)
from civbot_teams import hookspecs
from civbot_teams.forming import SHAPES, balanced, dealt
from civbot_teams.models import Method, Plan
from civbot_teams.queries import Teams, is_formed, require_teams, sides_shown, teams_of
from civbot_teams.settings import Settings
from civbot_teams.wording import obstacle

_ = Translator(__name__)


@game_action(Status.GATHERING)
async def make_teams(game: Game, actor: Actor, shape: str, method: Method | None = None) -> None:
    """Makes a lobby a team game such as `2v2`, of that size, for its host or a moderator.

    Without a `method` it keeps its own, or gets the server's usual one.
    """
    require_host_or_moderator(game, actor)
    if shape not in SHAPES:
        raise Refusal(_("Teams can be: {shapes}.", shapes=joined(", ", SHAPES)))
    before, usual = await teams_of(game), (await guild_settings(game.guild_id, Settings)).sides
    method = method or (before.plan.method if before else Method(usual))
    sides, size = SHAPES[shape].sides, SHAPES[shape].size
    await Plan.update_or_create({"sides": sides, "method": method}, game_id=game.id)
    await set_sides(game, {s.id: None for s in game.seats if s.side and s.side > sides})
    game.mode = Mode.TEAMS
    await record(game, actor, "teams_planned", shape=shape, method=method)
    if size == game.size:
        await arrange(game)
    else:
        await resize(game.id, actor, size)


@game_action(Status.GATHERING)
async def choose_method(game: Game, actor: Actor, method: Method) -> None:
    require_host_or_moderator(game, actor)
    if not (teams := await teams_of(game)):
        raise Refusal(_("This is not a team game. Choose its teams first, such as 2v2."))
    await make_teams(game.id, actor, str(teams.shape), method)


@game_action(Status.GATHERING)
async def drop_teams(game: Game, actor: Actor) -> None:
    require_host_or_moderator(game, actor)
    if game.mode is Mode.TEAMS:
        game.mode = Mode.FFA
        await Plan.filter(game_id=game.id).delete()
        await set_sides(game, dict.fromkeys(seat.id for seat in game.seats))
        await record(game, actor, "teams_dropped")


def require_even(teams: Teams) -> None:
    if not teams.is_even:
        sizes = [str(shape.size) for shape in SHAPES.values() if shape.sides == teams.plan.sides]
        raise Refusal(
            _(
                "The sides must be even, so this lobby can have these numbers of seats: {sizes}. "
                "`/teams` changes the teams.",
                sizes=joined(", ", sizes),
            )
        )


async def arrange(game: Game) -> None:
    """Forms a locked lobby's sides afresh, after its players or its plan have changed."""
    teams = await teams_of(game)
    if teams is None or teams.plan.method is Method.CHOSEN or not teams.is_even:
        return
    plan, ids = teams.plan, [seat.id for seat in game.seats]
    sides: dict[int, int] = {}
    if game.is_full and plan.method is Method.BALANCED:
        sides = dict(zip(ids, balanced(await _strengths(game), plan.sides), strict=True))
    elif game.is_full and plan.method is Method.CAPTAINS:
        if len(plan.captains) != plan.sides or not set(plan.captains) <= set(ids):
            await _appoint(teams, game.seats)
        sides = {key: side for side, key in enumerate(plan.captains, 1)}
    await set_sides(game, {key: sides.get(key) for key in ids})


async def _strengths(game: Game) -> list[float]:
    answers = await call(game.guild_id, hookspecs.seat_strengths, game)
    return next(iter(answers), [0.0] * len(game.seats))


async def _appoint(teams: Teams, among: Collection[Seat]) -> None:
    """The strongest are the captains, and the weakest of those picks first."""
    strength = dict(zip(teams.game.seats, await _strengths(teams.game), strict=True))
    best = sorted(among, key=lambda seat: -strength[seat])[: teams.plan.sides]
    teams.plan.captains = [seat.id for seat in sorted(best, key=strength.__getitem__)]
    await teams.plan.save()


def _seats(game: Game, member_ids: Collection[int]) -> list[Seat]:
    seats = [seat for seat in game.seats if seat.player.id in member_ids]
    if len(seats) < len(set(member_ids)):
        raise Refusal(_("That player is no longer in this game."))
    return seats


@game_action(Status.GATHERING)
async def name_captains(game: Game, actor: Actor, member_ids: Collection[int]) -> None:
    """The picking begins again."""
    require_host_or_moderator(game, actor)
    teams, seats = await require_teams(game, Method.CAPTAINS), _seats(game, member_ids)
    if len(seats) != teams.plan.sides:
        raise Refusal(_("Choose one captain for each side: {n}.", n=teams.plan.sides))
    await _appoint(teams, seats)
    await arrange(game)
    await record(game, actor, "captains_named", [seat.player for seat in seats], tell=False)


@game_action(Status.GATHERING)
async def pick_player(game: Game, actor: Actor, member_id: int) -> None:
    """For the captain whose turn it is. The host or a moderator can stand in, unless a rival."""
    teams = await require_teams(game, Method.CAPTAINS)
    require_seen(actor, sides_shown(game), line_up_text(game))
    if (picker := teams.picker) is None:
        raise Refusal(_("Nobody is to be picked now."))
    if not may_pick(teams, actor):
        raise Refusal(_("{player} picks now.", player=game.name_of(picker.player)))
    [seat] = _seats(game, [member_id])
    if seat.side:
        raise Refusal(_("{player} already has a side.", player=game.name_of(seat.player)))
    await set_sides(game, {seat.id: picker.side})
    await record(game, actor, "side_taken", [seat.player], tell=False, side=picker.side)
    if len(set(teams.turns_left)) == 1:  # no choice is left
        await set_sides(game, dict.fromkeys((each.id for each in teams.free), teams.turns_left[0]))


def may_pick(teams: Teams, actor: Actor) -> bool:
    own, picker = teams.game.seat_of(actor.member), teams.picker
    is_rival = own is not None and picker is not None and own.side not in (None, picker.side)
    return picker is not None and (own is picker or runs_lobby(teams.game, actor)) and not is_rival


@game_action(Status.GATHERING)
async def take_side(game: Game, actor: Actor, side: int) -> None:
    """Seats the actor if need be. A side may be too large for a while, so that two can trade."""
    await _require_side(game, side)
    if not game.seat_of(actor.member):
        await join(game.id, actor)
    await _put(game, actor, [require_seat(game, actor.member)], side)


@game_action(Status.GATHERING)
async def put_on_side(game: Game, actor: Actor, side: int, member_ids: Collection[int]) -> None:
    require_host_or_moderator(game, actor)
    await _require_side(game, side)
    await _put(game, actor, _seats(game, member_ids), side)


async def _require_side(game: Game, side: int) -> None:
    if side not in (await require_teams(game, Method.CHOSEN)).numbers:
        raise Refusal(_("This game has no such side."))


async def _put(game: Game, actor: Actor, seats: list[Seat], side: int) -> None:
    if moving := [seat for seat in seats if seat.side != side]:
        await set_sides(game, {seat.id: side for seat in moving})
        await record(game, actor, "side_taken", [s.player for s in moving], tell=False, side=side)


async def settle(teams: Teams) -> None:
    """Gives everyone a side in a game that is starting, whose seats the seed has just ordered."""
    game, plan = teams.game, teams.plan
    require_even(teams)
    if reason := obstacle(teams):
        raise Refusal(joined(" ", [_("The sides are not ready."), reason]))
    drawn = [not seat.side for seat in game.seats]
    sides = dealt([seat.side for seat in game.seats], plan.sides)
    await set_sides(game, {seat.id: side for seat, side in zip(game.seats, sides, strict=True)})
    await record(game, None, "sides_formed", game.players, tell=False, sides=sides, drawn=drawn)


@game_action(Status.ONGOING)
async def exchange_sides(game: Game, actor: Actor, member_ids: Collection[int]) -> None:
    """For a game that was set up in Civilization with other teams than its lobby's."""
    actor.require(Role.MODERATOR)
    require_seen(actor, sides_shown(game), line_up_text(game))
    seats = _seats(game, member_ids)
    if not is_formed(game) or len(seats) != 2 or seats[0].side == seats[1].side:
        raise Refusal(_("Choose two players from different sides."))
    first, second = seats
    await set_sides(game, {first.id: second.side, second.id: first.side})
    await record(game, actor, "sides_exchanged", [s.player for s in seats], notable=True, tell=True)
