"""Gathering players, and starting."""

import re
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime

from civbot import (
    Actor,
    Member,
    Refusal,
    Translator,
    atomic,
    call,
    create_row,
    enrol,
    guild_settings,
    joined,
    lock_guild,
    marks,
    replace_related,
    require_seen,
    save_rows,
    select_rows,
)
from civbot_game import hookspecs
from civbot_game.actions.change import (
    change_game,
    game_action,
    require_host_or_moderator,
    require_participant,
    require_participant_or_moderator,
)
from civbot_game.actions.deadlines import follow_deadlines
from civbot_game.journal import journal_of, record
from civbot_game.models import Ban, Game, Mode, Occupant, Rules, Seat, Status
from civbot_game.queries import bans_in, require_seat, unbanned_nations
from civbot_game.seating import SEATS
from civbot_game.seeds import new_seed, shuffled
from civbot_game.settings import Settings
from civbot_game.shown import require_lobby

_ = Translator(__name__)

SIZES = range(2, 13)
DEFAULT_SIZE = 6
# 8930 is Civilization V on Steam; then come the lobby's id and, usually, its host's.
STEAM_LINK = re.compile(r"steam://joinlobby/8930/([0-9]{17,20})(?:/([0-9]{17}))?/?")


@atomic
async def create_game(
    actor: Actor,
    channel_id: int | None,
    size: int = DEFAULT_SIZE,
    rules: Rules = Rules.VANILLA,
    rated: bool = True,
    *,
    playing: bool = True,
    prepare: Callable[[Game, Actor], Awaitable[None]] | None = None,
) -> int:
    """Opens a lobby, with its host in the first seat if `playing`, and returns the game's id.

    `prepare` gets the locked lobby before `game_created` does. A `bot_actor` cannot be `playing`,
    and its lobby has no host.
    """
    game = await create_row(
        Game,
        guild_id=actor.guild_id,
        host_id=actor.member.id,
        channel_id=channel_id,
        mode=_mode_for(size),
        size=size,
        rules=rules,
        rated=rated,
        seed=new_seed(),
        changed_at=datetime.now(UTC),
    )
    await _open(game.id, actor, playing, prepare)
    return game.id


@game_action(Status.GATHERING)
async def _open(
    game: Game,
    actor: Actor,
    playing: bool,
    prepare: Callable[[Game, Actor], Awaitable[None]] | None,
) -> None:
    if not (actor.is_bot or await _may_host(game, actor.member)):
        raise Refusal(
            _.ngettext(
                "You already host {n} open lobby. Start or cancel it first.",
                "You already host {n} open lobbies. Start or cancel one first.",
                (await guild_settings(game.guild_id, Settings)).lobbies_per_host,
            )
        )
    if playing:
        await _seat(game, actor.member, actor)
    await record(game, actor, "created")
    if prepare:
        await prepare(game, actor)
    await call(game.guild_id, hookspecs.game_created, game)
    await follow_deadlines(game)  # sets the first timer


@game_action(Status.GATHERING)
async def join(game: Game, actor: Actor) -> None:
    """Seats the actor in the lobby. It refuses if the lobby is full or `player_seating` does."""
    if game.seat_of(actor.member):
        raise Refusal(_("You are already in this game."))
    await _seat(game, actor.member, actor)
    await record(game, actor, "joined", [actor.member])


@game_action(Status.GATHERING)
async def leave(game: Game, actor: Actor) -> None:
    """Takes the actor out of the lobby, which is cancelled if nobody is left."""
    require_participant(game, actor)
    await record(game, actor, "left", [actor.member])
    await free_seat(game, actor.member)


@game_action(Status.GATHERING)
async def add_player(game: Game, actor: Actor, member: Member) -> None:
    """Seats a member in the lobby, for its host or a moderator."""
    require_host_or_moderator(game, actor)
    if game.seat_of(member):
        raise Refusal(_("{player} is already in this game.", player=member.name))
    member = await enrol(member)
    await _seat(game, member, actor)
    await record(game, actor, "added", [member], notable=actor.is_moderator)


