"""Which of a file's games the guild already has, and who the file's people turn out to be."""

import asyncio
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, time, tzinfo
from itertools import batched

from civbot import Member, Refusal, Translator, guild_zone, id_list, without_names
from civbot_game import Game, PastGame, Status, past_games, replacements
from civbot_results.forgotten import GAP, Key, days_of, recognise_the_forgotten
from civbot_results.matching import Kept, Matching, Sketch
from civbot_results.models import Import, Origin
from civbot_results.people import Identity, Newcomer, People
from civbot_results.problems import Problems
from civbot_results.records import History, Record

_ = Translator(__name__)

BATCH = 500


@dataclass(frozen=True)
class Known:
    """A game of the file that is here already."""

    record: Record
    row: Sketch
    kept: Kept
    game: PastGame  # as it is stored


@dataclass
class Comparison:
    people: People
    new: list[Record]
    known: list[Known] = field(default_factory=list)
    sheet: int | None = None  # of the earlier imports that this file repeats
    missing: list[int] = field(default_factory=list)  # the numbers of their games that it lacks
    forgotten: Collection[int] = ()  # the members who are


def clock_of(moment: datetime, zone: tzinfo) -> str:
    """Empty for noon, which a file means by a day with no time."""
    local = moment.astimezone(zone).time()
    return "" if local == time(12) else local.isoformat()


def _own_id(label: str) -> str:
    """A game with no id is labelled by its order among its table's games of that day."""
    return "" if re.fullmatch(r"\(\d+\)", label) else label


async def compare(guild_id: int, history: History, people: People) -> Comparison:
    in_file = await asyncio.to_thread(_keyed, history, people.who)
    zone = await guild_zone(guild_id)
    games, kept = await _stored(guild_id, people, zone)
    if not kept:
        return Comparison(people, list(in_file.values()))
    members = await Member.filter(guild_id=guild_id)
    rows = await asyncio.to_thread(_sketches, in_file, people.who, zone)
    names = {member.id: member.name for member in members}
    matching = Matching(kept, list(rows.values()), names, {m.id for m in members if m.forgotten})
    await asyncio.to_thread(matching.pair_same_players, history.is_export)
    # Games with neither an id nor a day are known only by their order.
    known = {
        key for key, row in rows.items() if row in matching.pairs or not (row.label or row.day)
    }
    free = {each.id: each for each in matching.free}
    recognised = await recognise_the_forgotten(guild_id, in_file, known, people.who, free)
    for key, game_id in recognised.games.items():
        matching.join(free[game_id], rows[key])
    await asyncio.to_thread(matching.pair_loosely)
    anonymous = _anonymous(matching) | recognised.people
    placeholders = {m.id for m in members if m.user_id is None and not m.forgotten}
    renamed = _renamed(matching, placeholders - people.links.keys())
    meant = anonymous | {new: old for old, new in renamed.items()}
    hidden = {
        index: (person.folded_name, person.user_id)
        for person, index in history.people.items()
        if people.who[index] in anonymous
    }
    people = People([meant.get(person, person) for person in people.who], people.links | renamed)
    if meant:
        await asyncio.to_thread(_keyed, history, people.who)  # two names of one player in a game
    repeated = matching.repeated_sheets()
    return Comparison(
        people,
        [_without(hidden, in_file[key]) for key, row in rows.items() if row in matching.waiting],
        [
            Known(in_file[key], row, found, games[found.id])
            for key, row in rows.items()
            if (found := matching.pairs.get(row))
        ],
        min(repeated, default=None),
        [
            each.number
            for each in matching.free
            # The first release's imports cannot be told apart.
            if each.sheet and each.sheet in repeated and not games[each.id].voided
        ],
        matching.forgotten,
    )


