"""What the commands of core and of plugins are made with."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from civbot.app import current_app
from civbot.db.locks import locked
from civbot.i18n import Translator, Words
from civbot.runtime.serving import open_database

_ = Translator(__name__)

JsonFlag = Annotated[bool, typer.Option("--json", help=str(_("Print JSON.")))]
"""The annotation of a terminal command's `--json` flag."""
GuildOption = Annotated[
    int, typer.Option("--guild", min=1, max=2**63 - 1, help=str(_("The Discord server's id.")))
]
"""The annotation of a terminal command's `--guild` option."""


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
    """Prints a table on the terminal."""
    table = Table(*map(str, headers), box=None)
    for row in rows:
        table.add_row(*map(str, row))
    Console(markup=False, emoji=False).print(table)  # names are text, not Rich markup
