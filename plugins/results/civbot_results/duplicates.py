"""Which of a file's games the guild already has."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import batched

from civbot import Refusal, Translator, guild_zone, without_names
from civbot_game import Game, Occupant, Status
from civbot_results.forgotten import GAP, Key, days_of, recognise_the_forgotten
from civbot_results.models import Origin
from civbot_results.people import Identity
from civbot_results.problems import Problems
from civbot_results.records import History, Record

_ = Translator(__name__)

BATCH = 1000


async def new_records(
    guild_id: int, history: History, who: Sequence[Identity]
) -> tuple[list[Record], list[Identity]]:
    """A game is the same when its id in the file, its date and its players are.

    An export's ids are the games' numbers, so a game is known by its number too.
    It also returns `who`, with the forgotten players that the known games have revealed.
    """
    in_file = await asyncio.to_thread(_keyed, history, who)
    known: set[Key] = set()
    zone = await guild_zone(guild_id)
    games = Game.filter(guild_id=guild_id, status__in=(Status.FINISHED, Status.CLOSED))
    for batch in batched(await games.values_list("id"), BATCH, strict=False):
        ids = [key for (key,) in batch]
        origins = await Origin.filter(game_id__in=ids).values_list("game_id", "label", "day")
        as_written = {key: (label, day) for key, label, day in origins}
        players: dict[int, set[Identity]] = defaultdict(set)
        stays = Occupant.filter(seat__game_id__in=ids).order_by()
        for game_id, member_id in await stays.values_list("seat__game_id", "member_id"):
            players[game_id].add(member_id)
        facts = await Game.filter(id__in=ids).values_list("id", "number", "started_at", "ended_at")
        for key, number, started_at, at in facts:
            table, days = frozenset(players[key]), days_of(at, zone)
            label, day = as_written.get(key, ("", None))
            # Each game matches one record only, or its number could be taken for another game's id.
            by_label: Key = (label, day or days[0], table)
            numbered = [(str(number), each, table) for each in days]
            by_number: Key = next(filter(in_file.__contains__, numbered), numbered[0])
            # Only our own export has the exact starting time, and its ids are the games' numbers.
            is_export = by_number in in_file and in_file[by_number].game.started_at == started_at
            known.add(by_label if by_label in in_file and not is_export else by_number)
    recognised = await recognise_the_forgotten(guild_id, in_file, known, who)
    known |= recognised.games
    records = [record for key, record in in_file.items() if key not in known]
    if not recognised.people:
        return records, list(who)
    names = {
        index: (person.folded_name, person.user_id)
        for person, index in history.people.items()
        if who[index] in recognised.people
    }
    members = [recognised.people.get(person, person) for person in who]
    await asyncio.to_thread(_keyed, history, members)  # two names of one of them in a game
    return [_without(names, record) for record in records], members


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
