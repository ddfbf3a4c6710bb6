"""One press of a button on the import page, and all that the page then shows."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from civbot import Actor, Refusal, Text
from civbot_results import uploads
from civbot_results.actions import Report, import_results
from civbot_results.apart import apart
from civbot_results.choices import Choices
from civbot_results.dates import DateOrder
from civbot_results.outline import Outline, outline_of
from civbot_results.problems import BadRows
from civbot_results.sheets import OLE, ZIP, check_size

# Up to this size, text is read sooner than a process starts. A workbook's size says nothing.
SMALL = 50_000


@dataclass(frozen=True)
class Attempt:
    file: Path
    dry_run: bool
    order: DateOrder | None
    choices: Choices
    update: str = ""  # the version of the differences that are to be applied


@dataclass
class Outcome:
    report: Report | None = None
    problems: list[Text] = field(default_factory=list)
    outline: Outline | None = None  # None once it is imported, and for what is no spreadsheet


async def carry_out(attempt: Attempt, actor: Actor) -> Outcome:
    try:
        if await asyncio.to_thread(_is_light, attempt.file):
            return await _outcome(attempt, actor)
        return await apart(_outcome, attempt, actor)
    except Refusal as refusal:
        return Outcome(problems=[refusal.reason])


def _is_light(file: Path) -> bool:
    check_size(size := file.stat().st_size)
    return size <= SMALL and not uploads.content(file).startswith((ZIP, OLE))


async def _outcome(attempt: Attempt, actor: Actor) -> Outcome:
    try:
        data, outcome = await asyncio.to_thread(uploads.content, attempt.file), Outcome()
    except Refusal as refusal:
        return Outcome(problems=[refusal.reason])
    try:
        outcome.report = await import_results(
            actor.guild_id,
            data,
            dry_run=attempt.dry_run,
            order=attempt.order,
            choices=attempt.choices,
            update=bool(attempt.update),
            actor=replace(actor, seen=attempt.update or None),
        )
    except Refusal as refusal:
        outcome.problems = refusal.lines if isinstance(refusal, BadRows) else [refusal.reason]
    if attempt.dry_run or outcome.problems:
        with suppress(Refusal):  # which is among the problems already
            outcome.outline = await asyncio.to_thread(outline_of, data, attempt.choices)
    return outcome
