"""Knows a forgotten player, in a file that still has their name, by the games that they played."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from itertools import product

from tortoise.expressions import Subquery

from civbot import guild_zone
from civbot_game import Game, Occupant, Status, load_seats
from civbot_results.models import Origin
from civbot_results.people import Identity, Newcomer
from civbot_results.records import Record

# Stands for a name in a game's id, such as "Ann vs Bob".
GAP = "\N{OBJECT REPLACEMENT CHARACTER}"

type Key = tuple[str, str, frozenset[Identity]]  # a game's id, its day and its players
type Pair = tuple[int, Identity]  # a forgotten member's id, and a person of the file


@dataclass(frozen=True)
class Recognised:
    games: dict[Key, int]  # the ids of games that have a forgotten player in someone's place
    people: dict[Identity, int]  # the forgotten member that a stranger of the file is


@dataclass(frozen=True)
class _Likeness:
    """What a forgotten player's part in a game has in common with someone's in a record."""

    pair: Pair
    same_place: bool
    same_seat: bool


def days_of(moment: datetime, zone: tzinfo) -> list[str]:
    """A file's day for this moment: if it gives an offset, and if it gives the server's time."""
    return [str(moment.astimezone(each).date()) for each in (UTC, zone)]


async def recognise_the_forgotten(
    guild_id: int,
    in_file: Mapping[Key, Record],
    known: set[Key],
    who: Sequence[Identity],
    free: Collection[int],
) -> Recognised:
    """Pairs records that are not `known` with games whose ids are `free`."""
    fitting = {
        game: {key: list(_likenesses(game, in_file[key], who)) for key in keys}
        for game, keys in (await _fitting(guild_id, in_file, known)).items()
        if game.id in free
    }
    chosen = _likeliest(fitting, in_file)
    return Recognised(
        {key: game.id for key, game in chosen.items()},
        _people([fitting[game][key] for key, game in chosen.items()]),
    )


async def _fitting(
    guild_id: int, in_file: Mapping[Key, Record], known: set[Key]
) -> dict[Game, list[Key]]:
    """For each game of a forgotten player, the records that could be it."""
    stays = Occupant.filter(member__guild_id=guild_id, member__forgotten=True).order_by()
    theirs = Subquery(stays.values("seat__game_id"))
    origins = await Origin.filter(game_id__in=theirs)
    labels = {each.game_id: each.label for each in origins}
    days, zone = {each.game_id: each.day for each in origins}, await guild_zone(guild_id)
    waiting: dict[str | None, list[Key]] = defaultdict(list)
    for key in in_file:
        if key not in known:
            waiting[key[1]].append(key)
    over = Game.filter(guild_id=guild_id, status__in=(Status.FINISHED, Status.CLOSED))
    await load_seats(games := await over.filter(id__in=theirs).order_by("id"))
    return {
        game: [
            key
            for day in dict.fromkeys([written, *days_of(game.ended_at, zone)])
            for key in waiting[day]
            if _fits(game, labels.get(game.id, "") if day == written else "", key)
        ]
        for game in games
        if game.ended_at
        for written in [
            days_of(game.ended_at, zone)[0] if days.get(game.id) is None else days[game.id]
        ]
    }


def _fits(game: Game, origin: str, key: Key) -> bool:
    label, _day, players = key
    remembered = {member.id for member in game.everyone if not member.forgotten}
    is_called_so = re.fullmatch(".+".join(map(re.escape, origin.split(GAP))), label)
    has_the_id = bool(is_called_so) or label == str(game.number)
    return has_the_id and remembered <= players and len(players) == len(game.everyone)


def _likenesses(game: Game, record: Record, who: Sequence[Identity]) -> Iterator[_Likeness]:
    """Each forgotten player with each person of the record who could be them."""
    here: dict[Identity, tuple[int | None, int]] = {
        stay.member_id: (seat.place, seat.position)
        for seat in game.seats
        for stay in seat.occupants
    }
    there = {
        who[stay.member_id]: (seat.place, position)
        for position, seat in enumerate(record.game.seats, 1)
        for stay in seat.stays
    }
    forgotten = [member.id for member in game.everyone if member.id not in there]
    for key, person in product(forgotten, (each for each in there if each not in here)):
        (place, position), (stated, row) = here[key], there[person]
        yield _Likeness((key, person), place == stated, position == row)


def _likeliest(
    fitting: dict[Game, dict[Key, list[_Likeness]]], in_file: Mapping[Key, Record]
) -> dict[Key, Game]:
    """One record for each game: of the same time, with who fits most often, and in their place."""
    fits = Counter(each.pair for keys in fitting.values() for key in keys for each in keys[key])
    found: dict[Key, Game] = {}
    for game, keys in fitting.items():
        likelihood = {
            key: (
                in_file[key].game.ended_at == game.ended_at,
                sum(fits[each.pair] for each in likenesses),
                sum(each.same_place for each in likenesses),
            )
            for key, likenesses in keys.items()
            if key not in found
        }
        if likelihood:
            best = max(likelihood, key=likelihood.__getitem__)
            found[best] = game
    return found


def _people(games: list[list[_Likeness]]) -> dict[Identity, int]:
    """Pairs those who share the most games, then places, then seats.

    One member may have had several names, but never two in one game.
    """
    alike: dict[Pair, list[_Likeness]] = defaultdict(list)
    played: dict[Identity, set[int]] = defaultdict(set)
    for index, likenesses in enumerate(games):
        for each in likenesses:
            alike[each.pair].append(each)
            played[each.pair[1]].add(index)

    def evidence(pair: Pair) -> tuple[int, int, int]:
        own = alike[pair]
        return len(own), sum(each.same_place for each in own), sum(each.same_seat for each in own)

    people: dict[Identity, int] = {}
    explained: dict[int, set[int]] = defaultdict(set)
    for key, person in sorted(alike, key=evidence, reverse=True):
        if person not in people and explained[key].isdisjoint(played[person]):
            people[person] = key
            explained[key] |= played[person]
    # Whoever has come back to the server is a member again, and their new games are their own.
    return {person: key for person, key in people.items() if isinstance(person, Newcomer)}
