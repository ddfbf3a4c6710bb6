"""A paused game's latest save, for whoever hosts its next evening."""

from civbot import Translator, emit, hookimpl, only_if, select_one
from civbot_game import CardPart, Game
from civbot_saves import attached_save, download_button, is_loadable
from civbot_schedule import hookspecs
from civbot_schedule.models import Pause

_ = Translator(__name__)


@hookimpl
async def pause_part(game: Game) -> CardPart:
    attached = await attached_save(game)
    if attached is None or not is_loadable(attached):
        return CardPart(lines=[_("💾 Drop the last save into this thread, and I will keep it.")])
    # The thread is public and the save is the players' secret, so it is not attached here.
    text = _("💾 The latest save is of turn {turn}. The host loads it.", turn=attached.turn)
    return CardPart(lines=[text], buttons=[download_button(game)])


async def _is_paused(game_id: int) -> bool:
    return bool(await select_one(Pause, "game_id = $1", game_id))


@hookimpl
@only_if(_is_paused)
async def on_save_changed(game_id: int) -> None:
    await emit((await Game.get(id=game_id)).guild_id, hookspecs.on_pause_changed, game_id)
