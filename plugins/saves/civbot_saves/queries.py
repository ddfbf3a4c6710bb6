"""Reading attached saves, and deciding who may see what is in them."""

from datetime import UTC, datetime, timedelta

from tortoise.expressions import Q

from civ5save import Save
from civbot import (
    Member,
    Refusal,
    Translator,
    id_list,
    select_along,
    select_rows,
    set_related,
)
from civbot_game import Game, Seat, Status, games_of, get_seat, journal_of, rows_of
from civbot_saves.identities import add_missing_fingerprints, saves_of_same_game
from civbot_saves.matching import contradicts, name_likeness, steam_ids_of
from civbot_saves.models import AttachedSave, Basis, SavePlayer, Upload
from civbot_saves.nicknames import ALIKE

_ = Translator(__name__)

OPEN = (Status.ONGOING, Status.FINISHED)
# A cancelled game is often rehosted from its last save.
SECRET_AFTER_CANCELLING = timedelta(days=1)
_STEAM_IDS = "SELECT member_id, steam_id FROM saves_steam_link WHERE guild_id = $1"
_SENT = (
    (Upload, Member),
    "saves_upload JOIN core_member ON core_member.id = member_id WHERE saves_upload.id = upload_id",
)
_PLAYERS = (SavePlayer,), "saves_player WHERE save_file_id = saves_attached.id"


async def attached_save(game: Game) -> AttachedSave | None:
    """The game's save, with its `players` and its `upload`."""
    if game.noted and not await rows_of(game, AttachedSave):
        return None
    found = await select_along(AttachedSave, (_SENT, _PLAYERS), "game_id = $1", game.id)
    if not found:
        return None
    attached, (sent, people) = found[0]
    upload, member = sent[0]
    attached.upload, upload.member = upload, member
    players = sorted((player for (player,) in people), key=lambda player: player.slot)
    set_related(attached.players, players)
    _follow_nations(game, players)
    return attached


def _follow_nations(game: Game, players: list[SavePlayer]) -> None:
    """A correction moves the save's nations between seats, and a swap takes them away."""
    moved = [p for p in players if p.seat_id and get_seat(game, p.seat_id).from_save != p.nation]
    before = [(player, player.seat_id, player.basis) for player in moved]
    for player in moved:
        player.seat_id, player.basis = None, Basis.CHOSEN
    for player in moved:
        taken = {other.seat_id for other in players}
        free = [s.id for s in game.seats if s.from_save == player.nation and s.id not in taken]
        if len(free) == 1:
            player.seat_id = free[0]
    # A nation that was corrected to one outside the save is on no seat. Its player stays in their
    # seat, or follows a later exchange to the one matched seat that nobody has.
    for player, seat_id, basis in before:
        taken = {other.seat_id for other in players}
        free = [s.id for s in game.seats if s.from_save and s.id not in taken]
        if player.seat_id is None and (seat_id in free or len(free) == 1):
            player.seat_id, player.basis = seat_id if seat_id in free else free[0], basis


async def require_save(game: Game, upload_id: int) -> AttachedSave:
    """The save that a button or form was drawn for, if it is still the game's."""
    attached = await attached_save(game)
    if attached is None or attached.upload_id != upload_id:
        raise Refusal(_("That save is no longer attached to the game."))
    return attached


async def waiting_uploads(game: Game) -> list[Upload]:
    """The saves that the game's players have been asked about."""
    waiting = Upload.filter(game_id=game.id).exclude(waiting="")
    return await waiting.select_related("member").order_by("id")


async def names_the_forgotten(game: Game) -> bool:
    """Whether the game lost its save when a player was forgotten, as happened in version 0.1.0.

    What was derived from that save should stay.
    """
    return bool(await journal_of(game, "save_forgotten"))


async def known_steam_ids(guild_id: int) -> dict[int, str]:
    """By member id."""
    return dict(map(tuple, await select_rows(_STEAM_IDS, guild_id)))


def details_are_public(game: Game) -> bool:
    """Whether the map, graphs, scores and events of the game's save may be shown."""
    if game.status is Status.CANCELLED and game.ended_at:
        return datetime.now(UTC) - game.ended_at >= SECRET_AFTER_CANCELLING
    return game.status is Status.CLOSED


async def may_be_running(guild_id: int, save: Save) -> bool:
    """Whether the save may be of one of the guild's games whose details are still secret."""
    await add_missing_fingerprints(guild_id)
    same = await saves_of_same_game(guild_id, save)
    holders = await Game.filter(id__in=[each.game_id for each in same])
    if not all(map(details_are_public, holders)):
        return True
    if any(holder.status is Status.CLOSED for holder in holders):
        return False  # unlike a cancelled game, whose map may live on in a rehost
    lately = datetime.now(UTC) - SECRET_AFTER_CANCELLING
    games = await games_of(guild_id).filter(
        Q(status__in=OPEN) | Q(status=Status.CANCELLED, ended_at__gt=lately, number__isnull=False)
    )
    known = await known_steam_ids(guild_id)
    # A seat may be a no-show's, and the save may have someone who never joined the lobby.
    alike = [game for game in games if len(game.seats) < 2 * len(save.people)]
    matched = await SavePlayer.filter(seat__game_id__in=id_list(game.id for game in alike))
    seen = {player.seat_id: player for player in matched}
    return any(_resembles(game, save, known, seen) for game in alike)


def _resembles(
    game: Game, save: Save, known: dict[int, str], seen: dict[int | None, SavePlayer]
) -> bool:
    """Compares people and not nations: picks change, games restart, saves can be decoys."""
    people = save.people
    found = sum(_is_in(save, seat, known, seen.get(seat.id)) for seat in game.seats)
    if 2 * found > len(people):
        return True
    if len(people) > len(game.seats):
        return False
    if all(seat.from_save for seat in game.seats):
        return {seat.from_save for seat in game.seats} == {player.nation for player in people}
    return not contradicts(game, people, known)


def _is_in(save: Save, seat: Seat, known: dict[int, str], seen: SavePlayer | None) -> bool:
    """By name, by pick or Steam account, or as the attached save has the seat's player."""
    marks = {seat.picked, *steam_ids_of(seat, known)}
    if seen:
        marks |= {seen.nickname, seen.steam_id}
    return any(
        name_likeness(player, seat) >= ALIKE
        or any(mark and mark in marks for mark in (player.nation, player.steam_id, player.nickname))
        for player in save.people
    )