@game_action(Status.GATHERING)
async def kick(game: Game, actor: Actor, member: Member) -> None:
    """Takes a member out of the lobby, for its host or a moderator."""
    require_host_or_moderator(game, actor)
    require_seat(game, member)
    await record(game, actor, "kicked", [member], notable=actor.is_moderator)
    await free_seat(game, member, actor)


@game_action(Status.GATHERING)
async def resize(game: Game, actor: Actor, size: int) -> None:
    """Changes the lobby's number of seats, for its host or a moderator."""
    require_host_or_moderator(game, actor)
    mode = _mode_for(size)
    if size < len(game.seats):
        raise Refusal(
            _.ngettext(
                "{n} player has already joined. Remove someone first.",
                "{n} players have already joined. Remove someone first.",
                len(game.seats),
            )
        )
    was_full = game.is_full
    game.size, game.mode = size, game.mode if game.mode is Mode.TEAMS else mode
    if game.is_full and not was_full:
        await _fill(game)
    await record(game, actor, "resized", size=size)
    await call(game.guild_id, hookspecs.lobby_resized, game)


@game_action(Status.GATHERING)
async def set_rated(game: Game, actor: Actor, rated: bool) -> None:
    require_host_or_moderator(game, actor)
    game.rated = rated
    await record(game, actor, "rated" if rated else "unrated")


@game_action(Status.GATHERING, Status.ONGOING)
async def set_steam_link(game: Game, actor: Actor, link: str) -> None:
    """An empty link removes it."""
    require_participant_or_moderator(game, actor)
    link = link.strip().strip("<>")
    if link and not STEAM_LINK.fullmatch(link):
        raise Refusal(
            _(
                "That is not a link to a Civilization V lobby. Copy it from the “Join Game” "
                "button of the host's Steam profile: it starts with `steam://joinlobby/8930/`."
            )
        )
    if link != game.steam_link:
        require_seen(actor, game.steam_link, _("Steam lobby link changed"))
    game.steam_link = link
    await record(game, actor, "linked")


@game_action(Status.GATHERING)
async def mark_ready(game: Game, actor: Actor) -> None:
    """Answers the ready check for the actor."""
    require_participant(game, actor)
    await Occupant.filter(id=require_seat(game, actor.member).occupant.id).update(ready=True)


@game_action(Status.GATHERING)
async def start(game: Game, actor: Actor) -> None:
    """Starts a full lobby: shuffles its seats and gives the game its number."""
    await begin(game, actor)


async def begin(game: Game, actor: Actor) -> None:
    """Starts a locked lobby. A plugin with a start button of its own calls it from its action."""
    await _require_startable(game, actor)
    standing = [key for key, member in (await bans_in(game)).items() if member is None]
    await Ban.bulk_create([Ban(game_id=game.id, nation=key) for key in standing])
    order = shuffled(game.seed, game.seats, lambda seat: seat.player.public_id)
    await _renumber(game, order)
    game.number = await next_number(game.guild_id)
    game.status, game.started_at, game.planned_for = Status.ONGOING, datetime.now(UTC), None
    await save_rows([game])
    ids = [player.public_id for player in game.players]
    await record(game, actor, "started", game.players, notable=True, tell=False, shuffled_by=ids)
    await _leave_other_lobbies(game)
    await call(game.guild_id, hookspecs.game_starting, game)
    if game.mode is Mode.TEAMS and not all(seat.side for seat in game.seats):
        raise Refusal(
            _(
                "This team game has no sides, and the plugin that forms them is switched off. "
                "Ask an admin, or open another lobby."
            )
        )


async def _leave_other_lobbies(started: Game) -> None:
    playing = [player.id for player in started.players]

    async def leave_it(lobby: Game) -> None:
        leaving = [player for player in lobby.players if player.id in playing]
        await record(lobby, None, "moved_on", leaving, tell=True, number=started.number)
        for player in leaving:
            await free_seat(lobby, player)

    lobbies = f"""SELECT id FROM game_game WHERE guild_id = $1 AND status = 'gathering' AND EXISTS
        (SELECT 1 FROM {SEATS} = game_game.id AND member_id IN ({marks(playing, 2)})) ORDER BY id"""
    for (lobby_id,) in await select_rows(lobbies, started.guild_id, *playing):
        await change_game(started.guild_id, lobby_id, leave_it)


