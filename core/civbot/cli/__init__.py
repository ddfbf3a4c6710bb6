"""The `civbot` command."""

import gc
import sys
from contextlib import suppress

import typer

from civbot import hookspecs
from civbot.app import CORE, import_for
from civbot.cli import plugins, privacy, running
from civbot.config import Config, read_config
from civbot.i18n import Translator
from civbot.plugins.hooks import contributions
from civbot.plugins.loading import installed_packages, load
from civbot.refusal import Refusal, needs_owner
from civbot.runtime.logs import start_logging
from civbot.work.outages import outage

_ = Translator(__name__)


def main() -> None:
    try:
        root = _with_groups(_load_commands(" ".join(sys.argv[1:])))
        # A busy thread, such as one that draws a picture, then holds the GIL for less time.
        sys.setswitchinterval(0.0005)
        gc.freeze()  # full collections then skip the imported code, and pause the bot less
        gc.set_threshold(10_000)  # short-lived objects then die before they are promoted
        root()
    except Refusal as refusal:
        typer.echo(refusal.reason, err=True)
        sys.exit(refusal.exit_status)
    except Exception as error:
        if not (cause := outage(error)):
            raise
        sys.exit(f"{cause} ({error})")


def _with_groups(offered: list[typer.Typer]) -> typer.Typer:
    root = typer.Typer(
        help=str(_("A Discord bot and website for Civilization V leagues.")),
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    named: dict[str, typer.Typer] = {}
    for group in (running.commands, plugins.commands, privacy.commands, *offered):
        name = group.info.name
        if name and (first := named.setdefault(name, group)) is not group:
            first.registered_commands += group.registered_commands
        else:
            root.add_typer(group, no_args_is_help=True)
    return root


def _load_commands(typed: str) -> list[typer.Typer]:
    """Loads the application, and returns the plugins' commands."""
    try:
        return _commands_with(read_config())
    except Exception as error:
        if alone := _standalone_config(typed):
            return _commands_with(alone)
        if isinstance(error, Refusal):
            raise needs_owner(error.reason) from None
        raise


def _commands_with(config: Config) -> list[typer.Typer]:
    start_logging(load(config))
    return [each for _name, found in contributions(hookspecs.cli_commands) for each in found]


def _standalone_config(typed: str) -> Config | None:
    """Loads only the plugin that has this among its `standalone_commands`, if there is one."""
    installed = installed_packages()
    for name, package in installed.items():
        with suppress(Refusal):
            commands = getattr(import_for(name, package), "standalone_commands", ())
            if any(f"{typed} ".startswith(f"{command} ") for command in commands):
                others = installed.keys() - {CORE, name}
                return Config(plugins={other: {"load": False} for other in others})
    return None
