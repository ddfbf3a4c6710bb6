"""Stores an import. Games are staged in batches, and all the rest is one transaction."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from itertools import batched

from civbot import (
    Actor,
    Refusal,
    Translator,
    call,
    guild_zone,
    insert_rows,
    merge_members,
    record_change,
)
from civbot_game import (
    Game,
    Status,
    admit_staged,
    past_games,
    revise_games,
    seat_staged,
    stage_games,
)
from civbot_results import hookspecs
from civbot_results.duplicates import Comparison, clock_of
from civbot_results.links import note_games
from civbot_results.models import Import, Link, Origin, Revision
from civbot_results.parts import Arrival, Opening
from civbot_results.people import Identity, Newcomer, add_newcomers, remember_names
from civbot_results.records import History, OpeningRow, Record
from civbot_results.revisions import AS_JSON, Revised
from civbot_results.running import step
from civbot_results.seasons import tell_of_import

_ = Translator(__name__)

BATCH = 200
# Between batches, long enough for a waiting command to make all of its queries.
PAUSE_SECONDS = 0.02

type Progress = Callable[[int, int], None]  # games written, and games in all


@dataclass(frozen=True)
class Plan:
    """All that an import will write."""

    history: History
    comparison: Comparison
    ids: Mapping[Identity, int]  # as `revised` has them
    revised: Sequence[Revised]
    links: Mapping[int, Identity]
    openings: Sequence[OpeningRow]

    @property
    def is_empty(self) -> bool:
        return not (self.comparison.new or self.revised or self.links or self.openings)

    @property
    def newcomers(self) -> list[Newcomer]:
        who = self.comparison.people.who
        indexes = {index for record in self.comparison.new for index in record.game.places}
        indexes |= {each.person for each in self.openings}
        seated = {key for each in self.revised for key in each.game.places}
        people = dict.fromkeys(
            [
                *(who[index] for index in sorted(indexes)),
                *(person for person, key in self.ids.items() if key in seated),
                *self.links.values(),
            ]
        )
        return [person for person in people if isinstance(person, Newcomer)]


async def has_no_results(guild_id: int) -> bool:
    return not await Game.exists(guild_id=guild_id, status__in=(Status.FINISHED, Status.CLOSED))


async def write(actor: Actor, plan: Plan, progress: Progress | None) -> None:
    guild_id, records = actor.guild_id, plan.comparison.new
    ids: list[int] = []
    for batch in batched(records, BATCH, strict=False):
        stage = partial(stage_games, guild_id, [record.game for record in batch], seated=False)
        ids += await step(guild_id, len(ids), len(records), stage)
        await asyncio.sleep(PAUSE_SECONDS)
        if progress:
            progress(len(ids), len(records))
    await step(guild_id, len(ids), len(records), partial(_admit, actor, plan, ids))


async def _admit(actor: Actor, plan: Plan, game_ids: list[int]) -> None:
    guild_id, history, people = actor.guild_id, plan.history, plan.comparison.people
    first = await has_no_results(guild_id)
    shown = {each.known.kept.id: each.known.game for each in plan.revised}
    if await past_games(shown) != shown:
        raise Refusal(_("A game was corrected meanwhile, so nothing was imported. Start it again."))
    added = await add_newcomers(guild_id, plan.newcomers)
    source = await Import.create(guild_id=guild_id, at=datetime.now(UTC), added=[*added.values()])
    source.sheet = source.id if plan.comparison.sheet is None else plan.comparison.sheet
    await source.save()
    stored = {
        p: p if isinstance(p, int) else added.get(p, 0) for p in (*people.who, *plan.links.values())
    }
    moved = {old: stored[new] for old, new in plan.links.items()}
    for old, new in moved.items():
        await merge_members(actor, old, new)
        await Link.filter(member_id=new, former_id=old).update(import_id=source.id)
    final = {person: moved.get(key, key) for person, key in stored.items()}
    members = [final[person] for person in people.who]
    # A new spelling that was not applied has to show as a difference again.
    waiting = {
        new.name
        for old, new in people.links.items()
        if old not in moved and isinstance(new, Newcomer)
    }
    named = [
        0 if name in waiting else key
        for key, (name, _where) in zip(members, history.mentions, strict=True)
    ]
    await remember_names(guild_id, history, named, source.id)
    if plan.revised:
        await _revise(source, plan.revised, {key: final[who] for who, key in plan.ids.items()})
    staged = list(zip(game_ids, plan.comparison.new, strict=True))
    await _note_names(
        guild_id, history, [*staged, *((r.known.kept.id, r.known.record) for r in plan.revised)]
    )
    if staged:
        await _add(source, staged, members)
    arrivals = [Arrival(key, *record.candidate) for key, record in staged]
    if staged or plan.openings:
        await tell_of_import(guild_id, arrivals, list(history.spans.values()), first, source.id)
    openings = [
        Opening(each.season, members[each.person], each.rating, each.games, each.wins, each.at)
        for each in plan.openings
    ]
    if openings:
        await call(None, hookspecs.openings_imported, guild_id, openings, source.id)
    await record_change(actor, "results.import", games=len(staged), corrected=len(plan.revised))


async def _add(source: Import, staged: list[tuple[int, Record]], members: list[int]) -> None:
    guild_id, zone = source.guild_id, await guild_zone(source.guild_id)
    await seat_staged(guild_id, [record.game for _key, record in staged], members)
    origins = (
        (key, each.label, each.day, each.day and clock_of(each.game.ended_at, zone), source.id)
        for key, each in staged
    )
    await insert_rows(Origin, ("game_id", "label", "day", "clock", "import_id"), origins)
    await admit_staged(guild_id)


async def _revise(source: Import, revised: Sequence[Revised], members: Mapping[int, int]) -> None:
    games = {
        r.known.kept.id: r.game.with_members(lambda key: members.get(key, key)) for r in revised
    }
    before = await past_games(games)
    for each in revised:
        origin, row = await Origin.get(game_id=each.known.kept.id), each.known.row
        await Revision.create(
            source=source,
            game_id=origin.game_id,
            before=AS_JSON.dump_json(before[origin.game_id]).decode(),
            day=origin.day,
            clock=origin.clock,
        )
        if each.game.ended_at != each.known.game.ended_at:
            await Origin.filter(id=origin.id).update(day=row.day, clock=row.clock)
    await revise_games(source.guild_id, games)


async def _note_names(guild_id: int, history: History, games: list[tuple[int, Record]]) -> None:
    if not await Link.exists(member__guild_id=guild_id):
        return
    names = {n: (p.folded_name, p.namesake) for p, n in history.people.items() if not p.user_id}
    played: dict[tuple[str, str], list[int]] = defaultdict(list)
    for game_id, record in games:
        for index in record.game.places.keys() & names.keys():
            played[names[index]].append(game_id)
    await note_games(guild_id, played)
