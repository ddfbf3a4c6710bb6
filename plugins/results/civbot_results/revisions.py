"""What a file says anew about the games that are here already."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from civbot import Member, Text, Translator, joined
from civbot_game import (
    Overruled,
    PastChange,
    PastGame,
    PastSeat,
    Rules,
    Victory,
    overruled,
    replacements,
)
from civbot_results.duplicates import Comparison, Known
from civbot_results.matching import times_differ
from civbot_results.people import Identity, Newcomer
from civbot_results.sides import restated_sides

_ = Translator(__name__)

MOST_SHOWN = 30
AS_JSON = TypeAdapter(PastGame)


@dataclass(frozen=True)
class Revised:
    known: Known
    game: PastGame  # as it would be
    change: PastChange

    @property
    def is_imported(self) -> bool:
        """A game that was played here has its players' word, which no file replaces."""
        return self.known.kept.sheet is not None


@dataclass(frozen=True)
class Differences:
    ids: dict[Identity, int]  # those of newcomers are below zero
    games: list[Revised]
    corrected: list[int]  # the numbers of games in which a moderator's correction stands


async def differences_in(comparison: Comparison) -> Differences:
    people = comparison.people
    ids = {p: p if isinstance(p, int) else -n for n, p in enumerate(people.who, 1)}
    members, accounts = [ids[person] for person in people.who], people.accounts
    forgotten = set(comparison.forgotten)
    corrections = await overruled(each.kept.id for each in comparison.known)
    found = Differences(ids, [], [])

    def look_at(known: Known) -> None:
        if known.kept.sheet is None and known.row.label != str(known.kept.number):
            return  # only its result showed which game it is
        old = known.game.with_members(lambda key: accounts.get(key, key))
        stated = known.record.game.with_members(members.__getitem__)
        swaps = replacements(old.places, stated.places)
        # Someone who was forgotten and has come back does not get those games again.
        back = {new: key for key, new in swaps.items() if key in forgotten}
        stated = _dated(known, stated.with_members(lambda key: back.get(key, key)))
        if not (change := PastChange(old, new := _restated(old, stated, ()))):
            return
        if standing := _standing(change, corrections.get(known.kept.id, [])):
            found.corrected.append(known.kept.number)
            change = PastChange(old, new := _restated(old, stated, standing))
        if change:
            found.games.append(Revised(known, new, change))

    await asyncio.to_thread(list, map(look_at, comparison.known))
    return found


def _dated(known: Known, stated: PastGame) -> PastGame:
    """Another time zone, or a file with no dates, moves no game."""
    kept, row = known.kept, known.row
    gains_time = row.clock and not kept.clock and kept.sheet is not None
    is_moved = row.day and (row.day not in kept.days or gains_time or times_differ(kept, row))
    if is_moved and row.ended_at != kept.ended_at:
        return stated
    return replace(stated, ended_at=kept.ended_at, started_at=kept.started_at)


def _standing(change: PastChange, corrections: Sequence[Overruled]) -> set[str]:
    """The kinds of fact in which the file only repeats what a moderator has corrected."""
    stale = {(each.what, each.member_id, each.value or None) for each in corrections}
    fresh = set()
    for each in change.differences:
        member_id = None if each["player"] is None else change.member_ids[each["player"]]
        if (each["what"], member_id, each["now"] or None) not in stale:
            fresh.add(each["what"])
    return {each["what"] for each in change.differences} - fresh


def _restated(old: PastGame, stated: PastGame, standing: Collection[str]) -> PastGame:
    """What the file leaves out stays as it is, and so does each seat's position."""
    swaps = replacements(old.places, stated.places)
    homes = {
        swaps.get(stay.member_id, stay.member_id): (position, seat, stay)
        for position, seat in enumerate(old.seats)
        for stay in seat.stays
    }
    winners = {key for key, (_position, seat, _stay) in homes.items() if seat.place == 1}
    names_winners = {key for key, place in stated.places.items() if place} == winners
    is_silent = names_winners and len(stated.seats) >= len(old.seats)
    keeps_places = is_silent or "place" in standing
    seats, sides = [], []
    for seat in stated.seats:
        own = (homes[stay.member_id][:2] for stay in seat.stays if stay.member_id in homes)
        position, was = next(own, (len(old.seats), PastSeat([])))
        stays = [
            replace(stay, quit=homes[stay.member_id][2].quit)
            if "quit" in standing and stay.member_id in homes
            else stay
            for stay in seat.stays
        ]
        nation = was.nation if "nation" in standing else seat.nation or was.nation
        place = was.place if keeps_places else seat.place
        seats.append((position, PastSeat(stays, place, nation, seat.side)))
        sides.append(was.side)
    sided = restated_sides([seat for _position, seat in seats], sides, "side" in standing)
    seats = [(position, seat) for (position, _plain), seat in zip(seats, sided, strict=True)]
    victory = old.victory if "victory" in standing else stated.victory or old.victory
    if not any(seat.place for _position, seat in seats):
        victory = Victory.SCRAP
    elif victory is Victory.SCRAP:
        victory = stated.victory if old.victory is Victory.SCRAP else old.victory
    return replace(
        stated,
        seats=[seat for _position, seat in sorted(seats, key=lambda each: each[0])],
        victory=victory,
        rules=old.rules if stated.rules is Rules.VANILLA else stated.rules,
        turns=old.turns if stated.turns is None else stated.turns,
        voided=old.voided if "voided" in standing else stated.voided,
        teams=stated.teams or (old.teams and keeps_places),
    )


async def described(guild_id: int, found: Differences, links: Mapping[int, Identity]) -> list[Text]:
    """A line for each player and each game that an update would change."""
    if not (links or found.games):
        return []
    members = {member.id: member for member in await Member.filter(guild_id=guild_id)}
    names = {key: member.name for key, member in members.items()}
    names |= {key: who.name for who, key in found.ids.items() if isinstance(who, Newcomer)}

    def link(key: int, other: Identity) -> Text:
        person = members[other] if isinstance(other, int) else other
        if person.user_id:
            return _("{name} gets the Discord id {id}", name=names[key], id=str(person.user_id))
        return _("A new spelling: {old} → {new}", old=names[key], new=person.name)

    def game(each: Revised) -> Text:
        where, number = each.known.record.where.text, each.known.kept.number
        line = _(
            "{where}, game #{number}: {change}",
            where=where,
            number=number,
            change=each.change.text(names),
        )
        played_here = _("It was played here, so only /game correct changes it.")
        return line if each.is_imported else joined(". ", [line, played_here])

    lines = [
        *(link(*pair) for pair in list(links.items())[:MOST_SHOWN]),
        *map(game, found.games[:MOST_SHOWN]),
    ]
    if more := len(links) + len(found.games) - len(lines):
        lines.append(_.ngettext("and {n} more difference", "and {n} more differences", more))
    return lines


def numbers_of(games: Sequence[int]) -> Text:
    shown = (_("#{place}", place=number) for number in games[:MOST_SHOWN])
    return joined(", ", [*shown, "…" * (len(games) > MOST_SHOWN)])
