"""`civbot results`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from civbot import GuildOption, Refusal, Translator, bot_actor, hookimpl, with_database
from civbot_results.actions import import_results
from civbot_results.choices import Choices, meanings_of
from civbot_results.dates import DateOrder
from civbot_results.export import Format, export_results
from civbot_results.files import read_file
from civbot_results.undoing import require_undo, undo_import, undone_text

_ = Translator(__name__)

commands = typer.Typer(name="results", help=str(_("Import and export of results")))

File = Annotated[Path, typer.Argument(help=str(_("A CSV or XLSX file.")))]
Spreadsheet = Annotated[Path, typer.Argument(help=str(_("A CSV, XLSX, XLS or ODS file.")))]
Sheets = Annotated[
    list[str] | None,
    typer.Option("--sheet", help=str(_("A workbook's sheet to read. It may be repeated."))),
]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        help=str(_('What a column holds, as "Who=player" or "rank=ignore". It may be repeated.')),
    ),
]
SkipBad = Annotated[
    bool, typer.Option("--skip-bad", help=str(_("Import the good games, and list the others.")))
]
LowestWins = Annotated[
    bool, typer.Option("--lowest-wins", help=str(_("The lowest score wins, not the highest.")))
]
Overwrite = Annotated[
    bool, typer.Option("--overwrite", help=str(_("Replace the file if it exists.")))
]
FORMATS: dict[str, Format] = {".csv": "csv", ".xlsx": "xlsx"}


@hookimpl
def cli_commands() -> list[typer.Typer]:
    return [commands]


@commands.command("import", help=str(_("Add a spreadsheet's games to a server.")))
@with_database
async def import_file(
    file: Spreadsheet,
    guild: GuildOption,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help=str(_("Check the file, and change nothing.")))
    ] = False,
    update: Annotated[
        bool, typer.Option("--update", help=str(_("Correct the games that the file has changed.")))
    ] = False,
    date_order: Annotated[
        DateOrder | None,
        typer.Option(case_sensitive=False, help=str(_("How to read a date such as 01/02/2026."))),
    ] = None,
    sheets: Sheets = None,
    columns: Columns = None,
    skip_bad: SkipBad = False,
    lowest_wins: LowestWins = False,
) -> None:
    choices = Choices(sheets or (), meanings_of(columns or ()), skip_bad, lowest_wins)
    data = await asyncio.to_thread(read_file, file)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(str(_("Importing")), total=None)
        report = await import_results(
            guild,
            data,
            dry_run=dry_run,
            update=update,
            order=date_order,
            choices=choices,
            progress=lambda done, total: bar.update(task, completed=done, total=total),
        )
    typer.echo("\n".join(map(str, [*report.lines, *report.differences])))
    if report.can_update:
        typer.echo(_("To apply the differences, add --update."))


@commands.command(help=str(_("Take back a server's latest import.")))
@with_database
async def undo(
    guild: GuildOption,
    yes: Annotated[
        bool, typer.Option("--yes", help=str(_("Do it, and not only show it.")))
    ] = False,
) -> None:
    if not yes:
        typer.echo("\n".join(map(str, (await require_undo(guild)).lines)))
        raise Refusal(_("Nothing was changed. This cannot be undone; add --yes to go ahead."))
    done = await undo_import(bot_actor(guild))
    typer.echo(undone_text(len(done.game_ids), len(done.revisions)))


@commands.command("export", help=str(_("Write a server's games to a spreadsheet.")))
@with_database
async def export_file(file: File, guild: GuildOption, overwrite: Overwrite = False) -> None:
    if file.suffix.lower() not in FORMATS:
        raise Refusal(_("The file's name must end in .csv or .xlsx."))
    if file.exists() and not overwrite:  # it may be the league's own spreadsheet
        raise Refusal(_("{file} already exists. Add --overwrite to replace it.", file=file))
    data, games = await export_results(guild, FORMATS[file.suffix.lower()])
    try:
        await asyncio.to_thread(file.write_bytes, data)
    except OSError as error:
        raise Refusal(_("{file} cannot be written: {why}", file=file, why=error.strerror)) from None
    typer.echo(_.ngettext("Exported {n} game.", "Exported {n} games.", games))
