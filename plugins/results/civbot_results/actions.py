"""The import: all of a file's new games, or none."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from itertools import batched

from civbot import (
    Actor,
    Refusal,
    Text,
    Translator,
    atomic,
    bot_actor,
    collect,
    ensure_guild,
    guild_zone,
    insert_rows,
    lock_guild,
    record_change,
)
from civbot_game import (
    Game,
    Mode,
    PastGame,
    PastSeat,
    PastStay,
    Status,
    admit_staged,
    discard_staged,
    stage_games,
)
from civbot_results import hookspecs
from civbot_results.choices import Choices
from civbot_results.dates import DateOrder
from civbot_results.duplicates import new_records
from civbot_results.models import FORGETTING, Origin, Run
from civbot_results.parsing import parse
from civbot_results.parts import Arrival, Candidate
from civbot_results.people import Identity, Newcomer, add_newcomers, identify, remember_names
from civbot_results.preview import Preview, preview_of
from civbot_results.records import History, Record
from civbot_results.seasons import tell_of_import

_ = Translator(__name__)

BATCH = 200
# Between batches, long enough for a waiting command to make all of its queries.
PAUSE_SECONDS = 0.02

type Progress = Callable[[int, int], None]  # games written, and games in all


@dataclass(frozen=True)
class Report:
    """What an import added, or in a dry run would add."""

    dry_run: bool
    games: int
    duplicates: int
    team_games: int
    placeholders: int
    warnings: Sequence[Text] = ()
    preview: Preview | None = None  # of a dry run

    @property
    def lines(self) -> list[Text]:
        n = self.games
        lines = [
            _.ngettext("Dry run: {n} game would be added.", "Dry run: {n} games would be added.", n)
            if self.dry_run
            else _.ngettext("Imported {n} game.", "Imported {n} games.", n)
        ]
        if n := self.duplicates:
            lines.append(_("Games skipped, since they are already here: {n}.", n=n))
        if n := self.team_games:
            lines.append(_("Team games, which change no rating: {n}.", n=n))
        if n := self.placeholders:
            lines.append(
                _("New players known only by name: {n}. Link them with /players link.", n=n)
            )
        return [*lines, *self.warnings]


async def import_results(
    guild_id: int,
    data: bytes,
    *,
    dry_run: bool = False,
    order: DateOrder | None = None,
    choices: Choices | None = None,
    progress: Progress | None = None,
    actor: Actor | None = None,
) -> Report:
    """Adds the games of a spreadsheet to the guild, all or none.

    The caller checks the rights: an admin on the site, or whoever holds the terminal.
    """
    history = await asyncio.to_thread(parse, data, order, await guild_zone(guild_id), choices)
    # Claimed before looking for duplicates, so that no other import can add any afterwards.
    token = "" if dry_run else await _claim(guild_id)
    try:
        records, who = await new_records(guild_id, history, await identify(guild_id, history))
        newcomers = _newcomers_in(records, who)
        warnings = await _warnings(guild_id, history, records) if records else []
        if records and not dry_run:
            await _write(
                actor or bot_actor(guild_id), token, history, records, who, newcomers, progress
            )
    finally:
        if token:
            await atomic(Run.filter(guild_id=guild_id, token__in=(token, FORGETTING)).delete)()
    first = dry_run and await _has_no_results(guild_id)
    return Report(
        dry_run,
        len(records),
        len(history.records) - len(records),
        sum(record.game.mode is Mode.TEAMS for record in records),
        sum(each.user_id is None and not each.is_anonymous for each in newcomers),
        (*history.notes, *warnings),
        await preview_of(guild_id, history, records, who, first) if dry_run else None,
    )


async def _warnings(guild_id: int, history: History, records: list[Record]) -> list[Text]:
    games = [Candidate(record.game.ended_at, record.season) for record in records]
    spans, first = list(history.spans.values()), await _has_no_results(guild_id)
    return await collect(guild_id, hookspecs.import_warning, guild_id, games, spans, first)


async def _has_no_results(guild_id: int) -> bool:
    return not await Game.exists(guild_id=guild_id, status__in=(Status.FINISHED, Status.CLOSED))


def _newcomers_in(records: list[Record], who: list[Identity]) -> list[Newcomer]:
    seated = {stay.member_id for each in records for seat in each.game.seats for stay in seat.stays}
    people = dict.fromkeys(who[index] for index in sorted(seated))
    return [person for person in people if isinstance(person, Newcomer)]


@atomic
async def _claim(guild_id: int) -> str:
    await ensure_guild(guild_id)
    await lock_guild(guild_id)
    await Run.filter(guild_id=guild_id).delete()
    return (await Run.create(guild_id=guild_id, token=secrets.token_hex(8))).token


async def _write(
    actor: Actor,
    token: str,
    history: History,
    records: list[Record],
    who: list[Identity],
    newcomers: list[Newcomer],
    progress: Progress | None,
) -> None:
    guild_id = actor.guild_id
    arrivals: list[Arrival] = []

    @atomic
    async def step[T](work: Callable[..., Awaitable[T]], *arguments: object) -> T:
        """One short transaction, provided that this is still the guild's import."""
        await lock_guild(guild_id)
        run = Run.filter(guild_id=guild_id, token=token)
        if not await run.update(done=len(arrivals), total=len(records)):
            raise Refusal(await _why_stopped(guild_id))
        return await work(guild_id, *arguments)

    while await step(discard_staged):
        pass
    added: dict[Identity, int] = {}
    for some in batched(newcomers, BATCH // 4, strict=False):
        added |= await step(add_newcomers, list(some))
        await asyncio.sleep(PAUSE_SECONDS)
    member_ids = [person if isinstance(person, int) else added.get(person, 0) for person in who]
    for batch in batched(records, BATCH, strict=False):
        games = await asyncio.to_thread(_seated, batch, member_ids)
        arrivals += await step(_stage, batch, games)
        await asyncio.sleep(PAUSE_SECONDS)
        if progress:
            progress(len(arrivals), len(records))
    await step(_admit, actor, history, member_ids, arrivals)


async def _why_stopped(guild_id: int) -> Text:
    if await Run.exists(guild_id=guild_id, token=FORGETTING):
        return _("A player was forgotten meanwhile, so no game was imported. Start it again.")
    return _("Another import was started on this server, so this one stopped.")


async def _stage(guild_id: int, records: Sequence[Record], games: list[PastGame]) -> list[Arrival]:
    staged = list(zip(await stage_games(guild_id, games), records, strict=True))
    origins = [(key, each.label, each.day) for key, each in staged]
    await insert_rows(Origin, ("game_id", "label", "day"), origins)
    return [Arrival(key, record.game.ended_at, record.season) for key, record in staged]


def _seated(records: Sequence[Record], members: list[int]) -> list[PastGame]:
    """The games, with members in place of the file's people."""

    def seated(seat: PastSeat) -> PastSeat:
        stays = [PastStay(members[s.member_id], s.quit, s.from_turn) for s in seat.stays]
        return PastSeat(stays, seat.place, seat.nation)

    return [replace(each.game, seats=list(map(seated, each.game.seats))) for each in records]


async def _admit(
    guild_id: int, actor: Actor, history: History, members: list[int], games: list[Arrival]
) -> None:
    first = await _has_no_results(guild_id)
    await remember_names(guild_id, history, members)
    await admit_staged(guild_id)
    await record_change(actor, "results.import", games=len(games))
    await tell_of_import(guild_id, games, list(history.spans.values()), first)
