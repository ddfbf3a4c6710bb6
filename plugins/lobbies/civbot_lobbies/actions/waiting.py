"""The line for a full lobby."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime

from civbot import Actor, Member, Refusal, Translator, call, emit, marks, select
from civbot_game import (
    Game,
    Status,
    change_game,
    create_game,
    free_seat,
    game_action,
    join,
    load_game,
    record,
    redraw,
    require_status,
)
from civbot_game import hookspecs as game_hooks
from civbot_lobbies import hookspecs
from civbot_lobbies.actions.rows import set_standing, set_terms
from civbot_lobbies.models import Standing
from civbot_lobbies.queries import terms_of, waitlist_of

_ = Translator(__name__)

LONGEST_LINE = 20


@game_action(Status.GATHERING)
async def join_or_wait(game: Game, actor: Actor) -> int:
    """Seats the actor in a lobby and returns 0, or puts them in line and returns their number."""
    if game.seat_of(actor.member):
        raise Refusal(_("You are already in this game."))
    if not game.is_full:
        await join(game.id, actor)
        return 0
    line = [member.id for member in await waitlist_of(game)]
    if actor.member.id in line:
        return line.index(actor.member.id) + 1
    if len(line) >= LONGEST_LINE:
        raise Refusal(_("The waitlist is full too. Open another lobby with `/game create`."))
    # Whoever could not take a seat hears it now, and not after an hour in line.
    await call(game.guild_id, game_hooks.player_seating, game, actor.member, actor)
    await set_standing(game, actor.member, waiting_since=datetime.now(UTC))
    return len(line) + 1


async def stop_waiting(game_id: int, actor: Actor) -> None:
    async def leave_line(game: Game) -> None:
        own = Standing.filter(game_id=game.id, member_id=actor.member.id)
        if not await own.filter(waiting_since__isnull=False).update(waiting_since=None):
            raise Refusal(_("You are not on this waitlist."))

    await change_game(actor.guild_id, game_id, leave_line)


async def seat_the_waiting(game: Game) -> None:
    """Fills a locked lobby from its line. It is one transaction, so nobody can push in."""
    for member in await waitlist_of(game) if game.times_filled and not game.is_full else ():
        await set_standing(game, member, waiting_since=None)
        with suppress(Refusal):  # `player_seating` says no before anything is written
            await join(game.id, Actor(member))
        if game.seat_of(member):
            now = datetime.now(UTC).isoformat()
            await emit(game.guild_id, hookspecs.on_seat_given, game.id, member.id, now)
        else:
            await record(game, None, "passed_over", [member], tell=True)
        if game.is_full:
            return


async def pass_over(guild_id: int, game_id: int, member: Member) -> None:
    """Gives the next in line the seat of someone who turned out to be gone."""

    async def unseat(game: Game) -> None:
        if game.status is Status.GATHERING and game.seat_of(member):
            await record(game, None, "passed_over", [member], tell=True)
            await free_seat(game, member)

    await change_game(guild_id, game_id, unseat)


async def leave_all_lines(members: Sequence[Member]) -> None:
    """They have found a game to play."""
    ids = [member.id for member in members]
    in_line = f"member_id IN ({marks(ids)}) AND waiting_since IS NOT NULL"
    if waiting := await select(Standing, in_line, *ids):
        await Standing.filter(id__in=[each.id for each in waiting]).update(waiting_since=None)
        game_ids, open_ = {each.game_id for each in waiting}, (Status.GATHERING, Status.ONGOING)
        for game in await Game.filter(id__in=game_ids, status__in=open_):
            await redraw(game)


async def join_sequel(game_id: int, actor: Actor) -> int:
    """Like `join_or_wait`, in the lobby for those whom a game left waiting. The first opens it."""

    async def enter(game: Game) -> int:
        require_status(game, [Status.ONGOING])
        if game.seat_of(actor.member):
            raise Refusal(_("You are already in this game."))
        sequel_id = (await terms_of(game)).sequel_id
        if sequel_id and (await load_game(sequel_id, seats=False)).status is Status.GATHERING:
            return await join_or_wait(sequel_id, actor)

        async def alike(sequel: Game, host: Actor) -> None:
            sequel.mirror = game.mirror
            await call(game.guild_id, hookspecs.sequel_opening, game, sequel, host)
            await set_terms(game, sequel_id=sequel.id)

        await create_game(actor, game.channel_id, game.size, game.rules, game.rated, prepare=alike)
        return 0

    return await change_game(actor.guild_id, game_id, enter)
