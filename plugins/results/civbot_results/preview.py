"""What a dry run shows of the games, the players and the table to come."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from civbot import Member, Words, call
from civbot_game import VICTORY_NAMES, nation
from civbot_results import hookspecs
from civbot_results.cells import folded
from civbot_results.parts import Prospect
from civbot_results.people import Identity, Newcomer
from civbot_results.records import History, Record

GAMES_SHOWN = 5
MOST_NAMES = 60
MOST_RANKED = 15
ALIKE = 75  # of 100


class SeenSeat(NamedTuple):
    place: int | None
    names: str
    nation: Words | None


class SeenGame(NamedTuple):
    where: Words
    ended_at: datetime | None  # None if the file gives no date
    victory: Words | None
    seats: list[SeenSeat]


class NewName(NamedTuple):
    name: str
    likely: str | None  # the name of the member whom it resembles


class Ranked(NamedTuple):
    name: str
    rating: float
    change: float | None  # None for a player who is not in today's table
    games: int


@dataclass(frozen=True)
class Preview:
    games: list[SeenGame]
    names: list[NewName]
    more_names: int
    season: Words | None
    table: list[Ranked]


async def preview_of(
    guild_id: int, history: History, new: list[Record], who: Sequence[Identity], first: bool
) -> Preview:
    members = await Member.filter(guild_id=guild_id)
    seated = {stay.member_id for each in new for seat in each.game.seats for stay in seat.stays}
    people = dict.fromkeys(who[index] for index in sorted(seated))
    newcomers = [each for each in people if isinstance(each, Newcomer)]
    keys: dict[Identity, int] = {each: -n for n, each in enumerate(newcomers, 1)}
    ids = [person if isinstance(person, int) else keys.get(person, 0) for person in who]
    names = {each.id: each.name for each in members} | {keys[e]: e.name for e in newcomers}
    spans = list(history.spans.values())
    games = [_prospect(record, ids) for record in new]
    answers = await call(guild_id, hookspecs.import_table, guild_id, games, spans, first)
    tables = list(filter(None, answers))
    unknown = _with_likely_members(newcomers, members)
    rows = tables[0].rows[:MOST_RANKED] if tables else []
    return Preview(
        [_seen(record, history) for record in (new or history.records)[:GAMES_SHOWN]],
        unknown[:MOST_NAMES],
        len(unknown[MOST_NAMES:]),
        tables[0].season if tables else None,
        [
            Ranked(
                names.get(row.member_id, ""),
                row.rating,
                None if row.today is None else round(row.rating) - round(row.today),
                row.games,
            )
            for row in rows
        ],
    )


def _prospect(record: Record, ids: list[int]) -> Prospect:
    return Prospect(record.game.with_members(ids.__getitem__), record.season, record.ladder)


def _seen(record: Record, history: History) -> SeenGame:
    game = record.game
    seats = [
        SeenSeat(
            seat.place,
            " → ".join(history.mentions[stay.member_id][0] for stay in seat.stays),
            nation(seat.nation).name if seat.nation else None,
        )
        for seat in sorted(game.seats, key=lambda seat: (not seat.place, seat.place))
    ]
    victory = VICTORY_NAMES[game.victory] if game.victory else None
    return SeenGame(record.where.text, game.ended_at if record.day else None, victory, seats)


def _with_likely_members(newcomers: list[Newcomer], members: list[Member]) -> list[NewName]:
    """Those who resemble a member come first, since they may be slips or old nicknames."""
    from rapidfuzz import fuzz, process  # only a preview needs it

    known = [member.name for member in members if not member.forgotten]
    spellings = list(map(folded, known))

    def likely(name: str) -> str | None:
        # A short name is part of too many others.
        scorer = fuzz.WRatio if len(name) > 3 else fuzz.ratio
        found = process.extractOne(folded(name), spellings, scorer=scorer, score_cutoff=ALIKE)
        return known[found[2]] if found else None

    by_name = (each.name for each in newcomers if not (each.user_id or each.is_anonymous))
    return sorted((NewName(n, likely(n)) for n in by_name), key=lambda each: not each.likely)
