"""Changing many games that were played elsewhere, with one `history_added` for all."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import UTC, datetime
from itertools import groupby, zip_longest
from typing import Any, NamedTuple

from civbot import Text, atomic, call, id_list, lock_guild
from civbot_game import hookspecs
from civbot_game.actions.history import PastGame, PastSeat, PastStay, facts_of
from civbot_game.journal_wording import differences_text
from civbot_game.models import Game, JournalEntry, Mode, Occupant, Seat
from civbot_game.seating import stay_rows

_FACTS = ("started_at", "rules", "victory", "turns", "rated", "voided")


class Overruled(NamedTuple):
    """A value that a moderator's correction replaced."""

    at: datetime
    what: str
    member_id: int | None
    value: Any


class PastChange:
    """How two accounts of one game differ. It is false if they agree."""

    def __init__(self, old: PastGame, new: PastGame) -> None:
        was, now = _facts(old), _facts(new)
        self.member_ids = list(dict.fromkeys([*old.places, *new.places]))
        swaps = replacements(old.places, new.places)
        gone = [key for key in old.places if key not in new.places]
        added = [key for key in new.places if key not in old.places and key not in swaps.values()]
        index: dict[int | None, int] = {key: n for n, key in enumerate(self.member_ids)}
        self.differences: list[dict[str, Any]] = [
            {"what": "player", "player": None, "was": index.get(a), "now": index.get(b)}
            for a, b in [*((key, swaps.get(key)) for key in gone), *((None, key) for key in added)]
        ]
        earlier: dict[int | None, int] = {new: old for old, new in swaps.items()}
        for (what, key), value in now.items():
            if value != (before := was.get((what, earlier.get(key, key)))):
                self.differences.append(
                    {"what": what, "player": index.get(key), "was": before, "now": value}
                )

    def __bool__(self) -> bool:
        return bool(self.differences)

    def text(self, names: Mapping[int, str]) -> Text:
        return differences_text(self.differences, [names[key] for key in self.member_ids], "; ")


def replacements[K](old: Mapping[K, int | None], new: Mapping[K, int | None]) -> dict[K, K]:
    """Who stands in whose place, given each player's place in two accounts of one game."""
    added, found = [key for key in new if key not in old], {}
    for key, place in old.items():
        if key not in new and (fitting := [each for each in added if new[each] == place]):
            found[key] = fitting[0]
            added.remove(fitting[0])
    gone = [key for key in old if key not in new and key not in found]
    return found | {gone[0]: added[0]} if len(gone) == len(added) == 1 else found


def _facts(game: PastGame) -> dict[tuple[str, int | None], Any]:
    facts: dict[tuple[str, int | None], Any] = {
        ("date", None): game.ended_at.astimezone(UTC).isoformat(),
        ("teams", None): game.mode is Mode.TEAMS,
        **{(name, None): getattr(game, name) for name in _FACTS[1:]},
    }
    for seat in game.seats:
        facts["place", seat.stays[-1].member_id] = seat.place
        facts["side", seat.stays[-1].member_id] = seat.side
        facts["nation", seat.stays[-1].member_id] = seat.nation
        for stay in seat.stays:
            facts["quit", stay.member_id] = stay.quit or None
            facts["from_turn", stay.member_id] = stay.from_turn
    return facts


async def past_games(game_ids: Collection[int]) -> dict[int, PastGame]:
    """These games, which must have a result, as plain values by id."""
    seats: dict[int, list[PastSeat]] = defaultdict(list)
    for _seat_id, rows in groupby(await stay_rows(game_ids), lambda row: row.seat_id):
        first, *_others = own = list(rows)
        stays = [PastStay(row.member_id, bool(row.quit), row.from_turn) for row in own]
        seats[first.game_id].append(PastSeat(stays, first.place, first.nation, first.side))
    games = Game.filter(id__in=id_list(game_ids), ended_at__isnull=False)
    return {
        key: PastGame(
            ended_at, seats[key], **dict(zip(_FACTS, facts, strict=True)), teams=mode is Mode.TEAMS
        )
        for key, ended_at, mode, *facts in await games.values_list(
            "id", "ended_at", "mode", *_FACTS
        )
    }


async def overruled(game_ids: Iterable[int]) -> dict[int, list[Overruled]]:
    """What moderators' corrections have replaced, for those of the games that had any."""
    found: dict[int, list[Overruled]] = defaultdict(list)
    for entry in await JournalEntry.filter(game_id__in=id_list(game_ids), kind="corrected"):
        for each in entry.details["differences"]:
            member_id = None if each["player"] is None else entry.player_ids[each["player"]]
            found[entry.game_id].append(Overruled(entry.at, each["what"], member_id, each["was"]))
    return dict(found)


async def named_in_corrections(guild_id: int) -> set[int]:
    """The ids of the members whom a correction names, though they may have lost their seat."""
    entries = JournalEntry.filter(game__guild_id=guild_id, kind__in=("corrected", "revised"))
    return {key for (named,) in await entries.order_by().values_list("player_ids") for key in named}


@atomic
async def revise_games(guild_id: int, games: Mapping[int, PastGame]) -> None:
    """Makes imported games, by id, what is given. Each one's journal gets the differences."""
    await lock_guild(guild_id)
    for game_id, old in (await past_games(games)).items():
        new, now = games[game_id], datetime.now(UTC)
        if change := PastChange(old, new):
            await Game.filter(id=game_id).update(**facts_of(new) | {"changed_at": now})
            await _reseat(game_id, old, new)
            await JournalEntry.create(
                game_id=game_id,
                at=now,
                kind="revised",
                player_ids=change.member_ids,
                details={"differences": change.differences},
            )
    await call(guild_id, hookspecs.history_added, guild_id)


async def _reseat(game_id: int, old: PastGame, new: PastGame) -> None:
    """A seat keeps its row, at which other plugins may point."""
    rows = zip_longest(await Seat.filter(game_id=game_id), old.seats, new.seats)
    for position, (row, was, now) in enumerate(rows, 1):
        if now is None:
            await row.delete()
        elif was != now:
            row = row or Seat(game_id=game_id, position=position)
            if row.nation != now.nation:
                row.picked, row.from_save = now.nation, None
            row.place, row.side = now.place, now.side
            await row.save()
            await Occupant.filter(seat_id=row.id).delete()
            for stay in now.stays:
                await Occupant.create(
                    seat=row, member_id=stay.member_id, quit=stay.quit, from_turn=stay.from_turn
                )


@atomic
async def move_stays(guild_id: int, game_ids: Collection[int], old_id: int, new_id: int) -> int:
    """Gives one member's part in these games to a new member, and says in how many games."""
    await lock_guild(guild_id)
    rows = [row for row in await stay_rows(game_ids) if row.member_id == old_id]
    await Occupant.filter(id__in=id_list(row.id for row in rows)).update(member_id=new_id)
    for entry in await JournalEntry.filter(game_id__in=id_list(game_ids)):
        if old_id in entry.player_ids:
            entry.player_ids = [new_id if key == old_id else key for key in entry.player_ids]
            await entry.save()
    await call(guild_id, hookspecs.history_added, guild_id)
    return len({row.game_id for row in rows})
