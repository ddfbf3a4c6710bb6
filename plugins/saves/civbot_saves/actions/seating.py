"""Matching a save's players to seats, and taking its result."""

from collections.abc import Sequence

from civbot import Actor, Refusal, Translator, change_rows, emit, require_unchanged
from civbot_game import (
    Correction,
    Game,
    Seat,
    Status,
    change_game,
    correct,
    finish,
    follow_save,
    game_action,
    get_seat,
    record,
    reopen,
    require_line_up,
    require_participant_or_moderator,
    require_status,
    set_save_calls,
    set_save_nations,
)
from civbot_saves import hookspecs
from civbot_saves.actions.anonymising import hide_the_forgotten
from civbot_saves.actions.steam import link_confirmed, unlink_mistaken
from civbot_saves.matching import match
from civbot_saves.models import AttachedSave, Basis, SavePlayer
from civbot_saves.queries import OPEN, attached_save, known_steam_ids, require_save
from civbot_saves.results import contradiction, proposal
from civbot_saves.shown import require_proposal, roster

_ = Translator(__name__)


async def seat_the_obvious(game: Game, actor: Actor | None, players: Sequence[SavePlayer]) -> None:
    """Matches whom it can in a locked game, and gives each seat its nation from the save."""
    doubted_before = {player.doubted for player in players}
    match(game, players, await known_steam_ids(game.guild_id))
    await store_players(game, players)
    await set_save_nations(game, {p.seat_id: p.nation for p in players if p.seat_id})
    doubted = {player.doubted for player in players if player.doubted}
    await set_save_calls(game, actor, doubted, new=doubted - doubted_before)
    await follow_save(game)


async def store_players(game: Game, players: Sequence[SavePlayer]) -> None:
    """Two queries however many they are: on SQLite the whole bot waits for a transaction."""
    await hide_the_forgotten(game, players)
    await change_rows("DELETE FROM saves_player WHERE save_file_id = $1", players[0].save_file_id)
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
    # Each change of the game calls this again, so it must change nothing unless needed.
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


def require_matcher(game: Game, actor: Actor) -> None:
    require_participant_or_moderator(game, actor)
    require_status(game, [*OPEN, Status.CLOSED] if actor.is_moderator else OPEN)


@game_action(*Status)
async def choose_seat(
    game: Game, actor: Actor, upload_id: int, slot: int, seat_id: int | None
) -> bool:
    """Matches a save's player by hand, or with no seat takes their match back.

    Returns whether that also confirmed a Steam account.
    """
    require_matcher(game, actor)
    attached = await require_save(game, upload_id)
    player, seat = get_player(attached, slot), None if seat_id is None else get_seat(game, seat_id)
    displaced = [p for p in attached.players if seat and p.seat_id == seat.id and p is not player]
    require_line_up(game, actor)
    if player.seat_id != seat_id:
        slots = [each.slot for each in (player, *displaced)]
        require_unchanged(actor, attached.matches, slots, roster(game, attached))
        if any(each.won for each in (player, *displaced)):
            _require_second_voice(game, actor, attached)
    winning = {each.seat_id for each in attached.players if each.won} - {None}
    # Whoever was "the last one left" was so only because of the match that is taken back.
    inferred = [p for p in attached.players if seat is None and p.basis is Basis.LAST]
    for other in (*displaced, *inferred):
        other.seat_id = other.basis = None
    player.seat_id, player.basis, player.doubted = seat_id, Basis.CHOSEN, None
    if seat and len(attached.unmatched) == 1:
        attached.unmatched[0].basis = None  # the last one needs no choosing
    await unlink_mistaken(game, actor, [player, *displaced])
    # The nations of the freed seats go first, or they would bring the old matches back.
    await set_save_nations(game, {p.seat_id: p.nation for p in attached.players if p.seat_id})
    moves_win = not winning <= {each.seat_id for each in attached.players if each.won}
    await _record_match(game, actor, player, seat, tell=bool(displaced), moves_win=moves_win)
    await seat_the_obvious(game, actor, list(attached.players))
    if seat and (actor.is_moderator or seat.player.id == actor.member.id):
        return await link_confirmed(actor, attached, player, seat)
    return False


def _require_second_voice(game: Game, actor: Actor, attached: AttachedSave) -> None:
    """Or one player could turn the save that refutes their report into its confirmation."""
    is_reporter = game.reported_by_id == actor.member.id and not actor.is_moderator
    if is_reporter and contradiction(game, attached):
        raise Refusal(
            _(
                "The save contradicts the result that you reported, so another player or a "
                "moderator has to say who its winner is."
            )
        )


async def _record_match(
    game: Game, actor: Actor, player: SavePlayer, seat: Seat | None, tell: bool, moves_win: bool
) -> None:
    """Only a claim of a free nation for oneself, before any result, concerns nobody else."""
    tell = tell or game.has_result or seat is None or seat.player.id != actor.member.id
    players = [seat.player] if seat else []
    facts = {"nation": player.nation, "moves_win": moves_win and not actor.is_moderator}
    await record(game, actor, "save_matched", players, notable=False, tell=tell, **facts)


@game_action(*OPEN, Status.CLOSED)
async def accept_result(game: Game, actor: Actor, upload_id: int) -> None:
    """Finishes the game as its save says. A moderator can also put that in place of a result."""
    require_matcher(game, actor)
    attached = await require_save(game, upload_id)
    require_proposal(game, actor, attached)
    result = proposal(game, attached)
    if result is None:
        raise Refusal(_("The save gives no result to confirm."))
    if game.status is Status.CLOSED and contradiction(game, attached):
        correction = Correction(result.victory, result.places, from_save=True)
        await correct(game.id, actor, correction, str(_("Result in the save")))
        return
    if contradiction(game, attached):
        await reopen(game.id, actor)
    await finish(game.id, actor, result)
