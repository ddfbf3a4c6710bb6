"""Which of a save's players has which seat. Only what is beyond doubt is taken."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from civ5save import Player
from civbot_game import Game, Seat
from civbot_saves.models import Basis, SavePlayer
from civbot_saves.nicknames import ALIKE, MARGIN, likeness

type SteamIds = Mapping[int, str]  # by member id
type Likeness = Callable[[SavePlayer, Seat], float]


def steam_ids_of(seat: Seat, known: SteamIds) -> set[str]:
    return {known[stay.member_id] for stay in seat.occupants if stay.member_id in known}


def name_likeness(player: Player | SavePlayer, seat: Seat) -> float:
    return max(likeness(player.nickname, stay.member.name) for stay in seat.occupants)


def is_recognised(game: Game, people: Sequence[Player], known: SteamIds) -> bool:
    """Whether over half of the seats are in the save, by Steam account, nickname or pick.

    One is not enough: the sender is in all of their own saves, and nations repeat by chance.
    """
    accounts = {player.steam_id for player in people}
    others = [
        seat
        for seat in game.seats
        if accounts.isdisjoint(steam_ids_of(seat, known))
        and all(name_likeness(player, seat) < ALIKE for player in people)
    ]
    # In a mirror game, one Rome in the file stands for one of the seats that picked Rome.
    absent = Counter(seat.picked for seat in others) - Counter(each.nation for each in people)
    return 2 * absent.total() < len(game.seats)


def contradicts(game: Game, people: Sequence[Player], known: SteamIds) -> bool:
    """Whether over half of the seats have a pick or a known Steam id, and find neither in it.

    Half of all seats, not of those that have picked: or the first wrong pick would reject it.
    """
    found = {mark for player in people for mark in (player.nation, player.steam_id)}
    marks = [{seat.picked, *steam_ids_of(seat, known)} - {None} for seat in game.seats]
    missing = [each.isdisjoint(found) for each in marks if each]
    return 2 * sum(missing) > len(game.seats)


def match(game: Game, players: Sequence[SavePlayer], known: SteamIds) -> None:
    """Gives a seat, or the seat that is in doubt, to those players who have none."""
    taken = {player.seat_id for player in players}
    seats = [seat for seat in game.seats if seat.id not in taken]
    waiting = [player for player in players if player.seat_id is None]
    for player in waiting:
        player.doubted = None
    tests: dict[Basis, Likeness] = {
        Basis.STEAM: lambda player, seat: 100 * (player.steam_id in steam_ids_of(seat, known)),
        Basis.NATION: lambda player, seat: 100 * (player.nation == seat.nation),
        Basis.NICKNAME: name_likeness,
        Basis.LAST: lambda _player, _seat: 100,
    }
    for basis, test in tests.items():
        for player, seat in _clear_pairs(waiting, seats, test):
            is_doubted = _is_someone_else(player, seat, known)
            if player.basis is Basis.CHOSEN or (basis is Basis.LAST and not _rest_is_sure(players)):
                continue
            # Not `remove`: to Tortoise, all rows that are not stored yet are equal.
            waiting = [other for other in waiting if other is not player]
            seats.remove(seat)
            if is_doubted:
                player.doubted = seat.position
            else:
                player.seat_id, player.basis = seat.id, basis


def _rest_is_sure(players: Sequence[SavePlayer]) -> bool:
    """While a seat is in doubt, "the last one left" may be the one who belongs there."""
    return not any(player.doubted for player in players)


def _clear_pairs(
    players: Sequence[SavePlayer], seats: Sequence[Seat], test: Likeness
) -> list[tuple[SavePlayer, Seat]]:
    scored = [(player, seat, test(player, seat)) for player in players for seat in seats]
    return [
        (player, seat)
        for player, seat, score in scored
        if score >= ALIKE
        and all(
            rival_score <= score - MARGIN
            for rival, other, rival_score in scored
            if (rival is player) != (other is seat)
        )
    ]


def _is_someone_else(player: SavePlayer, seat: Seat, known: SteamIds) -> bool:
    if player.steam_id is None or player.steam_id in steam_ids_of(seat, known):
        return False
    all_known = all(stay.member_id in known for stay in seat.occupants)
    return all_known or player.steam_id in known.values()
