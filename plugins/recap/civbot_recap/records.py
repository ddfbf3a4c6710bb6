"""League records. A game is compared with the earlier rated ones of its own type and mode."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from tortoise.expressions import Subquery
from tortoise.queryset import QuerySet

from civbot import atomic, change_rows, insert_rows
from civbot_game import Game, Status, Victory
from civbot_recap.models import Feat, Measure, Told
from civbot_recap.story import Story
from civbot_saves import MomentKind

# In a league's first games everything would be a record.
FEWEST_RIVALS = 10
LESS_IS_BETTER = (Measure.FASTEST, Measure.UPSET)
# These end by agreement or by the clock, so their last turn sets no record.
UNRACED = (Victory.CONCESSION, Victory.TIME)

type Feats = Mapping[Measure, tuple[int, int | None]]  # the value, and the slot that reached it


@dataclass(frozen=True)
class Record:
    measure: Measure
    value: int
    slot: int | None
    previous: int
    previous_game: int  # its number
    rivals: int  # how many games it was compared with


def feats_in(story: Story, people: Collection[int], chance: float | None) -> Feats:
    """The best that any of these slots did."""

    def times(kind: MomentKind) -> dict[int, int]:
        # A city that changes hands again and again is one conquest.
        deeds = {(m.player, m.plot, m.text) for m in story.moments if m.kind is kind}
        return Counter(slot for slot, *_deed in deeds)

    by_slot = {
        Measure.SCORE: story.scores[max(story.scores)] if story.scores else {},
        Measure.WONDERS: times(MomentKind.WONDER),
        Measure.CONQUESTS: times(MomentKind.CAPTURED),
    }
    feats: dict[Measure, tuple[int, int | None]] = {
        measure: max((values.get(slot, 0), slot) for slot in people)
        for measure, values in by_slot.items()
        if people
    }
    hero = None if story.sides else story.winner  # a side's feat is no one player's
    if story.turning_point:
        feats[Measure.COMEBACK] = story.turning_point.deficit, hero
    if chance is not None:
        feats[Measure.UPSET] = round(100 * chance), hero
    return feats


@atomic
async def keep_feats(game: Game, feats: Feats) -> None:
    again = "(game_id) DO UPDATE SET changed_at = excluded.changed_at"
    await insert_rows(Told, ("game_id", "changed_at"), [(game.id, game.changed_at)], again)
    await change_rows("DELETE FROM recap_feat WHERE game_id = $1", game.id)
    rows = ((game.id, measure, value) for measure, (value, _slot) in feats.items())
    await insert_rows(Feat, ("game_id", "measure", "value"), rows)


async def records_broken(game: Game, feats: Feats) -> list[Record]:
    if not game.rated or game.voided or game.victory is Victory.SCRAP:
        return []
    rivals = Game.filter(
        guild_id=game.guild_id,
        rules=game.rules,
        mode=game.mode,
        status=Status.CLOSED,
        rated=True,
        voided=False,
        victory__not=Victory.SCRAP,
        id__not=game.id,
        ended_at__lte=game.ended_at,  # a rewritten recap keeps a record that was beaten later
    )
    if await rivals.count() < FEWEST_RIVALS:
        return []
    found = []
    if game.turns:
        timed = rivals.filter(turns__gt=0)
        found.append(await _beaten(Measure.LONGEST, game.turns, None, timed, "turns", "number"))
        if game.victory not in UNRACED:
            alike = timed.filter(victory=game.victory)
            found.append(await _beaten(Measure.FASTEST, game.turns, None, alike, "turns", "number"))
    for measure, (value, slot) in feats.items():
        others = Feat.filter(measure=measure, game_id__in=Subquery(rivals.values("id")))
        found.append(await _beaten(measure, value, slot, others, "value", "game__number"))
    return [record for record in found if record]


async def _beaten(
    measure: Measure, value: int, slot: int | None, rivals: QuerySet[Any], column: str, number: str
) -> Record | None:
    if (count := await rivals.count()) < FEWEST_RIVALS:
        return None
    is_low = measure in LESS_IS_BETTER
    best_first = rivals.order_by(column if is_low else f"-{column}", "id")
    [(best, holder)] = await best_first.limit(1).values_list(column, number)
    is_better = value < best if is_low else value > best
    return Record(measure, value, slot, best, holder, count) if is_better else None