async def _stored(
    guild_id: int, people: People, zone: tzinfo
) -> tuple[dict[int, PastGame], list[Kept]]:
    over = Game.filter(guild_id=guild_id, status__in=(Status.FINISHED, Status.CLOSED))
    sheets = dict(await Import.filter(guild_id=guild_id).values_list("id", "sheet"))
    games: dict[int, PastGame] = {}
    kept, accounts = [], people.accounts
    for batch in batched(
        await over.order_by("number").values_list("id", "number"), BATCH, strict=False
    ):
        numbers = dict(batch)
        games |= await past_games(numbers)
        origins = Origin.filter(game_id__in=id_list(numbers))
        columns = await origins.values_list("game_id", "label", "day", "clock", "import_id")
        as_written = {key: rest for key, *rest in columns}
        for key, number in numbers.items():
            if not (game := games.get(key)):
                continue  # its result was withdrawn meanwhile
            label, day, clock, import_id = as_written.get(key, ("", None, "", None))
            days = list(dict.fromkeys(days_of(game.ended_at, zone))) if day is None else [day]
            clock = clock_of(game.ended_at, UTC) if clock is None else clock
            places: dict[Identity, int | None] = {
                accounts.get(member_id, member_id): n for member_id, n in game.places.items()
            }
            sheet = sheets.get(import_id, 0) if key in as_written else None
            facts = _own_id(label), days[0], clock, game.ended_at, game.started_at, places
            kept.append(Kept(*facts, key, number, days, sheet))
    return games, kept


def _sketches(
    in_file: Mapping[Key, Record], who: Sequence[Identity], zone: tzinfo
) -> dict[Key, Sketch]:
    def sketch(record: Record) -> Sketch:
        game = record.game
        places = {who[index]: place for index, place in game.places.items()}
        label, clock = _own_id(record.label), record.day and clock_of(game.ended_at, zone)
        return Sketch(label, record.day, clock, game.ended_at, game.started_at, places)

    return {key: sketch(record) for key, record in in_file.items()}


def _stand_ins(matching: Matching) -> dict[Identity, Counter[Identity]]:
    """For each member, whom the file has in their place, and in how many games."""
    found: dict[Identity, Counter[Identity]] = defaultdict(Counter)
    for row, kept in matching.pairs.items():
        if row.table != kept.table:
            for old, new in replacements(kept.places, row.places).items():
                found[old][new] += 1
    return found


def _anonymous(matching: Matching) -> dict[Identity, int]:
    """A stranger in a forgotten player's place is that player."""
    return {
        person: key
        for key, others in _stand_ins(matching).items()
        if isinstance(key, int) and key in matching.forgotten
        for person in others
        if isinstance(person, Newcomer)
    }


def _renamed(matching: Matching, placeholders: set[int]) -> dict[int, Identity]:
    """The placeholders in all of whose games the file has one new name."""
    played = Counter(key for kept in matching.kept for key in kept.table)
    in_file = {key for row in matching.rows for key in row.table}
    stand_ins = _stand_ins(matching)
    claims = Counter(person for others in stand_ins.values() for person in others)
    return {
        key: person
        for key in sorted(placeholders - in_file)
        for person, games in stand_ins.get(key, Counter()).items()
        if isinstance(person, Newcomer) and not person.is_anonymous and claims[person] == 1
        if games == played[key] and (games > 1 or matching.are_alike(key, person))
    }


def _without(names: Mapping[int, tuple[str, int | None]], record: Record) -> Record:
    """A game's id is stored, and may have its players' names."""
    stays = (stay for seat in record.game.seats for stay in seat.stays)
    own = [name for stay in stays for name in names.get(stay.member_id, ())]
    return replace(record, label=without_names(record.label, own, GAP)) if own else record


def _keyed(history: History, who: Sequence[Identity]) -> dict[Key, Record]:
    keyed: dict[Key, Record] = {}
    problems = Problems()
    for record in history.records:
        with problems.at(record.where):
            seated: dict[Identity, int] = {}
            for index, seat in enumerate(record.game.seats):
                for stay in seat.stays:
                    if seated.setdefault(who[stay.member_id], index) != index:
                        name = history.mentions[stay.member_id][0]
                        raise Refusal(_("{player} is in this game twice.", player=name))
            key = record.label, record.day, frozenset(seated)
            if (first := keyed.setdefault(key, record)).game != record.game:
                raise Refusal(
                    _("The same game has another result here: {where}.", where=first.where.text)
                )
    problems.refuse_if_any()
    return keyed
