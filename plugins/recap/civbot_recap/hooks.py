"""Keeps a recap in step with its game, which moderators can change after it has closed."""

import logging
from datetime import UTC, datetime, timedelta

from civbot import (
    Posted,
    Refusal,
    Translator,
    call,
    emit,
    emit_later,
    hookimpl,
    joined,
    only_if,
    outdate_posts,
)
from civbot.discord import Post
from civbot_game import Game, Status, game_name, load_game
from civbot_recap import hookspecs
from civbot_recap.cog import recap_key, recap_post, study
from civbot_recap.models import Told
from civbot_recap.records import keep_feats
from civbot_saves import AttachedSave, Busy, attached_save, names_the_forgotten

_ = Translator(__name__)
log = logging.getLogger(__name__)

# Older games get no late recap, since it would reopen an archived thread that nobody reads.
NEWS_FOR = timedelta(days=6)
PAUSE = timedelta(seconds=5)


async def _closed(game_id: int) -> Game | None:
    game = await load_game(game_id, seats=False)
    return game if game.status is Status.CLOSED else None


@hookimpl
@only_if(_closed)
async def on_game_status(game_id: int) -> None:
    """Imported games never come here."""
    if game := await _closed(game_id):
        await _tell(game)


async def _changed_after_closing(game_id: int) -> Game | None:
    """A card that is only redrawn, or a save that is only read again, does not count."""
    game = await load_game(game_id, seats=False)
    return game if game.closed_at and game.changed_at > game.closed_at else None


@hookimpl
@only_if(_changed_after_closing)
async def on_game_changed(game_id: int) -> None:
    if (game := await _changed_after_closing(game_id)) and game.status is Status.CLOSED:
        await _tell(game)


@hookimpl
async def on_save_changed(game_id: int) -> None:
    if game := await _closed(game_id):
        await outdate_posts(game.guild_id, [recap_key(game.id)])


@hookimpl
async def on_plugins_changed(guild_id: int, plugins: list[str], enabled: bool) -> None:
    if not (enabled and "recap" in plugins):
        return
    told = dict(await Told.filter(game__guild_id=guild_id).values_list("game_id", "changed_at"))
    saved = {key for (key,) in await AttachedSave.filter(guild_id=guild_id).values_list("game_id")}
    closed = Game.filter(guild_id=guild_id, status=Status.CLOSED).order_by("ended_at", "id")
    for game_id, changed_at in await closed.values_list("id", "changed_at"):
        if (game_id in told or game_id in saved) and told.get(game_id) != changed_at:
            await emit(guild_id, hookspecs.on_recap_missed, game_id)


@hookimpl
async def on_recap_missed(game_id: int) -> None:
    game, key = await load_game(game_id), recap_key(game_id)
    if game.status is not Status.CLOSED or game.closed_at is None:
        return
    try:
        if not all(await call(game.guild_id, hookspecs.chances_settled, game.guild_id)):
            await emit_later(PAUSE, game.guild_id, hookspecs.on_recap_missed, game.id)
            return
        attached = await attached_save(game)
        if attached:
            await study(game, attached)
        elif not await names_the_forgotten(game):
            await keep_feats(game, {})
    except Busy:
        await emit_later(PAUSE, game.guild_id, hookspecs.on_recap_missed, game.id)
    except Refusal as refusal:
        log.warning("Recaps lack the save of game %s: %s", game.id, refusal)
    else:
        if datetime.now(UTC) - game.closed_at < NEWS_FOR or await Posted.exists(key=key):
            await _tell(game)


async def _tell(game: Game) -> None:
    """Has the recap rewritten, or posted if there has been none."""
    key = recap_key(game.id)
    if await Posted.exists(key=key):  # though its id may have been lost in a crash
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
    try:
        return await recap_post(game, attached)
    except Busy:
        raise
    except Refusal as refusal:  # the file is lost, and the old recap may name a forgotten player
        return Post(joined(": ", [game_name(game), refusal.reason]))
