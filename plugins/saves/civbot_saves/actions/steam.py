"""Steam accounts, which a guild remembers only on their owner's or a moderator's word."""

from collections.abc import Iterable

from tortoise.expressions import Q

from civbot import (
    Actor,
    Member,
    Refusal,
    Role,
    Translator,
    atomic,
    bot_actor,
    lock_guild,
    record_change,
    require_unchanged,
)
from civbot_game import Game, Seat, get_game, redraw, require_seat
from civbot_saves.models import AttachedSave, SavePlayer, SteamLink
from civbot_saves.queries import require_save
from civbot_saves.shown import roster

_ = Translator(__name__)


def own_steam_id(attached: AttachedSave, player: SavePlayer) -> str | None:
    """The player's id, unless others in the save share it, as they can at one computer."""
    sharing = [other for other in attached.players if other.steam_id == player.steam_id]
    return player.steam_id if len(sharing) == 1 else None


def _sat_there_when_saved(seat: Seat, attached: AttachedSave) -> bool:
    """Whether the seat's account in the save is surely its present player's."""
    since = seat.occupant.from_turn
    return len(seat.occupants) == 1 or (since is not None and attached.turn > since)


def linkable(game: Game, attached: AttachedSave, member: Member, known: dict[int, str]) -> bool:
    """Whether the member's seat has a Steam id in the save that nobody has claimed."""
    seat = game.seat_of(member)
    if seat is None or not _sat_there_when_saved(seat, attached):
        return False
    ids = [own_steam_id(attached, p) for p in attached.players if p.seat_id == seat.id]
    return any(each and each not in known.values() for each in ids)


async def link_confirmed(
    actor: Actor, attached: AttachedSave, player: SavePlayer, seat: Seat
) -> bool:
    """Remembers the id of a match that its player or a moderator made, if the id is new."""
    steam_id = own_steam_id(attached, player)
    if steam_id is None or not _sat_there_when_saved(seat, attached):
        return False
    await lock_guild(attached.guild_id)
    links = SteamLink.filter(guild_id=attached.guild_id)
    # Correcting a match also corrects the link that the wrong one made.
    rivals = [each.steam_id for each in attached.players if each.steam_id not in (None, steam_id)]
    if await links.filter(member_id=seat.player.id, steam_id__in=rivals).delete():
        await record_change(actor, "saves.steam_unlinked", about=seat.player)
    if await links.filter(Q(member_id=seat.player.id) | Q(steam_id=steam_id)).exists():
        return False
    await _link(actor, attached, player, seat.player)
    return True


async def _link(
    actor: Actor,
    attached: AttachedSave,
    player: SavePlayer,
    member: Member,
    replaced: str | None = None,
) -> None:
    await SteamLink.create(
        guild_id=attached.guild_id,
        member=member,
        steam_id=player.steam_id,
        from_game=attached.game_id,
        from_slot=player.slot,
        replaced=replaced,
    )
    # Without the id, which only its owner and the moderators may see.
    await record_change(actor, "saves.steam_linked", about=member)


async def unlink_mistaken(game: Game, actor: Actor | None, players: Iterable[SavePlayer]) -> None:
    """Takes back the links that came from an earlier match of these players of the save."""
    seats = {player.slot: player.seat_id for player in players}
    sat = {(stay.member_id, stay.seat_id) for stay in game.stays}
    await take_links_back(
        actor,
        [
            link
            for link in await SteamLink.filter(from_game=game.id)
            if link.from_slot in seats and (link.member_id, seats[link.from_slot]) not in sat
        ],
    )


async def take_links_back(actor: Actor | None, links: Iterable[SteamLink]) -> None:
    for link in links:
        await link.delete()
        guild_id, earlier = link.guild_id, link.replaced
        kind = "saves.steam_unlinked"
        if earlier and not await SteamLink.exists(guild_id=guild_id, steam_id=earlier):
            await SteamLink.create(guild_id=guild_id, member_id=link.member_id, steam_id=earlier)
            kind = "saves.steam_restored"
        member = await Member.get(id=link.member_id)
        await record_change(actor or bot_actor(guild_id), kind, about=member)


@atomic
async def link_own_account(game_id: int, actor: Actor, upload_id: int) -> None:
    """Remembers the id that the actor's seat has in the save, in place of any earlier one."""
    await lock_guild(actor.guild_id)
    game = await get_game(actor.guild_id, game_id)
    seat, attached = require_seat(game, actor.member), await require_save(game, upload_id)
    player = next((each for each in attached.players if each.seat_id == seat.id), None)
    if player is None:
        raise Refusal(_("First say which of the save's players is you."))
    require_unchanged(actor, attached.matches, [player.slot], roster(game, attached))
    if (steam_id := own_steam_id(attached, player)) is None:
        raise Refusal(_("The save has no Steam account for your seat."))
    if not _sat_there_when_saved(seat, attached):
        raise Refusal(
            _("You came in as a substitute, so this save may have the earlier player's account.")
        )
    if earlier := await SteamLink.get_or_none(member_id=actor.member.id):
        if earlier.steam_id == steam_id:
            return
        await earlier.delete()
    if await SteamLink.exists(guild_id=actor.guild_id, steam_id=steam_id):
        raise Refusal(_("Someone else has this Steam account. A moderator can unlink it."))
    await _link(actor, attached, player, actor.member, earlier.steam_id if earlier else None)
    await redraw(game)


async def steam_id_of(actor: Actor, member_id: int) -> str | None:
    link = await _link_of(actor, member_id)
    return link.steam_id if link else None


@atomic
async def unlink(actor: Actor, member_id: int) -> None:
    await lock_guild(actor.guild_id)
    if link := await _link_of(actor, member_id):
        await link.delete()
        await record_change(actor, "saves.steam_unlinked", about=await Member.get(id=member_id))


async def _link_of(actor: Actor, member_id: int) -> SteamLink | None:
    if member_id != actor.member.id:
        actor.require(Role.MODERATOR)
    return await SteamLink.get_or_none(guild_id=actor.guild_id, member_id=member_id)
