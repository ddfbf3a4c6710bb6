"""Reads who sat where and how they finished, from one row per player or from one row per game."""

import re
from dataclasses import dataclass
from functools import lru_cache

from civbot import Refusal, Translator
from civbot_game import PastSeat, PastStay
from civbot_results import cells as read
from civbot_results.columns import heading_of, name_of
from civbot_results.layout import Layout, Slot
from civbot_results.name_lists import NameLists
from civbot_results.own_columns import has_played
from civbot_results.places import OUT, TICKS, is_absent, is_place, ranked, read_place, settled
from civbot_results.problems import Problems, Where
from civbot_results.records import History, Person
from civbot_results.sheets import Row
from civbot_results.unknown import Unknown

_ = Translator(__name__)

NOBODY = ("", "-", "–", "—")
DRAWS = {"draw", "tie", "no winner", "nobody", "scrap", "scrapped"} | {
    *("нічия", "ніхто", "без переможця")
}
_BRACKETED = re.compile(r"(.+?) ?\(([^()]+)\)")


class Contradiction(Refusal):
    """A column of places that names another winner. It may be the order of play."""


@dataclass(slots=True)
class Entry:
    """A seat as it is written, before the others' scores and ties give it a place."""

    stays: list[PastStay]
    place: float | None = None
    score: str = ""
    nation: str | None = None
    side: str = ""  # what the file calls its team


