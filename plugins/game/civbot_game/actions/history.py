"""Adding games that were played elsewhere.

They are written in batches with `staged_for` and no guild, and get the guild in one statement.
So a long history never holds the database for long, and arrives whole or not at all.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from tortoise.expressions import F, Subquery
from tortoise.queryset import QuerySet

from civbot import atomic, call, ensure_guild, id_list, insert_rows, lock_guild
from civbot_game import hookspecs
from civbot_game.actions.lobby import next_number
from civbot_game.models import Game, Mode, Occupant, Rules, Seat, Status, Victory

DISCARD_AT_ONCE = 500


@dataclass(frozen=True, slots=True)
class PastStay:
    """One player's time in a `PastSeat`."""

    member_id: int
    quit: bool = False
    from_turn: int | None = None


@dataclass(frozen=True, slots=True)
class PastSeat:
    """A seat of a `PastGame`, with those who played it."""

    stays: Sequence[PastStay]  # the starter first
    place: int | None = None
    nation: str | None = None
    side: int | None = None  # for every seat or none; the seats of a side share one place


@dataclass(frozen=True, slots=True)
class PastGame:
    """A game that was played elsewhere, for `stage_games`."""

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
    def has_sides(self) -> bool:
        return any(seat.side for seat in self.seats)

    @property
    def mode(self) -> Mode:
        if self.teams or self.has_sides or sum(seat.place == 1 for seat in self.seats) > 1:
            return Mode.TEAMS
        return Mode.DUEL if len(self.seats) == 2 else Mode.FFA

    @property
    def places(self) -> dict[int, int | None]:
        """Everyone's seat's place, by member id."""
        return {stay.member_id: seat.place for seat in self.seats for stay in seat.stays}

    def with_members(self, instead: Callable[[int], int]) -> "PastGame":
        """The game, with another member id in place of each."""

        def seated(seat: PastSeat) -> PastSeat:
            stays = [PastStay(instead(s.member_id), s.quit, s.from_turn) for s in seat.stays]
            return PastSeat(stays, seat.place, seat.nation, seat.side)

        return replace(self, seats=list(map(seated, self.seats)))


def _staged(guild_id: int) -> QuerySet[Game]:
    # With both columns named, the database walks the index of guilds and numbers.
    return Game.filter(guild_id__isnull=True, staged_for_id=guild_id)


@atomic
async def stage_games(
    guild_id: int, games: Sequence[PastGame], *, seated: bool = True
) -> list[int]:
    """Adds a batch after those already staged, and returns the ids that its games will keep.

    They belong to no guild, and nothing shows them, until `admit_staged`. Unless `seated`, they
    wait for their players until `seat_staged`, so that those need not exist yet.
    """
    await ensure_guild(guild_id)
    await lock_guild(guild_id)
    last = await _staged(guild_id).order_by("-number").first()
    first = (last.number or 0) + 1 if last else 1
    if rows := [_row(guild_id, number, game) for number, game in enumerate(games, first)]:
        await insert_rows(Game, list(rows[0]), (list(row.values()) for row in rows))
    added = _staged(guild_id).filter(number__gte=first).order_by("number")
    ids = [key for (key,) in await added.values_list("id")]
    seats = [
        (game_id, position, seat.nation, seat.place, seat.side)
        for game_id, game in zip(ids, games, strict=True)
        for position, seat in enumerate(game.seats, 1)
    ]
    await insert_rows(Seat, ("game_id", "position", "picked", "place", "side"), seats)
    if seated:
        await _seat(ids, games, lambda member_id: member_id)
    return ids


@atomic
async def seat_staged(guild_id: int, games: Sequence[PastGame], members: Sequence[int]) -> None:
    """Gives all the staged games their players. Their member ids are indexes into `members`."""
    await _seat(
        [key for (key,) in await _staged(guild_id).values_list("id")], games, members.__getitem__
    )


async def _seat(ids: list[int], games: Sequence[PastGame], member: Callable[[int], int]) -> None:
    seat_ids = await Seat.filter(game_id__in=id_list(ids)).order_by("id").values_list("id")
    stays = [
        (key, member(stay.member_id), stay.quit, stay.from_turn)
        for (key,), seat in zip(seat_ids, (s for game in games for s in game.seats), strict=True)
        for stay in seat.stays
    ]
    await insert_rows(Occupant, ("seat_id", "member_id", "quit", "from_turn"), stays)


def _row(guild_id: int, number: int, game: PastGame) -> dict[str, object]:
    own = {"staged_for_id": guild_id, "number": number, "status": Status.CLOSED, "confirmed": True}
    return own | facts_of(game)


def facts_of(game: PastGame) -> dict[str, object]:
    ended_at = game.ended_at.astimezone(UTC)
    return {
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
    }


@atomic
async def admit_staged(guild_id: int) -> None:
    """Numbers the staged games after the guild's own, and tells the other plugins."""
    offset = await next_number(guild_id) - 1
    await _staged(guild_id).update(
        guild_id=guild_id, staged_for_id=None, number=F("number") + offset
    )
    await call(guild_id, hookspecs.history_added, guild_id)


@atomic
async def unstage_games(guild_id: int, game_ids: Iterable[int]) -> None:
    """Takes imported games from the guild and its players, for `discard_staged` to delete."""
    await lock_guild(guild_id)
    games = Game.filter(guild_id=guild_id, id__in=id_list(game_ids))
    seats = Seat.filter(game_id__in=Subquery(games.values("id"))).order_by().values("id")
    await Occupant.filter(seat_id__in=Subquery(seats)).delete()
    await games.update(guild_id=None, staged_for_id=guild_id)
    await call(guild_id, hookspecs.history_added, guild_id)


@atomic
async def discard_staged(guild_id: int) -> bool:
    """Deletes a batch of what an interrupted import left. False once nothing is left."""
    staged = _staged(guild_id).limit(DISCARD_AT_ONCE)
    ids = [key for (key,) in await staged.values_list("id")]
    await Game.filter(id__in=ids).delete()
    return bool(ids)
