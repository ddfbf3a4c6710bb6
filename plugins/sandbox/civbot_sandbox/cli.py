"""`civbot sandbox`: the whole product against the stand-in."""

import asyncio
import shutil
import signal
import socket
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from civbot import (
    Config,
    Refusal,
    Text,
    Translator,
    collect,
    current_app,
    hookimpl,
    load,
    open_database,
    run,
    serve,
    stop_on_signals,
)
from civbot.maintenance import prepare_folders
from civbot_sandbox import chat, hookspecs
from civbot_sandbox.standin import Channel, Guild, StandIn
from civbot_sandbox.wiring import config_for
from civbot_sandbox.world import invent_league, populate

_ = Translator(__name__)

NO_DATABASE = {"url": "sqlite://:memory:"}
DEFAULT_PORT = 8700
DEFAULT_GAMES = 60
SAVE_EVERY_SECONDS = 1

commands = typer.Typer()


@hookimpl
def cli_commands() -> list[typer.Typer]:
    return [commands]


@commands.command(help=str(_("Try the bot and the site on this computer, with no Discord.")))
def sandbox(
    port: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=65534,
            help=str(
                _(
                    "The site's port; the chat takes the next. "
                    "By default plugins.webui.port if that is set, and otherwise {port}.",
                    port=DEFAULT_PORT,
                )
            ),
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(min=0, help=str(_("Start afresh with this many sample games."))),
    ] = None,
) -> None:
    asyncio.run(_run(current_app().config, port or _configured_port(), games))


@commands.command(help=str(_("Run the bot if a token is set, and otherwise the sandbox.")))
def auto() -> None:
    if current_app().config.discord.token:
        typer.echo(_("A bot token is set, so the bot and the site are starting."))
        run()
    else:
        typer.echo(_("No bot token is set, so the sandbox is starting."))
        if "operations" in current_app().plugins:
            typer.echo(_("For a real server, run `make setup`."))
        sandbox()


def _configured_port() -> int:
    """The site's own default is not taken: the real site may be running there."""
    webui = current_app().plugins.get("webui")
    chosen = webui.config.model_dump(exclude_unset=True) if webui else {}
    return int(chosen.get("port", DEFAULT_PORT))


async def _run(real: Config, port: int, games: int | None) -> None:
    folder = real.data_dir / "sandbox"
    # The folder alone: the real database is none of the sandbox's business.
    prepare_folders(Config.model_validate({"data_dir": real.data_dir, "database": NO_DATABASE}))
    discord = StandIn()
    guild = populate(discord)
    site = f"http://127.0.0.1:{port}" if "webui" in current_app().plugins else ""
    is_open = asyncio.Event()
    chat.install(discord, site_url=site, files=partial(_sample_files, is_open))
    async with AsyncExitStack() as stack:
        stack.enter_context(_lock_folder(folder))
        is_new = not _resume(discord, folder, games)
        await _listen(discord, port + 1)
        stack.push_async_callback(discord.stop)
        own = {"log_level": real.log_level, "plugins": real.plugins}
        app = load(config_for(discord, folder, guild.id, port, own))
        await stack.enter_async_context(open_database(app))
        # The chat reads the database, so it must also stop before that closes.
        stack.push_async_callback(discord.stop)
        if is_new:
            await _create_league(discord, guild, folder, DEFAULT_GAMES if games is None else games)
        stop = stop_on_signals()
        is_open.set()
        stack.callback(discord.save, folder / "discord")
        for work in (_print_addresses(discord, site), _keep_saving(discord, folder / "discord")):
            stack.callback(asyncio.create_task(work).cancel)
        await serve(app, stop)


@contextmanager
def _lock_folder(folder: Path) -> Iterator[None]:
    """A second sandbox on one folder would overwrite the first one's world."""
    from filelock import FileLock, Timeout  # its audit hook would slow `civbot run` too

    try:
        held = FileLock(folder.with_suffix(".lock")).acquire(blocking=False)
    except Timeout:
        raise Refusal(_("A sandbox is already running in {folder}.", folder=folder)) from None
    with held:
        yield


def _resume(discord: StandIn, folder: Path, games: int | None) -> bool:
    """Loads the earlier world, unless it is unfinished or another size of league is asked for."""
    marker = folder / "sample-games"
    if marker.exists() and (games is None or marker.read_text() == str(games)):
        try:
            return discord.load(folder / "discord")
        except ValueError:
            raise Refusal(
                _("The sandbox is damaged. Delete {folder} to start afresh.", folder=folder)
            ) from None
    shutil.rmtree(folder, ignore_errors=True)
    return False


async def _listen(discord: StandIn, port: int) -> None:
    # Stored avatars point at the stand-in, so it returns to the same port when it can.
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except (OSError, OverflowError):  # taken, or past the last port
        port = 0
    await discord.start(port)


async def _create_league(discord: StandIn, guild: Guild, folder: Path, games: int) -> None:
    # Ctrl+C, like SIGTERM, must not wait for the transaction: an unfinished league is thrown away.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    typer.echo(_.ngettext("Inventing {n} sample game…", "Inventing {n} sample games…", games))
    await invent_league(guild, games)
    discord.save(folder / "discord")
    (folder / "sample-games").write_text(str(games))


async def _print_addresses(discord: StandIn, site: str) -> None:
    connected = asyncio.Event()
    discord.watchers.append(lambda: connected.set() if discord.gateway.connected else None)
    await connected.wait()
    typer.echo(_("The sandbox is running. Its league is sample data. Ctrl+C stops it."))
    typer.echo(_("Chat: {url}", url=discord.url))
    if site:
        typer.echo(_("Site: {url}", url=site))


async def _keep_saving(discord: StandIn, folder: Path) -> None:
    changed = asyncio.Event()
    discord.watchers.append(changed.set)
    while await changed.wait():
        await asyncio.sleep(SAVE_EVERY_SECONDS)
        changed.clear()
        discord.save(folder)


async def _sample_files(is_open: asyncio.Event, channel: Channel) -> dict[str, bytes]:
    await is_open.wait()  # a page left open by the last run asks at once
    found = await collect(channel.guild.id, hookspecs.sample_files, channel.guild.id, channel.id)
    return {name: data for files in found for name, data in files.items()}


@hookimpl
def no_token_advice() -> Text:
    return _("To try the bot without Discord, run `civbot sandbox`.")
