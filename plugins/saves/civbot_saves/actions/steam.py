"""Steam accounts, which a guild remembers only on their owner's or a moderator's word."""

from civbot import Actor, Member, Refusal, Role, Translator, atomic, lock_guild
from civbot_game import Game, Seat, get_game, redraw, require_seat
from civbot_saves.models import AttachedSave, SavePlayer, SteamLink
from civbot_saves.queries import require_save

_ = Translator(__name__)


def own_steam_id(attached: AttachedSave, player: SavePlayer) -> str | None:
    """The player's id, unless others in the save share it, as they can at one computer."""
    sharing = [other for other in attached.players if other.steam_id == player.steam_id]
    return player.steam_id if len(sharing) == 1 else None


def linkable(game: Game, attached: AttachedSave, member: Member, known: dict[int, str]) -> bool:
    """Whether the member's seat has a Steam id in the save that nobody has claimed."""
    seat = game.seat_of(member)
    ids = [own_steam_id(attached, p) for p in attached.players if seat and p.seat_id == seat.id]
    return any(each and each not in known.values() for each in ids)


async def link_if_confirmed(
    actor: Actor, attached: AttachedSave, player: SavePlayer, seat: Seat
) -> None:
    """A match by hand confirms the id, unless it may be a substitute's or undo a known one."""
    steam_id = own_steam_id(attached, player)
    has_say = actor.is_moderator or actor.member.id == seat.player.id
    if steam_id and has_say and len(seat.occupants) == 1:
        link = SteamLink(guild_id=actor.guild_id, member_id=seat.player.id, steam_id=steam_id)
        await SteamLink.bulk_create([link], ignore_conflicts=True)


@atomic
async def link_own_account(game_id: int, actor: Actor, upload_id: int) -> str:
    """Remembers the id that the actor's seat has in the save, in place of any earlier one."""
    await lock_guild(actor.guild_id)
    game = await get_game(actor.guild_id, game_id)
    seat, attached = require_seat(game, actor.member), await require_save(game, upload_id)
    player = next((each for each in attached.players if each.seat_id == seat.id), None)
    if player is None:
        raise Refusal(_("First say which of the save's players is you."))
    if (steam_id := own_steam_id(attached, player)) is None:
        raise Refusal(_("The save has no Steam account for your seat."))
    await SteamLink.filter(member_id=actor.member.id).delete()
    if await SteamLink.exists(guild_id=actor.guild_id, steam_id=steam_id):
        raise Refusal(_("Someone else has this Steam account. A moderator can unlink it."))
    await SteamLink.create(guild_id=actor.guild_id, member_id=actor.member.id, steam_id=steam_id)
    await redraw(game)
    return steam_id


async def steam_id_of(actor: Actor, member_id: int) -> str | None:
    link = await _link_of(actor, member_id)
    return link.steam_id if link else None


async def unlink(actor: Actor, member_id: int) -> None:
    if link := await _link_of(actor, member_id):
        await link.delete()


async def _link_of(actor: Actor, member_id: int) -> SteamLink | None:
    if member_id != actor.member.id:
        actor.require(Role.MODERATOR)
    return await SteamLink.get_or_none(guild_id=actor.guild_id, member_id=member_id)
