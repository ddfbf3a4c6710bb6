"""Reads the games that count, in the form and order that the formula wants."""

from collections.abc import AsyncIterator, Sequence
from datetime import datetime
from itertools import batched
from typing import Any

from tortoise.queryset import QuerySet

from civbot_game import Game, Mode, Occupant, Status, Victory
from civbot_ratings.formula import Contest, Entrant
from civbot_ratings.models import Season
from civbot_ratings.seasons import games_in

# So many games are read, rated or written before anything else gets its turn.
BATCH = 400


def counted_games(season: Season) -> QuerySet[Game]:
    """In order of finishing. `contests_of` leaves out the few more that have no single winner."""
    games = Game.filter(guild_id=season.guild_id, rated=True, voided=False)
    # Statuses are excluded, not listed, so that the database walks its index of finishing times.
    games = games.exclude(status__in=(Status.GATHERING, Status.ONGOING, Status.CANCELLED))
    return games_in(games.exclude(mode=Mode.TEAMS), season).order_by("ended_at", "id")


def contest_of(game: Game) -> Contest | None:
    """The game as it is in memory, or None if it changes no rating."""
    counts = game.has_result and game.rated and not game.voided and game.mode is not Mode.TEAMS
    if not counts or game.victory is Victory.SCRAP or game.ended_at is None:
        return None
    entrants = [
        Entrant(seat.id, seat.place, seat.nation, [(o.member_id, o.quit) for o in seat.occupants])
        for seat in game.seats
    ]
    return Contest(game.id, game.ended_at, entrants) if _has_a_winner(entrants) else None


def _has_a_winner(entrants: Sequence[Entrant]) -> bool:
    return len(entrants) > 1 and sum(entrant.place == 1 for entrant in entrants) == 1


async def contests_of(games: QuerySet[Game]) -> AsyncIterator[list[Contest]]:
    """The games in batches. Plain values, since a model instance costs more than its rating."""
    for batch in batched(await games.values_list("id", "ended_at"), BATCH, strict=False):
        yield await _read(batch)


async def _read(games: Sequence[tuple[Any, ...]]) -> list[Contest]:
    ended: dict[int, datetime] = {game[0]: game[1] for game in games}
    seats: dict[int, dict[int, Entrant]] = {game_id: {} for game_id in ended}
    stays = Occupant.filter(seat__game_id__in=list(ended)).order_by("seat__position", "id")
    columns = ("seat__game_id", "seat_id", "seat__place", "seat__from_save", "seat__picked")
    # The driver's own rows: converting each value would take longer than rating the games.
    sql = stays.values_list(*columns, "member_id", "quit").sql(params_inline=True)
    _count, rows = await Occupant._meta.db.execute_query(sql)
    for game_id, seat_id, place, from_save, picked, member_id, quit in map(tuple, rows):
        if seat_id not in seats[game_id]:
            seats[game_id][seat_id] = Entrant(seat_id, place, from_save or picked, [])
        seats[game_id][seat_id].stays.append((member_id, quit))
    contests = (Contest(key, ended[key], list(seats[key].values())) for key in ended)
    return [contest for contest in contests if _has_a_winner(contest.entrants)]
