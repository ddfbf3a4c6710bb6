"""Reading games."""

from collections.abc import Sequence
from contextvars import ContextVar
from datetime import UTC, datetime

from tortoise.expressions import Subquery
from tortoise.queryset import QuerySet

from civbot import (
    Member,
    Refusal,
    Translator,
    call,
    collect,
    lock_guild,
    marks,
    select,
    select_rows,
)
from civbot_game import hookspecs
from civbot_game.loading import members_by_id, once, rows_of, select_games
from civbot_game.models import NO_RESULT_AFTER, Ban, Game, Occupant, Seat, StandingBan, Status
from civbot_game.nations import namesakes, nations_of
from civbot_game.own_list import nation_edits
from civbot_game.seating import SeatedGames, load_seats

_ = Translator(__name__)

OPEN = (Status.GATHERING, Status.ONGOING, Status.FINISHED)
WITH_RESULT = (Status.FINISHED, Status.CLOSED)
just_saved: ContextVar[Game | None] = ContextVar("just_saved", default=None)
"""The game whose change is being emitted, for the listeners' `only_if` to look at."""


def games_of(guild_id: int) -> QuerySet[Game]:
    """A guild's games, which arrive with their seats and players."""
    return SeatedGames(Game).filter(guild_id=guild_id)


def played_by(games: QuerySet[Game], member: Member) -> QuerySet[Game]:
    """Those of the games in which the member has or had a seat."""
    seats = Occupant.filter(member_id=member.id).order_by().values("seat__game_id")
    return games.filter(id__in=Subquery(seats))


async def lobby_ids(guild_id: int) -> list[int]:
    """The ids of the guild's open lobbies, the newest first."""
    lobbies = "SELECT id FROM game_game WHERE guild_id = $1 AND status = 'gathering'"
    return sorted((key for (key,) in await select_rows(lobbies, guild_id)), reverse=True)


async def games_under_way(guild_id: int) -> list[Game]:
    """The guild's lobbies, and its games in progress that began lately, without their seats."""
    lately = datetime.now(UTC) - NO_RESULT_AFTER
    under_way = "status = 'gathering' OR status = 'ongoing' AND started_at >= $2"
    return await select(Game, f"guild_id = $1 AND ({under_way})", guild_id, lately)


async def games_of_rare_nation(guild_id: int, nation: str, most: int) -> list[int] | None:
    """The ids of the guild's games with this nation, or None if it has more than `most` seats."""
    keys = namesakes(nation)
    seats = f"""game_seat
        WHERE from_save IN ({marks(keys)}) OR from_save IS NULL AND picked IN ({marks(keys)})"""
    if await select_rows(f"SELECT 1 FROM {seats} LIMIT 1 OFFSET {most:d}", *keys):
        return None
    found = await select_rows(
        f"SELECT id, guild_id FROM game_game WHERE id IN (SELECT game_id FROM {seats})", *keys
    )
    return [key for key, guild in found if guild == guild_id]


async def get_game(
    guild_id: int, game_id: int, *, lock: bool = False, to_show: bool = False
) -> Game:
    """The game, provided that it is this guild's: ids arrive in buttons and forms.

    `to_show` is as for `load_game`.
    """
    if lock:
        await lock_guild(guild_id)  # always before a game, so that no two changes deadlock
    if 0 < game_id < 2**31:
        ours = "id = $1 AND guild_id = $2"
        for game in await select_games(ours, game_id, guild_id, lock=lock, to_show=to_show):
            return game
    raise Refusal(_("This server has no such game."))


async def load_game(game_id: int, *, seats: bool = True, to_show: bool = False) -> Game:
    """The game with its seats and players, for an id that the bot stored, such as a hook's.

    For an id that came from a user, `get_game` checks the guild too. `seats=False` is quicker
    where only the game's own columns matter. With `to_show`, the game's bans, journal and
    `rows_of` are read once, so they miss whatever is written afterwards.
    """
    if seats:
        [game] = await select_games("id = $1", game_id, to_show=to_show)
    elif (saved := just_saved.get()) and saved.id == game_id:
        game = saved
    else:
        [game] = await select(Game, "id = $1", game_id)
    return game


async def read_seats(game: Game) -> Game:
    """Reads the game's seats and players anew, in one query."""
    await load_seats([game])
    return game


async def game_in_thread(guild_id: int, channel_id: int) -> Game | None:
    """The game whose thread this is, if there is one."""
    found = await select_games("thread_id = $1 AND guild_id = $2", channel_id, guild_id)
    return found[0] if found else None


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


async def bans_by_game(game_ids: Sequence[int]) -> dict[int, dict[str, int | None]]:
    """For a few hundred started games at most, each banned nation with its banner's id, if any."""
    found: dict[int, dict[str, int | None]] = {key: {} for key in game_ids}
    bans = f"SELECT game_id, nation, member_id FROM game_ban WHERE game_id IN ({marks(game_ids)})"
    for game_id, key, member_id in await select_rows(f"{bans} ORDER BY id", *game_ids):
        found[game_id][key] = member_id
    return found


async def bans_in(game: Game) -> dict[str, Member | None]:
    """Each banned nation with whoever banned it; None stands for the server."""
    bans = await banners_in(game)
    members = await members_by_id(game, bans.values())
    return {key: members.get(by) if by else None for key, by in bans.items()}


async def banners_in(game: Game) -> dict[str, int | None]:
    """Like `bans_in`, with the members' ids."""
    bans = {ban.nation: ban.member_id for ban in await rows_of(game, Ban)}
    if game.number is None:
        standing = (ban.nation for ban in await rows_of(game, StandingBan))
        listed = await listed_nations(game)
        bans |= {key: None for key in standing if key in listed and key not in bans}
    return bans


async def listed_nations(game: Game) -> frozenset[str]:
    """The keys of the nations that the game's rules have on its server, banned or not."""
    edits = await nation_edits(game.guild_id)
    return edits.applied(game.rules, nations_of(game.rules), game.started_at)


async def unbanned_nations(game: Game) -> frozenset[str]:
    """The keys of the nations that the game's rules have and nobody has banned."""
    return (await listed_nations(game)).difference(await banners_in(game))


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
    links = await once(game, game_url, lambda: collect(game.guild_id, hookspecs.game_link, game))
    return links[0] if links else None
