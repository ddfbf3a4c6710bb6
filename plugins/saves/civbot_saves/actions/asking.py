"""A save that nothing shows to be the game's waits for a player's word, and changes nothing."""

from datetime import timedelta

from civ5save import Save
from civbot import Actor, Refusal, Translator, atomic, emit, emit_later, joined, lock_guild
from civbot_game import Game, get_game, redraw, require_participant_or_moderator
from civbot_saves import hookspecs
from civbot_saves.actions.fitting import found_and_expected, people_in
from civbot_saves.answers import Answer, Verdict
from civbot_saves.files import digest_of, store
from civbot_saves.models import Upload

_ = Translator(__name__)

WAIT_FOR_ANSWER = timedelta(hours=24)


@atomic
async def ask_about(guild_id: int, upload: Upload, save: Save, data: bytes) -> None:
    await lock_guild(guild_id)
    upload.asked, upload.waiting, upload.found = True, digest_of(data), people_in(save)
    await upload.save()
    await emit_later(WAIT_FOR_ANSWER, guild_id, hookspecs.on_save_unanswered, upload.id)
    await redraw(await Game.get(id=upload.game_id))
    await store(guild_id, upload.waiting, data)


async def question(game: Game, upload: Upload) -> Answer:
    if upload.found is None:
        return Answer(Verdict.NOT_ATTACHED, _("No player said that this save is of this game."))
    lines = [
        _("Too few of this game's players and picks are in the file for me to be sure."),
        await found_and_expected(game, upload.found),
        _("Nothing changes until a player answers."),
    ]
    return Answer(Verdict.ASKED, joined("\n", lines), upload_id=upload.id)


async def require_waiting(game: Game, upload_id: int) -> Upload:
    upload = await Upload.get_or_none(game_id=game.id, id=upload_id) if upload_id < 2**31 else None
    if upload is None or not upload.waiting:
        raise Refusal(_("That save no longer waits for an answer."))
    return upload


@atomic
async def disown(game_id: int, actor: Actor, upload_id: int) -> None:
    """Says that the save is not this game's."""
    await lock_guild(actor.guild_id)
    game = await get_game(actor.guild_id, game_id)
    require_participant_or_moderator(game, actor)
    await stop_asking((await require_waiting(game, upload_id)).id)


@atomic
async def stop_asking(upload_id: int) -> None:
    game = await Game.get(id=(await Upload.get(id=upload_id)).game_id)
    await lock_guild(game.guild_id)
    if digest := (await Upload.get(id=upload_id)).waiting:
        await Upload.filter(id=upload_id).update(waiting="", found=None)
        await emit(game.guild_id, hookspecs.on_save_released, game.guild_id, digest)
        await emit(game.guild_id, hookspecs.on_save_answered, upload_id)
        await redraw(game)
