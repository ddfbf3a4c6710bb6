"""Knows a forgotten player's game in a file that still has their name."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import UTC, datetime, tzinfo
from itertools import product

from tortoise.expressions import Subquery

from civbot import guild_zone
from civbot_game import Game, Occupant, Status, load_seats
from civbot_results.models import Origin
from civbot_results.people import Identity
from civbot_results.records import Record

# Stands for a name in a game's id, such as "Ann vs Bob".
GAP = "\N{OBJECT REPLACEMENT CHARACTER}"

type Key = tuple[str, str, frozenset[Identity]]  # a game's id, its day and its players


def days_of(moment: datetime, zone: tzinfo) -> list[str]:
    """A file's day for this moment: if it gives an offset, and if it gives the server's time."""
    return [str(moment.astimezone(each).date()) for each in (UTC, zone)]


async def games_of_the_forgotten(
    guild_id: int, in_file: Mapping[Key, Record], known: set[Key]
) -> set[Key]:
    """The file's games that are here already, with a forgotten player in someone's place."""
    stays = Occupant.filter(member__guild_id=guild_id, member__forgotten=True).order_by()
    theirs = Subquery(stays.values("seat__game_id"))
    origins = await Origin.filter(game_id__in=theirs)
    labels = {each.game_id: each.label for each in origins}
    days, zone = {each.game_id: each.day for each in origins}, await guild_zone(guild_id)
    waiting: dict[str, list[Key]] = defaultdict(list)
    for key in in_file:
        if key not in known:
            waiting[key[1]].append(key)
    over = Game.filter(guild_id=guild_id, status__in=(Status.FINISHED, Status.CLOSED))
    await load_seats(games := await over.filter(id__in=theirs).order_by("id"))
    fitting = {
        game: [
            key
            for day in dict.fromkeys([written, *days_of(game.ended_at, zone)])
            for key in waiting[day]
            if _fits(game, labels.get(game.id, "") if day == written else "", key)
        ]
        for game in games
        if game.ended_at and (written := days.get(game.id) or days_of(game.ended_at, zone)[0])
    }
    return _likeliest(fitting, in_file)


def _likeliest(fitting: dict[Game, list[Key]], in_file: Mapping[Key, Record]) -> set[Key]:
    """One record for each game: of the same time, and with the person who fits most often."""
    fits = Counter(pair for game, keys in fitting.items() for k in keys for pair in _pairs(game, k))
    found: set[Key] = set()
    for game, keys in fitting.items():
        likelihood = {
            key: (
                in_file[key].game.ended_at == game.ended_at,
                sum(map(fits.__getitem__, _pairs(game, key))),
            )
            for key in keys
            if key not in found
        }
        if likelihood:
            found.add(max(likelihood, key=likelihood.__getitem__))
    return found


def _players(game: Game) -> tuple[set[int], set[int]]:
    """The ids of those who are remembered, and of those who are forgotten."""
    members = [stay.member for seat in game.seats for stay in seat.occupants]
    return {m.id for m in members if not m.forgotten}, {m.id for m in members if m.forgotten}


def _fits(game: Game, origin: str, key: Key) -> bool:
    label, _day, players = key
    remembered, forgotten = _players(game)
    is_called_so = re.fullmatch(".+".join(map(re.escape, origin.split(GAP))), label)
    has_the_id = bool(is_called_so) or label == str(game.number)
    return has_the_id and remembered <= players and len(players - remembered) == len(forgotten)


def _pairs(game: Game, key: Key) -> list[tuple[int, Identity]]:
    """Each forgotten player with each person of the record who could be them."""
    remembered, forgotten = _players(game)
    return list(product(forgotten, key[2] - remembered))
