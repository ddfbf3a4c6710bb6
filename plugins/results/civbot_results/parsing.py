"""Reads a file into games. It touches no database."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache, partial

from civbot import Refusal, Text, Translator, joined
from civbot_game import Mode, PastGame, PastSeat, Rules, Victory
from civbot_results import cells as read
from civbot_results.choices import Choices
from civbot_results.dates import DateOrder, date_order, read_moment
from civbot_results.grouping import Group, Moments, groups_of
from civbot_results.layout import MAX_SEATS, Layout
from civbot_results.openings import exported_openings
from civbot_results.parts import SeasonSpan
from civbot_results.places import is_absent
from civbot_results.problems import Problems, Where
from civbot_results.records import History, Record
from civbot_results.seating import Contradiction, Seating
from civbot_results.sheets import Row
from civbot_results.sides import with_sides
from civbot_results.tables import Table, names, results_in
from civbot_results.unknown import Unknown

_ = Translator(__name__)

MAX_GAMES = 100_000
MAX_ROWS = 15 * MAX_GAMES
MOST_SKIPPED_SHOWN = 1000
DATE_COLUMNS = ("date", "started", "season_start", "season_end")


@dataclass
class _Reading:
    choices: Choices
    moment: Moments
    history: History
    undated: Iterator[datetime]
    problems: Problems = field(default_factory=Problems)
    unknown: Unknown = field(default_factory=Unknown)
    games: int = 0  # good and bad
    contradicted: int = 0
    notes: dict[str, Text] = field(default_factory=dict)  # each kind once, however many sheets


def parse(
    data: bytes,
    order: DateOrder | None = None,
    zone: tzinfo = UTC,
    choices: Choices | None = None,
) -> History:
    choices = choices or Choices()
    found = results_in(data, choices)
    tables = [(table.layout, _rows_of(table)) for table in found]
    order = order or date_order(_dates_in(tables))
    moment = cache(partial(read_moment, order=order, zone=zone))
    is_export = any({"namesake", "started"} <= layout.columns.keys() for layout, _rows in tables)
    history = History(is_export=is_export)
    rows = sum(len(rows) for _layout, rows in tables)
    reading = _Reading(choices, moment, history, _just_now(rows))
    if any(own[0][0].sheet for _layout, own in tables if own):
        reading.notes["sheets"] = _("Sheets that were read: {names}.", names=names(found))
    for layout, own in tables:
        _read_table(layout, own, reading)
    history.notes = [*reading.notes.values(), *reading.unknown.notes(), *_skipped(reading)]
    history.openings = exported_openings(data, history) if is_export else []
    if not (history.records or history.openings):
        raise Refusal(_("The file has a header but no games."))
    _check_count(len(history.records))
    history.records.sort(key=lambda record: record.game.ended_at)
    return history


def _just_now(count: int) -> Iterator[datetime]:
    """Moments for games with no date, which keep their order and follow the server's own games."""
    now = datetime.now(UTC)
    return (now - timedelta(microseconds=10 * left) for left in range(count, 0, -1))


