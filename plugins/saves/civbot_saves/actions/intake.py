"""Takes a save in: the one way for the thread, `/save` and the site."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from civ5save import Save
from civbot import Actor, Refusal, Text, Translator, atomic, joined, lock_guild
from civbot_game import Game, Status, change_game, game_name, get_game, in_alphabet_order
from civbot_saves.actions.attaching import attach, detach_locked
from civbot_saves.answers import Answer, Declined, Verdict, accepted
from civbot_saves.files import digest_of
from civbot_saves.matching import contradicts
from civbot_saves.models import AttachedSave, Upload
from civbot_saves.queries import attached_save, known_steam_ids, names_the_forgotten
from civbot_saves.workers import Busy, check_size, read_and_redact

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
        upload = await _count_attempt(await get_game(actor.guild_id, game_id), actor, offer)
        if upload.turn is not None:  # attached just before a crash
            return accepted(upload.turn)
        check_size(offer.size)
        try:
            save, data = await read_and_redact(await offer.fetch())
        except Busy:
            await upload.delete()  # not the player's fault
            raise
        await _attach_if_fitting(actor, upload, save, data)
    except Declined as declined:
        return declined.answer
    except Refusal as refusal:
        return Answer(Verdict.REFUSED, refusal.reason)
    return accepted(save.turn)


async def _require_uploader(game: Game, actor: Actor) -> None:
    if not game.seat_of(actor.member):
        raise Refusal(_("Only the players of this game can upload a save."))
    if game.status in _CLOSED_TO_SAVES:
        raise Refusal(_CLOSED_TO_SAVES[game.status])
    if await names_the_forgotten(game):
        raise Refusal(_("A player of this game asked to be forgotten, so it takes no saves."))


@atomic
async def _count_attempt(game: Game, actor: Actor, offer: Offer) -> Upload:
    await lock_guild(actor.guild_id)
    if offer.message_id and (begun := await Upload.get_or_none(message_id=offer.message_id)):
        return begun
    await _require_uploader(game, actor)
    now = datetime.now(UTC)
    own = Upload.filter(game_id=game.id, member_id=actor.member.id)
    if await own.filter(at__gt=now - ATTEMPTS_PERIOD).count() >= ATTEMPTS:
        raise Refusal(_("Too many uploads. Try again a little later."))
    return await Upload.create(
        game_id=game.id,
        member_id=actor.member.id,
        at=now,
        filename="".join(filter(str.isprintable, offer.filename))[-LONGEST_FILENAME:],
        message_id=offer.message_id,
    )


async def _attach_if_fitting(actor: Actor, upload: Upload, save: Save, data: bytes) -> None:
    digest = digest_of(data)

    async def work(game: Game) -> None:
        await _require_uploader(game, actor)  # again: much can happen while a file is read
        current = await attached_save(game)
        if await Upload.exists(game_id=game.id, digest=digest):
            is_current = current is not None and current.digest == digest
            text = _("This file has been uploaded before.")
            raise Declined(Verdict.DUPLICATE, text, is_attached=is_current)
        _require_players(save)
        await _claim_identity(game, actor, save, digest)
        await _require_fit(game, save, current)
        if current:
            _require_newer(save, current)
        await attach(game, actor, upload, save, data)

    await change_game(actor.guild_id, upload.game_id, work)


def _require_players(save: Save) -> None:
    if not save.people:
        advice = _(
            "This file has no players yet, like the autosave from a game's very start. "
            "Send a later save, best of all one from after the end."
        )
        raise Declined(Verdict.NOT_ATTACHED, advice)


async def _claim_identity(game: Game, actor: Actor, save: Save, digest: str) -> None:
    """One played game has one number. A rehost takes it over from the cancelled game."""
    others = AttachedSave.filter(guild_id=game.guild_id).exclude(game_id=game.id)
    same = others.filter(identity=save.identity) if save.identity else others.filter(digest=digest)
    if (holder := await same.first()) is None:
        return

    async def release(other: Game) -> None:
        if other.status is not Status.CANCELLED:
            text = _("This save is of another game: {game}.", game=game_name(other))
            raise Declined(Verdict.NOT_ATTACHED, text)
        await detach_locked(other, actor, holder)

    await change_game(game.guild_id, holder.game_id, release)


async def _require_fit(game: Game, save: Save, current: AttachedSave | None) -> None:
    if len(save.people) != len(game.seats):
        why = _(
            "People in the file: {found}. Seats in the game: {expected}.",
            found=len(save.people),
            expected=len(game.seats),
        )
    elif current and current.identity and save.identity not in (None, current.identity):
        why = _(
            "The attached save has another map. If the game was started again, "
            "a moderator can detach that save."
        )
    elif contradicts(game, save.people, await known_steam_ids(game.guild_id)):
        why = _("Most of the picked nations and known Steam accounts are not in the file.")
    else:
        return
    expected = [seat.nation for seat in game.seats if seat.nation]
    lines = [
        _("The players or nations in the file differ from this game's."),
        why,
        _("In the file: {nations}", nations=_listed([player.nation for player in save.people])),
        _("In the game: {nations}", nations=_listed(expected)) if expected else None,
    ]
    raise Declined(Verdict.MISFIT, joined("\n", lines))


def _listed(nations: list[str]) -> Text:
    return joined(", ", (each.name for each in in_alphabet_order(nations)))


def _require_newer(save: Save, current: AttachedSave) -> None:
    if save.turn < current.turn:
        text = _(
            "This is turn {turn}, and the game already has a later save, of turn {attached}.",
            turn=save.turn,
            attached=current.turn,
        )
        raise Declined(Verdict.NOT_ATTACHED, text)
    if save.turn == current.turn and current.victory and not save.result:
        text = _("The attached save is of the same turn, and it also has the result.")
        raise Declined(Verdict.NOT_ATTACHED, text)
