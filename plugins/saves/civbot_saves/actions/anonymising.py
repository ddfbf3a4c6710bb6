"""Takes forgotten players out of stored saves. The other players keep the game's history."""

from collections.abc import Sequence

from tortoise.expressions import Q, Subquery
from tortoise.queryset import QuerySet

from civ5save import rename
from civbot import Member, atomic, emit, lock_guild
from civbot_game import Game, Occupant, load_game
from civbot_saves import hookspecs
from civbot_saves.files import digest_of, is_lost, store, stored_bytes
from civbot_saves.models import AttachedSave, Renaming, SavePlayer, SteamLink, Upload
from civbot_saves.naming import games_sat_in, who_may_be
from civbot_saves.nicknames import is_default
from civbot_saves.queries import attached_save, known_steam_ids
from civbot_saves.workers import when_idle


async def queue_saves_of(member: Member, name: str) -> None:
    """Only lists them, since the whole bot waits for the transaction that forgets."""
    seats = Subquery(Occupant.filter(member_id=member.id).order_by().values("seat_id"))
    used = await SavePlayer.filter(seat_id__in=seats).values_list("nickname")
    names = sorted({name, *(each for (each,) in used if not is_default(each))} - {member.name})
    theirs = Q(game_id__in=games_sat_in(member)) | Q(upload__member_id=member.id)
    saves = await AttachedSave.filter(theirs, guild_id=member.guild_id).values_list("id")
    slots: dict[int, int | None] = {key: None for (key,) in saves}
    if link := await SteamLink.get_or_none(member_id=member.id):
        own = SavePlayer.filter(save_file__guild_id=member.guild_id, steam_id=link.steam_id)
        slots |= dict(await own.order_by().values_list("save_file_id", "slot"))
    await Renaming.bulk_create(
        Renaming(save_file_id=key, member_id=member.id, slot=slot, names=names)
        for key, slot in sorted(slots.items())
    )
    await _call_next(Renaming.filter(member_id=member.id), member.guild_id)


async def hide_the_forgotten(game: Game, players: Sequence[SavePlayer]) -> None:
    """A new save or a new match can bring in someone who was forgotten earlier."""
    if not any(member.forgotten for member in game.everyone):
        return
    attached = await AttachedSave.get(id=players[0].save_file_id)
    for player, member in await _forgotten_in(game, attached.turn, players):
        if (player.nickname, player.steam_id) != (member.name, None):
            player.nickname, player.steam_id = member.name, None
            await _queue(player, member)


async def hide_again(attached: AttachedSave) -> None:
    """A lost file has come back as its sender had it."""
    for player in await SavePlayer.filter(save_file_id=attached.id):
        labelled = Member.filter(guild_id=attached.guild_id, forgotten=True, name=player.nickname)
        if member := await labelled.first():
            await _queue(player, member)


async def _queue(player: SavePlayer, member: Member) -> None:
    due = await Renaming.create(save_file_id=player.save_file_id, member=member, slot=player.slot)
    await emit(member.guild_id, hookspecs.on_renaming_due, member.guild_id, due.id)


async def _call_next(due: QuerySet[Renaming], guild_id: int) -> None:
    if latest := await due.order_by("-id").first():
        await emit(guild_id, hookspecs.on_renaming_due, guild_id, latest.id)


async def _forgotten_in(
    game: Game, turn: int, players: Sequence[SavePlayer]
) -> list[tuple[SavePlayer, Member]]:
    known = await known_steam_ids(game.guild_id)
    pairs = ((p, member) for p in players for member in who_may_be(game, turn, p, known))
    return [(player, member) for player, member in pairs if member.forgotten]


async def anonymise(guild_id: int, renaming_id: int) -> None:
    """One save a delivery, and only one is queued at a time, so that a player's upload is next."""
    due = Renaming.filter(save_file__guild_id=guild_id)
    await _call_next(due.filter(id__lt=renaming_id), guild_id)  # first, since this one may fail
    if renaming := await due.select_related("member", "save_file").get_or_none(id=renaming_id):
        await _anonymise(await load_game(renaming.save_file.game_id), renaming)


async def _anonymise(game: Game, renaming: Renaming) -> None:
    if (attached := await attached_save(game)) is None:
        return
    found = await _forgotten_in(game, attached.turn, list(attached.players))
    slots = {player.slot: member.name for player, member in found}
    if renaming.slot is not None:
        slots[renaming.slot] = renaming.member.name
    # A slot has its last player's nickname, but the log also has those who were replaced.
    has_left = renaming.member.name not in slots.values() and game.stays_of(renaming.member)
    names = dict.fromkeys(renaming.names if has_left else (), renaming.member.name)
    data = None
    if (slots or names) and not await is_lost(game.id):
        data = await stored_bytes(game.guild_id, attached.digest)
        data = await when_idle(rename, data, slots, names)
    await _replace(attached, renaming, slots, data)


@atomic
async def _replace(
    attached: AttachedSave, renaming: Renaming, slots: dict[int, str], data: bytes | None
) -> None:
    guild_id, game_id = attached.guild_id, attached.game_id
    await lock_guild(guild_id)
    unchanged = AttachedSave.filter(id=attached.id, digest=attached.digest)
    if not await unchanged.exists():
        await emit(guild_id, hookspecs.on_renaming_due, guild_id, renaming.id)  # a later save came
        return
    for slot, label in slots.items():
        player = SavePlayer.filter(save_file_id=attached.id, slot=slot)
        await player.update(nickname=label, steam_id=None)
    await Upload.filter(game_id=game_id).update(filename="")  # the game names a file for its saver
    await renaming.delete()
    await emit(guild_id, hookspecs.on_save_anonymised, game_id)
    if data and (digest := digest_of(data)) != attached.digest:
        await unchanged.update(digest=digest)
        await emit(guild_id, hookspecs.on_save_released, guild_id, attached.digest)
        await store(guild_id, digest, data)
