"""Where each fact stands in a table, by its headings and by what its first rows hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from civbot import Refusal, Translator
from civbot_results import cells as read
from civbot_results.columns import NAMING, OF_A_SEAT, Heading, Weight, bare, heading_of, name_of
from civbot_results.dates import looks_like_date
from civbot_results.name_lists import NameLists
from civbot_results.own_columns import has_played, is_result, own_columns
from civbot_results.places import is_place

_ = Translator(__name__)

MAX_SEATS = 24


@dataclass
class Slot:
    """In a row that has a whole game, the columns of one seat, or of a list of players."""

    column: int | None = None  # of the names; None if the heading is the name
    name: str = ""
    heading: Heading = field(default_factory=Heading)
    facts: dict[str, int] = field(default_factory=dict)

    @property
    def is_list(self) -> bool:
        return self.column is not None and self.heading.meaning != "player"


@dataclass
class Layout:
    header: list[str]
    columns: dict[str, int] = field(default_factory=dict)
    slots: list[Slot] = field(default_factory=list)  # none if each player has a row
    doubt: Refusal | None = None  # what the owner must settle before it can be read

    @property
    def used(self) -> set[int]:
        own = (index for slot in self.slots for index in (slot.column, *slot.facts.values()))
        return {index for index in (*self.columns.values(), *own) if index is not None}

    @property
    def missing(self) -> list[str]:
        if not self.slots:
            has_result = {"place", "won", "winner", "victory", "score"} & self.columns.keys()
            return ["player"] * ("player" not in self.columns) + ["place"] * (not has_result)
        has_table = len(self.slots) > 1 or self.slots[0].heading.meaning in ("others", "ranking")
        has_winner = any(
            slot.heading.place == 1
            or slot.heading.meaning == "ranking"
            or {"place", "score", "won"} & slot.facts.keys()
            for slot in self.slots
        )
        return ["players"] * (not has_table) + ["winner"] * (not has_winner)

    def cell(self, cells: list[str], name: str) -> str:
        index = self.columns.get(name)
        return "" if index is None or index >= len(cells) else cells[index]


def layout_of(header: list[str], below: Sequence[list[str]], chosen: Mapping[int, str]) -> Layout:
    """`chosen` has the meanings that the owner gave, by column."""
    header = header + [""] * (max(chosen, default=0) + 1 - len(header))
    heads = [heading_of(text) for text in header]
    for index, meaning in chosen.items():
        heads[index] = heading_of(meaning)._replace(weight=Weight.CHOSEN)
    values = [[read.at(cells, index) for cells in below] for index in range(len(header))]
    filled = [[cell for cell in column if not read.is_blank(cell)] for column in values]
    heads = [_by_content(head, own, heads) for head, own in zip(heads, filled, strict=True)]
    layout = Layout(header)
    _find_dates(layout, heads, filled)
    _find_sides(header, heads, filled)
    _find_line_up(heads, values)
    naming = _naming(heads)
    if all(head.place == 1 for head in naming.values()):
        _seat_the_headings(layout, heads, values, naming)
    elif _is_per_game(naming, heads, values):
        _seat_the_columns(layout, heads, naming)
    _place_the_rest(layout, heads)
    return layout


def _by_content(head: Heading, filled: list[str], heads: list[Heading]) -> Heading:
    """Some headings mean two things, and the cells tell which."""
    if head.weight is Weight.CHOSEN or not filled:
        return head
    is_beside_its_seat = Heading("player", str(head.place)) in heads
    if head.seat.startswith("place ") and is_beside_its_seat and all(map(is_place, filled)):
        return Heading("place", str(head.place))
    has_results = any(other.meaning in OF_A_SEAT or other.place for other in heads)
    if head[:2] == ("player", "") and not has_results and all(map(read.is_number, filled)):
        return Heading()  # the column of a player called Nick
    if head.meaning in ("others", "ranking", "won") and all(map(read.is_number, filled)):
        most = max(read.read_number(cell) for cell in filled)
        if head.meaning == "won":
            return head._replace(meaning="score") if most > MAX_SEATS else head
        if head.meaning == "ranking":
            return Heading("place", weight=Weight.LIKELY)
        return Heading("ignore") if most <= MAX_SEATS else head  # how many played
    return head


def _find_dates(layout: Layout, heads: list[Heading], filled: list[list[str]]) -> None:
    """A file may have no dates, so one with an unusual heading must not pass for such a file."""
    if any(head.meaning == "date" for head in heads):
        return
    dated = [
        index
        for index, (head, own) in enumerate(zip(heads, filled, strict=True))
        if head.meaning in ("", "time", "started") and 2 * sum(map(looks_like_date, own)) > len(own)
    ]
    if len(dated) == 1:
        heads[dated[0]] = Heading("date", weight=Weight.LIKELY)
    elif dated:
        why = _(
            "Several columns hold dates. Say which is the game's end, as in "
            '--column "{heading}=date".',
            heading=layout.header[dated[-1]],
        )
        layout.doubt = Refusal(why)


def _find_sides(header: list[str], heads: list[Heading], filled: list[list[str]]) -> None:
    """Beside "Home Score", a column "Home" that holds names is a seat, and no player's own."""
    owners = {head.seat for head in heads if head.meaning in OF_A_SEAT} - {""}

    def is_name(cell: str) -> bool:
        return has_played(cell) and not (is_result(cell) or read.is_nation(cell))

    sides = [
        index
        for index, own in enumerate(filled)
        if not heads[index].meaning and bare(header[index]) in owners
        if 2 * sum(map(is_name, own)) > len(own)
    ]
    for index in sides if len(sides) == len(owners) == 2 else ():
        heads[index] = Heading("player", bare(header[index]))


