"""Which rows make up each game."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby, pairwise

from civbot import Refusal, Translator
from civbot_results import cells as read
from civbot_results.columns import heading_of
from civbot_results.layout import MAX_SEATS, Layout
from civbot_results.places import is_ranking
from civbot_results.seating import Seating
from civbot_results.sheets import Row

_ = Translator(__name__)

_OUR_GAME = re.compile(r"(?:sid meier.s )?(?:civ|civili[sz]ation|цивілізація) ?[v5]\b\D*")

type Moments = Callable[[str], datetime]


@dataclass(slots=True, eq=False)
class Group:
    label: str  # its id; empty if it has none
    day: str  # as typed
    rows: list[Row] = field(default_factory=list)
    fault: Refusal | None = None


def groups_of(seating: Seating, rows: list[Row], moment: Moments) -> list[Group]:
    layout = seating.layout
    if layout.slots:
        groups = [Group(_label(layout, row[1]), _day(layout, row[1]), [row]) for row in rows]
    else:
        groups = _by_id_and_date(layout, rows, moment)
    days: dict[str, set[str]] = defaultdict(set)
    for group in groups:
        days[group.label].add(group.day)
    loose = dict.fromkeys(g for g in groups if _may_be_shared(g.label, len(days[g.label])))
    if loose and not layout.slots:
        are_sorted = all(_place(seating, group.rows[0]) == 1 for group in loose)
        parts = {group: _games_in(group, seating, are_sorted) for group in loose}
        groups = [game for group in groups for game in parts.get(group, [group])]
        loose = dict.fromkeys(game for games in parts.values() for game in games)
    uses = Counter(group.label for group in loose)
    for group in loose:
        if uses[group.label] > 1 or _OUR_GAME.fullmatch(group.label):
            group.label = ""
    return groups


def _may_be_shared(label: str, days: int) -> bool:
    """A title, such as "Civ 5" or "Friday game", is the same for many games, and so is no id."""
    if not re.search(r"\d", label) or _OUR_GAME.fullmatch(label):
        return True
    return days > 1 and bool(re.search(r"[^\W\d]", label))


def _label(layout: Layout, cells: list[str]) -> str:
    return re.sub(r"^[#№] ?|[.,](?!000$)0+$", "", read.folded(layout.cell(cells, "game")))


def _day(layout: Layout, cells: list[str]) -> str:
    day = layout.cell(cells, "date")
    if day and ":" not in day and ":" in (clock := layout.cell(cells, "time")):
        return f"{day} {clock}"
    return day


def _by_id_and_date(layout: Layout, rows: list[Row], moment: Moments) -> list[Group]:
    """A blank id or date repeats the one above, as under merged cells."""
    labels = [_label(layout, cells) for _where, cells in rows]
    heading = layout.header[layout.columns["game"]] if "game" in layout.columns else ""
    if heading_of(heading).meaning == "counter" and len(set(labels) - {""}) == len(labels):
        labels = [""] * len(rows)  # it only counts the rows
    groups: dict[object, Group] = {}
    has_labels, label, day, season = any(labels), "", "", ""
    for row, own_label in zip(rows, labels, strict=True):
        own_day = _day(layout, row[1])
        if has_labels and not own_label and (not label or own_day not in ("", day)):
            fault = Refusal(_("The game's id is missing."))
            groups[row[0]] = Group("", own_day, [row], fault=fault)
            continue
        continues = own_label in ("", label)
        label, day = label if continues else own_label, own_day or (day if continues else "")
        season = layout.cell(row[1], "season").casefold() or season
        when: object = day or season
        with suppress(Refusal):
            when = moment(day) if day else when
        if (label, when) not in groups:
            groups[label, when] = Group(label, day)
        groups[label, when].rows.append(row)
    return list(groups.values())


def _place(seating: Seating, row: Row) -> float | None:
    try:
        return seating.place_in(row[1])
    except Refusal:
        return None


def _games_in(group: Group, seating: Seating, are_sorted: bool) -> list[Group]:
    """Divides a day's rows, which no id tells apart, where they can be divided in only one way."""
    rows, layout = group.rows, seating.layout
    if group.fault or len(rows) < 4:
        return [group]
    names = [read.folded(layout.cell(cells, "player")) for _where, cells in rows]
    places = [_place(seating, row) for row in rows]

    def is_game(start: int, end: int) -> bool:
        own = places[start:end]
        if not 2 <= len(set(names[start:end])) == end - start <= MAX_SEATS:
            return False
        return seating.is_by_score or (own.count(1) == 1 and is_ranking(own))

    after_gaps = [n for n in range(1, len(rows)) if rows[n][0].row > rows[n - 1][0].row + 1]
    at_winners = [n for n in range(1, len(rows)) if places[n] == 1] if are_sorted else []
    winners = [layout.cell(cells, "winner") for _where, cells in rows]
    at_new_winners = [n for n in range(1, len(rows)) if winners[n] not in ("", winners[n - 1])]
    for inner in (after_gaps, at_winners, at_new_winners):
        cuts = [0, *inner, len(rows)]
        if all(is_game(*span) for span in pairwise(cuts)):
            break
    else:
        ways, cuts = _fewest_games(len(rows), is_game)
        if ways == 0 and len(set(names)) == len(names):
            return [group]  # one game, of teams or with a fault of its own
        if ways != 1:
            group.fault = Refusal(
                _(
                    "These rows hold several games, and I cannot tell where each ends. Add a "
                    "column “game” with a number for each."
                )
            )
            return [group]
    return [Group(group.label, group.day, rows[a:b]) for a, b in pairwise(cuts)]


def _fewest_games(count: int, is_game: Callable[[int, int], bool]) -> tuple[int, list[int]]:
    """In how many ways the rows divide into the fewest games, and the cuts of one such way."""
    best = {0: (0, 1, 0)}  # by the row that they end at: games, ways, and the last one's start
    for end in range(2, count + 1):
        starts = [s for s in range(max(0, end - MAX_SEATS), end) if s in best and is_game(s, end)]
        for games, same in groupby(sorted(starts, key=best.__getitem__), lambda s: best[s][0]):
            own = list(same)
            best[end] = games + 1, min(2, sum(best[start][1] for start in own)), own[0]
            break
    if count not in best:
        return 0, []
    cuts = [count]
    while cuts[-1]:
        cuts.append(best[cuts[-1]][2])
    return best[count][1], cuts[::-1]
