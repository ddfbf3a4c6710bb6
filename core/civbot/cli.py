"""The `civbot` command."""

import asyncio
import gc
import json
import re
import sys
from collections.abc import Awaitable, Callable
from functools import wraps
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from civbot import hookspecs
from civbot.app import current_app, load
from civbot.backup.restoring import restore
from civbot.backup.taking import back_up
from civbot.catalogues import untranslated, update_catalogues
from civbot.config import read_config
from civbot.discord.http import EX_CONFIG
from civbot.doctor import examine
from civbot.hooks import contributions
from civbot.i18n import Translator, Words
from civbot.locks import locked
from civbot.logs import start_logging
from civbot.outages import outage
from civbot.plugins import CORE
from civbot.refusal import Refusal
from civbot.salvage import load_what_works
from civbot.serving import open_database, serve, stop_on_signals

_ = Translator(__name__)

commands = typer.Typer()
plugins = typer.Typer(name="plugins", help=str(_("The installed plugins.")))
migrations = typer.Typer(name="migrations", help=str(_("For authors: database migrations.")))
translations = typer.Typer(name="translations", help=str(_("For authors: translations.")))

JsonFlag = Annotated[bool, typer.Option("--json", help=str(_("Print JSON.")))]
GuildOption = Annotated[
    int, typer.Option("--guild", min=1, max=2**63 - 1, help=str(_("The Discord server's id.")))
]


def with_database[**P](command: Callable[P, Awaitable[None]]) -> Callable[P, None]:
    """Turns a coroutine into a Typer command that runs with the database open."""

    async def opened(*args: P.args, **kwargs: P.kwargs) -> None:
        # The lock keeps a restore from replacing the league under the command.
        async with open_database(current_app()), locked("running", shared=True):
            await command(*args, **kwargs)

    @wraps(command)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        asyncio.run(opened(*args, **kwargs))

    return run


def print_table(headers: list[Words], rows: list[list[object]]) -> None:
    table = Table(*map(str, headers), box=None)
    for row in rows:
        table.add_row(*map(str, row))
    Console(markup=False, emoji=False).print(table)  # names are text, not Rich markup


@commands.command(help=str(_("Migrate the database, then run the bot and the site.")))
@with_database
async def run(
    only: Annotated[str | None, typer.Option(help=str(_("Run one part: bot or web.")))] = None,
) -> None:
    await serve(current_app(), stop_on_signals(), only)


@commands.command(help=str(_("Check the installation, and say how to mend what is wrong.")))
def doctor(as_json: JsonFlag = False) -> None:
    findings: list[hookspecs.Finding] = []

    def report(finding: hookspecs.Finding) -> None:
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


@commands.command("restore", help=str(_("Restore an archive, on either kind of database.")))
def restore_backup(
    file: Path,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help=str(_("Delete the league that is here now.")))
    ] = False,
    skip_missing: Annotated[
        bool,
        typer.Option(
            "--skip-missing", help=str(_("Leave out the data of plugins that are not installed."))
        ),
    ] = False,
) -> None:
    manifest = asyncio.run(
        restore(current_app(), file, overwrite=overwrite, skip_missing=skip_missing)
    )
    moment = f"{manifest.created_at:%Y-%m-%d %H:%M} UTC"
    typer.echo(_("The league is restored as of {moment}.", moment=moment))


@plugins.command("list", help=str(_("List the plugins, each after those it requires.")))
def list_plugins(as_json: JsonFlag = False) -> None:
    found = [plugin for plugin in current_app().plugins.values() if plugin.name != CORE]
    if as_json:
        facts = [{"name": p.name, "version": p.version, "requires": p.requires} for p in found]
        typer.echo(json.dumps(facts, indent=2))
    else:
        print_table(
            [_("Plugin"), _("Version"), _("Requires"), ""],
            [[p.name, p.version, ", ".join(p.requires), p.summary] for p in found],
        )


@plugins.command("new", help=str(_("Write a working plugin into ./civbot-NAME.")))
def new_plugin(name: str) -> None:
    from civbot.starter import write_plugin  # not above: aerich would slow every start

    folder = write_plugin(current_app(), name, Path())
    typer.echo(_("The plugin is in {folder}. Its README says what to do next.", folder=folder))


@migrations.command("new", help=str(_("Write a plugin's next migration for both databases.")))
def new_migration(
    plugin: str,
    title: str,
    empty: Annotated[bool, typer.Option(help=str(_("Leave the SQL for you to write.")))] = False,
) -> None:
    from civbot.schema.generate import draft_migrations, write_migrations  # likewise

    slug = re.sub(r"\W+", "_", title.lower())
    drafts = asyncio.run(draft_migrations(current_app(), plugin, slug, empty=empty))
    write_migrations(drafts)
    typer.echo("\n".join(map(str, drafts)) or _("The models have not changed."))


@translations.command("update", help=str(_("Extract the texts into the .po files.")))
def update_translations(plugin: Annotated[str | None, typer.Argument()] = None) -> None:
    loaded = current_app().plugins
    if plugin and plugin not in loaded:
        names = ", ".join(loaded)
        raise Refusal(
            _("There is no plugin {name}. Choose from: {names}.", name=plugin, names=names)
        )
    for each in [loaded[plugin]] if plugin else loaded.values():
        count = len(untranslated(each.name))
        left = _.ngettext("{n} text to translate", "{n} texts to translate", count)
        for path in update_catalogues(each):
            typer.echo(f"{path}: {left}")


def main() -> None:
    root = typer.Typer(
        help=str(_("A Discord bot and website for Civilization V leagues.")),
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    try:
        offered = _load_for(sys.argv[1:])
        for group in (commands, *offered, plugins, migrations, translations):
            root.add_typer(group, no_args_is_help=True)
        # A thread that draws a picture then yields ten times sooner to each step of an answer.
        sys.setswitchinterval(0.0005)
        gc.freeze()  # or each full collection stalls the bot to look through all the imported code
        root()
    except Refusal as refusal:
        typer.echo(refusal.reason, err=True)
        sys.exit(refusal.exit_status)
    except Exception as error:
        if not (cause := outage(error)):
            raise
        sys.exit(f"{cause} ({error})")


def _load_for(arguments: list[str]) -> list[typer.Typer]:
    """Loads the application, and returns the plugins' commands."""
    if arguments[:1] == ["doctor"]:
        return []  # loading is one of its checks
    try:
        config = read_config()
        is_new_plugin = arguments[:2] == ["plugins", "new"]
        start_logging(load_what_works(config)[0] if is_new_plugin else load(config))
    except Refusal as refusal:
        raise Refusal(refusal.reason, exit_status=EX_CONFIG) from None
    return [each for _name, found in contributions(hookspecs.cli_commands) for each in found]
