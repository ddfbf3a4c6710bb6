"""Reads opening ratings: from a league's own table of standings, and from an export."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice

from civbot import Refusal, Translator, atomic, lock_guild
from civbot_results import cells as read
from civbot_results.people import Newcomer, add_newcomers, identify, remember_names
from civbot_results.problems import Problems, Where
from civbot_results.records import History, OpeningRow, Person
from civbot_results.sheets import HEADER_WITHIN, Row, sheets_in
from civbot_results.tables import is_data, is_units

_ = Translator(__name__)

MAX_RATING = MAX_PLAYERS = 10_000
MAX_COUNT = 1_000_000
# Of two columns with one meaning, the one whose heading comes first here is read.
HEADINGS = {
    "player": "player|playername|name|nick|nickname|username|user|member"
    "|гравець|імя|імягравця|нік|нікнейм|учасник",
    "rating": "rating|elo|elorating|currentrating|currentelo|mmr|glicko|trueskill|openskill|skill"
    "|рейтинг|ело|points|score|бали|очки",
    "games": "games|gamesplayed|totalgames|played|matches|gp"
    "|ігри|ігор|кількістьігор|зіграно|партій",
    "wins": "wins|won|victories|w|перемоги|перемог",
    "losses": "losses|lost|l|поразки|поразок",
    "draws": "draws|drawn|ties|d|нічиї|нічиїх",
    "share": "win%|wins%|%wins|winrate|winrate%|wr|%перемог|відсотокперемог",
    "rank": "rank|place|position|pos|#|№|місце|ранг|позиція",
    "discord_id": "discordid|userid|iddiscord",
}
_SPELLINGS = {name: known.split("|") for name, known in HEADINGS.items()}
UNRANKED = {"unranked", "unrated", "not ranked", "nr", "provisional", "inactive"} | {
    *("без рейтингу", "поза рейтингом", "без місця")
}
_FIELDS = ("player", "discord_id", "namesake", "rating", "games", "wins", "date")
COLUMNS = tuple(f"opening_{name}" for name in _FIELDS)  # of an export

type Cells = tuple[Where, dict[str, str]]  # a row's, by meaning


@dataclass(frozen=True)
class Standings:
    """A league's own table, read and checked, with its players still known by name."""

    history: History
    rows: list[OpeningRow]
    unranked: list[str]


def _columns(header: list[str], chosen: Mapping[str, str]) -> dict[str, int]:
    meanings = {read.folded(heading): meaning for heading, meaning in chosen.items()}
    own = [meanings.get(read.folded(cell)) for cell in header]
    bare = [
        "" if meaning else re.sub(r"\([^%]*\)|[^\w#№%]|[_ʼ]", "", cell.casefold())
        for cell, meaning in zip(header, own, strict=True)
    ]
    return {
        name: bare.index(spelling)
        for name, spellings in _SPELLINGS.items()
        for spelling in reversed(spellings)
        if spelling in bare
    } | {meaning: index for index, meaning in enumerate(own) if meaning and meaning != "ignore"}


def _cells(rows: Iterable[Row], columns: Mapping[str, int]) -> Iterator[Cells]:
    for where, cells in rows:
        yield where, {name: read.at(cells, index) for name, index in columns.items()}


def _table(data: bytes, wanted: str | None, chosen: Mapping[str, str]) -> list[Cells]:
    for meaning in {*chosen.values()} - {*HEADINGS, "ignore"}:
        known = ", ".join(["ignore", *HEADINGS])
        raise Refusal(_("“{typed}” is not one of: {known}.", typed=meaning, known=known))
    found = {}
    for sheet in sheets_in(data, lambda cell: _columns([cell], chosen)):
        if wanted is None or not sheet.name or read.folded(sheet.name) == read.folded(wanted):
            for _where, header in islice(sheet.rows, HEADER_WITHIN):
                if {"player", "rating"} <= (columns := _columns(header, chosen)).keys():
                    found[sheet.name] = header, columns, sheet.rows
                    break
    if len(found) > 1:
        names = ", ".join(found)
        raise Refusal(
            _("Several sheets have ratings: {names}. Name one with --sheet.", names=names)
        )
    if not found:
        raise Refusal(
            _(
                "No table was found. It needs the columns “player” and “rating”. If one has "
                'another heading, say so with --column "HEADING=rating".'
            )
        )
    header, columns, rows = found.popitem()[1]
    below = (
        row for n, row in enumerate(rows) if is_data(row[1], header) and (n or not is_units(row[1]))
    )
    table = list(islice(_cells(below, columns), MAX_PLAYERS + 1))
    if len(table) > MAX_PLAYERS:
        raise Refusal(_("A table has at most {limit} players.", limit=MAX_PLAYERS))
    return table


