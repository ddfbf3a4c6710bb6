"""Matching a save's players to seats, and taking its result."""

from collections.abc import Sequence

from civbot import Actor, Refusal, Translator, atomic, emit
from civbot_game import (
    Game,
    Status,
    change_game,
    finish,
    game_action,
    get_game,
    get_seat,
    record,
    reopen,
    require_participant_or_moderator,
    set_save_nations,
    want_substitute,
    withdraw_substitution,
)
from civbot_saves import hookspecs
from civbot_saves.actions.steam import link_confirmed
from civbot_saves.matching import match
from civbot_saves.models import AttachedSave, Basis, SavePlayer
from civbot_saves.queries import OPEN, attached_save, known_steam_ids, require_save
from civbot_saves.results import contradiction, proposal

_ = Translator(__name__)


async def seat_the_obvious(game: Game, actor: Actor | None, players: Sequence[SavePlayer]) -> None:
    """Matches whom it can in a locked game, and gives each seat its nation from the save."""
    doubted_before = {player.doubted for player in players}
    match(game, players, await known_steam_ids(game.guild_id))
    await store_players(game, players)
    await set_save_nations(game, {p.seat_id: p.nation for p in players if p.seat_id})
    newly_doubted = {player.doubted for player in players} - doubted_before
    for seat in game.seats:
        if seat.position in newly_doubted and not seat.wants_substitute:
            await want_substitute(game, actor, seat, None)


async def store_players(game: Game, players: Sequence[SavePlayer]) -> None:
    """Two queries however many they are: on SQLite the whole bot waits for a transaction."""
    await SavePlayer.filter(save_file_id=players[0].save_file_id).delete()
    await SavePlayer.bulk_create(players)
    await emit(game.guild_id, hookspecs.on_save_changed, game.id)


async def review_matches(game: Game) -> bool:
    """A new pick, substitute or Steam id may have made someone obvious. True if it has."""
    attached = await attached_save(game) if game.status in OPEN else None
    if attached is None or not attached.unmatched:
        return False
    rows = SavePlayer.filter(save_file_id=attached.id)
    stored = await rows.values_list("seat_id", "doubted")
    match(game, list(attached.players), await known_steam_ids(game.guild_id))
    # Each change brings us here again, so there must be none when nothing is new.
    if stored == [(player.seat_id, player.doubted) for player in attached.players]:
        return False
    await change_game(game.guild_id, game.id, _review_locked)
    return True


async def _review_locked(game: Game) -> None:
    if game.status in OPEN and (attached := await attached_save(game)):
        await seat_the_obvious(game, None, list(attached.players))


def get_player(attached: AttachedSave, slot: int) -> SavePlayer:
    for player in attached.players:
        if player.slot == slot:
            return player
    raise Refusal(_("The save has no such player."))


@atomic
async def choose_seat(
    game_id: int, actor: Actor, upload_id: int, slot: int, seat_id: int | None
) -> bool:
    """Matches a save's player by hand, or with no seat takes their match back.

    Returns whether that also confirmed a Steam account.
    """
    player, doubted = await _reseat(game_id, actor, upload_id, slot, seat_id)
    if seat_id is None:
        return False
    game = await get_game(actor.guild_id, game_id)
    seat = get_seat(game, seat_id)
    if not (actor.is_moderator or seat.player.id == actor.member.id):
        return False
    if doubted == seat.position and seat.wants_substitute:  # it was only a second account
        await withdraw_substitution(game_id, actor, seat_id)
    return await link_confirmed(await require_save(game, upload_id), player, seat)


@game_action(*OPEN)
async def _reseat(
    game: Game, actor: Actor, upload_id: int, slot: int, seat_id: int | None
) -> tuple[SavePlayer, int | None]:
    """Returns the player, and the position that was in doubt for them until now."""
    require_participant_or_moderator(game, actor)
    attached = await require_save(game, upload_id)
    player = get_player(attached, slot)
    seat, doubted = None if seat_id is None else get_seat(game, seat_id), player.doubted
    for other in attached.players:
        if seat and other.seat_id == seat.id:
            other.seat_id = other.basis = None
    player.seat_id, player.basis, player.doubted = seat_id, Basis.CHOSEN, None
    if seat and len(attached.unmatched) == 1:
        attached.unmatched[0].basis = None  # the last one needs no choosing
    await record(game, actor, "save_matched", [seat.player] if seat else [], nation=player.nation)
    await seat_the_obvious(game, actor, list(attached.players))
    return player, doubted


@atomic
async def accept_result(game_id: int, actor: Actor, upload_id: int) -> None:
    """Finishes the game as its save says. A moderator can also put that in place of a result."""

    async def proposed(game: Game) -> AttachedSave:
        require_participant_or_moderator(game, actor)
        return await require_save(game, upload_id)

    attached = await change_game(actor.guild_id, game_id, proposed)  # holds the lock from here on
    game = await get_game(actor.guild_id, game_id)
    result = proposal(attached)
    if result is None:
        raise Refusal(_("The save gives no result to confirm."))
    if game.status is Status.FINISHED and contradiction(game, attached):
        await reopen(game_id, actor)
    await finish(game_id, actor, result)
