"""The export: a file that imports back to the same tables."""

import asyncio
import csv
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from functools import cache
from io import BytesIO, StringIO
from itertools import batched
from typing import Literal

from civbot import Member, Words, call, guild_zone, speaking
from civbot_game import (
    MODE_NAMES,
    NATIONS,
    RULES_NAMES,
    Game,
    Status,
    find_nation,
    games_of,
    nation,
)
from civbot_results import hookspecs
from civbot_results.cells import folded, guarded
from civbot_results.openings import COLUMNS
from civbot_results.parts import Opening, SeasonsOfGames, SeasonSpan

BATCH = 200
HEADER = (
    *("game", "date", "player", "place", "nation", "victory", "type", "turns", "discord_id"),
    *("season", "mode", "seat", "from_turn", "quit", "rated", "voided", "started"),
    *("season_start", "season_end", "namesake", "season_rules", "ladder", "ladder_rules", "side"),
)

type Format = Literal["csv", "xlsx"]
type Row = dict[str, str | int | None]


async def export_results(guild_id: int, kind: Format) -> tuple[bytes, int]:
    """The file, and how many games it holds: those with a result, in order of finishing."""
    answers = await call(None, hookspecs.exported_seasons, guild_id)
    seasons = next(iter(answers), SeasonsOfGames([], {}))
    zone = await guild_zone(guild_id)
    spans = {(span.ladder, span.name): span for span in seasons.spans}
    opened = [(seasons.spans[0].ladder, each.season) for each in seasons.openings]
    homes = {key: (seasons.ladders.get(key, ""), name) for key, name in seasons.names.items()}
    members = {member.id: member for member in await Member.filter(guild_id=guild_id)}
    names = Counter(folded(member.name) for member in members.values())
    played = Game.filter(guild_id=guild_id, status__in=(Status.FINISHED, Status.CLOSED))
    ids = [key for (key,) in await played.order_by("ended_at", "id").values_list("id")]
    rows = [
        _opening(each, members[each.member_id], names, zone) | _season(spans[home], zone)
        for each, home in zip(seasons.openings, opened, strict=True)
    ]
    header = (*HEADER, *COLUMNS) if rows else HEADER
    for some in batched(ids, BATCH, strict=False):
        for game in await games_of(guild_id).filter(id__in=some).order_by("ended_at", "id"):
            ladder: Row = {"ladder": guarded(seasons.ladders.get(game.id, "")) or None}
            season = _season(spans[homes[game.id]], zone) if game.id in homes else ladder
            rows += (row | season for row in _rows(game, names, zone))
    if rows:  # a season with no games has a row of its own
        used = {*homes.values(), *opened}
        rows += (_season(span, zone) for key, span in spans.items() if key not in used)
    return await asyncio.to_thread(_csv if kind == "csv" else _xlsx, header, rows), len(ids)


def _moment(moment: datetime | None, zone: tzinfo) -> str | None:
    """With its offset, so that a server in any other zone reads the same moment."""
    return moment.astimezone(zone).isoformat() if moment else None


def _season(span: SeasonSpan, zone: tzinfo) -> Row:
    start, end = _moment(span.starts_at, zone), _moment(span.ends_at, zone)
    dates = {"season_start": start, "season_end": end}
    ladder = {"ladder": guarded(span.ladder) or None, "ladder_rules": span.ladder_rules or None}
    return {"season": guarded(span.name), **dates, "season_rules": span.rules or None, **ladder}


@cache
def _english(name: Words) -> str:
    """The file is the same whoever asks for it."""
    with speaking("en"):
        return str(name)


@cache
def _nation(key: str) -> str:
    name = nation(key).name.in_language("en")
    found = find_nation(name, NATIONS)
    return name if found and found.key == key else guarded(key)


def _namesake(member: Member, names: Counter[str]) -> int | None:
    return member.id if member.user_id is None and names[folded(member.name)] > 1 else None


def _opening(opening: Opening, member: Member, names: Counter[str], zone: tzinfo) -> Row:
    who = guarded(member.name), str(member.user_id or ""), _namesake(member, names)
    record = repr(opening.rating), opening.games, opening.wins, _moment(opening.at, zone)
    return dict(zip(COLUMNS, (*who, *record), strict=True))


def _rows(game: Game, names: Counter[str], zone: tzinfo) -> Iterator[Row]:
    for seat in game.seats:
        for stay in seat.occupants:
            # A no-show keeps a row for the quit mark and the seat's history, but has no result.
            member, played = stay.member, stay.id >= seat.starter.id
            yield {
                "game": game.number,
                "date": _moment(game.ended_at, zone),
                "player": guarded(member.name),
                "place": seat.place if played else None,
                "nation": _nation(seat.nation) if seat.nation and played else None,
                "victory": str(game.victory or ""),
                "type": _english(RULES_NAMES[game.rules]),
                "turns": game.turns,
                "discord_id": str(member.user_id or ""),
                "mode": _english(MODE_NAMES[game.mode]),
                "seat": seat.position,
                "side": seat.side,
                "from_turn": stay.from_turn,
                "quit": "yes" if stay.quit else None,
                "rated": "yes" if game.rated else "no",
                "voided": "yes" if game.voided else None,
                "started": _moment(game.started_at, zone),
                "namesake": _namesake(member, names),
            }


def _csv(header: Sequence[str], rows: list[Row]) -> bytes:
    text = StringIO()
    writer = csv.DictWriter(text, header)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles Cyrillic


def _xlsx(header: Sequence[str], rows: list[Row]) -> bytes:
    from openpyxl import Workbook  # slow to import, and most runs never need it

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Results")
    sheet.freeze_panes = "A2"
    sheet.append(header)
    for row in rows:
        sheet.append([row.get(column) for column in header])
    file = BytesIO()
    book.save(file)
    return file.getvalue()