def read_standings(
    data: bytes, sheet: str | None = None, columns: Mapping[str, str] | None = None
) -> Standings:
    """Reads a table of players and ratings, with their games and wins if it has those.

    `columns` has the meanings of headings that are not understood.
    """
    table, problems = Standings(History(), [], []), Problems()
    found = _table(data, sheet, columns or {})
    decimal = read.decimal_marks(_figure(cells["rating"]) for _where, cells in found)
    has_ranks = False
    for where, cells in found:
        with problems.at(where):
            # Below ranked rows, an empty rank is a tie with the row above, or else no rank.
            is_left_out = _is_unranked(cells) or (
                has_ranks
                and not cells["rank"]
                and abs(_number(cells["rating"], MAX_RATING, decimal) - table.rows[-1].rating) >= 1
            )
            if is_left_out:
                table.unranked.extend(filter(None, [read.read_name(cells["player"])]))
                continue
            row = _row(table.history, where, cells, decimal)
            if len(table.rows) == len(table.history.people):
                raise Refusal(_("{player} is in the table twice.", player=cells["player"]))
            table.rows.append(row)
            has_ranks = has_ranks or bool(cells.get("rank"))
    problems.refuse_if_any()
    if not table.rows:
        raise Refusal(_("The table has no ranked players."))
    return table


def _is_unranked(cells: Mapping[str, str]) -> bool:
    marks = (cells["rating"], cells.get("rank") or "1")
    has_no_games = re.fullmatch(r"0+(?:[.,]0+)?", cells.get("games", ""))
    return bool(has_no_games) or any(read.is_blank(m) or read.folded(m) in UNRANKED for m in marks)


def _figure(cell: str) -> str:
    """Without a mark for "provisional", the latest change in brackets, or the uncertainty."""
    return re.sub(r"[?*%]|\(.*\)|±.*", "", cell[:100]).strip()


def _number(cell: str, most: int, decimal: str = "") -> float:
    figure = _figure(cell)
    if not (read.is_number(figure) and 0 <= (number := read.read_number(figure, decimal)) <= most):
        typed = read.quoted(cell)
        raise Refusal(_("“{typed}” is not a number from 0 to {limit}.", typed=typed, limit=most))
    return number


def _row(history: History, where: Where, cells: Mapping[str, str], decimal: str) -> OpeningRow:
    def given(column: str) -> str:
        return "" if read.is_blank(cell := cells.get(column, "")) else cell

    if not (name := read.read_name(cells["player"])):
        raise Refusal(_("The player's name is missing."))
    rating = _number(cells["rating"], MAX_RATING, decimal)
    parts = ("wins", "losses", "draws") if "losses" in cells and "wins" in cells else ()
    counts = [given("games")] if given("games") else list(filter(None, map(given, parts)))
    games = round(sum(_number(count, MAX_COUNT) for count in counts)) if counts else None
    wins = 0
    if games and given("wins"):
        wins = round(_number(given("wins"), games))
    elif games and (typed := given("share")):
        share = _number(typed, 100, ".,")  # a workbook keeps 34% as 0.34
        wins = round(games * (share if share <= 1 and "%" not in typed else share / 100))
    person = Person(read.folded(name), read.read_user_id(given("discord_id")), given("namesake"))
    return OpeningRow(history.index_of(person, name, where), rating, games, wins)


def exported_openings(data: bytes, history: History) -> list[OpeningRow]:
    """Those of an export, whose players join the history's."""
    found, problems = [], Problems()
    for sheet in sheets_in(data, COLUMNS.__contains__):
        _where, header = next(sheet.rows, (None, []))
        if not {*COLUMNS, "season"} <= set(header):
            continue
        columns = {
            name.removeprefix("opening_"): header.index(name) for name in (*COLUMNS, "season")
        }
        for where, cells in _cells(sheet.rows, columns):
            with problems.at(where):
                if cells["rating"]:
                    if not (season := read.read_name(cells["season"])):
                        raise Refusal(_("An opening rating needs its season."))
                    row = _row(history, where, cells, ".")
                    found.append(row._replace(season=season, at=_moment(cells["date"])))
    problems.refuse_if_any()
    return found


def _moment(cell: str) -> datetime | None:
    try:
        return datetime.fromisoformat(cell).astimezone(UTC)
    except (ValueError, OverflowError):
        return None  # it only says when the player was last active, and then the import's time does


@atomic
async def enter_players(
    guild_id: int, table: Standings, anonymous: Mapping[tuple[float, int | None], int]
) -> list[int]:
    """Each row's member id. Unknown names become placeholders, as in an import.

    A stranger whose rating and games are a key of `anonymous` is that forgotten member.
    """
    await lock_guild(guild_id)
    who, left = (await identify(guild_id, table.history)).who, dict(anonymous)
    problems = Problems()
    for index, row in enumerate(table.rows):
        if isinstance(who[index], Newcomer):
            who[index] = left.pop((row.rating, row.games), who[index])
        name, where = table.history.mentions[index]
        with problems.at(where):
            if who.index(who[index]) < index:
                raise Refusal(_("{player} is in the table twice.", player=name))
    problems.refuse_if_any()
    added = await add_newcomers(guild_id, [each for each in who if isinstance(each, Newcomer)])
    members = [each if isinstance(each, int) else added[each] for each in who]
    await remember_names(guild_id, table.history, members)
    return members