async def next_number(guild_id: int) -> int:
    """The guild stays locked until the transaction ends, so nobody else gets the same one."""
    await lock_guild(guild_id)
    [(last,)] = await select_rows("SELECT MAX(number) FROM game_game WHERE guild_id = $1", guild_id)
    return int(last or 0) + 1


async def _require_startable(game: Game, actor: Actor) -> None:
    require_participant_or_moderator(game, actor)
    require_lobby(game, actor)
    if not game.is_full:
        raise Refusal(
            _.ngettext(
                "{n} seat is still free. To start with fewer, the host can resize the lobby "
                "in “My menu”.",
                "{n} seats are still free. To start with fewer, the host can resize the lobby "
                "in “My menu”.",
                game.size - len(game.seats),
            )
        )
    if (await guild_settings(game.guild_id, Settings)).ready_check:
        others = (seat for seat in game.seats if seat.player.id != actor.member.id)
        if waiting := [seat.player.name for seat in others if not seat.occupant.ready]:
            raise Refusal(_("Not ready yet: {names}.", names=joined(", ", waiting)))
    await require_enough_nations(game)


async def require_enough_nations(game: Game) -> None:
    if len(await unbanned_nations(game)) < game.size:
        raise Refusal(_("With these bans there would be fewer nations than players."))


def _mode_for(size: int) -> Mode:
    if size not in SIZES:
        raise Refusal(_("A game has from 2 to 12 players."))
    return Mode.DUEL if size == 2 else Mode.FFA


async def _seat(game: Game, member: Member, actor: Actor) -> None:
    if game.is_full:
        raise Refusal(_("All the seats are taken."))
    await call(game.guild_id, hookspecs.player_seating, game, member, actor)
    seat = await create_row(Seat, game_id=game.id, position=len(game.seats) + 1)
    stay = await create_row(Occupant, seat_id=seat.id, member_id=member.id)
    stay.member = member
    replace_related(seat, "occupants", [stay])
    replace_related(game, "seats", [*game.seats, seat])
    if game.is_full:
        await _fill(game)


async def _fill(game: Game) -> None:
    game.times_filled += 1
    # Being ready for an earlier line-up says nothing about now.
    for stay in game.stays:
        if stay.ready:
            stay.ready = False
            await stay.save(update_fields=["ready"])
    await call(game.guild_id, hookspecs.lobby_filled, game)


async def free_seat(game: Game, member: Member, removed_by: Actor | None = None) -> None:
    """Takes a member out of a locked, open lobby, which is cancelled if nobody is left."""
    await unseat(game, member)
    await call(game.guild_id, hookspecs.seat_freed, game, member, removed_by)
    # One that the bot opened, or whose host does not play, waits on until it expires.
    if not game.seats and (game.host_id == member.id or not await _is_run(game)):
        game.status, game.ended_at = Status.CANCELLED, datetime.now(UTC)
        await record(game, None, "cancelled")


async def _is_run(game: Game) -> bool:
    return game.host_id is not None or any(not e.actor for e in await journal_of(game, "created"))


async def unseat(game: Game, member: Member) -> None:
    leaving = require_seat(game, member)
    staying = [seat for seat in game.seats if seat is not leaving]
    await leaving.delete()
    await Ban.filter(game_id=game.id, member_id=member.id).delete()
    await _renumber(game, staying)
    if game.host_id == member.id and staying:
        able = [seat.player.id for seat in staying if await _may_host(game, seat.player)]
        game.host_id = next(iter(able), None)


async def _may_host(game: Game, member: Member) -> bool:
    others = """SELECT id FROM game_game
        WHERE guild_id = $1 AND status = 'gathering' AND host_id = $2 AND id <> $3"""
    hosted = await select_rows(others, game.guild_id, member.id, game.id)
    return len(hosted) < (await guild_settings(game.guild_id, Settings)).lobbies_per_host


async def _renumber(game: Game, order: list[Seat]) -> None:
    for position, seat in enumerate(order, 1):
        seat.position = position
    await save_rows(order, "position")
    replace_related(game, "seats", order)