def _find_line_up(heads: list[Heading], values: list[list[str]]) -> None:
    """Where only winners are named, a column such as "Match" may hold "Orion vs Vega"."""
    naming = _naming(heads)
    if [head.meaning for head in naming.values()] != ["winner"]:
        return
    winners = [read.folded(cell) for cell in values[next(iter(naming))]]
    for index, (head, own) in enumerate(zip(heads, values, strict=True)):
        if head.meaning in ("", "game") and head.weight is not Weight.CHOSEN:
            names = map(NameLists(winners, own).names_in, map(read.folded, own))
            found = sum(len(n) > 1 and w in n for w, n in zip(winners, names, strict=True))
            if 2 * found > len(own):
                heads[index] = Heading("others")
                return


def _naming(heads: list[Heading]) -> dict[int, Heading]:
    """The columns of names. A likely heading gives way to a plain one of its kind."""
    named = {index: head for index, head in enumerate(heads) if head.meaning in NAMING}
    sure = {(head.place == 1) for head in named.values() if head.weight > Weight.LIKELY}
    return {
        index: head
        for index, head in named.items()
        if head.weight > Weight.LIKELY or (head.place == 1) not in sure
    }


def _is_per_game(naming: dict[int, Heading], heads: list[Heading], values: list[list[str]]) -> bool:
    players = [index for index, head in naming.items() if head[:2] == ("player", "")]
    if len(players) != 1:
        return True
    meanings = {head.meaning for head in heads if not head.seat}
    winners = [values[index] for index, head in naming.items() if head.place == 1]
    if len(naming) == 1 or "game" in meanings:
        return False
    if not winners:
        return not {"place", "score"} & meanings
    # Where each player has a row, the winner's column says yes, or sometimes has the same name.
    pairs = zip(values[players[0]], winners[0], strict=True)
    return not any(read.is_flag(w) or (w and read.folded(w) == read.folded(p)) for p, w in pairs)


def _seat_the_headings(
    layout: Layout, heads: list[Heading], values: list[list[str]], winners: dict[int, Heading]
) -> None:
    try:
        owners = own_columns(layout.header, heads, values, has_winner=bool(winners))
    except Refusal as doubt:
        owners, layout.doubt = {}, doubt
    if owners or len(winners) > 1:
        _seat_the_columns(layout, [h if h.seat == "winner" else Heading() for h in heads], winners)
        layout.slots += [Slot(name=name, facts=facts) for name, facts in owners.items()]


def _seat_the_columns(layout: Layout, heads: list[Heading], naming: dict[int, Heading]) -> None:
    layout.slots = slots = [Slot(index, heading=head) for index, head in naming.items()]
    by_seat = {slot.heading.seat or slot.heading.meaning: slot for slot in reversed(slots)}
    seats = [slot for slot in slots if slot.heading.meaning != "winner"]
    for fact in OF_A_SEAT:
        own = [(index, head.seat) for index, head in enumerate(heads) if head.meaning == fact]
        for index, seat in own:
            if slot := by_seat.get(seat) or by_seat.get(f"place {seat}"):
                slot.facts.setdefault(fact, index)
        loose = [index for index, seat in own if not seat]
        # "Player, Civ, Player, Civ", or one list of scores beside one list of players
        for some in (seats, slots):
            if loose and len(loose) == len(some) and (len(some) > 1 or some[0].is_list):
                for slot, index in zip(some, loose, strict=True):
                    slot.facts.setdefault(fact, index)
                break
        if fact == "won" and len(loose) == 1 and len(seats) == len(slots) == 2:
            slots[0].facts.setdefault(fact, loose[0])  # "Player, Opponent, Result"


def _place_the_rest(layout: Layout, heads: list[Heading]) -> None:
    rivals: dict[str, list[int]] = {}
    for index, head in enumerate(heads):
        is_seated = layout.slots and head.meaning in (*NAMING, "place", "score", "won")
        if head.meaning not in ("", "ignore", "others", "ranking") and not (head.seat or is_seated):
            rivals.setdefault(head.meaning, []).append(index)
    for meaning, indexes in rivals.items():
        best = max(heads[index].weight for index in indexes)
        first, *more = (index for index in indexes if heads[index].weight == best)
        if more and any({first, *more} & {*slot.facts.values()} for slot in layout.slots):
            continue
        layout.columns[meaning] = first
        is_spare = meaning == "score" and {"place", "won", "winner"} & rivals.keys()
        if more and meaning != "counter" and not is_spare:
            why = _(
                'Two columns both mean “{name}”. Leave one out with --column "{column}=ignore".',
                name=meaning,
                column=name_of(layout.header, more[0]),
            )
            layout.doubt = layout.doubt or Refusal(why)
    if "counter" in layout.columns:
        layout.columns.setdefault("game", layout.columns.pop("counter"))
