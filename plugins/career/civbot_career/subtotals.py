"""Adds up a player's old games once, so that a look at a career reads only the newer ones."""

import asyncio
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from itertools import batched
from typing import Any

from tortoise.expressions import F, Q

from civbot import Member, atomic, id_list, lock_guild, unless_disk_is_full
from civbot_career.careers import Counters, Tally
from civbot_career.credits import Played, credit
from civbot_career.history import OVER, games_played
from civbot_career.models import Revision, Subtotal
from civbot_career.settings import Settings
from civbot_game import Game, Occupant, Seat

# By then a game's save has been read, and a change to it is rare.
OLD_AFTER = timedelta(days=1)
LATEST = 5  # the page lists so many games, so they stay out of the subtotal
WORTH_STORING = 10
# So many games are read before anything else gets its turn.
BATCH = 200
DAWN = datetime.min.replace(tzinfo=UTC)


def _is_old(closed_at: datetime | None, ended_at: datetime | None, age: timedelta) -> bool:
    over_since = closed_at or ended_at
    return over_since is not None and datetime.now(UTC) - over_since >= age


async def game_changed(game: Game) -> None:
    # Half the age: the game may turn old for a reader before this change is committed.
    if game.status in OVER and _is_old(game.closed_at, game.ended_at, OLD_AFTER / 2):
        await discard_subtotals(game.guild_id)


@atomic
async def discard_subtotals(guild_id: int) -> None:
    """By a new number, which also outdates a subtotal that a reader is working out right now."""
    await lock_guild(guild_id)
    if not await Revision.filter(guild_id=guild_id).update(number=F("number") + 1):
        await Revision.create(guild_id=guild_id, number=1)


async def tally_of(member: Member, adjustment: int, rates: Settings) -> Tally:
    if member.user_id is None or member.id is None:
        return Tally([], adjustment, rates)
    subtotal = await _subtotal(member, rates)
    stays = await Occupant.filter(
        Q(id__gt=subtotal.through) | Q(id__in=id_list(subtotal.apart)), member_id=member.id
    ).values_list("id", "seat_id")
    old_seats: set[int] = set()
    games: list[Played] = []
    for some in batched({seat_id for _id, seat_id in stays}, BATCH, strict=False):
        old_seats |= await _old_seats(member, some)
        games += await games_played(member, some)
    games.sort(key=lambda game: (game.ended_at or DAWN, game.seat_id), reverse=True)
    old_seats -= {game.seat_id for game in games[:LATEST]}
    earlier = Counters(**subtotal.counters)
    if len(old_seats) >= WORTH_STORING:
        old = (credit(game, rates) for game in games if game.seat_id in old_seats)
        earlier = await asyncio.to_thread(earlier.plus, old)
        games = [game for game in games if game.seat_id not in old_seats]
        subtotal.counters = asdict(earlier)
        subtotal.through = max(subtotal.through, *(key for key, seat in stays if seat in old_seats))
        newer = (key for key, seat in stays if seat not in old_seats)
        subtotal.apart = [key for key in newer if key <= subtotal.through]
        with unless_disk_is_full():
            await _store(member, subtotal)
    return await asyncio.to_thread(Tally, games, adjustment, rates, earlier)


async def _subtotal(member: Member, rates: Settings) -> Subtotal:
    """The stored one if it still holds, and else an empty one."""
    revision = await Revision.get_or_none(guild_id=member.guild_id)
    key: dict[str, Any] = {
        "member_id": member.id,
        "lengths": f"{rates.unknown_turns} {rates.most_turns}",
        "revision": revision.number if revision else 0,
    }
    return await Subtotal.get_or_none(**key) or Subtotal(**key, through=0, apart=[], counters={})


async def _old_seats(member: Member, seat_ids: tuple[int, ...]) -> set[int]:
    """The games of an import that is under way have no guild yet."""
    facts = ("id", "game__guild_id", "game__status", "game__closed_at", "game__ended_at")
    seats = await Seat.filter(id__in=id_list(seat_ids)).order_by().values_list(*facts)
    return {
        seat_id
        for seat_id, guild_id, status, closed_at, ended_at in seats
        if guild_id == member.guild_id
        and status in OVER
        and _is_old(closed_at, ended_at, OLD_AFTER)
    }


@atomic
async def _store(member: Member, subtotal: Subtotal) -> None:
    await lock_guild(member.guild_id)
    if await Member.exists(id=member.id, forgotten=False):
        await Subtotal.filter(member_id=member.id, lengths=subtotal.lengths).delete()
        await subtotal.clone().save()
