"""Reading attached saves, and deciding who may see what is in them."""

from datetime import UTC, datetime, timedelta

from tortoise.expressions import Q

from civ5save import Save
from civbot import Refusal, Translator
from civbot_game import Game, Status, games_of, get_seat
from civbot_saves.matching import contradicts, name_likeness
from civbot_saves.models import AttachedSave, Basis, SteamLink
from civbot_saves.nicknames import ALIKE

_ = Translator(__name__)

OPEN = (Status.ONGOING, Status.FINISHED)
# A cancelled game is often rehosted from its last save.
SECRET_AFTER_CANCELLING = timedelta(days=1)


async def attached_save(game: Game) -> AttachedSave | None:
    """The game's save, with its `players` and its `upload`."""
    found = AttachedSave.filter(game_id=game.id).select_related("upload__member")
    attached = await found.prefetch_related("players").first()
    for player in attached.players if attached else ():
        # A swap takes the save's nations from two seats, and so undoes their matches.
        if player.seat_id and get_seat(game, player.seat_id).from_save != player.nation:
            player.seat_id, player.basis = None, Basis.CHOSEN
    return attached


async def require_save(game: Game, upload_id: int) -> AttachedSave:
    """The save that a button or form was drawn for, if it is still the game's."""
    attached = await attached_save(game)
    if attached is None or attached.upload_id != upload_id:
        raise Refusal(_("That save is no longer attached to the game."))
    return attached


async def known_steam_ids(guild_id: int) -> dict[int, str]:
    """By member id."""
    return dict(await SteamLink.filter(guild_id=guild_id).values_list("member_id", "steam_id"))


def details_are_public(game: Game) -> bool:
    """Whether the map, graphs, scores and events of the game's save may be shown."""
    if game.status is Status.CANCELLED and game.ended_at:
        return datetime.now(UTC) - game.ended_at >= SECRET_AFTER_CANCELLING
    return game.status is Status.CLOSED


async def may_be_running(guild_id: int, save: Save) -> bool:
    """Whether the save may be of one of the guild's games whose details are still secret."""
    saves = AttachedSave.filter(guild_id=guild_id)
    if save.identity and (same := await saves.filter(identity=save.identity).first()):
        return not details_are_public(await Game.get(id=same.game_id))
    lately = datetime.now(UTC) - SECRET_AFTER_CANCELLING
    games = await games_of(guild_id).filter(
        Q(status__in=OPEN) | Q(status=Status.CANCELLED, ended_at__gt=lately, number__isnull=False)
    )
    known = await known_steam_ids(guild_id)
    return any(_resembles(game, save, known) for game in games)


def _resembles(game: Game, save: Save, known: dict[int, str]) -> bool:
    people = save.people
    if len(people) != len(game.seats):
        return False
    if all(seat.from_save for seat in game.seats):
        return {seat.from_save for seat in game.seats} == {player.nation for player in people}
    # Names count too, or changing the picks for a minute would unlock the map.
    named = sum(any(name_likeness(p, seat) >= ALIKE for p in people) for seat in game.seats)
    return 2 * named > len(people) or not contradicts(game, people, known)
