"""An interaction, from the person's action to everything the bot said to it."""

from __future__ import annotations

import asyncio
import secrets
import time
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, Any

from ..protocol.components import Modal
from ..protocol.errors import Json, NoAnswer
from . import payloads
from .message import Message

if TYPE_CHECKING:
    from .channel import Channel
    from .person import Person

TOKEN_SECONDS = 15 * 60


class Kind(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    AUTOCOMPLETE = 4
    MODAL = 5


@dataclass(eq=False, repr=False)
class Answer:
    id: int
    kind: Kind
    person: Person
    channel: Channel
    name: str
    """The command or the custom id."""
    source: Message | None = None
    """The message whose component was used."""
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    # Tests move the wall clock to expire tokens; the three seconds are always real.
    created_at: float = field(default_factory=lambda: time.time())
    sent_at: float = field(default_factory=time.monotonic)
    acknowledged_at: float | None = None
    """When the bot's first response arrived, by `time.monotonic()` as is `sent_at`."""
    had_fault: bool = False
    """Whether a fault affected it. A late or repeated response is then no violation."""
    responded: asyncio.Event = field(default_factory=asyncio.Event)
    original: Message | None = None
    touched: list[Message] = field(default_factory=list)
    modal: Modal | None = None
    choices: list[tuple[str, Any]] = field(default_factory=list)

    def __repr__(self) -> str:
        return f"<Answer to {self.name!r}{', private' if self.private else ''}: {self.text!r}>"

    @property
    def messages(self) -> list[Message]:
        """What the bot sent or edited through this interaction, the latest last."""
        return [message for message in self.touched if not message.deleted]

    @property
    def message(self) -> Message | None:
        return self.messages[-1] if self.messages else None

    @property
    def text(self) -> str:
        return "\n".join(message.text for message in self.messages if message.text)

    @property
    def private(self) -> bool:
        """Whether only the person can see `message`."""
        return bool(self.message and self.message.private)

    @property
    def expired(self) -> bool:
        return time.time() - self.created_at > TOKEN_SECONDS

    def touch(self, message: Message) -> None:
        self.touched = [*(other for other in self.touched if other is not message), message]


async def interact(
    person: Person,
    channel: Channel,
    kind: Kind,
    name: str,
    data: Json,
    source: Message | None = None,
) -> Answer:
    """Sends the bot an interaction and waits for what it does about it."""
    discord = person.guild.discord
    answer = Answer(discord.new_id(), kind, person, channel, name, source)
    discord.interactions[answer.token] = answer
    answer.had_fault = not discord.gateway.reaches(person.guild)
    discord.gateway.dispatch(person.guild, "INTERACTION_CREATE", payloads.interaction(answer, data))
    try:
        await asyncio.wait_for(answer.responded.wait(), discord.response_seconds)
    except TimeoutError:
        problem = f"The bot did not respond to {name!r} within {discord.response_seconds:g} s."
        if not discord.gateway.reaches(person.guild):
            problem += " It is not connected."
        if discord.violations:
            problem += f" Its last violation: {discord.violations[-1]}"
        raise NoAnswer(problem) from None
    await discord.settle()
    return answer
