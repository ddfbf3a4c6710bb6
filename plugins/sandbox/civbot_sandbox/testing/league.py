"""The bot, its database and its server, for the length of one test."""

import asyncio
import logging
import os
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path
from typing import Any, Self

import time_machine

from civbot import (
    Actor,
    Delivery,
    Role,
    change_settings,
    check_outbox,
    current_app,
    load,
    open_database,
    remember_member,
    serve,
    switch_plugin,
)
from civbot.discord import client
from civbot_sandbox.standin import Person, StandIn
from civbot_sandbox.wiring import config_for, is_installed

NAMES = [
    *("Orion", "Vega", "Lyra", "Altair", "Deneb", "Rigel"),
    *("Mira", "Sirius", "Castor", "Pollux", "Atlas", "Nova"),
]
SHORT_DELAY = timedelta(seconds=5)
LONG_TEST = timedelta(minutes=5)


class _ErrorLog(logging.Handler):
    def __init__(self, records: list[logging.LogRecord]) -> None:
        super().__init__(logging.ERROR)
        self.records = records

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append(record)


# Below the range that the system hands out, and apart from those of pytest's other workers.
_OWN_PORTS = cycle(range(11_000 + os.getpid() % 100, 31_000, 100))


def free_port() -> int:
    """A port that nothing is likely to take before its user listens on it."""
    for port in islice(_OWN_PORTS, 200):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("no port is free")


def _clear_of_midnight() -> datetime:
    """Now, or the start of the next day if that could come in the middle of a test."""
    now = datetime.now(UTC)
    return max(now, (now + LONG_TEST).replace(hour=0, minute=0, second=0, microsecond=0))


