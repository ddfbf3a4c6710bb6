"""A lobby's name, and who may enter it."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime

from civbot import Actor, Member, Refusal, Translator, call, emit, enrol
from civbot_game import (
    Game,
    Rules,
    Status,
    create_game,
    game_action,
    record,
    require_host_or_moderator,
    runs_lobby,
)
from civbot_game import hookspecs as game_hooks
from civbot_lobbies import hookspecs
from civbot_lobbies.actions.rows import set_standing, set_terms
from civbot_lobbies.queries import Door, door_of, waitlist_of

_ = Translator(__name__)

LONGEST_NAME = 40


async def admit(game: Game, member: Member, actor: Actor, door: Door) -> None:
    """Refuses someone who may not enter. The host's word counts as an invitation."""
    if not (door.removed or (door.by_invitation and not door.invited)):
        return
    if runs_lobby(game, actor):
        await set_standing(game, member, removed=False, invited=door.by_invitation)
    elif door.removed:
        raise Refusal(_("You were removed from this lobby. Only its host can let you back in."))
    else:
        raise Refusal(_("This lobby is by invitation only. Ask its host to invite you."))


async def seatable(members: Iterable[Member], at: datetime) -> list[Member]:
    """Those whom no plugin would keep out of a seat at this time, as a suspension does."""
    able = []
    for member in members:
        with suppress(Refusal):
            await call(member.guild_id, game_hooks.seat_promising, member, Actor(member), at)
            able.append(member)
    return able


def wanted_at(game: Game) -> datetime:
    """When the lobby needs those whom it invites."""
    now = datetime.now(UTC)
    return max(now, game.planned_for or now)


async def open_by_invitation(
    actor: Actor,
    channel_id: int,
    invited: Iterable[Member],
    size: int,
    rules: Rules = Rules.VANILLA,
    rated: bool = True,
    name: str = "",
) -> int:
    """Opens an empty lobby that only these members can join, pings them, and returns its id.

    The actor hosts it without a seat. A `bot_actor` may open any number, which have no host.
    """

    async def prepare(game: Game, actor: Actor) -> None:
        await rename(game.id, actor, name)
        await set_by_invitation(game.id, actor, True)
        await invite(game.id, actor, invited)

    return await create_game(actor, channel_id, size, rules, rated, playing=False, prepare=prepare)


@game_action(Status.GATHERING)
async def rename(game: Game, actor: Actor, name: str) -> None:
    """An empty name removes it."""
    require_host_or_moderator(game, actor)
    name = " ".join(name.replace("\0", "").split())
    if len(name) > LONGEST_NAME:
        raise Refusal(_("A lobby's name has at most 40 characters."))
    game.name = name or None


@game_action(Status.GATHERING)
async def set_by_invitation(game: Game, actor: Actor, by_invitation: bool) -> None:
    require_host_or_moderator(game, actor)
    await set_terms(game, by_invitation=by_invitation)
    for member in [*game.players, *await waitlist_of(game)] if by_invitation else ():
        await set_standing(game, member, invited=True)


@game_action(Status.GATHERING)
async def invite(game: Game, actor: Actor, members: Iterable[Member]) -> None:
    """Lets these members into the lobby and pings them, for its host or a moderator.

    It refuses if `seat_promising` does, but not to a `bot_actor`, who only spares them the ping.
    """
    require_host_or_moderator(game, actor)
    new = []
    for member in [await enrol(each) for each in members]:
        if not actor.is_bot:
            await call(game.guild_id, game_hooks.seat_promising, member, actor, wanted_at(game))
        if not (game.seat_of(member) or (await door_of(game, member)).invited):
            await set_standing(game, member, invited=True, removed=False)
            new.append(member)
    if new:
        await record(game, actor, "invited", new, tell=False)
        ids, now = [member.id for member in new], datetime.now(UTC).isoformat()
        await emit(game.guild_id, hookspecs.on_invited, game.id, ids, now)


@game_action(Status.GATHERING)
async def uninvite(game: Game, actor: Actor, member: Member) -> None:
    """Takes an invitation back. It refuses if the member has none, or has a seat."""
    require_host_or_moderator(game, actor)
    if game.seat_of(member):
        raise Refusal(_("{player} already has a seat. Use `/game kick`.", player=member.name))
    if not (member.id and (await door_of(game, member)).invited):
        raise Refusal(_("{player} has no invitation to this lobby.", player=member.name))
    await set_standing(game, member, invited=False, waiting_since=None)
    await record(game, actor, "uninvited", [member], tell=False)
