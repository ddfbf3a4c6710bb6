"""Sends beside the outbox, in a task for each webhook.

The outbox runs a plugin's deliveries in a guild one after another, so waiting there for one
receiver would hold up the others. It still says when to send, and keeps a timer meanwhile, so a try
that a crash or a stop cuts short is made again.
"""

import asyncio
import logging
from datetime import UTC, datetime

from civbot import begin_work
from civbot_webhooks.actions.messages import end_turn, next_message
from civbot_webhooks.models import Message, Outcome, Webhook
from civbot_webhooks.payloads import body_of
from civbot_webhooks.posting import Answer, post

log = logging.getLogger(__name__)


class _Couriers:
    def __init__(self) -> None:
        self.is_open = False
        self.tasks: dict[int, asyncio.Task[None]] = {}
        self.woken: set[int] = set()

    async def serve(self, stop: asyncio.Event) -> None:
        self.is_open = True
        try:
            await stop.wait()
        finally:
            self.is_open = False
            for task in self.tasks.values():
                task.cancel()
            await asyncio.gather(*self.tasks.values(), return_exceptions=True)
            self.tasks.clear()

    def wake(self, guild_id: int, webhook_id: int) -> None:
        self.woken.add(webhook_id)
        if self.is_open and webhook_id not in self.tasks:
            self.tasks[webhook_id] = asyncio.create_task(self._run(guild_id, webhook_id))

    async def _run(self, guild_id: int, webhook_id: int) -> None:
        try:
            while webhook_id in self.woken:
                self.woken.remove(webhook_id)
                begin_work(guild=guild_id, plugin="webhooks", webhook=webhook_id)
                await end_turn(guild_id, webhook_id, await _try_next(webhook_id))
        except Exception:
            log.exception("A webhook's turn failed and will be repeated")
        finally:
            del self.tasks[webhook_id]


couriers = _Couriers()


async def _try_next(webhook_id: int) -> tuple[Webhook, Message, Answer] | None:
    webhook, message = await Webhook.get_or_none(id=webhook_id), await next_message(webhook_id)
    if not (webhook and message and message.due_at and message.due_at <= datetime.now(UTC)):
        return None
    try:
        body = await body_of(webhook.guild_id, message)
    except Exception:  # it counts as a try, or this message would stand before the others for ever
        log.exception("The body of %s cannot be written", message.event)
        return webhook, message, Answer(Outcome.BUG)
    if body is None:
        await message.delete()
        return None
    answer = await post(webhook, message.key, body)
    if answer.outcome is not Outcome.DELIVERED:
        log.info("%s was not delivered: %s", message.event, answer.status or answer.outcome)
    return webhook, message, answer
