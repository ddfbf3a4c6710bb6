"""Reads opening ratings: from a league's own table of standings, and from an export."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice

from civbot import Refusal, Translator, atomic, lock_guild
from civbot_results import cells as read
from civbot_results.people import Newcomer, add_newcomers, identify, remember_names
from civbot_results.problems import Problems, Where
from civbot_results.records import History, OpeningRow, Person
from civbot_results.sheets import HEADER_WITHIN, Row, Sheet, sheets_in

_ = Translator(__name__)

MAX_RATING = MAX_PLAYERS = 10_000
MAX_COUNT = 1_000_000
# Of two columns with one meaning, the one whose heading comes first here is read.
HEADINGS = {
    "player": "player|playername|name|nick|nickname|username|user|member"
    "|гравець|імя|імягравця|нік|нікнейм|учасник",
    "rating": "rating|elo|elorating|currentrating|currentelo|mmr|glicko|skill|рейтинг|ело"
    "|points|score|бали|очки",
    "games": "games|gamesplayed|totalgames|played|matches|gp"
    "|ігри|ігор|кількістьігор|зіграно|партій",
    "wins": "wins|won|victories|w|перемоги|перемог",
    "share": "win%|wins%|%wins|winrate|winrate%|wr|%перемог|відсотокперемог",
    "rank": "rank|place|position|pos|#|№|місце|ранг|позиція",
    "discord_id": "discordid|userid|iddiscord",
}
_SPELLINGS = {name: known.split("|") for name, known in HEADINGS.items()}
UNRANKED = {"unranked", "unrated", "nr", "без рейтингу", "поза рейтингом"}
_FIELDS = ("player", "discord_id", "namesake", "rating", "games", "wins", "date")
COLUMNS = tuple(f"opening_{name}" for name in _FIELDS)  # of an export


@dataclass(frozen=True)
class Standings:
    """A league's own table, read and checked, with its players still known by name."""

    history: History
    rows: list[OpeningRow]
    unranked: list[str]


def _columns(header: list[str]) -> dict[str, int]:
    bare = [re.sub(r"\([^%]*\)|[^\w#№%]|[_ʼ]", "", cell.casefold()) for cell in header]
    return {
        name: bare.index(spelling)
        for name, spellings in _SPELLINGS.items()
        for spelling in reversed(spellings)
        if spelling in bare
    }


def _cells(
    rows: Iterator[Row], columns: Mapping[str, int]
) -> Iterator[tuple[Where, dict[str, str]]]:
    for where, cells in rows:
        yield where, {name: cells[n] if n < len(cells) else "" for name, n in columns.items()}


def _table(sheets: list[Sheet], wanted: str | None) -> Iterator[tuple[Where, dict[str, str]]]:
    found = {}
    for sheet in sheets:
        if wanted is None or read.folded(sheet.name) == read.folded(wanted):
            headers = (_columns(cells) for _where, cells in islice(sheet.rows, HEADER_WITHIN))
            if columns := next((c for c in headers if {"player", "rating"} <= c.keys()), None):
                found[sheet.name] = _cells(sheet.rows, columns)
    if len(found) > 1:
        names = ", ".join(found)
        raise Refusal(
            _("Several sheets have ratings: {names}. Name one with --sheet.", names=names)
        )
    if not found:
        raise Refusal(_("No table was found. It needs the columns “player” and “rating”."))
    return found.popitem()[1]


def read_standings(data: bytes, sheet: str | None = None) -> Standings:
    """Reads a table of players and ratings, with their games and wins if it has those."""
    table, problems = Standings(History(), [], []), Problems()
    for where, cells in _table(sheets_in(data, lambda cell: _columns([cell])), sheet):
        with problems.at(where):
            if _is_unranked(cells):
                table.unranked.extend(filter(None, [read.read_name(cells["player"])]))
            else:
                table.rows.append(_row(table.history, where, cells))
                if len(table.rows) > len(table.history.people):
                    table.rows.pop()
                    raise Refusal(_("{player} is in the table twice.", player=cells["player"]))
        if len(table.rows) > MAX_PLAYERS:
            raise Refusal(_("A table has at most {limit} players.", limit=MAX_PLAYERS))
    problems.refuse_if_any()
    if not table.rows:
        raise Refusal(_("The table has no ranked players."))
    return table


def _is_unranked(cells: Mapping[str, str]) -> bool:
    """An empty rank is a tie with the row above, so only a mark counts there."""
    marks = (cells["rating"], cells.get("rank") or "1")
    has_no_games = re.fullmatch(r"0+(?:[.,]0+)?", cells.get("games", ""))
    return bool(has_no_games) or any(read.is_blank(m) or read.folded(m) in UNRANKED for m in marks)


def _number(cell: str, most: int) -> float:
    bare = re.sub(r"[\s?*%]", "", cell)  # a question mark or a star says "provisional"
    if re.fullmatch(r"\d{1,3}(?:,\d{3})+(?:\.\d+)?", bare) and not bare.startswith("0"):
        bare = bare.replace(",", "")
    elif re.fullmatch(r"\d{1,3}(?:\.\d{3})+,\d+", bare):
        bare = bare.replace(".", "")
    if not re.fullmatch(r"[0-9]+(?:[.,][0-9]+)?", bare) or float(bare.replace(",", ".")) > most:
        typed = read.quoted(cell)
        raise Refusal(_("“{typed}” is not a number from 0 to {limit}.", typed=typed, limit=most))
    return float(bare.replace(",", "."))


def _row(history: History, where: Where, cells: Mapping[str, str]) -> OpeningRow:
    def given(column: str) -> str:
        return "" if read.is_blank(cell := cells.get(column, "")) else cell

    if not (name := read.read_name(cells["player"])):
        raise Refusal(_("The player's name is missing."))
    rating = _number(cells["rating"], MAX_RATING)
    games = round(_number(given("games"), MAX_COUNT)) if given("games") else None
    wins = 0
    if games and given("wins"):
        wins = round(_number(given("wins"), games))
    elif games and (typed := given("share")):
        share = _number(typed, 100)  # a workbook keeps 34% as 0.34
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
                    row = _row(history, where, cells)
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
