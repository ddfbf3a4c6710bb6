"""The `civbot` command."""

import gc
import sys

import typer

from civbot import hookspecs
from civbot.app import load
from civbot.cli.authoring import migrations, plugins, translations
from civbot.cli.league import commands
from civbot.config import read_config
from civbot.hooks import contributions
from civbot.i18n import Translator
from civbot.logs import start_logging
from civbot.outages import outage
from civbot.refusal import Refusal, needs_owner
from civbot.salvage import load_what_works

_ = Translator(__name__)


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
        gc.set_threshold(10_000)  # or answers in progress fill the old generation on a busy evening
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
        raise needs_owner(refusal.reason) from None
    return [each for _name, found in contributions(hookspecs.cli_commands) for each in found]
