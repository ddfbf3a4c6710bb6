"""Reading games."""

from tortoise.expressions import Subquery
from tortoise.queryset import QuerySet

from civbot import (
    Member,
    Refusal,
    Translator,
    call,
    collect,
    select,
    select_joined,
    select_one,
)
from civbot_game import hookspecs
from civbot_game.models import Ban, Game, Occupant, Seat, StandingBan, Status
from civbot_game.nations import nations_of
from civbot_game.seating import SeatedGames, load_seats

_ = Translator(__name__)

OPEN = (Status.GATHERING, Status.ONGOING, Status.FINISHED)
WITH_RESULT = (Status.FINISHED, Status.CLOSED)
_BANS = """
    game_ban LEFT JOIN core_member ON core_member.id = member_id
    WHERE game_id = $1 ORDER BY game_ban.id
"""


def games_of(guild_id: int) -> QuerySet[Game]:
    """A guild's games, which arrive with their seats and players."""
    return SeatedGames(Game).filter(guild_id=guild_id)


def played_by(games: QuerySet[Game], member: Member) -> QuerySet[Game]:
    """Those of the games in which the member has or had a seat."""
    seats = Occupant.filter(member_id=member.id).order_by().values("seat__game_id")
    return games.filter(id__in=Subquery(seats))


async def get_game(guild_id: int, game_id: int, *, lock: bool = False) -> Game:
    """The game, provided that it is this guild's: ids arrive in buttons and forms."""
    if 0 < game_id < 2**31 and (
        game := await select_one(Game, "id = $1 AND guild_id = $2", game_id, guild_id, lock=lock)
    ):
        return await read_seats(game)
    raise Refusal(_("This server has no such game."))


async def load_game(game_id: int, *, seats: bool = True) -> Game:
    """The game with its seats and players, for an id that the bot stored, such as a hook's.

    For an id that came from a user, `get_game` checks the guild too. `seats=False` saves a
    query where only the game's own columns matter.
    """
    [game] = await select(Game, "id = $1", game_id)
    return await read_seats(game) if seats else game


async def read_seats(game: Game) -> Game:
    """Reads the game's seats and players anew, in one query."""
    await load_seats([game])
    return game


async def game_in_thread(guild_id: int, channel_id: int) -> Game | None:
    """The game whose thread this is, if there is one."""
    game = await select_one(Game, "thread_id = $1 AND guild_id = $2", channel_id, guild_id)
    return game and await read_seats(game)


def get_seat(game: Game, seat_id: int) -> Seat:
    """The game's seat with this id. It refuses if there is none."""
    for seat in game.seats:
        if seat.id == seat_id:
            return seat
    raise Refusal(_("That player is not in this game."))


def require_seat(game: Game, member: Member) -> Seat:
    """The member's seat. It refuses if they have none."""
    if seat := game.seat_of(member):
        return seat
    raise Refusal(_("{player} is not in this game.", player=member.name))


async def standing_bans(guild_id: int) -> list[str]:
    return [ban.nation for ban in await select(StandingBan, "guild_id = $1 ORDER BY id", guild_id)]


async def bans_in(game: Game) -> dict[str, Member | None]:
    """Each banned nation with whoever banned it; None stands for the server."""
    bans = {ban.nation: by for ban, by in await select_joined((Ban, Member), _BANS, game.id)}
    if game.number is None:
        standing = await standing_bans(game.guild_id)
        bans |= {key: None for key in standing if key in nations_of(game.rules) - bans.keys()}
    return bans


async def unbanned_nations(game: Game) -> frozenset[str]:
    """The keys of the nations that the game's rules have and nobody has banned."""
    return nations_of(game.rules).difference(await bans_in(game))


async def nation_choices(game: Game) -> dict[int, frozenset[str]]:
    """What each seat may pick, by seat id, whether or not another seat has taken it."""
    choices = dict.fromkeys((seat.id for seat in game.seats), await unbanned_nations(game))
    for narrowed in await call(game.guild_id, hookspecs.allowed_nations, game):
        for seat_id, allowed in narrowed.items():
            choices[seat_id] &= allowed
    return choices


async def game_url(game: Game) -> str | None:
    """The game's page, if a site shows this guild."""
    if game.number is None:
        return None
    return next(iter(await collect(game.guild_id, hookspecs.game_link, game)), None)
