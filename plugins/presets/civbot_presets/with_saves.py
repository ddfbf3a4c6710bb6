"""Says so when a save's map or speed is not what was agreed."""

from civbot import Refusal, atomic, compose, hookimpl, only_if, select_one
from civbot.discord import Post, hide, show, shown_message
from civbot_game import Game, load_game, move_step_down, redraw
from civbot_presets.models import Agreement
from civbot_presets.queries import agreement_of
from civbot_presets.terms import LONGEST
from civbot_presets.wording import save_warning
from civbot_saves import Busy, attached_save, load_save


async def _has_settings(game_id: int) -> bool:
    return bool(await select_one(Agreement, "game_id = $1", game_id))


@hookimpl
@only_if(_has_settings)
async def on_save_changed(game_id: int) -> None:
    await _compare(await load_game(game_id))


@hookimpl
async def on_terms_changed(game_id: int) -> None:
    await _compare(await load_game(game_id))


async def _compare(game: Game) -> None:
    agreement, key = await agreement_of(game), f"presets:{game.id}:save"
    if agreement and (saved := await _in_save(game, agreement)) != agreement.in_save:
        agreement.in_save = saved
        await _store(game, agreement)
    if not (agreement and (warning := save_warning(agreement))):
        await hide(key)
    elif game.thread_id:
        before = await shown_message(key)
        post = Post(compose("⚠️ {warning}", warning=warning))
        if await show(game.guild_id, key, game.thread_id, post) != before:
            await move_step_down(game)


async def _in_save(game: Game, agreement: Agreement) -> dict[str, str] | None:
    if not (attached := await attached_save(game)):
        return None
    try:
        settings = (await load_save(attached)).settings
    except Busy:
        raise
    except Refusal:  # the stored file is lost, which the saves plugin reports
        return agreement.in_save
    found = {
        "map": settings.map_script,
        "size": settings.world_size.removeprefix("WORLDSIZE_"),
        "speed": settings.speed.removeprefix("GAMESPEED_"),
    }
    return {field: value.replace("\0", "")[: LONGEST["map"]] for field, value in found.items()}


@atomic
async def _store(game: Game, agreement: Agreement) -> None:
    await redraw(game)  # first, since it locks the guild
    await Agreement.filter(id=agreement.id).update(in_save=agreement.in_save)
