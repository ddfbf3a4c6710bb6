"""Reads a file into games. It touches no database, and runs in a thread."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache, partial

from civbot import Refusal, Translator
from civbot_game import Mode, PastGame, PastSeat, Rules, Victory
from civbot_results import cells as read
from civbot_results.columns import Layout
from civbot_results.dates import DateOrder, date_order, read_moment
from civbot_results.parts import SeasonSpan
from civbot_results.problems import Problems, Where
from civbot_results.records import History, Record
from civbot_results.seating import Row, seats_of_row, seats_of_rows, whole_names
from civbot_results.tables import Table, tables_in

_ = Translator(__name__)

MAX_GAMES = 100_000
MAX_ROWS = 15 * MAX_GAMES
MAX_SEATS = 24
DATE_COLUMNS = ("date", "started", "season_start", "season_end")

type Moments = Callable[[str], datetime]


def parse(data: bytes, order: DateOrder | None = None, zone: tzinfo = UTC) -> History:
    tables = [(table.layout, _rows_of(table)) for table in tables_in(data)]
    order = order or date_order(_dates_in(tables))
    moment = cache(partial(read_moment, order=order, zone=zone))
    is_export = any({"namesake", "started"} <= layout.columns.keys() for layout, _rows in tables)
    history, problems = History(is_export=is_export), Problems()
    for layout, rows in tables:
        _read_table(layout, rows, moment, history, problems)
    problems.refuse_if_any()
    if not history.records:
        raise Refusal(_("The file has a header but no games."))
    _check_count(len(history.records))
    history.records.sort(key=lambda record: record.game.ended_at)
    return history


def _check_count(games: int, rows: int = 0) -> None:
    if games > MAX_GAMES or rows > MAX_ROWS:
        raise Refusal(_("The file has more than 100,000 games. Split it."))


def _rows_of(table: Table) -> list[Row]:
    """Stops as soon as there are too many games, before any is looked at."""
    rows: list[Row] = []
    labels, per_game = set(), table.layout.is_per_game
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


def _read_table(
    layout: Layout, rows: list[Row], moment: Moments, history: History, problems: Problems
) -> None:
    per_game = layout.is_per_game
    whole = whole_names(layout, rows) if per_game else set()
    unlabelled: Counter[object] = Counter()
    games = _games(layout, rows, moment, history, problems)
    # A game with a refused row is not checked further, since that would give false errors.
    hurt = {layout.cell(cells, "game") for where, cells in rows if where in problems.found} - {""}
    for (label, ended_at, _row), own in games.items():
        if layout.cell(own[0][1], "game") in hurt:
            continue
        where, known = own[0][0], len(problems.found)
        with problems.at(where):
            if per_game:
                seats = seats_of_row(layout, own[0], history, whole)
            else:
                seats = seats_of_rows(layout, own, history, problems)
            if len(problems.found) > known:
                continue
            game = _game(layout, own, ended_at, seats, moment)
            if not label:  # two games of one table on one day are told apart by their order
                table = ended_at.date(), frozenset(seat.stays[0].member_id for seat in seats)
                unlabelled[table] += 1
                label = f"({unlabelled[table]})"
            season = _fact(layout, own, "season", read.read_name) or ""
            history.records.append(Record(where, label, str(ended_at.date()), season, game))


def _games(
    layout: Layout, rows: list[Row], moment: Moments, history: History, problems: Problems
) -> dict[tuple[str, datetime, Where | None], list[Row]]:
    """The rows of each game. A blank id or date repeats the one above, as under merged cells."""
    games: dict[tuple[str, datetime, Where | None], list[Row]] = {}
    per_game, label, day = layout.is_per_game, "", ""
    latest = datetime.now(UTC) + timedelta(days=366)  # catches a mistyped year
    for where, cells in rows:
        with problems.at(where):
            _note_season(layout, cells, moment, history)
            own_label = re.sub(r"^[#№] ?|[.,]0+$", "", read.folded(layout.cell(cells, "game")))
            own_day = layout.cell(cells, "date")
            if own_day and ":" not in own_day and ":" in (clock := layout.cell(cells, "time")):
                own_day = f"{own_day} {clock}"
            has_player = per_game or layout.cell(cells, "player")
            if layout.cell(cells, "season") and not (own_label or own_day or has_player):
                continue  # a season with no games
            continues = not per_game and own_label in ("", label)
            if not per_game and not own_label and (not label or own_day not in ("", day)):
                raise Refusal(_("The game's id is missing."))
            label = label if continues else own_label
            day = own_day or (day if continues else "")
            if not day:
                raise Refusal(_("The date is missing."))
            if moment(day) > latest:
                raise Refusal(_("The date “{typed}” is in the future.", typed=day))
            key = label, moment(day), where if per_game else None
            games.setdefault(key, []).append((where, cells))
    return games


def _note_season(layout: Layout, cells: list[str], moment: Moments, history: History) -> None:
    if "season_start" in layout.columns and (name := read.read_name(layout.cell(cells, "season"))):
        typed = (layout.cell(cells, column) for column in ("season_start", "season_end"))
        start, end = (moment(each).astimezone(UTC) if each else None for each in typed)
        span = SeasonSpan(name, start, end, layout.cell(cells, "season_rules"))
        history.spans.setdefault(name.casefold(), span)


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


def _victory(cell: str) -> Victory | None:
    return None if read.is_flag(cell) else read.read_victory(cell)


def _game(
    layout: Layout, rows: list[Row], ended_at: datetime, seats: list[PastSeat], moment: Moments
) -> PastGame:
    victory = _fact(layout, rows, "victory", _victory)
    _check_seats(seats, victory)
    formats = [_fact(layout, rows, column, read.read_format) for column in ("type", "mode")]
    return PastGame(
        ended_at.astimezone(UTC),
        seats,
        started_at=_fact(layout, rows, "started", lambda cell: moment(cell).astimezone(UTC)),
        rules=next((each for each in formats if isinstance(each, Rules)), Rules.VANILLA),
        victory=victory,
        turns=_fact(layout, rows, "turns", read.read_turn),
        rated=_fact(layout, rows, "rated", read.read_flag) is not False
        and not _fact(layout, rows, "unrated", read.read_flag),
        voided=bool(_fact(layout, rows, "voided", read.read_flag)),
        teams=Mode.TEAMS in formats,
    )


def _check_seats(seats: list[PastSeat], victory: Victory | None) -> None:
    places = [seat.place for seat in seats if seat.place]
    if not 2 <= len(seats) <= MAX_SEATS:
        raise Refusal(
            _(
                "A game has 2 to {limit} players, and this one has {count}. Its rows must have "
                "the same id and date.",
                limit=MAX_SEATS,
                count=len(seats),
            )
        )
    if victory is Victory.SCRAP and places:
        raise Refusal(_("A scrapped game has no winner and no places."))
    if victory is not Victory.SCRAP and 1 not in places:
        raise Refusal(_("This game has no winner."))
    if places and max(places) > len(seats):
        raise Refusal(_("This game has a place {place}, but fewer players.", place=max(places)))
