"""A message's life: queued, tried, and delivered or given up."""

import hashlib
import random
from datetime import UTC, datetime, timedelta
from http import HTTPStatus

from civbot import (
    atomic,
    bot_actor,
    cancel_timer,
    emit_later,
    guild_record,
    keep_record,
    lock_guild,
    record_change,
)
from civbot_webhooks import hookspecs
from civbot_webhooks.models import Event, Message, Summary, Webhook
from civbot_webhooks.posting import Answer

PAUSES = [timedelta(minutes=m) for m in (1, 5, 30)]
PAUSES += [timedelta(hours=h) for h in (2, 5, 10, 14, 20, 24)]
LASTING_FAILURE = timedelta(days=3)
KEPT = 50  # settled messages, for each webhook


async def is_wanted(guild_id: int, event: Event) -> bool:
    return event in (await guild_record(guild_id, Summary)).wanted


@atomic
async def publish(
    guild_id: int, event: Event, occasion: str, at: datetime, **subject: int | None
) -> None:
    """Queues the event for those who want it. `occasion` tells it from others of its kind."""
    await lock_guild(guild_id)
    for webhook in await Webhook.filter(guild_id=guild_id, is_on=True):
        if event in webhook.events:
            await add_message(webhook, event, occasion, at, **subject)


async def add_message(
    webhook: Webhook, event: Event, occasion: str, at: datetime, **subject: int | None
) -> Message:
    # The time keeps ids apart even after a restored backup has wound the counters back.
    identity = f"{webhook.id} {event} {occasion} {at.timestamp()}"
    key = "msg_" + hashlib.sha256(identity.encode()).hexdigest()[:32]
    values = {"event": event, "at": at, "due_at": datetime.now(UTC), **subject}
    message, _is_new = await Message.get_or_create(values, webhook_id=webhook.id, key=key)
    await plan_next(webhook)
    return message


async def next_message(webhook_id: int) -> Message | None:
    waiting = Message.filter(webhook_id=webhook_id, due_at__isnull=False)
    return await waiting.order_by("due_at", "id").first()


async def plan_next(webhook: Webhook) -> None:
    """A webhook has one timer in the outbox, which stands at its earliest message."""
    guild_id, message = webhook.guild_id, await next_message(webhook.id)
    if message and message.due_at:
        await emit_later(message.due_at, guild_id, hookspecs.on_webhook_due, guild_id, webhook.id)
    else:
        await cancel_timer(guild_id, hookspecs.on_webhook_due, guild_id, webhook.id)


@atomic
async def end_turn(
    guild_id: int, webhook_id: int, tried: tuple[Webhook, Message, Answer] | None
) -> None:
    """Stores how a try ended, if there was one, and sets the time of the next."""
    await lock_guild(guild_id)
    if not (webhook := await Webhook.get_or_none(id=webhook_id)):
        await cancel_timer(guild_id, hookspecs.on_webhook_due, guild_id, webhook_id)
        return
    # An admin may have changed either meanwhile, and another address's answer does not count.
    if tried and tried[0].address == webhook.address:
        message = await Message.get_or_none(id=tried[1].id)
        if message:
            await _store(webhook, message, tried[2])
    await plan_next(webhook)


async def _store(webhook: Webhook, message: Message, answer: Answer) -> None:
    now = datetime.now(UTC)
    message.outcome, message.status = answer.outcome, answer.status
    message.tries += 1
    # A test has one try, and its failure is not held against the webhook.
    is_failure = not message.is_delivered and webhook.is_on and message.event is not Event.TEST
    message.due_at = None
    if is_failure and message.tries <= len(PAUSES):
        asked = min(timedelta(seconds=answer.retry_after), PAUSES[-1])
        message.due_at = now + max(PAUSES[message.tries - 1] * random.uniform(1, 1.1), asked)
    await message.save()
    if message.is_delivered:
        await Webhook.filter(id=webhook.id).update(failing_since=None)
    elif is_failure:
        since = webhook.failing_since or now
        await Webhook.filter(id=webhook.id).update(failing_since=since)
        # Time alone would do for two tries with the bot stopped in between.
        is_lasting = message.due_at is None and now - since >= LASTING_FAILURE
        if is_lasting or answer.status == HTTPStatus.GONE:
            await set_on(webhook, False, has_failed=True)
            await record_change(bot_actor(webhook.guild_id), "webhooks.failed", number=webhook.id)
    settled = Message.filter(webhook_id=webhook.id, due_at=None)
    if first_old := await settled.order_by("-id").offset(KEPT).first():
        await settled.filter(id__lte=first_old.id).delete()


async def set_on(webhook: Webhook, on: bool, *, has_failed: bool = False) -> None:
    """Switching off gives up what waits."""
    webhook.is_on, webhook.has_failed, webhook.failing_since = on, has_failed, None
    await webhook.save()
    if not on:
        await Message.filter(webhook_id=webhook.id).update(due_at=None)
        await plan_next(webhook)
    await summarise(webhook.guild_id, newly_failed=webhook.id)


async def summarise(guild_id: int, newly_failed: int | None = None) -> None:
    webhooks = await Webhook.filter(guild_id=guild_id)
    untold = [*(await guild_record(guild_id, Summary)).untold, newly_failed]
    summary = Summary(
        wanted=sorted({event for each in webhooks if each.is_on for event in each.events}),
        untold=[each.id for each in webhooks if each.has_failed and each.id in untold],
    )
    await keep_record(guild_id, summary)


@atomic
async def mark_told(guild_id: int, told: list[int]) -> None:
    await lock_guild(guild_id)
    summary = await guild_record(guild_id, Summary)
    summary.untold = [each for each in summary.untold if each not in told]
    await keep_record(guild_id, summary)
