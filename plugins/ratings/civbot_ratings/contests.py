"""Reads the games that count, in the form and order that the formula wants."""

from collections.abc import AsyncIterator, Iterable, Sequence
from itertools import batched

from tortoise.queryset import QuerySet

from civbot_game import Game, Mode, PastGame, PastSeat, Seat, Status, Victory, end_times, stay_rows
from civbot_ratings.division import on_ladder
from civbot_ratings.formula import Contest, Entrant
from civbot_ratings.models import Season
from civbot_ratings.seasons import games_in

# So many games are read, rated or written before anything else gets its turn.
BATCH = 400
# Above any stored game's id, since of two games that end together the stored one is first.
UNSTORED = 2**62


def ladder_games(season: Season) -> QuerySet[Game]:
    """Those of the season's ladder, whenever they were played, in order of finishing."""
    games = Game.filter(guild_id=season.guild_id, rated=True, voided=False)
    # Statuses are excluded, not listed, so that the database walks its index of finishing times.
    games = games.exclude(status__in=(Status.GATHERING, Status.ONGOING, Status.CANCELLED))
    return games.filter(on_ladder(season.claims, season.ladder)).order_by("ended_at", "id")


def counted_games(season: Season) -> QuerySet[Game]:
    """`contests_of` leaves out the few more that have no single winner or winning side."""
    return games_in(ladder_games(season), season)


def contest_of(game: Game) -> Contest | None:
    """The game as it is in memory, or None if it changes no rating."""
    counts = game.has_result and game.rated and not game.voided
    if not counts or game.victory is Victory.SCRAP or game.ended_at is None:
        return None
    entrants = [_entrant(seat, game.mode) for seat in game.seats]
    is_ratable = _has_a_winner(entrants, game.mode)
    return Contest(game.id, game.ended_at, entrants) if is_ratable else None


def lacks_sides(game: Game) -> bool:
    """Whether it is a team game that would be rated, if one side were known to have won."""
    counts = game.has_result and game.rated and not game.voided and bool(game.winners)
    return counts and game.mode is Mode.TEAMS and contest_of(game) is None


def _entrant(seat: Seat, mode: Mode) -> Entrant:
    stays = [(stay.member_id, stay.quit) for stay in seat.occupants]
    starter = [*seat.occupants].index(seat.starter)
    side = seat.side if mode is Mode.TEAMS else None
    return Entrant(seat.id, seat.place, seat.nation, stays, starter, side)


def unstored_contests(games: Iterable[PastGame]) -> list[Contest]:
    """Those of an import's games that would change ratings."""
    return [
        Contest(key, game.ended_at, list(map(_unstored_entrant, game.seats)))
        for key, game in enumerate(games, UNSTORED)
        if game.rated and not game.voided
        if (game.has_sides or game.mode is not Mode.TEAMS) and game.victory is not Victory.SCRAP
    ]


def _unstored_entrant(seat: PastSeat) -> Entrant:
    starter = max(n for n, stay in enumerate(seat.stays) if n == 0 or stay.from_turn == 0)
    stays = [(stay.member_id, stay.quit) for stay in seat.stays]
    return Entrant(0, seat.place, seat.nation, stays, starter, seat.side)


def _has_a_winner(entrants: Sequence[Entrant], mode: Mode) -> bool:
    if mode is Mode.TEAMS:
        sides = {entrant.side for entrant in entrants}
        winning = {entrant.side for entrant in entrants if entrant.place == 1}
        return None not in sides and len(sides) > 1 and len(winning) == 1
    return len(entrants) > 1 and sum(entrant.place == 1 for entrant in entrants) == 1


async def contests_of(games: QuerySet[Game]) -> AsyncIterator[list[Contest]]:
    """The games in batches. Plain values, since a model instance costs more than its rating."""
    for batch in batched(await games.values_list("id", "mode"), BATCH, strict=False):
        yield await _read(dict(batch))


async def stored_contest(game: Game) -> list[Contest]:
    """What `contests_of` would give for this game alone, among its own season's."""
    counts = game.has_result and game.rated and not game.voided
    return await _read({game.id: game.mode}) if counts else []


async def _read(modes: dict[int, Mode]) -> list[Contest]:
    """A game whose result is withdrawn meanwhile is left out."""
    ended, stays = await end_times(modes), await stay_rows(modes)
    seats: dict[int, list[Entrant]] = {game_id: [] for game_id in modes}
    entrant = Entrant(0, None, None, [])
    for game_id, _position, _id, seat_id, place, nation, member_id, quit, from_turn, side in stays:
        if seat_id != entrant.seat_id:
            own_side = side if side and modes[game_id] is Mode.TEAMS else None
            entrant = Entrant(seat_id, place, nation, [], 0, own_side)
            seats[game_id].append(entrant)
        elif from_turn == 0:  # as `Seat.starter` has it
            entrant = seats[game_id][-1] = entrant._replace(starter=len(entrant.stays))
        entrant.stays.append((member_id, quit))
    return [
        Contest(game_id, ended[game_id], entrants)
        for game_id, entrants in seats.items()
        if game_id in ended and _has_a_winner(entrants, modes[game_id])
    ]
