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
from civbot.catalogues import untranslated, update_catalogues
from civbot.config import read_config
from civbot.hooks import contributions
from civbot.i18n import Translator, Words
from civbot.logs import start_logging
from civbot.plugins import CORE
from civbot.refusal import Refusal
from civbot.schema.generate import draft_migrations, write_migrations
from civbot.serving import open_database, serve, stop_on_signals
from civbot.starter import write_plugin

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
        async with open_database(current_app()):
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
    folder = write_plugin(current_app(), name, Path())
    typer.echo(_("The plugin is in {folder}. Its README says what to do next.", folder=folder))


@migrations.command("new", help=str(_("Write a plugin's next migration for both databases.")))
def new_migration(
    plugin: str,
    title: str,
    empty: Annotated[bool, typer.Option(help=str(_("Leave the SQL for you to write.")))] = False,
) -> None:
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
        start_logging(load(read_config()))
        offered = [each for _name, found in contributions(hookspecs.cli_commands) for each in found]
        for group in (commands, *offered, plugins, migrations, translations):
            root.add_typer(group, no_args_is_help=True)
        gc.freeze()  # or each full collection stalls the bot to look through all the imported code
        root()
    except Refusal as refusal:
        sys.exit(str(refusal.reason))
