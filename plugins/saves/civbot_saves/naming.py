"""Which of a save's players is a member. Only a matched seat or a linked Steam account tells."""

from tortoise.expressions import Q, Subquery

from civbot import Member
from civbot_game import Game, Occupant, get_seat, load_seats
from civbot_saves.matching import SteamIds
from civbot_saves.models import AttachedSave, SavePlayer
from civbot_saves.queries import attached_save, known_steam_ids


def who_may_be(game: Game, turn: int, player: SavePlayer, known: SteamIds) -> list[Member]:
    """Of those who sat in the player's seat. They are several if a substitution has no turn."""
    stays = list(get_seat(game, player.seat_id).occupants) if player.seat_id else []
    if player.steam_id in known.values():
        return [stay.member for stay in stays if known.get(stay.member_id) == player.steam_id][:1]
    members = [stay.member for stay in stays[:1]]
    for stay in stays[1:]:
        if stay.from_turn is None or stay.from_turn == turn:
            members.append(stay.member)
        elif stay.from_turn < turn:
            members = [stay.member]
    return members


def games_sat_in(member: Member) -> Subquery:
    return Subquery(Occupant.filter(member_id=member.id).order_by().values("seat__game_id"))


async def appearances_of(member: Member) -> list[tuple[int, SavePlayer]]:
    """The players of saves who are surely this member, each with their game's id."""
    known = await known_steam_ids(member.guild_id)
    own_id = known.get(member.id, "none")
    theirs = Q(game_id__in=games_sat_in(member)) | Q(players__steam_id=own_id)
    saved = AttachedSave.filter(theirs, guild_id=member.guild_id).values("game_id")
    await load_seats(games := await Game.filter(id__in=Subquery(saved)).order_by("id"))
    found = []
    for game in games:
        if attached := await attached_save(game):
            found += [
                (game.id, player)
                for player in attached.players
                if player.steam_id == own_id
                or who_may_be(game, attached.turn, player, known) == [member]
            ]
    return found
