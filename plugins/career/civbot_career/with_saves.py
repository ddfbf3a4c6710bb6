"""Copies what a career needs out of each save once, so that showing one opens no file."""

import logging
from datetime import timedelta

from civbot import Refusal, atomic, change_rows, emit, emit_later, hookimpl, only_if, select_one
from civbot_career import hookspecs
from civbot_career.history import OVER
from civbot_career.models import Empire, SavedGame
from civbot_career.subtotals import game_changed
from civbot_game import Game, Status, load_game, rows_of
from civbot_saves import AttachedSave, Busy, attached_save, load_save, names_the_forgotten

log = logging.getLogger(__name__)

WHEN_BUSY = timedelta(minutes=1)


async def _may_affect_copy(game_id: int) -> bool:
    """Until the end there is nothing to copy, but a restored game may have a copy to lose."""
    if (game := await load_game(game_id, seats=False)).status in OVER:
        return True
    copy = await select_one(SavedGame, "game_id = $1", game_id)
    return bool(copy or await rows_of(game, AttachedSave))  # or one is being made


@hookimpl
@only_if(_may_affect_copy)
async def on_game_status(game_id: int) -> None:
    """A save that closed its game has been copied already."""
    game = await load_game(game_id)
    if not (game.status is Status.CLOSED and await select_one(Empire, "game_id = $1", game_id)):
        await _copy(game)


@hookimpl
async def on_save_changed(game_id: int) -> None:
    await _copy(await load_game(game_id))


@hookimpl
async def on_production_stale(game_id: int) -> None:
    await _copy(await load_game(game_id))


@hookimpl
async def on_connected(guild_id: int) -> None:
    """Tries again the saves that could not be read."""
    attached, copied = await _digests(guild_id)
    await _mark_stale(guild_id, attached ^ copied)


@hookimpl
async def on_plugins_changed(guild_id: int, plugins: list[str], enabled: bool) -> None:
    """Copies every save again: one may have been reread while this plugin was off."""
    if enabled and {"career", "saves"}.intersection(plugins):
        attached, copied = await _digests(guild_id)
        await _mark_stale(guild_id, attached | copied)


async def _digests(guild_id: int) -> tuple[set[tuple[int, str]], set[tuple[int, str]]]:
    """The saves that count and the saves that were copied, each with its game's id."""
    attached = AttachedSave.filter(guild_id=guild_id, game__status__in=OVER)
    copied = SavedGame.filter(game__guild_id=guild_id)
    columns = ("game_id", "digest")
    return set(await attached.values_list(*columns)), set(await copied.values_list(*columns))


async def _mark_stale(guild_id: int, saves: set[tuple[int, str]]) -> None:
    for game_id, _digest in sorted(saves, reverse=True):
        await emit(guild_id, hookspecs.on_production_stale, game_id)


async def _copy(game: Game) -> None:
    attached = await attached_save(game) if game.status in OVER else None
    if attached is None and await _outlives_its_save(game):
        return
    try:
        is_wanted = game.status is Status.CLOSED
        empires = await _empires(attached) if attached and is_wanted else []
    except Busy:
        await emit_later(WHEN_BUSY, game.guild_id, hookspecs.on_production_stale, game.id)
    except Refusal as refusal:
        log.warning("Careers lack the save of game %s: %s", game.id, refusal)
    else:
        await _replace(game, attached, empires)


async def _outlives_its_save(game: Game) -> bool:
    """The copy names nobody, and the other players keep what they earned in the game."""
    return game.status in OVER and await names_the_forgotten(game)


async def _empires(attached: AttachedSave) -> list[Empire]:
    save = await load_save(attached)
    # The winner may have played on after the victory.
    last_turn = save.result.turn if save.result else save.turn
    nations = {player.slot: player.nation for player in attached.players}
    empires = []
    for person in save.people:
        series = person.series.get("PRODUCTIONPERTURN", ())
        by_turn = [[turn, amount] for turn, amount in series if amount > 0 and turn <= last_turn]
        empires.append(
            Empire(
                game_id=attached.game_id,
                nation=nations.get(person.slot, ""),
                seat_id=attached.seat_ids.get(person.slot),
                eliminated_turn=person.eliminated_turn,
                production=sum(amount for _turn, amount in by_turn),
                by_turn=by_turn,
            )
        )
    return empires


@atomic
async def _replace(game: Game, attached: AttachedSave | None, empires: list[Empire]) -> None:
    await game_changed(game)
    for table in ("career_saved_game", "career_empire"):
        await change_rows(f"DELETE FROM {table} WHERE game_id = $1", game.id)
    if attached:
        is_final = attached.victory_turn is not None
        turn = attached.victory_turn if is_final else attached.turn
        await SavedGame.create(game=game, digest=attached.digest, turn=turn, is_final=is_final)
        await Empire.bulk_create(empires)
