"""`civbot run`."""

import sys
from typing import Annotated

import typer

from civbot.app import current_app
from civbot.i18n import Translator
from civbot.runtime.serving import open_database, serve, stop_on_signals

if sys.platform == "win32":
    from asyncio import run as run_loop
else:  # a press is dozens of small reads and writes, which asyncio's own loop does in Python
    from uvloop import run as run_loop

_ = Translator(__name__)

commands = typer.Typer()


@commands.command(help=str(_("Migrate the database, then run the bot and the site.")))
def run(
    only: Annotated[str | None, typer.Option(help=str(_("Run one part: bot or web.")))] = None,
) -> None:
    """Does what `civbot run` does, with the loaded application."""

    async def opened() -> None:
        async with open_database(current_app()):
            await serve(current_app(), stop_on_signals(), only)

    run_loop(opened())
