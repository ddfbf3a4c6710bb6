"""Follows a lobby's seats, and keeps its deadlines."""

from collections.abc import Callable
from datetime import timedelta

from tortoise import Model

from civbot import (
    Actor,
    Guild,
    Member,
    Text,
    Translator,
    atomic,
    emit_later,
    guild_settings,
    hookimpl,
    only_if,
)
from civbot.discord import client
from civbot_game import Game, Happening, Status, change_game, load_game, redraw
from civbot_game import Settings as GameSettings
from civbot_lobbies import hookspecs
from civbot_lobbies.actions.admission import admit
from civbot_lobbies.actions.deadlines import end_ready_check, start_ready_check, watch_expiry
from civbot_lobbies.actions.pings import FEW, lacking, ping_if_short, ping_soon
from civbot_lobbies.actions.rows import set_standing
from civbot_lobbies.actions.waiting import leave_all_lines, seat_the_waiting
from civbot_lobbies.models import Standing, Terms, Watcher
from civbot_lobbies.queries import door_of, near_expiry, ready_deadline

_ = Translator(__name__)

# Lets the last presses arrive, and the news that the bot or the plugin has been away.
GRACE = timedelta(seconds=4)


@hookimpl
def game_tables() -> list[type[Model]]:
    return [Terms, Standing]


@hookimpl
def journal_texts() -> dict[str, Callable[[Happening], Text]]:
    return {
        "invited": lambda entry: _("Invited: {names}", names=entry.names),
        "uninvited": lambda entry: _("Invitation withdrawn: {names}", names=entry.names),
        "not_ready": lambda entry: _(
            "⏳ Not ready in time, and so out of the lobby: {names}", names=entry.names
        ),
        "passed_over": lambda entry: _(
            "Off the waitlist, as they cannot take a seat now: {names}", names=entry.names
        ),
    }


@hookimpl
async def game_created(game: Game) -> None:
    await watch_expiry(game)
    if not game.seats:
        await ping_if_short(game)


@hookimpl
async def player_seating(game: Game, member: Member, actor: Actor) -> None:
    if game.status is Status.ONGOING:
        await leave_all_lines([member])
    if game.status is not Status.GATHERING:
        return
    door = await door_of(game, member)
    await admit(game, member, actor, door)
    if door.waits:
        await set_standing(game, member, waiting_since=None)
    if door.is_watched and lacking(game) - 1 in FEW:
        await ping_soon(game)


@hookimpl
async def player_barred(member: Member) -> None:
    await leave_all_lines([member])


@hookimpl(trylast=True)  # another plugin may have promised the seat
async def seat_freed(game: Game, member: Member, removed_by: Actor | None) -> None:
    gone = {"waiting_since": None, "ready_until": None}
    if removed_by and not removed_by.is_bot and removed_by.member.id != member.id:
        await set_standing(game, member, removed=True, invited=False, **gone)
    elif game.times_filled:
        await Standing.filter(game_id=game.id, member_id=member.id).update(**gone)
    await _refill(game)


@hookimpl(trylast=True)
async def lobby_resized(game: Game) -> None:
    await _refill(game)


async def _refill(game: Game) -> None:
    await seat_the_waiting(game)
    await ping_if_short(game)


@hookimpl
async def lobby_filled(game: Game) -> None:
    await start_ready_check(game)


@hookimpl
async def game_starting(game: Game) -> None:
    await leave_all_lines(game.players)


@hookimpl
@atomic  # or a crash after moving its own timer would lose the warning
async def on_lobby_idle(game_id: int) -> None:
    game = await load_game(game_id)
    if game.status is Status.GATHERING:
        await watch_expiry(game)
        if await near_expiry(game):
            await redraw(game)


@hookimpl
async def on_ready_due(game_id: int, is_final: bool) -> None:
    game = await load_game(game_id)
    if not await ready_deadline(game):
        return
    if not is_final:
        await emit_later(GRACE, game.guild_id, hookspecs.on_ready_due, game.id, True)
    elif client().get_guild(game.guild_id) and (await Guild.get(id=game.guild_id)).listening:
        await change_game(game.guild_id, game.id, end_ready_check)
    else:  # nobody can press Ready
        await change_game(game.guild_id, game.id, start_ready_check)


async def _is_lobby(game_id: int) -> bool:
    return (await load_game(game_id, seats=False)).status is Status.GATHERING


async def _checks_ready(guild_id: int) -> bool:
    return (await guild_settings(guild_id, GameSettings)).ready_check


async def _is_about_lobbies(plugin: str) -> bool:
    return plugin in ("game", "lobbies")


async def _is_back(plugins: list[str], enabled: bool) -> bool:
    return enabled and "lobbies" in plugins


@hookimpl
@only_if(_is_lobby)
async def on_game_status(game_id: int) -> None:
    """A cancelled lobby was restored."""
    await change_game((await load_game(game_id, seats=False)).guild_id, game_id, _catch_up)


@hookimpl
@only_if(_checks_ready)
async def on_connected(guild_id: int) -> None:
    await _catch_up_all(guild_id)


@hookimpl
@only_if(_is_back)
async def on_plugins_changed(guild_id: int) -> None:
    await _catch_up_all(guild_id)


@hookimpl
@only_if(_is_about_lobbies)
async def on_settings_changed(guild_id: int) -> None:
    await _catch_up_all(guild_id)


async def _catch_up_all(guild_id: int) -> None:
    for game in await Game.filter(guild_id=guild_id, status=Status.GATHERING).order_by("id"):
        await change_game(guild_id, game.id, _catch_up)


async def _catch_up(game: Game) -> None:
    """Nobody loses a seat over a deadline that they could not see or answer."""
    if game.status is Status.GATHERING:
        await seat_the_waiting(game)
        await start_ready_check(game)
        await watch_expiry(game)


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    for standing in await Standing.filter(member_id=old.id):
        kept = await Standing.get_or_none(game_id=standing.game_id, member_id=new.id)
        if kept is None:
            standing.member_id = new.id
            await standing.save()
            continue
        for fact in ("waiting_since", "invited", "removed", "ready_until", "pinged_at"):
            setattr(kept, fact, getattr(kept, fact) or getattr(standing, fact))
        await kept.save()
        await standing.delete()
    if await Watcher.filter(member_id=old.id).delete():
        await Watcher.get_or_create(guild_id=new.guild_id, member_id=new.id)
    for game in await Game.filter(guild_id=new.guild_id, status=Status.GATHERING):
        await redraw(game)
