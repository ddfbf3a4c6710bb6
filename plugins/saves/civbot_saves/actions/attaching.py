"""Attaching a save to a game, reading it again, and detaching it."""

from datetime import UTC, datetime

from civ5save import Save, read
from civbot import Actor, Refusal, Translator, emit, save_rows
from civbot_game import (
    Game,
    Status,
    change_game,
    drop_save_facts,
    game_action,
    record,
)
from civbot_saves import hookspecs
from civbot_saves.actions.seating import seat_the_obvious, store_players
from civbot_saves.actions.steam import take_links_back
from civbot_saves.files import digest_of, store, stored_bytes
from civbot_saves.models import AttachedSave, SavePlayer, SteamLink, Upload
from civbot_saves.queries import OPEN, attached_save, require_save
from civbot_saves.results import VICTORIES, places_in
from civbot_saves.workers import when_idle

_ = Translator(__name__)


async def attach(game: Game, actor: Actor, upload: Upload, save: Save, data: bytes) -> None:
    """Makes this the save of a locked game."""
    upload.turn, upload.digest, upload.waiting, upload.found = save.turn, digest_of(data), "", None
    await save_rows([upload])
    if attached := await attached_save(game):
        earlier = list(attached.players)
        await emit(game.guild_id, hookspecs.on_save_released, game.guild_id, attached.digest)
    else:
        attached, earlier = AttachedSave(guild_id=game.guild_id, game_id=game.id), []
    attached.upload, attached.digest = upload, upload.digest
    attached.identity = save.identity or attached.identity
    game.changed_at = datetime.now(UTC)
    # The save's card names its sender, so the thread is told only if someone else confirmed it.
    is_vouched = upload.member_id != actor.member.id
    await record(game, actor, "save_attached", tell=is_vouched, turn=save.turn)
    await seat_the_obvious(game, actor, await _describe(attached, save, earlier))
    await store(game.guild_id, upload.digest, data)


async def _describe(
    attached: AttachedSave, save: Save, earlier: list[SavePlayer]
) -> list[SavePlayer]:
    """Stores the save's facts and returns its people. Whoever is unchanged keeps their seat."""
    attached.fingerprint = save.fingerprint or attached.fingerprint or ""
    attached.turn, attached.unread = save.turn, list(save.unread)
    attached.victory = VICTORIES[save.result.victory] if save.result else None
    attached.victory_turn = save.result.turn if save.result else None
    await attached.save()
    before = {(player.slot, player.nation): player for player in earlier}
    places, players = places_in(save), []
    for person in save.people:
        player = SavePlayer(
            save_file_id=attached.id,
            slot=person.slot,
            nickname=person.nickname.replace("\0", ""),
            steam_id=person.steam_id,
            nation=person.nation.replace("\0", ""),
            team=person.team,
            won=save.result is not None and person.slot in save.result.slots,
            place=places[person.slot],
            eliminated=not person.alive,
            seat_id=None,
        )
        old = before.get((player.slot, player.nation))
        if old and (old.seat_id or old.doubted) and player.steam_id in (None, old.steam_id):
            player.seat_id, player.basis, player.doubted = old.seat_id, old.basis, old.doubted
        players.append(player)
    return players


async def reread(stored: AttachedSave) -> None:
    """Takes what today's reader finds in the file. A game that is over keeps its seats as is."""
    save = await when_idle(read, await stored_bytes(stored.guild_id, stored.digest))
    if len(save.people) != await SavePlayer.filter(save_file_id=stored.id).count():
        raise Refusal(_("The save now reads with another number of people, so it is left as is."))

    async def work(game: Game) -> None:
        attached = await require_save(game, stored.upload_id)
        same = AttachedSave.filter(guild_id=game.guild_id, identity=save.identity)
        if save.identity and not await same.exists():
            attached.identity = save.identity
        players = await _describe(attached, save, list(attached.players))
        if game.status in OPEN:
            await seat_the_obvious(game, None, players)
        else:
            await store_players(game, players)

    await change_game(stored.guild_id, stored.game_id, work)


@game_action(Status.ONGOING, Status.FINISHED, Status.CLOSED, Status.CANCELLED)
async def detach(game: Game, actor: Actor, upload_id: int) -> None:
    attached = await require_save(game, upload_id)
    require_detachable(game, actor, attached)
    await detach_locked(game, actor, attached)


def may_detach(game: Game, actor: Actor, attached: AttachedSave) -> bool:
    is_sender = attached.upload.member_id == actor.member.id
    return actor.is_moderator or (is_sender and game.status in OPEN)


def require_detachable(game: Game, actor: Actor, attached: AttachedSave) -> None:
    if not may_detach(game, actor, attached):
        raise Refusal(
            _("Only moderators can do this, and until the game closes, whoever sent the save.")
        )


async def detach_locked(game: Game, actor: Actor | None, attached: AttachedSave) -> None:
    await attached.delete()
    await Upload.filter(game_id=game.id).update(digest="")
    await record(game, actor, "save_detached", notable=True, tell=True)
    await take_links_back(actor, await SteamLink.filter(from_game=game.id))
    await drop_save_facts(game, actor)
    await emit(game.guild_id, hookspecs.on_save_released, game.guild_id, attached.digest)
    await emit(game.guild_id, hookspecs.on_save_changed, game.id)
