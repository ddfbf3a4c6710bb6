"""`civbot plugins new`, `civbot migrations new` and `civbot translations update`."""

import asyncio
import re
from pathlib import Path
from typing import Annotated

import typer

from civbot import Refusal, Translator, current_app, hookimpl, untranslated
from civbot_devtools.catalogues import update_catalogues

_ = Translator(__name__)

plugins = typer.Typer(name="plugins")
migrations = typer.Typer(name="migrations", help=str(_("For authors: database migrations.")))
translations = typer.Typer(name="translations", help=str(_("For authors: translations.")))


@hookimpl
def cli_commands() -> list[typer.Typer]:
    return [plugins, migrations, translations]


@plugins.command("new", help=str(_("Write a working plugin into ./civbot-NAME.")))
def new_plugin(name: str) -> None:
    from civbot_devtools.starter import write_plugin  # aerich would slow every start

    folder = write_plugin(current_app(), name, Path())
    typer.echo(_("The plugin is in {folder}. Its README says what to do next.", folder=folder))


@migrations.command("new", help=str(_("Write a plugin's next migration for both databases.")))
def new_migration(
    plugin: str,
    title: str,
    empty: Annotated[bool, typer.Option(help=str(_("Leave the SQL for you to write.")))] = False,
) -> None:
    from civbot_devtools.migration_writer import draft_migrations, write_migrations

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
