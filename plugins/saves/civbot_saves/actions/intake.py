"""Takes a save in: the one way for the thread, `/save` and the site."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from tortoise.expressions import Q

from civ5save import Save
from civbot import Actor, Refusal, Translator, atomic, create_row, emit, lock_guild, select_one
from civbot_game import Game, Status, change_game, get_game, rows_of
from civbot_saves import hookspecs
from civbot_saves.actions.anonymising import hide_again
from civbot_saves.actions.asking import ask_about, question, require_waiting
from civbot_saves.actions.attaching import attach
from civbot_saves.actions.fitting import is_evident, require_fit
from civbot_saves.answers import Answer, Declined, Verdict, accepted
from civbot_saves.files import digest_of, is_lost, store, stored_bytes
from civbot_saves.identities import add_missing_fingerprints
from civbot_saves.models import AttachedSave, Upload
from civbot_saves.queries import attached_save
from civbot_saves.workers import Busy, check_size, read_and_redact, read_save

_ = Translator(__name__)

ATTEMPTS = 10
ATTEMPTS_PERIOD = timedelta(hours=24)
LONGEST_FILENAME = 200

_CLOSED_TO_SAVES = {
    Status.GATHERING: _("This game has not started yet."),
    Status.CLOSED: _("This game's ratings are final, so it takes no new saves."),
    Status.CANCELLED: _("This game was cancelled or is closed to saves."),
}


@dataclass(frozen=True)
class Offer:
    """A file that is fetched only if its sender, its size and the game allow."""

    filename: str
    size: int
    fetch: Callable[[], Awaitable[bytes]]
    message_id: int | None = None  # makes a second try at one message count as the first


async def take_save(game_id: int, actor: Actor, offer: Offer) -> Answer:
    try:
        game = await get_game(actor.guild_id, game_id)
        upload = await _count_attempt(game, actor, offer)
        # Otherwise an earlier try got this far before a crash.
        if upload.turn is None and not upload.asked:
            check_size(offer.size)
            try:
                save, data = await read_and_redact(await offer.fetch())
            except Busy:
                await upload.delete()  # not the player's fault
                raise
            if await is_lost(game.id) and await _put_back(game.guild_id, game.id, data):
                text = _("Its file had been lost, and is stored again.")
                raise Declined(Verdict.DUPLICATE, text, is_attached=True)
            await _attach_or_ask(actor, upload, save, data)
    except Declined as declined:
        return declined.answer
    except Refusal as refusal:
        return Answer(Verdict.REFUSED, refusal.reason)
    return accepted(upload.turn) if upload.turn is not None else await question(game, upload)


async def vouch_for(game_id: int, actor: Actor, upload_id: int) -> Answer:
    """Attaches a save that the players were asked about."""
    game = await get_game(actor.guild_id, game_id)
    await _require_uploader(game, actor)
    upload = await require_waiting(game, upload_id)
    data = await stored_bytes(game.guild_id, upload.waiting)
    save = await read_save(data)

    async def work(game: Game) -> None:
        upload = await require_waiting(game, upload_id)  # again: someone may have said no
        await _require_attachable(game, actor, save, data)
        await attach(game, actor, upload, save, data)
        await emit(game.guild_id, hookspecs.on_save_answered, upload_id)

    await change_game(game.guild_id, game.id, work)
    return accepted(save.turn)


async def _require_uploader(game: Game, actor: Actor) -> None:
    # On a closed game, a moderator can put the right save in a wrong one's place.
    if not (actor.is_moderator and game.status is Status.CLOSED):
        if not game.seat_of(actor.member):
            raise Refusal(_("Only the players of this game can upload a save."))
        if game.status in _CLOSED_TO_SAVES:
            raise Refusal(_CLOSED_TO_SAVES[game.status])


@atomic
async def _count_attempt(game: Game, actor: Actor, offer: Offer) -> Upload:
    await lock_guild(actor.guild_id)
    if offer.message_id and (
        begun := await select_one(Upload, "message_id = $1", offer.message_id)
    ):
        return begun
    # A player may bring a lost file back even to a game that takes no new saves.
    if not (game.seat_of(actor.member) and await is_lost(game.id)):
        await _require_uploader(game, actor)
    now = datetime.now(UTC)
    own = [each for each in await rows_of(game, Upload) if each.member_id == actor.member.id]
    if sum(each.at > now - ATTEMPTS_PERIOD for each in own) >= ATTEMPTS:
        raise Refusal(_("Too many uploads. Try again a little later."))
    return await create_row(
        Upload,
        game_id=game.id,
        member_id=actor.member.id,
        at=now,
        filename="".join(filter(str.isprintable, offer.filename))[-LONGEST_FILENAME:],
        message_id=offer.message_id,
    )


@atomic
async def _put_back(guild_id: int, game_id: int, data: bytes) -> bool:
    """Stores the file if it is the very one that the game has lost."""
    await lock_guild(guild_id)
    digest = digest_of(data)
    # The two differ once a forgotten player has been taken out of the file.
    either = Q(digest=digest) | Q(upload__digest=digest)
    attached = await AttachedSave.get_or_none(either, game_id=game_id)
    if attached is None or not await is_lost(game_id):
        return False
    await AttachedSave.filter(id=attached.id).update(digest=digest)
    await hide_again(attached)
    await store(guild_id, digest, data)
    return True


class _InDoubt(Exception):
    """Rolls the transaction back, so that a save which is only asked about changes nothing."""


async def _attach_or_ask(actor: Actor, upload: Upload, save: Save, data: bytes) -> None:
    async def work(game: Game) -> None:
        current = await _require_attachable(game, actor, save, data)
        if not await is_evident(game, save, current):
            raise _InDoubt
        await attach(game, actor, upload, save, data)

    await add_missing_fingerprints(actor.guild_id)
    try:
        await change_game(actor.guild_id, upload.game_id, work)
    except _InDoubt:
        await ask_about(actor.guild_id, upload, save, data)


async def _require_attachable(
    game: Game, actor: Actor, save: Save, data: bytes
) -> AttachedSave | None:
    """Returns the save that this one would replace."""
    await _require_uploader(game, actor)  # again: much can happen while a file is read
    current = await attached_save(game)
    await require_fit(game, actor, save, digest_of(data), current)
    return current
