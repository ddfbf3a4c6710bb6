"""What admins do."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from civbot import (
    Actor,
    Refusal,
    Role,
    Translator,
    atomic,
    cancel_timer,
    lock_guild,
    record_change,
    require_seen,
)
from civbot_webhooks import hookspecs
from civbot_webhooks.actions.messages import add_message, plan_next, set_on, summarise
from civbot_webhooks.addresses import checked
from civbot_webhooks.models import Event, Message, Webhook
from civbot_webhooks.posting import new_secret

_ = Translator(__name__)

MAX_WEBHOOKS = 10
OLD_SECRET_SIGNS_FOR = timedelta(days=1)
OFFERED = [event for event in Event if event is not Event.TEST]


def facts_of(webhook: Webhook) -> list[object]:
    """What its forms show."""
    return [webhook.address, webhook.events, webhook.secret]


async def _locked(actor: Actor, webhook_id: int) -> Webhook:
    actor.require(Role.ADMIN)
    await lock_guild(actor.guild_id)
    if not (webhook := await Webhook.get_or_none(id=webhook_id, guild_id=actor.guild_id)):
        raise Refusal(_("This webhook has been deleted."))
    require_seen(actor, facts_of(webhook), _("The page now shows the webhook as it is."))
    return webhook


async def _fill(webhook: Webhook, address: str, events: Collection[str]) -> None:
    webhook.address = checked(address)
    webhook.events = [event.value for event in OFFERED if event in events]
    if not webhook.events:
        raise Refusal(_("Choose at least one event."))
    twin = await Webhook.filter(guild_id=webhook.guild_id, address=webhook.address).first()
    if twin and twin.id != webhook.id:
        raise Refusal(_("Webhook {number} already has this address.", number=twin.id))
    await webhook.save()
    await summarise(webhook.guild_id)


@atomic
async def add(actor: Actor, address: str, events: Collection[str]) -> Webhook:
    actor.require(Role.ADMIN)
    await lock_guild(actor.guild_id)
    if await Webhook.filter(guild_id=actor.guild_id).count() >= MAX_WEBHOOKS:
        raise Refusal(_("A server can have no more webhooks than {limit}.", limit=MAX_WEBHOOKS))
    webhook = Webhook(guild_id=actor.guild_id, secret=new_secret())
    await _fill(webhook, address, events)
    await record_change(actor, "webhooks.added", number=webhook.id)
    return webhook


@atomic
async def edit(actor: Actor, webhook_id: int, address: str, events: Collection[str]) -> None:
    webhook = await _locked(actor, webhook_id)
    before = facts_of(webhook)
    if address.strip() != webhook.address:  # the new receiver has not failed yet
        webhook.failing_since = None
    await _fill(webhook, address, events)
    if facts_of(webhook) != before:
        await record_change(actor, "webhooks.edited", number=webhook.id)


@atomic
async def switch(actor: Actor, webhook_id: int, on: bool) -> None:
    webhook = await _locked(actor, webhook_id)
    if webhook.is_on != on:
        await set_on(webhook, on)
        await record_change(actor, "webhooks.on" if on else "webhooks.off", number=webhook.id)


@atomic
async def replace_secret(actor: Actor, webhook_id: int) -> None:
    webhook = await _locked(actor, webhook_id)
    webhook.old_secret, webhook.secret = webhook.secret, new_secret()
    webhook.old_secret_until = datetime.now(UTC) + OLD_SECRET_SIGNS_FOR
    await webhook.save()
    await record_change(actor, "webhooks.new_secret", number=webhook.id)


@atomic
async def delete(actor: Actor, webhook_id: int) -> None:
    await (await _locked(actor, webhook_id)).delete()
    await cancel_timer(actor.guild_id, hookspecs.on_webhook_due, actor.guild_id, webhook_id)
    await summarise(actor.guild_id)
    await record_change(actor, "webhooks.deleted", number=webhook_id)


@atomic
async def send_test(actor: Actor, webhook_id: int) -> Message:
    """It also goes to a webhook that is off, to see whether its receiver is mended."""
    webhook = await _locked(actor, webhook_id)
    return await add_message(webhook, Event.TEST, uuid4().hex, datetime.now(UTC))


@atomic
async def send_again(actor: Actor, webhook_id: int, message_id: int) -> Message:
    webhook = await _locked(actor, webhook_id)
    if not (message := await Message.get_or_none(id=message_id, webhook_id=webhook.id)):
        raise Refusal(_("This delivery is no longer kept."))
    if not webhook.is_on:
        raise Refusal(_("Switch the webhook on first."))
    if not message.is_delivered:
        message.due_at = datetime.now(UTC)
        await message.save()
        await plan_next(webhook)
    return message
