"""Adding games that were played elsewhere.

They are written in batches to a guild that nobody can see, and moved in with one statement.
So a long history never holds the database for long, and arrives whole or not at all.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from tortoise.expressions import F

from civbot import atomic, call, ensure_guild, insert_rows
from civbot_game import hookspecs
from civbot_game.actions.lobby import next_number
from civbot_game.models import Game, Mode, Occupant, Rules, Seat, Status, Victory

DISCARD_AT_ONCE = 500


@dataclass(frozen=True, slots=True)
class PastStay:
    member_id: int
    quit: bool = False
    from_turn: int | None = None


@dataclass(frozen=True, slots=True)
class PastSeat:
    stays: Sequence[PastStay]  # the starter first
    place: int | None = None
    nation: str | None = None


@dataclass(frozen=True, slots=True)
class PastGame:
    ended_at: datetime
    seats: Sequence[PastSeat]
    started_at: datetime | None = None
    rules: Rules = Rules.VANILLA
    victory: Victory | None = None
    turns: int | None = None
    rated: bool = True
    voided: bool = False
    teams: bool = False

    @property
    def mode(self) -> Mode:
        if self.teams or sum(seat.place == 1 for seat in self.seats) > 1:
            return Mode.TEAMS
        return Mode.DUEL if len(self.seats) == 2 else Mode.FFA


def _backstage(guild_id: int) -> int:
    return -guild_id  # no id of Discord's is negative


@atomic
async def stage_games(guild_id: int, games: Sequence[PastGame]) -> list[int]:
    """Adds a batch after those already staged, and returns the ids that its games will keep."""
    backstage = (await ensure_guild(_backstage(guild_id))).id
    first = await next_number(backstage)
    if rows := [_row(backstage, number, game) for number, game in enumerate(games, first)]:
        await insert_rows(Game, list(rows[0]), (list(row.values()) for row in rows))
    added = Game.filter(guild_id=backstage, number__gte=first).order_by("number")
    ids = [key for (key,) in await added.values_list("id")]
    seats = [
        (game_id, position, seat.nation, seat.place)
        for game_id, game in zip(ids, games, strict=True)
        for position, seat in enumerate(game.seats, 1)
    ]
    await insert_rows(Seat, ("game_id", "position", "picked", "place"), seats)
    seat_ids = await Seat.filter(game_id__in=ids).order_by("id").values_list("id")
    stays = [
        (key, stay.member_id, stay.quit, stay.from_turn)
        for (key,), seat in zip(seat_ids, (s for game in games for s in game.seats), strict=True)
        for stay in seat.stays
    ]
    await insert_rows(Occupant, ("seat_id", "member_id", "quit", "from_turn"), stays)
    return ids


def _row(guild_id: int, number: int, game: PastGame) -> dict[str, object]:
    ended_at = game.ended_at.astimezone(UTC)
    return {
        "guild_id": guild_id,
        "number": number,
        "status": Status.CLOSED,
        "mode": game.mode,
        "rules": game.rules,
        "size": len(game.seats),
        "rated": game.rated,
        "voided": game.voided,
        "changed_at": ended_at,
        "started_at": (game.started_at or ended_at).astimezone(UTC),
        "ended_at": ended_at,
        "closed_at": ended_at,
        "victory": game.victory,
        "turns": game.turns,
        "confirmed": True,
    }


@atomic
async def admit_staged(guild_id: int) -> None:
    """Numbers the staged games after the guild's own, and tells the other plugins."""
    offset = await next_number(guild_id) - 1
    staged = Game.filter(guild_id=_backstage(guild_id))
    await staged.update(guild_id=guild_id, number=F("number") + offset)
    await call(guild_id, hookspecs.history_added, guild_id)


@atomic
async def discard_staged(guild_id: int) -> bool:
    """Deletes a batch of what an interrupted import left. False once nothing is left."""
    staged = Game.filter(guild_id=_backstage(guild_id)).limit(DISCARD_AT_ONCE)
    ids = [key for (key,) in await staged.values_list("id")]
    await Game.filter(id__in=ids).delete()
    return bool(ids)
