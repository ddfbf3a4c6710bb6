"""`civbot plugins list`."""

import json

import typer

from civbot.app import CORE, current_app
from civbot.cli.terminal import JsonFlag, print_table
from civbot.i18n import Translator

_ = Translator(__name__)

commands = typer.Typer(name="plugins", help=str(_("The installed plugins.")))


@commands.command("list", help=str(_("List the plugins, each after those it requires.")))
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