def _skipped(reading: _Reading) -> list[Text]:
    """Refuses the file, unless its bad games may be left out."""
    problems, good = reading.problems, len(reading.history.records)
    # A column that is wrong so often is no result, even in the games where it happens to agree.
    if reading.contradicted > max(1, reading.games // 5):
        where = min(at for at, why in problems.found.items() if isinstance(why, Contradiction))
        count = _("Games with this contradiction: {n}.", n=reading.contradicted)
        first = joined(": ", [where.text, problems.found[where].reason])
        raise Refusal(joined(" ", [first, count]))
    if not good:
        problems.refuse_if_any()
    if not reading.choices.skip_bad:
        problems.refuse_if_any(_("With --skip-bad, the good games are imported without these."))
    if not problems.found:
        return []
    summary = _("Games left out for their faults: {n}.", n=reading.games - good)
    return [summary, *problems.lines(MOST_SKIPPED_SHOWN)]


def _check_count(games: int, rows: int = 0) -> None:
    if games > MAX_GAMES or rows > MAX_ROWS:
        raise Refusal(_("The file has more than 100,000 games. Split it."))


def _rows_of(table: Table) -> list[Row]:
    """Stops as soon as there are too many games, before any is looked at."""
    rows: list[Row] = []
    labels, per_game = set(), table.layout.slots
    for row in table.rows:
        rows.append(row)
        labels.add(row[0] if per_game else table.layout.cell(row[1], "game") or None)
        _check_count(len(labels) - (None in labels), len(rows))
    return rows


def _dates_in(tables: list[tuple[Layout, list[Row]]]) -> Iterator[tuple[Where, str]]:
    first_seen: dict[str, Where] = {}
    for layout, rows in tables:
        for name in DATE_COLUMNS:
            for where, cells in rows if name in layout.columns else []:
                first_seen.setdefault(layout.cell(cells, name), where)
    return ((where, typed) for typed, where in first_seen.items())


def _read_table(layout: Layout, rows: list[Row], reading: _Reading) -> None:
    problems, history = reading.problems, reading.history
    for where, cells in rows if "season_start" in layout.columns else ():
        with problems.at(where):
            _note_season(layout, cells, reading.moment, history)
    rows = _played(layout, rows)
    seating = Seating(layout, rows, history, reading.unknown)
    groups = groups_of(seating, rows, reading.moment)
    is_dated = any(group.day for group in groups)
    reading.notes |= _notes(seating, is_dated, reading.choices)
    records: dict[Group, Record] = {}
    unlabelled: Counter[object] = Counter()
    latest = datetime.now(UTC) + timedelta(days=366)  # catches a mistyped year
    for group in groups:
        with problems.at(where := group.rows[0][0]):
            if group.fault:
                raise group.fault
            ended_at = _end(group, reading.moment, latest) if is_dated else next(reading.undated)
            if not (game := _game(seating, group, ended_at, reading)):
                continue
            day, label = str(ended_at.date()) if is_dated else "", group.label
            if not label:  # two games of one table on one day are told apart by their order
                table = day, frozenset(seat.stays[0].member_id for seat in game.seats)
                unlabelled[table] += 1
                label = f"({unlabelled[table]})"
            season = _fact(layout, group.rows, "season", read.read_name) or ""
            ladder = _fact(layout, group.rows, "ladder", read.read_name) or ""
            records[group] = Record(where, label, day, season, game, ladder)
    reading.games += len(groups)
    if problems.found:
        _set_aside(groups, records, reading, is_per_game=bool(layout.slots))
    history.records += records.values()


def _played(layout: Layout, rows: list[Row]) -> list[Row]:
    """Without the absent, and without rows that hold only a season or the next game's number."""
    spare = ["game", "season", "season_start", "season_end", "season_rules"]
    spare += ["ladder", "ladder_rules"]
    spare += ["date", "time"] if layout.slots else []  # an evening that is only planned
    telling = sorted(layout.used - {layout.columns.get(name) for name in spare})
    results = [layout.columns[name] for name in ("place", "score", "won") if name in layout.columns]
    return [
        (where, cells)
        for where, cells in rows
        if any(read.at(cells, index) for index in telling)
        and not any(is_absent(read.at(cells, index)) for index in results)
    ]


def _notes(seating: Seating, is_dated: bool, choices: Choices) -> dict[str, Text]:
    """Says what was understood where the file does not say it outright."""
    notes = {}
    if players := [slot.name for slot in seating.layout.slots if slot.name]:
        notes["players"] = _(
            "Columns that were read as players: {names}.", names=", ".join(players)
        )
    if seating.is_by_score:
        notes["scores"] = (
            _("Places come from the scores, and the lowest wins.")
            if choices.lowest_wins
            else _("Places come from the scores, and the highest wins.")
        )
    if not is_dated:
        notes["dates"] = _("The games have no dates, so they are dated today, in the file's order.")
    return notes


def _end(group: Group, moment: Moments, latest: datetime) -> datetime:
    if not group.day:
        raise Refusal(_("The date is missing."))
    if moment(group.day) > latest:
        raise Refusal(_("The date “{typed}” is in the future.", typed=group.day))
    return moment(group.day)


def _set_aside(
    groups: list[Group], records: dict[Group, Record], reading: _Reading, *, is_per_game: bool
) -> None:
    """A slip in a row's id or date parts it from its game, which must not arrive without it."""
    found = reading.problems.found
    bad = [group for group in groups if group not in records]
    reading.contradicted += sum(
        any(isinstance(found.get(where), Contradiction) for where, _cells in group.rows)
        for group in bad
    )
    if is_per_game:
        return
    labels = {group.label: group.rows[0][0] for group in bad if group.label}
    strays = [group.rows[0][0] for group in bad if len(group.rows) == 1]
    beside = {at._replace(row=at.row + step): at for at in strays for step in (-1, 1)}
    strayed = {group.rows[0][0]: group for group in bad}
    for group in list(records):
        near = [beside[where] for where, _cells in group.rows if where in beside]
        near = [at for at in near if _may_belong(strayed[at], group)]
        if other := labels.get(group.label) or next(iter(near), None):
            del records[group]
            if reading.choices.skip_bad:
                why = _("{where} may belong to this game.", where=other.text)
                found.setdefault(group.rows[0][0], Refusal(why))


def _may_belong(stray: Group, game: Group) -> bool:
    return not stray.label or stray.day == game.day


def _note_season(layout: Layout, cells: list[str], moment: Moments, history: History) -> None:
    if "season_start" in layout.columns and (name := read.read_name(layout.cell(cells, "season"))):
        typed = (layout.cell(cells, column) for column in ("season_start", "season_end"))
        start, end = (moment(each).astimezone(UTC) if each else None for each in typed)
        rules, of_ladder = (layout.cell(cells, each) for each in ("season_rules", "ladder_rules"))
        ladder = read.read_name(layout.cell(cells, "ladder"))
        span = SeasonSpan(name, start, end, rules, ladder, of_ladder)
        history.spans.setdefault((ladder.casefold(), name.casefold()), span)


def _fact[T](layout: Layout, rows: list[Row], column: str, reader: Callable[[str], T]) -> T | None:
    """A fact about the whole game, which any of its rows may give."""
    if column not in layout.columns:
        return None
    typed = dict.fromkeys(layout.cell(cells, column) for _where, cells in rows)
    values = [value for cell in typed if cell and (value := reader(cell)) is not None]
    if len({str(value).casefold() for value in values}) > 1:
        heading = layout.header[layout.columns[column]]
        raise Refusal(_("The rows of this game disagree about “{column}”.", column=heading))
    return values[0] if values else None


def _game(seating: Seating, group: Group, ended_at: datetime, reading: _Reading) -> PastGame | None:
    """None if one of its rows is refused."""
    layout, rows, moment = seating.layout, group.rows, reading.moment
    known = len(reading.problems.found)
    if layout.slots:
        entries = seating.of_row(rows[0])
    else:
        if len(rows) > MAX_SEATS * (10 if "seat" in layout.columns else 1):  # substitutes have rows
            _check_size(len(rows))
        entries = seating.of_rows(rows, reading.problems)
    if len(reading.problems.found) > known:
        return None
    _check_size(len(entries))
    victory = _fact(layout, rows, "victory", partial(seating.unknown.read, read.read_victory))
    if seating.is_drawn(rows) and not any(entry.place for entry in entries):
        victory = Victory.SCRAP
    seats = seating.seats(entries, reading.choices.lowest_wins, victory is Victory.SCRAP)
    _check_places(seats, victory)
    read_format = partial(seating.unknown.read, read.read_format)
    formats = [_fact(layout, rows, column, read_format) for column in ("type", "mode")]
    return PastGame(
        ended_at.astimezone(UTC),
        with_sides(layout, seats, [entry.side for entry in entries], Mode.TEAMS in formats),
        started_at=_fact(layout, rows, "started", lambda cell: moment(cell).astimezone(UTC)),
        rules=next((each for each in formats if isinstance(each, Rules)), Rules.VANILLA),
        victory=victory,
        turns=_fact(layout, rows, "turns", read.read_turn),
        rated=_fact(layout, rows, "rated", read.read_flag) is not False
        and not _fact(layout, rows, "unrated", read.read_flag),
        voided=bool(_fact(layout, rows, "voided", read.read_flag)),
        teams=Mode.TEAMS in formats,
    )


def _check_size(seats: int) -> None:
    if not 2 <= seats <= MAX_SEATS:
        raise Refusal(
            _(
                "A game has 2 to {limit} players, and this one has {count}. Its rows must have "
                "the same id and date.",
                limit=MAX_SEATS,
                count=seats,
            )
        )


def _check_places(seats: list[PastSeat], victory: Victory | None) -> None:
    places = [seat.place for seat in seats if seat.place]
    if victory is Victory.SCRAP and places:
        raise Refusal(_("A scrapped game has no winner and no places."))
    if victory is not Victory.SCRAP and 1 not in places:
        raise Refusal(_("This game has no winner."))
    if places and max(places) > len(seats):
        raise Refusal(_("This game has a place {place}, but fewer players.", place=max(places)))
