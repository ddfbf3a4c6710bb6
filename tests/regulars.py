"""Players who play evening after evening, and know only what Discord shows them."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from tests.saves.dropping import answer_to, cast, won

NAMES = ["Orion", "Vega", "Lyra", "Altair", "Deneb", "Rigel", "Mira", "Sirius"]
BANS = ["Korea", "Poland", "Babylon"]


@dataclass
class Step:
    name: str
    take: Callable[[], Awaitable]
    """Returns once the bot has acknowledged it."""
    is_shown: Callable[[], object] | None = None
    """Whether the cards show it. A step that changes nothing has none."""


def _with_button(channel, start, after=0):
    for message in reversed(channel.messages if channel else []):
        if message.id <= after:
            break
        if any((button.custom_id or "").startswith(start) for button in message.buttons):
            return message
    return None


def _fitting_save(names, nations, seed):
    return won(cast(names, nation=dict(enumerate(nations))), seed=seed)


class Regulars:
    """One table with a channel of its own. A save is written in `executor`, or in a thread."""

    def __init__(self, guild, size, label="", executor=None):
        self.channel = guild.add_channel(f"games{label}")
        self.players = [guild.add_member(f"{name}{label}") for name in NAMES[:size]]
        self.host, self.second = self.players[:2]
        self.executor = executor
        self.played = []
        """The ids of their games, the one in progress last."""
        self.lobby = self.card = None

    def evening(self):
        """The steps of one game. Take each only when the one before is shown."""
        yield from self._gather()
        yield from self._swap()
        nations = []
        for person in self.players:
            yield from self._pick(person, nations)
        yield from self._end(nations)

    async def press_on_card(self):
        return await self.host.send_component(self.card, self.card.buttons[0].custom_id)

    def _command(self, person, name, where=None, **options):
        return lambda: person.command(name, where=where or self.channel, **options)

    def _press(self, person, message, button):
        return lambda: person.send_component(message, f"{button}:{self.played[-1]}")

    def _gather(self):
        last = self.lobby.id if self.lobby else 0

        def new_lobby():
            return _with_button(self.channel, "game:join:", last)

        create = self._command(self.host, "game create", players=len(self.players))
        yield Step("create", create, new_lobby)
        lobby = self.lobby = new_lobby()
        self.played.append(int(lobby.buttons[0].custom_id.split(":")[2]))
        for person in self.players[1:]:
            join = self._press(person, lobby, "game:join")
            yield Step("join", join, lambda person=person: f"**{person.name}**" in lobby.text)
        for person, nation in zip(self.players, BANS, strict=False):
            typed = {"nation": nation[:3]}
            yield Step("type", partial(person.invoke, "game ban", typed, self.channel, typing=True))
            ban = self._command(person, "game ban", nation=nation)
            yield Step("ban", ban, lambda nation=nation: nation in lobby.text)
        start = self._press(self.host, lobby, "draft:start")
        yield Step("start", start, lambda: _with_button(lobby.thread, "game:finish:"))
        self.card = _with_button(lobby.thread, "game:finish:")

    def _swap(self):
        def options():
            [menu] = [each for each in self.card.menus if each.custom_id.startswith("swap:")]
            return menu.options

        def choose(person, other):
            return lambda: person.choose(self.card, f"swap:choose:{self.played[-1]}", other.name)

        order = [option.label for option in options()]
        yield Step(
            "ask to swap",
            choose(self.host, self.second),
            lambda: any(option.description for option in options()),
        )
        yield Step(
            "swap",
            choose(self.second, self.host),
            lambda: order != [option.label for option in options()],
        )

    def _pick(self, person, nations):
        opened = []

        async def open_menu():
            answer = await self._press(person, self.card, "game:menu")()
            while not answer.message:  # noqa: ASYNC110 (it was deferred)
                await asyncio.sleep(0.05)
            opened.append(answer)
            return answer

        while not opened:
            yield Step("my menu", open_menu)
        own = opened[-1].message
        menu = own.menus[0]
        choice = menu.options[0]
        nations.append(choice.value)
        yield Step(
            "pick",
            lambda: person.send_component(own, menu.custom_id, [choice.value]),
            lambda: f"**{person.name}** · {choice.label} ·" in self.card.text,
        )

    def _end(self, nations):
        thread, dropped = self.lobby.thread, []

        async def drop():
            names = [person.name for person in self.players]
            data = await asyncio.get_running_loop().run_in_executor(
                self.executor, _fitting_save, names, nations, self.played[-1]
            )
            dropped.append(await self.host.drop(thread, "game.Civ5Save", data))

        finish = self._command(
            self.host, "game finish", thread, winner=self.host, victory="science"
        )
        yield Step("finish", finish, lambda: "**Finished**" in self.card.text)
        confirm = self._press(self.second, self.card, "game:confirm")
        yield Step("confirm", confirm, lambda: "has to confirm" not in self.card.text)
        yield Step("drop", drop, lambda: "🔒 final" in self.card.text and answer_to(*dropped))
        yield Step("explain", self._press(self.second, self.card, "ratings:explain"))
        yield Step("leaderboard", self._command(self.second, "leaderboard"))


async def play(steps, until=None):
    """Takes the steps, each once the last is shown. Returns the one named `until`, not taken."""
    for step in steps:
        if step.name == until:
            return step
        await take(step)
    return None


async def take(step):
    answer = await step.take()
    async with asyncio.timeout(90):
        while step.is_shown and not step.is_shown():  # noqa: ASYNC110 (as a player watches)
            await asyncio.sleep(0.01)
    return answer
