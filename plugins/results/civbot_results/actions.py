"""The import: all of a file's new games, or none."""

import asyncio
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass

from civbot import (
    Actor,
    Refusal,
    Stale,
    Text,
    Translator,
    bot_actor,
    call,
    collect,
    guild_zone,
    joined,
    version,
)
from civbot_game import Mode
from civbot_results import hookspecs
from civbot_results.choices import Choices
from civbot_results.dates import DateOrder
from civbot_results.duplicates import compare
from civbot_results.parsing import parse
from civbot_results.people import identify
from civbot_results.preview import Preview, preview_of
from civbot_results.records import History, OpeningRow, Record
from civbot_results.revisions import described, differences_in, numbers_of
from civbot_results.running import alone
from civbot_results.writing import Plan, Progress, has_no_results, write

_ = Translator(__name__)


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
    corrected: int = 0
    """The games that `update` corrected."""
    differing: int = 0
    """The games that are here with other facts than the file's, and stay so."""
    openings: int = 0
    without_sides: int = 0
    """Those of the `team_games` whose sides are unknown."""
    differences: Sequence[Text] = ()
    """What the file says anew of the players and games that are here, whether applied or not."""
    can_update: bool = False
    """Whether `update` would apply some of those."""
    seen: str = ""
    """The `version` of the differences, for the actor of an update."""

    @property
    def lines(self) -> list[Text]:
        n = self.games
        lines = [
            _.ngettext("Dry run: {n} game would be added.", "Dry run: {n} games would be added.", n)
            if self.dry_run
            else _.ngettext("Imported {n} game.", "Imported {n} games.", n)
        ]
        if n := self.corrected:
            lines.append(
                _("Games that would be corrected: {n}.", n=n)
                if self.dry_run
                else _.ngettext("Corrected {n} game.", "Corrected {n} games.", n)
            )
        if n := self.duplicates:
            lines.append(_("Games skipped, since they are already here: {n}.", n=n))
        if n := self.differing:
            lines.append(
                _(
                    "Games that differ in the file, and stay as they are: {n}. If one is really "
                    "another game, give it an id or a time of its own.",
                    n=n,
                )
            )
        if n := self.openings:
            lines.append(_("Opening ratings: {n}.", n=n))
        if n := self.team_games - self.without_sides:
            lines.append(_("Team games with known sides: {n}.", n=n))
        if n := self.without_sides:
            advice = _("Their sides are unknown: add a column “side”, or use /game correct.")
            lines.append(joined(" ", [_("Team games, which change no rating: {n}.", n=n), advice]))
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
    update: bool = False,
    order: DateOrder | None = None,
    choices: Choices | None = None,
    progress: Progress | None = None,
    actor: Actor | None = None,
) -> Report:
    """Adds the games of a spreadsheet to the guild, all or none.

    With `update`, it also corrects the imported games and players that the file has changed.
    The caller checks the rights: an admin on the site, or whoever holds the terminal.
    """
    history = await asyncio.to_thread(parse, data, order, await guild_zone(guild_id), choices)
    actor = actor or bot_actor(guild_id)
    async with nullcontext() if dry_run else alone(guild_id):
        plan, report = await _planned(guild_id, history, dry_run=dry_run, update=update)
        if update and actor.seen not in (None, report.seen):
            raise Stale(_("Check the file again."))
        if not (dry_run or plan.is_empty):
            await write(actor, plan, progress)
    return report


async def _planned(
    guild_id: int, history: History, *, dry_run: bool, update: bool
) -> tuple[Plan, Report]:
    openings = await _new_openings(guild_id, history.openings)
    comparison = await compare(guild_id, history, await identify(guild_id, history))
    found = await differences_in(comparison)
    records, links = comparison.new, comparison.people.links
    revised = [each for each in found.games if each.is_imported]
    applied = revised if update else []
    plan = Plan(history, comparison, found.ids, applied, links if update else {}, openings)
    warnings = await _warnings(guild_id, history, records) if records else []
    if found.corrected:
        games = numbers_of(found.corrected)
        warnings.append(_("A moderator's correction stands in these games: {games}.", games=games))
    if comparison.missing:
        games = numbers_of(comparison.missing)
        warnings.append(
            _("The file no longer has these games, which stay until voided: {games}.", games=games)
        )
    first = dry_run and await has_no_results(guild_id)
    changes = [(r.known.kept.id, r.change.member_ids, r.change.differences) for r in revised]
    return plan, Report(
        dry_run,
        len(records),
        len(history.records) - len(records) - len(found.games),
        sum(record.game.mode is Mode.TEAMS for record in records),
        sum(
            each.user_id is None and not each.is_anonymous and each not in links.values()
            for each in plan.newcomers
        ),
        (*history.notes, *warnings),
        await preview_of(guild_id, history, records, comparison.people.who, first)
        if dry_run
        else None,
        corrected=len(applied),
        differing=len(found.games) - len(applied),
        openings=len(openings),
        without_sides=sum(r.game.mode is Mode.TEAMS and not r.game.has_sides for r in records),
        differences=await described(guild_id, found, links),
        can_update=bool(revised or links) and not update,
        seen=version([changes, list(links.items())]),
    )


async def _new_openings(guild_id: int, rows: list[OpeningRow]) -> list[OpeningRow]:
    """A season that has opening ratings keeps its own."""
    if not rows:
        return []
    if not (answers := await call(None, hookspecs.exported_seasons, guild_id)):
        raise Refusal(_("The file has opening ratings, which need the plugin ratings."))
    opened = {each.season.casefold() for each in answers[0].openings}
    return [row for row in rows if row.season.casefold() not in opened]


async def _warnings(guild_id: int, history: History, records: list[Record]) -> list[Text]:
    games = [record.candidate for record in records]
    spans, first = list(history.spans.values()), await has_no_results(guild_id)
    return await collect(guild_id, hookspecs.import_warning, guild_id, games, spans, first)
