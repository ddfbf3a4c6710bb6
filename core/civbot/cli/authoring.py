"""Listing plugins, and the tools for writing one."""

import asyncio
import json
import re
from pathlib import Path
from typing import Annotated

import typer

from civbot.app import current_app
from civbot.catalogues import untranslated, update_catalogues
from civbot.i18n import Translator
from civbot.plugins import CORE
from civbot.refusal import Refusal
from civbot.terminal import JsonFlag, print_table

_ = Translator(__name__)

plugins = typer.Typer(name="plugins", help=str(_("The installed plugins.")))
migrations = typer.Typer(name="migrations", help=str(_("For authors: database migrations.")))
translations = typer.Typer(name="translations", help=str(_("For authors: translations.")))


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
