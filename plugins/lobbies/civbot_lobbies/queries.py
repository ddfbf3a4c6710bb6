"""Who waits for a lobby, and who may enter it. A lobby with no such rows costs no more queries."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from civbot import Member, guild_settings, id_list, select_rows
from civbot_game import Game, Occupant, Status, lobby_expiry, rows_of
from civbot_game import Settings as GameSettings
from civbot_lobbies.models import Standing, Terms
from civbot_lobbies.settings import Settings

LONGEST_WARNING = timedelta(minutes=15)

_AT_THE_DOOR = """
    SELECT (SELECT by_invitation FROM lobbies_terms WHERE game_id = $1),
        invited, removed, waiting_since IS NOT NULL,
        EXISTS (SELECT 1 FROM lobbies_watcher WHERE guild_id = core_member.guild_id)
    FROM core_member LEFT JOIN lobbies_standing ON game_id = $1 AND member_id = core_member.id
    WHERE core_member.id = $2
"""


class Door(NamedTuple):
    """All that seating a member has to know, so that a join costs one query."""

    by_invitation: bool
    invited: bool
    removed: bool
    waits: bool
    is_watched: bool  # whether anyone in the guild has asked for pings


async def door_of(game: Game, member: Member) -> Door:
    [row] = await select_rows(_AT_THE_DOOR, game.id, member.id)
    return Door._make(map(bool, row))


async def terms_of(game: Game) -> Terms:
    return next(iter(await rows_of(game, Terms)), None) or Terms.construct(game_id=game.id)


async def members_in_order(ids: Sequence[int]) -> list[Member]:
    found = {each.id: each for each in await Member.filter(id__in=id_list(ids))} if ids else {}
    return [found[key] for key in ids if key in found]


async def waitlist_of(game: Game) -> list[Member]:
    """Those who wait for a seat, or still did at the start. The first in line comes first."""
    here = {member.id for member in game.everyone}
    since = {
        each.member_id: each.waiting_since
        for each in await rows_of(game, Standing)
        if each.waiting_since and each.member_id not in here
    }
    if not since:
        return []
    # Whoever has begun another game waits no longer, also if the plugin was off just then.
    begun = Occupant.filter(
        member_id__in=list(since), seat__game__started_at__gte=min(since.values())
    )
    for member_id, started_at in await begun.values_list("member_id", "seat__game__started_at"):
        if member_id in since and started_at >= since[member_id]:
            del since[member_id]
    return await members_in_order(sorted(since, key=since.__getitem__))


async def awaited_guests(game: Game) -> list[Member]:
    """Those who are invited, and have neither a seat nor a place in line."""
    seated = {player.id for player in game.players}
    guests = (e for e in await rows_of(game, Standing) if e.invited and not e.waiting_since)
    return await members_in_order([e.member_id for e in guests if e.member_id not in seated])


async def ready_time(game: Game) -> timedelta | None:
    """How long the players have to answer, if the lobby is in a ready check with a limit."""
    if game.status is not Status.GATHERING or not game.is_full:
        return None
    if not (await guild_settings(game.guild_id, GameSettings)).ready_check:
        return None
    return timedelta(minutes=(await guild_settings(game.guild_id, Settings)).ready_minutes) or None


async def ready_deadline(game: Game) -> datetime | None:
    """When the silent lose their seats, if anybody is still silent."""
    if not await ready_time(game) or all(seat.occupant.ready for seat in game.seats):
        return None
    return (await terms_of(game)).ready_until


async def idle_time(guild_id: int) -> tuple[timedelta, timedelta]:
    """How long a lobby may be idle before the warning, and how long the warning then stands."""
    idle = timedelta(minutes=(await guild_settings(guild_id, GameSettings)).lobby_idle_minutes)
    warning = min(LONGEST_WARNING, idle / 3)
    return idle - warning, warning


async def near_expiry(game: Game) -> datetime | None:
    """When the lobby expires, if that is soon."""
    expiry, (_quiet, warning) = await lobby_expiry(game), await idle_time(game.guild_id)
    return expiry if expiry and expiry - warning <= datetime.now(UTC) else None
