"""Writes a new plugin from the templates in `files/`."""

import asyncio
import re
import shutil
import sys
from dataclasses import replace
from importlib import invalidate_caches
from importlib.metadata import EntryPoint
from pathlib import Path
from string import Template

from civbot import App, Refusal, Translator, contributions, hookspecs
from civbot.maintenance import describe_plugin, installed_packages
from civbot_devtools.migration_writer import draft_migrations, write_migrations

_ = Translator(__name__)

FILES = Path(__file__).with_name("files")
# The name also starts the plugin's tables and component ids, and is its slash command.
NAME = re.compile(r"(?=.{2,30}$)[a-z](?:[-_]?[a-z0-9])+")


def write_plugin(app: App, name: str, parent: Path) -> Path:
    if not NAME.fullmatch(name):
        raise Refusal(
            _(
                "A plugin's name is 2 to 30 lower-case Latin letters, digits and hyphens, "
                "such as house-rule."
            )
        )
    cogs = [cog for _plugin, found in contributions(hookspecs.cogs) for cog in found]
    commands = (each.name for cog in cogs for each in cog.application_commands)
    if name in {*installed_packages(), *commands}:
        raise Refusal(_("A plugin or a command is already called {name}.", name=name))
    folder = parent / f"civbot-{name}"
    try:
        folder.mkdir()
    except OSError as error:
        raise Refusal(
            _("{folder} cannot be made: {why}", folder=folder, why=error.strerror)
        ) from None
    try:
        _fill(app, name, folder)
    except BaseException:
        shutil.rmtree(folder)
        raise
    return folder


def _fill(app: App, name: str, folder: Path) -> None:
    slug = name.replace("-", "_")
    package = f"civbot_{slug}"
    for template in FILES.rglob("*.tmpl"):
        path = template.relative_to(FILES).with_suffix("").as_posix()
        target = folder / path.replace("PACKAGE", package).replace("NAME", name)
        target.parent.mkdir(parents=True, exist_ok=True)
        text = Template(template.read_text("utf-8")).substitute(
            name=name, slug=slug, package=package
        )
        target.write_text(text, "utf-8")

    # Its first migration is generated like any other, for which it is loaded though not installed.
    sys.path.insert(0, str(folder.absolute()))
    invalidate_caches()
    plugin = describe_plugin(EntryPoint(name, package, "civbot"), app.config)
    with_it = replace(app, plugins=app.plugins | {name: plugin})
    write_migrations(asyncio.run(draft_migrations(with_it, name, "init")))
