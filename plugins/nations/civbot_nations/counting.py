"""Counts games into tallies, so that no page or command has to read the games."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import fields
from datetime import datetime
from itertools import batched, groupby
from typing import Any

from pydantic import TypeAdapter
from tortoise import Model

from civbot import (
    atomic,
    call,
    change_rows,
    ensure_guild,
    insert_rows,
    lock_guild,
    marks,
    select,
    select_one,
)
from civbot_game import Game, Status, StayRow, Victory, bans_by_game, stay_rows
from civbot_nations import hookspecs
from civbot_nations.figures import Counts
from civbot_nations.hookspecs import Season
from civbot_nations.models import Basis, Counted, PlayerTally, PlayerTotal, Tally
from civbot_nations.queries import seasons_of
from civbot_nations.sheets import Entry, Form, Played, Sheet

# So many games are read or written before anything else gets its turn.
BATCH = 200
_ENTRY = TypeAdapter(Entry)

type Kind = tuple[int, str, str]
_KIND = ("season", "rules", "mode")


def _versions(seasons: list[Season]) -> str:
    return "; ".join(f"{each.id} {each.version}" for each in seasons)


async def ensure_counted(guild_id: int) -> None:
    """Counts everything if that was never done, or if seasons were replayed or moved since."""
    versions = _versions(await seasons_of(guild_id))
    if not await select_one(Basis, "guild_id = $1 AND seasons = $2", guild_id, versions):
        await recount(guild_id)


async def recount(guild_id: int, since: datetime | None = None, game_id: int | None = None) -> None:
    """Brings the tallies in line with all games, or with one and those that ended since.

    The later ones matter because one result changes the ratings that they began with.
    """
    seasons = await seasons_of(guild_id)
    if not all(season.settled for season in seasons):
        return  # counting would slow the replay, whose new version calls for a full count anyway
    games = Game.filter(guild_id=guild_id)
    games = games.filter(ended_at__gte=since) if since else games.filter(ended_at__isnull=False)
    season_of = {
        key: season.id
        for season in seasons
        for (key,) in await season.narrow(games).values_list("id")
    }
    ended = await games.values_list("id", "rules", "mode", "status", "victory", "voided")
    kinds = {
        key: (season_of.get(key, 0), str(rules), str(mode))
        for key, rules, mode, status, victory, voided in ended
        if status in (Status.FINISHED, Status.CLOSED) and victory != Victory.SCRAP and not voided
    }
    suspects = {game_id} if game_id else set()
    if since is None:
        counted = await Counted.filter(guild_id=guild_id).values_list("game_id")
        suspects = {key for (key,) in counted}
    for ids in batched(sorted(suspects | kinds.keys()), BATCH, strict=False):
        entries = await _entries(guild_id, {key: kinds[key] for key in ids if key in kinds})
        await _enter(guild_id, ids, entries)
    if since is None:
        await _finish(guild_id, seasons)


async def _entries(guild_id: int, kinds: dict[int, Kind]) -> dict[int, Entry]:
    """By game id. Plain values, since a model instance costs more than counting it."""
    ids = list(kinds)
    bans = await bans_by_game(ids)
    hands = await _ask(guild_id, hookspecs.offered_nations, ids)
    chances = await _ask(guild_id, hookspecs.winning_chances, ids)
    entries = {}
    for game_id, stays in groupby(await stay_rows(ids), lambda stay: stay.game_id):
        seats = [list(own) for _seat, own in groupby(stays, lambda stay: stay.seat_id)]
        if par := sum(seat[0].place == 1 for seat in seats) / len(seats):
            played = [
                _played(seat, chances.get(seat[0].seat_id, par), hands.get(game_id))
                for seat in seats
            ]
            banned = [(key, by is not None) for key, by in bans[game_id].items()]
            entries[game_id] = Entry(*kinds[game_id], played, banned)
    return entries


def _played(stays: list[StayRow], chance: float, hands: list[list[str]] | None) -> Played:
    players: list[int] = []
    for stay in stays:
        if stay.from_turn == 0:  # as `Seat.starter` has it
            players.clear()
        players.append(stay.member_id)
    hand = hands[stay.position - 1] if hands else []
    return Played(stay.nation, stay.place == 1, chance, hand, players)


async def _ask[T](
    guild_id: int, spec: Callable[[list[int]], Awaitable[dict[int, T]]], ids: list[int]
) -> dict[int, T]:
    return {key: value for each in await call(guild_id, spec, ids) for key, value in each.items()}


@atomic
async def _enter(guild_id: int, ids: Sequence[int], entries: dict[int, Entry]) -> None:
    """Takes off what these games added before, and adds what they are now, where that differs."""
    await lock_guild(guild_id)
    counted = await select(Counted, f"game_id IN ({marks(ids)})", *ids)
    old = {each.game_id: each.entry for each in counted}
    new = {key: _ENTRY.dump_json(entry).decode() for key, entry in entries.items()}
    changed = [key for key in ids if old.get(key) != new.get(key)]
    if not changed:
        return
    sheets: defaultdict[Kind, Sheet] = defaultdict(Sheet)
    for key in changed:
        before = _ENTRY.validate_json(old[key]) if key in old else None
        for entry, sign in ((before, -1), (entries.get(key), 1)):
            if entry:
                sheets[entry.season, entry.rules, entry.mode].add(entry, sign)
    await change_rows(f"DELETE FROM nations_counted WHERE game_id IN ({marks(changed)})", *changed)
    rows = ((guild_id, key, new[key]) for key in changed if key in new)
    await insert_rows(Counted, ("guild_id", "game_id", "entry"), rows)
    nations: list[Sequence[Any]] = []
    players: list[Sequence[Any]] = []
    for kind, sheet in sheets.items():
        totals = sheet.totals(kind[1]).items()
        nations += ((guild_id, *kind, key, *vars(each).values()) for key, each in totals)
        players += ((guild_id, *kind, *key, *vars(f).values()) for key, f in sheet.players.items())
    await _add(Tally, [*_KIND, "nation"], Counts, nations)
    await _add(PlayerTally, [*_KIND, "nation", "member_id"], Form, players)
    of_any_kind: list[Sequence[Any]] = [(guild_id, *row[1 + len(_KIND) :]) for row in players]
    await _add(PlayerTotal, ["nation", "member_id"], Form, of_any_kind)


async def _add(
    model: type[Model], subject: list[str], counts: type[Counts | Form], rows: list[Sequence[Any]]
) -> None:
    key, added = ["guild_id", *subject], [f.name for f in fields(counts)]
    sums = ", ".join(f"{name} = {model._meta.db_table}.{name} + excluded.{name}" for name in added)
    conflict = f"({', '.join(key)}) DO UPDATE SET {sums}"
    await insert_rows(model, key + added, rows, on_conflict=conflict)


@atomic
async def _finish(guild_id: int, seasons: list[Season]) -> None:
    await ensure_guild(guild_id)
    for model in (PlayerTally, PlayerTotal):
        await model.filter(guild_id=guild_id, played=0).delete()
    await Basis.update_or_create({"seasons": _versions(seasons)}, guild_id=guild_id)