class League:
    """The bot and the site, running against the stand-in with one server and its people."""

    patience = 60.0
    """How many seconds a wait for the bot may take before it fails."""

    def __init__(
        self, discord: StandIn, data_dir: Path, config: dict[str, Any], database_url: str = ""
    ) -> None:
        self.discord, self.data_dir, self._database_url = discord, data_dir, database_url
        self.config = config
        """Keys of `config.toml`; a change takes effect at the next start."""
        self.guild = discord.add_guild("Test League")
        self.channel = self.guild.add_channel("games")
        self.moderators = self.guild.add_role("Moderators", mentionable=True)
        self.admin = self.guild.add_member("Admin", admin=True)
        self.moderator = self.guild.add_member("Moderator", roles=[self.moderators])
        self.players = [self.guild.add_member(name) for name in NAMES]
        self.site_port = free_port()
        self.site = f"http://127.0.0.1:{self.site_port}"
        self.errors: list[logging.LogRecord] = []
        """What was logged as an error. Clear it after an error that the test expects."""
        self._is_frozen = False
        self._serving: asyncio.Task[None] | None = None
        self._stop = asyncio.Event()
        self._whole_test, self._one_run = AsyncExitStack(), AsyncExitStack()

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            self._clock = stack.enter_context(time_machine.travel(_clear_of_midnight().timestamp()))
            handler = _ErrorLog(self.errors)
            logging.getLogger().addHandler(handler)
            stack.callback(logging.getLogger().removeHandler, handler)
            await self.discord.start()
            stack.push_async_callback(self.discord.stop)
            self.discord.settle = self.settle
            stack.push_async_callback(self.stop)
            await self.start()
            await self.set("core.moderator_role", self.moderators.id)
            self._whole_test = stack.pop_all()
        return self

    async def __aexit__(self, *_failure: object) -> None:
        await self._whole_test.aclose()

    async def start(self) -> None:
        values = self.config | {"database": {"url": self._database_url}}
        if is_installed("game"):  # uploading over a hundred emblems would slow every test
            plugins = values["plugins"] = dict(values.get("plugins", {}))
            plugins["game"] = {"emojis": False} | plugins.get("game", {})
        app = load(config_for(self.discord, self.data_dir, self.guild.id, self.site_port, values))
        await self._one_run.enter_async_context(open_database(app))
        self._stop = asyncio.Event()
        self._serving = asyncio.create_task(serve(app, self._stop))
        async with asyncio.timeout(self.patience):
            while not await self._is_up():
                await self._pause()
        await self.settle()

    async def stop(self) -> None:
        self._stop.set()
        serving, self._serving = self._serving, None
        try:
            if serving:
                await serving
        finally:
            await self._one_run.aclose()

    async def restart(self) -> None:
        await self.stop()
        await self.start()

    async def settle(self) -> None:
        """Returns once the bot has done everything that is due. Each action of a person ends so."""
        if self._serving is None:
            return
        async with asyncio.timeout(self.patience):
            while True:
                while not self._is_idle():
                    await self._pause()
                now = datetime.now(UTC)
                soon = Delivery.filter(due_at__lte=now + SHORT_DELAY)
                waiting = await soon.values_list("due_at", "failures")
                if self._is_idle() and all(due_at > now for due_at, _failures in waiting):
                    delayed = [due_at for due_at, failures in waiting if not failures]
                    if not delayed or self._is_frozen:
                        return
                    self._move_clock(min(delayed) - now)
                await self._pause()

    async def wait(self, **duration: float) -> None:
        """Moves the clock on, as in `wait(hours=1)`, and lets the timers that fell due run."""
        self._move_clock(timedelta(**duration))
        await self.settle()

    async def until(self, condition: Callable[[], object]) -> None:
        """Waits for the work of a service, which `settle` cannot see."""
        async with asyncio.timeout(self.patience):
            while not condition():
                await self._pause()
        await self.settle()

    @contextmanager
    def frozen_clock(self) -> Iterator[None]:
        """Stops the clock but for `wait`. Otherwise `settle` skips delays such as the card's."""
        self._is_frozen = True
        self._clock.move_to(time.time(), tick=False)
        try:
            yield
        finally:
            self._is_frozen = False
            self._clock.move_to(time.time(), tick=True)

    async def actor(self, person: Person) -> Actor:
        """The person as a use-case sees them, for calling actions without Discord."""
        role = Role.MODERATOR if self.moderators in person.roles else Role.MEMBER
        member = await remember_member(person.guild.id, person.id, person.name)
        return Actor(member, Role.ADMIN if person.admin else role)

    async def set(self, key: str, value: object) -> None:
        """Changes a guild setting, such as `game.bans_per_player`."""
        await change_settings(await self.actor(self.admin), {key: str(value)})
        await self.settle()

    async def switch(self, plugin: str, on: bool) -> None:
        await switch_plugin(await self.actor(self.admin), plugin, on)
        await self.settle()

    def _move_clock(self, by: timedelta) -> None:
        self._clock.shift(by)
        check_outbox()

    def _is_idle(self) -> bool:
        # A delivery that has moved its own timer is still at work, though no row is due.
        if any(task.get_name() == "delivering" for task in asyncio.all_tasks()):
            return False
        bot = client()
        heard = {each.session_id: each.sequence or 0 for each in bot.gateway.sockets.values()}
        return not bot.is_busy and all(
            heard.get(session.id, 0) >= session.sequence
            for session in self.discord.gateway.sessions.values()
            if session.connection and session.shard in bot.gateway.shard_ids
        )

    async def _is_up(self) -> bool:
        try:
            if not (client().gateway.is_connected and client().commands_published.is_set()):
                return False
            if "webui" in current_app().plugins:
                _reader, writer = await asyncio.open_connection("127.0.0.1", self.site_port)
                writer.close()
        except (RuntimeError, ConnectionError):  # not started yet, or not listening yet
            return False
        return True

    async def _pause(self) -> None:
        await asyncio.sleep(0.003)
        if self._serving and self._serving.done():
            serving, self._serving = self._serving, None
            serving.result()
            raise RuntimeError("The bot stopped by itself")
