"""Who played: joins the slot table with whichever other sections could be read."""

import re
from collections.abc import Mapping, Sequence

from civ5save.cursor import MAJOR_SLOTS
from civ5save.header import Header, Slot, Status
from civ5save.model import CityState, Player, Series
from civ5save.outcome import GameBlock
from civ5save.pregame import Pregame
from civ5save.records import Record
from civ5save.world import BARBARIANS

ASSIGNED = 2
MINOR = "CIVILIZATION_MINOR"
STEAM_SUFFIX = re.compile(r"(.*)@([0-9]{17})", re.DOTALL)
# Stands for an id that was taken out, so that a person who left does not read as an AI.
NO_ACCOUNT = "0" * 17


def guess_records(slots: Sequence[Slot], game: GameBlock | None) -> list[Record]:
    """Stands in for unreadable player records. The dead score 0, and usually are closed."""
    scores = game.scores if game and any(game.scores) else None
    records = []
    for number, slot in enumerate(slots):
        seated = slot.status in (Status.AI, Status.HUMAN)
        closed = slot.status == Status.CLOSED and slot.claim == ASSIGNED and bool(slot.nation)
        alive = seated and (scores is None or scores[number] > 0)
        records.append(Record(alive, seated or closed, None))
    return records


def major_slots(slots: Sequence[Slot], records: Sequence[Record]) -> list[int]:
    # Mods for more than 22 nations seat them in the city-states' slots.
    return [
        number
        for number in range(BARBARIANS)
        if records[number].ever_alive
        and (number < MAJOR_SLOTS or slots[number].nation not in (MINOR, ""))
    ]


def city_states(
    slots: Sequence[Slot], pregame: Pregame | None, records: Sequence[Record]
) -> tuple[CityState, ...]:
    return tuple(
        CityState(number, pregame.city_states[number] if pregame else "", records[number].alive)
        for number in range(MAJOR_SLOTS, BARBARIANS)
        if records[number].ever_alive and slots[number].nation == MINOR
    )


def player(
    number: int,
    header: Header,
    pregame: Pregame | None,
    game: GameBlock | None,
    record: Record,
    series: Mapping[str, Series],
) -> Player:
    slot = header.slots[number]
    suffixed = STEAM_SUFFIX.fullmatch(slot.nickname)
    nickname, steam_id = suffixed.groups() if suffixed else (slot.nickname, None)
    # Someone who left shows as AI, and no one of these marks is always there.
    human = (
        slot.status == Status.HUMAN
        or steam_id is not None
        or (pregame is not None and pregame.human_handicaps[number] >= 0)
    )
    scores = series.get("SCORE", Series())
    return Player(
        slot=number,
        nation=slot.nation,
        team=slot.team,
        nickname=nickname,
        steam_id=None if steam_id == NO_ACCOUNT else steam_id,
        human=human,
        left=human and record.alive and slot.status == Status.AI,
        alive=record.alive,
        eliminated_turn=None if record.alive else _eliminated_turn(scores, header.turn),
        score=game.scores[number] if game else scores.last or 0,
        leader=slot.leader,
        color=pregame.colors[number] if pregame else "",
        handicap=slot.handicap,
        capital_lost_to=record.capital_lost_to,
        series=series,
    )


def _eliminated_turn(scores: Series, now: int) -> int | None:
    """The start of the final run of zero scores: a nation can be liberated and die again."""
    if not scores:
        return None
    eliminated = now  # one that fell this very turn has no zero yet
    for turn, score in reversed(list(scores)):
        if score:
            break
        eliminated = turn
    return eliminated
