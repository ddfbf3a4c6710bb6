"""A press lets the bot edit the pressed message without using up Discord's 50 requests a second."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus
from typing import NamedTuple

import aiohttp

from civbot.discord.interactions.interaction import Interaction

log = logging.getLogger(__name__)

USABLE_SECONDS = 14 * 60  # Discord honours an interaction's token for 15 minutes
EDIT_SECONDS = 3


class _Press(NamedTuple):
    at: float
    acknowledged: asyncio.Event
    edit: Callable[[bytes], Awaitable[int]]


class Presses:
    def __init__(self) -> None:
        self._latest: dict[int, _Press] = {}  # by message, the oldest first

    async def conclude(self, interaction: Interaction) -> None:
        """Concludes an interaction. Only a press with no other answer stays tied to its message."""
        message_id = interaction.message_id
        if not message_id or interaction.is_private or interaction.response.is_done():
            await interaction.conclude()
            return
        address = interaction.application_id, interaction.token
        edit = partial(interaction.client.http.edit_original, *address)
        press = _Press(time.time(), asyncio.Event(), edit)
        self._latest.pop(message_id, None)
        self._latest[message_id] = press
        while self._latest[oldest := next(iter(self._latest))].at < press.at - USABLE_SECONDS:
            del self._latest[oldest]
        try:
            await interaction.conclude()
        finally:
            press.acknowledged.set()

    async def keep(self, interaction: Interaction) -> None:
        """Ties a press to its message before any other answer, unless a recent one is tied."""
        if interaction.message_id and not interaction.is_private:
            earlier = self._latest.get(interaction.message_id)
            if not earlier or earlier.at < time.time() - USABLE_SECONDS / 2:
                await self.conclude(interaction)

    async def edit(self, message_id: int, as_json: bytes) -> bool:
        """False if it has to be edited in the usual way, which then tells what is wrong."""
        press = self._latest.get(message_id)
        if not press or press.at < time.time() - USABLE_SECONDS:
            return False
        try:
            async with asyncio.timeout(EDIT_SECONDS):
                await press.acknowledged.wait()
                outcome: object = await press.edit(as_json)
        except (aiohttp.ClientError, TimeoutError) as error:
            outcome = type(error)  # its text may hold the token
        if outcome != HTTPStatus.OK:
            log.debug("Message %d cannot be edited through a press: %s", message_id, outcome)
            self._latest.pop(message_id, None)
        return outcome == HTTPStatus.OK
