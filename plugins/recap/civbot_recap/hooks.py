"""Keeps a recap in step with its game, which moderators can change after it has closed."""

from civbot import Translator, emit, hookimpl, only_if, outdate_posts, select_one
from civbot.discord import Post, shown_keys
from civbot_game import Game, Status, game_name, load_game
from civbot_recap import hookspecs
from civbot_recap.cog import recap_key, recap_post
from civbot_recap.records import keep_feats
from civbot_saves import attached_save, names_the_forgotten

_ = Translator(__name__)


@hookimpl
async def on_game_status(game_id: int) -> None:
    """Imported games and those closed while the plugin was off never come here."""
    if game := await Game.get_or_none(id=game_id, status=Status.CLOSED):
        await _tell(game)


async def _changed_after_closing(game_id: int) -> Game | None:
    """A card that is only redrawn, or a save that is only read again, does not count."""
    return await select_one(Game, "id = $1 AND changed_at > closed_at", game_id)


@hookimpl
@only_if(_changed_after_closing)
async def on_game_changed(game_id: int) -> None:
    if (game := await _changed_after_closing(game_id)) and game.status is Status.CLOSED:
        await _tell(game)


@hookimpl
async def on_save_changed(game_id: int) -> None:
    if game := await Game.get_or_none(id=game_id, status=Status.CLOSED):
        await outdate_posts(game.guild_id, [recap_key(game.id)])


async def _tell(game: Game) -> None:
    """Has the recap rewritten, or posted if there has been none."""
    key = recap_key(game.id)
    if key in await shown_keys(key):
        await outdate_posts(game.guild_id, [key])
    else:
        await emit(game.guild_id, hookspecs.on_recap_due, game.id, 0)


@hookimpl
async def revised_post(key: str) -> Post | None:
    """A recap with nothing to tell becomes a note, since a deleted one could not come back."""
    game = await load_game(int(key.removeprefix("recap:")))
    attached = await attached_save(game)
    if attached is None:
        if await names_the_forgotten(game):
            return None
        await keep_feats(game, {})
    if game.voided:
        return Post(_("{game} was voided, so it has no recap.", game=game_name(game)))
    if attached is None:
        return Post(_("{game} has no recap: its save was detached.", game=game_name(game)))
    return await recap_post(game, attached)