class Seating:
    """What a table as a whole shows about how its results are written."""

    def __init__(self, layout: Layout, rows: list[Row], history: History, unknown: Unknown) -> None:
        self.layout, self.history, self.unknown = layout, history, unknown

        def cells_of(*indexes: int | None) -> set[str]:
            return {read.at(cells, i) for i in indexes if i is not None for _where, cells in rows}

        def facts(*names: str) -> set[str]:
            owners = [slot.facts for slot in layout.slots] or [layout.columns]
            return cells_of(*(own.get(name) for own in owners for name in names))

        slots, columns = layout.slots, layout.columns
        single = cells_of(columns.get("player"), *(s.column for s in slots if not s.is_list))
        listed = cells_of(columns.get("winner"), *(s.column for s in slots if s.is_list))
        self.lists = NameLists([*single, *(slot.name for slot in slots)], listed)
        notes = {name: _BRACKETED.fullmatch(name) for c in listed for name in self._listed(c)}
        noted = [found[2] for found in notes.values() if found]
        # "Orion (Rome), Vega (Korea)", or with scores. One "Orion (2)" is only a name.
        are_facts = 2 * sum(read.is_nation(n) or read.is_number(n) for n in noted) > len(noted)
        self.has_brackets = are_facts and 2 * len(noted) > len(notes)
        placed = (s.column for s in slots if s.heading.place or s.heading.meaning == "ranking")
        stated = facts("place", "won", "winner") | cells_of(*placed)
        stated |= set(filter(read.is_flag, facts("victory")))
        scores = set(filter(has_played, facts("score")))
        # A stated winner outranks scores, since a game is often won from behind.
        self.is_by_score = bool(scores) and not any(map(has_played, stated))
        self.decimal_marks = read.decimal_marks(scores)
        # Beside places, an "x" marks someone who was away; beside a winner, someone who played.
        self.ticks_play = all(read_place(c) in (1, None) for c in facts("place") if is_place(c))
        sample = [self._is_winner_seated(cells) for _where, cells in rows[:200] if slots]
        self.seats_winners = 2 * sum(sample) > len(sample) or any(slot.name for slot in slots)

    def _listed(self, cell: str) -> list[str]:
        return [] if self._is_draw(cell) else self.lists.names_in(cell)

    def _is_draw(self, winner: str) -> bool:
        return read.folded(winner) in DRAWS and read.folded(winner) not in self.lists.whole

    def is_drawn(self, rows: list[Row]) -> bool:
        """The winner's column says that there was none."""
        layout = self.layout
        own = (slot.column for slot in layout.slots if slot.heading.meaning == "winner")
        column = next(own, layout.columns.get("winner"))
        return column is not None and any(self._is_draw(read.at(c, column)) for _at, c in rows)

    def seats(self, entries: list[Entry], lowest_wins: bool, is_scrapped: bool) -> list[PastSeat]:
        places = [entry.place for entry in entries]
        if self.is_by_score and not is_scrapped:
            places = ranked([self._merit(entry.score, lowest_wins) for entry in entries])
        return [
            PastSeat(entry.stays, place, entry.nation)
            for entry, place in zip(entries, settled(places), strict=True)
        ]

    def _merit(self, score: str, lowest_wins: bool) -> float | None:
        if read.is_blank(score):
            return None
        if not read.is_number(score) and is_place(score) and read_place(score) == OUT:
            return -OUT
        return read.read_number(score, self.decimal_marks) * (-1 if lowest_wins else 1)

    def _stay(self, name: str, user_id: str, where: Where, namesake: str = "") -> int:
        person = Person(read.folded(name), read.read_user_id(user_id), namesake)
        return self.history.index_of(person, name, where)

    def _nation(self, cell: str) -> str | None:
        return self.unknown.read(read.read_nation, cell) if has_played(cell) else None

    def _agreed(self, place: float | None, won: bool | None, column: int | None) -> float | None:
        if place and won is not None and won != (place < 2):
            if column is None:
                raise Refusal(_("The place and the win disagree."))
            why = _(
                "The place in “{column}” contradicts the winner. If that column is not the "
                'result, leave it out with --column "{column}=ignore".',
                column=name_of(self.layout.header, column),
            )
            raise Contradiction(why)
        return place or (1 if won else None)

    # One row for each player

    def of_rows(self, rows: list[Row], problems: Problems) -> list[Entry]:
        """Rows that share a `seat` are its starter and then its substitutes."""
        cell, entries = self.layout.cell, dict[str | Where, Entry]()
        seat_of: dict[int, str | Where] = {}
        winners = next(filter(None, (cell(cells, "winner") for _where, cells in rows)), "")
        for where, cells in rows:
            with problems.at(where):
                name = read.read_name(cell(cells, "player"))
                if not name:
                    raise Refusal(_("The player's name is missing."))
                who = self._stay(name, cell(cells, "discord_id"), where, cell(cells, "namesake"))
                quit = bool(read.read_flag(cell(cells, "quit")))
                stay = PastStay(who, quit, read.read_turn(cell(cells, "from_turn")))
                place, key = self.place_in(cells, winners), cell(cells, "seat") or where
                if seat_of.setdefault(who, key) != key:
                    raise Refusal(_("{player} is in this game twice.", player=name))
                entry = entries.setdefault(key, Entry([]))
                if entry.place and place and entry.place != place:
                    raise Refusal(_("Rows that share a seat must have the same place."))
                entry.stays.append(stay)
                entry.place, entry.score = place or entry.place, cell(cells, "score") or entry.score
                entry.nation = self._nation(cell(cells, "nation")) or entry.nation
                entry.side = read.folded(cell(cells, "side")) or entry.side
        if self._is_named(winners) and not any(entry.place for entry in entries.values()):
            seated = {read.folded(read.read_name(cell(cells, "player"))) for _at, cells in rows}
            if seated.isdisjoint(self._winners_in(winners)):
                raise _stranger(read.quoted(winners))
        return list(entries.values())

    def _is_named(self, winners: str) -> bool:
        return not (read.is_blank(winners) or read.is_flag(winners) or self._is_draw(winners))

    def _winners_in(self, cell: str) -> set[str]:
        return {read.folded(read.read_name(name)) for name in self.lists.names_in(cell)}

    def place_in(self, cells: list[str], winners: str = "") -> float | None:
        cell = self.layout.cell
        stated, won = _result(cell(cells, "won"))
        place, winner = read_place(cell(cells, "place")) or stated, cell(cells, "winner")
        # "Victory" and "winner" head columns of yes and no as well as of kinds and of names.
        for flag in (cell(cells, "victory"), winner):
            if won is None and read.is_flag(flag):
                won = read.read_flag(flag)
        winners = winners or winner
        if won is None and self._is_named(winners):
            won = read.folded(read.read_name(cell(cells, "player"))) in self._winners_in(winners)
        return self._agreed(place, won, self.layout.columns.get("place"))

    # One row for each game

    def of_row(self, row: Row) -> list[Entry]:
        where, cells = row
        slots = sorted(self._slots(cells), key=lambda slot: slot.heading.place != 1)
        entries: dict[str, Entry] = {}
        winners: set[str] = set()
        seated: set[str] = set()
        for slot in slots:
            names = self._names(slot, cells)
            for index, typed_name in enumerate(names):
                name, facts = self._unbracketed(typed_name)
                facts |= {fact: _nth(cells, i, index, len(names)) for fact, i in slot.facts.items()}
                key, is_winner = read.folded(name), slot.heading.place == 1
                # The winner may stand once more, among all the players.
                if key in seated or (key in winners and slot.heading.place):
                    raise Refusal(_("{player} is in this game twice.", player=name))
                (winners if is_winner else seated).add(key)
                entry = entries.setdefault(key, Entry([]))
                if not entry.stays or facts.get("discord_id"):
                    entry.stays = [PastStay(self._stay(name, facts.get("discord_id", ""), where))]
                stated, won = _result(facts.get("won", ""))
                typed = facts.get("place", "")
                place = slot.heading.place or (None if _is_tick(typed) else read_place(typed))
                place = index + 1 if slot.heading.meaning == "ranking" else place or stated
                won = key in winners if winners else won
                entry.place = self._agreed(place, won, slot.facts.get("place"))
                entry.score = facts.get("score", "")
                entry.side = slot.heading.seat if slot.heading.meaning == "others" else entry.side
                entry.nation = self._nation(facts.get("nation", "")) or entry.nation
                if won is False and len(slots) == 2 and "won" not in slots[1].facts and not winners:
                    slots[1] = Slot(slots[1].column, heading=slots[1].heading._replace(place=1))
        if self.seats_winners and seated and (strangers := winners - seated):
            name = self.history.mentions[entries[min(strangers)].stays[0].member_id][0]
            raise _stranger(name)
        self._note_winners_nation(cells, list(entries.values()))
        return list(entries.values())

    def _unbracketed(self, name: str) -> tuple[str, dict[str, str]]:
        if not (self.has_brackets and (found := _BRACKETED.fullmatch(name))):
            return name, {}
        return found[1], {"score" if read.is_number(found[2]) else "nation": found[2]}

    def _slots(self, cells: list[str]) -> list[Slot]:
        """The players may run on past the last heading."""
        slots, headed = self.layout.slots, len(self.layout.header)
        if slots[-1].column != headed - 1:
            return slots
        more = heading_of("player")
        return [*slots, *(Slot(index, heading=more) for index in range(headed, len(cells)))]

    def _names(self, slot: Slot, cells: list[str]) -> list[str]:
        if slot.column is None:
            own = {fact: read.at(cells, index) for fact, index in slot.facts.items()}
            place = own.get("place", "")
            is_away = place == "0" or (_is_tick(place) and not self.ticks_play)
            played = [cell for fact, cell in own.items() if fact != "discord_id"]
            is_away = is_away or any(map(is_absent, played)) or not any(map(has_played, played))
            return [] if is_away else [read.read_name(slot.name)]
        cell = read.at(cells, slot.column)
        if slot.heading.meaning == "winner":
            cell = self._in_seat(cell, cells) or cell
        parts = self._listed(cell) if slot.is_list else [cell]
        return [read.read_name(part) for part in parts if not _is_nobody(part)]

    def _in_seat(self, winner: str, cells: list[str]) -> str:
        """The winner may be given as "2", "Player 2" or "Team B"."""
        if read.folded(winner) in self.lists.whole:
            return ""
        seat = heading_of(winner).seat or read.folded(winner)
        seats = (("player", seat), ("others", seat))
        own = (slot.column for slot in self.layout.slots if seat and slot.heading[:2] in seats)
        return next((read.at(cells, column) for column in own if column is not None), "")

    def _is_winner_seated(self, cells: list[str]) -> bool:
        names: dict[bool, set[str]] = {True: set(), False: set()}
        for slot in self.layout.slots:
            try:
                own = (self._unbracketed(name)[0] for name in self._names(slot, cells))
                names[slot.heading.place == 1].update(map(read.folded, own))
            except Refusal:
                return False
        return bool(names[True] & names[False])

    def _note_winners_nation(self, cells: list[str], entries: list[Entry]) -> None:
        """A game's one nation is its winner's."""
        if not any(entry.nation for entry in entries):
            nation = self._nation(self.layout.cell(cells, "nation"))
            for entry in entries:
                entry.nation = nation if entry.place == 1 else None


def _stranger(winner: str) -> Refusal:
    return Refusal(_("The winner, {player}, is not among this game's players.", player=winner))


def _is_nobody(cell: str) -> bool:
    return cell.casefold() in (*NOBODY, "n/a", "#n/a", "н/д") or is_absent(cell)


def _is_tick(cell: str) -> bool:
    return cell.casefold() in TICKS


@lru_cache(maxsize=256)
def _result(cell: str) -> tuple[float | None, bool | None]:
    """The place or the yes or no that a "result" column holds."""
    if cell and not read.is_flag(cell) and is_place(cell):
        return read_place(cell), None
    return None, read.read_flag(cell)


def _nth(cells: list[str], column: int, index: int, count: int) -> str:
    """A list of players may have a list of scores or nations beside it."""
    cell = read.at(cells, column)
    parts = re.split(r"[,;|/+&\n:]|(?<=\d) ?[-–] ?(?=\d)", cell) if count > 1 else [cell]
    return parts[index].strip() if len(parts) == count else ""
