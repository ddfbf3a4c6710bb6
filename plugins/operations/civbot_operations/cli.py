"""`civbot setup`, `civbot doctor`, `civbot backup` and `civbot restore`."""

import asyncio
import json
from pathlib import Path
from typing import Annotated

import typer

from civbot import Finding, JsonFlag, Text, Translator, current_app, hookimpl, run
from civbot.maintenance import start_logging
from civbot_operations.backup.restoring import restore
from civbot_operations.backup.shelf import in_utc
from civbot_operations.backup.taking import back_up
from civbot_operations.doctor.examining import examine
from civbot_operations.setup import set_up

_ = Translator(__name__)

commands = typer.Typer()


@hookimpl
def cli_commands() -> list[typer.Typer]:
    return [commands]


@hookimpl
def no_token_advice() -> Text:
    return _("`civbot setup` asks for it, and checks it.")


@commands.command(help=str(_("Ask for the bot's token and the site's address, and keep them.")))
def setup() -> None:
    if set_up():
        start_logging(current_app())  # again, so that the new secrets are struck out
        run()


@commands.command(help=str(_("Check the installation, and say how to mend what is wrong.")))
def doctor(as_json: JsonFlag = False) -> None:
    findings: list[Finding] = []

    def report(finding: Finding) -> None:
        findings.append(finding)
        if not as_json:
            cure = f"\n{finding.cure}".replace("\n", "\n    ") if finding.cure else ""
            typer.echo(f"{'!!' if finding.cure else 'ok'}  {finding.text}{cure}")

    asyncio.run(examine(report))
    problems = sum(finding.cure is not None for finding in findings)
    if as_json:
        typer.echo(json.dumps(list(map(vars, findings)), default=str, indent=2, ensure_ascii=False))
    else:
        typer.echo(_("Problems: {count}.", count=problems))
    raise typer.Exit(1 if problems else 0)


@commands.command(help=str(_("Write the league to one archive. CivBot may be running.")))
def backup(
    file: Path,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help=str(_("Replace the file if it exists.")))
    ] = False,
) -> None:
    manifest = asyncio.run(back_up(current_app(), file, overwrite=overwrite))
    size = {
        "rows": sum(each.rows for each in manifest.tables.values()),
        "files": len(manifest.files),
    }
    typer.echo(_("The backup is in {file}. Rows: {rows}. Files: {files}.", file=file, **size))
    for line in manifest.missing:
        typer.echo(_("The backup lacks a file. {which}", which=line), err=True)


@commands.command("restore", help=str(_("Restore an archive, on either kind of database.")))
def restore_backup(
    file: Path,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help=str(_("Replace the league that is here now.")))
    ] = False,
    skip_missing: Annotated[
        bool,
        typer.Option(
            "--skip-missing", help=str(_("Leave out the data of plugins that are not installed."))
        ),
    ] = False,
    no_copy: Annotated[
        bool,
        typer.Option("--no-copy", help=str(_("Keep no copy of the league that is replaced."))),
    ] = False,
) -> None:
    restored = asyncio.run(
        restore(
            current_app(),
            file,
            overwrite=overwrite,
            skip_missing=skip_missing,
            keep_copy=not no_copy,
        )
    )
    moment = in_utc(restored.manifest.created_at)
    typer.echo(_("The league is restored as of {moment}.", moment=moment))
    if files := ", ".join(map(str, restored.copies)):
        typer.echo(_("What it replaced is kept for a week in {files}.", files=files))
