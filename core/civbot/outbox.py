"""The worker that delivers emitted hooks."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from civbot.app import current_app
from civbot.guilds import guild_language
from civbot.hooks import listeners
from civbot.i18n import set_language
from civbot.models import Delivery

log = logging.getLogger(__name__)

DELIVERY_TIMEOUT = 120.0
RETRY_AFTER = [timedelta(seconds=s) for s in (2, 10, 30, 120, 600, 1800, 3600, 3600)]
# Another process's rows do not wake us, so we also look this often.
POLL_SECONDS = 1.0

type Lane = tuple[int, str]


async def deliver_until(stop: asyncio.Event) -> None:
    """A plugin's deliveries in one guild run in order; all other pairs run side by side."""
    changed = current_app().outbox_changed
    lanes: dict[Lane, asyncio.Task[None]] = {}
    await release_held()
    try:
        while not stop.is_set():
            changed.clear()
            pause = POLL_SECONDS
            try:
                pause = await _start_due_lanes(lanes)
            except Exception:
                log.exception("The outbox cannot be read")
            with suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await changed.wait()
        await asyncio.gather(*lanes.values())
    finally:
        for task in lanes.values():
            task.cancel()


async def _start_due_lanes(lanes: dict[Lane, asyncio.Task[None]]) -> float:
    now = datetime.now(UTC)
    pause = POLL_SECONDS
    soon = Delivery.filter(due_at__lte=now + timedelta(seconds=POLL_SECONDS))
    for guild_id, plugin, due_at in await soon.values_list("guild_id", "plugin", "due_at"):
        lane = (guild_id, plugin)
        if due_at > now:
            pause = min(pause, (due_at - now).total_seconds())
        elif lane not in lanes:
            lanes[lane] = asyncio.create_task(_drain(lane, lanes))
    return pause


async def _drain(lane: Lane, lanes: dict[Lane, asyncio.Task[None]]) -> None:
    guild_id, plugin = lane
    rows = Delivery.filter(guild_id=guild_id, plugin=plugin).order_by("due_at", "id")
    try:
        while delivery := await rows.filter(due_at__lte=datetime.now(UTC)).first():
            await _deliver(delivery)
    except Exception:
        log.exception("The outbox cannot be updated")
    else:
        current_app().outbox_changed.set()
    finally:
        del lanes[lane]


async def _deliver(delivery: Delivery) -> None:
    # An emit during the delivery gives the row a new revision, and so the row stays.
    unchanged = Delivery.filter(id=delivery.id, revision=delivery.revision)
    found = await listeners(delivery.guild_id, delivery.hook)
    own = [listener for listener in found if listener.plugin == delivery.plugin]
    if not own:
        await unchanged.update(due_at=None, failures=0)
        return
    set_language(await guild_language(delivery.guild_id))
    try:
        async with asyncio.timeout(DELIVERY_TIMEOUT):
            for listener in own:
                await listener(delivery.arguments)
    except Exception as error:
        gives_up = delivery.failures >= len(RETRY_AFTER)
        log.exception(
            "%s failed in %s%s, guild %s; %s",
            delivery.plugin,
            delivery.hook,
            delivery.arguments,
            delivery.guild_id,
            "parked until an admin retries it in /plugins list" if gives_up else "will retry",
        )
        due_at = None if gives_up else datetime.now(UTC) + RETRY_AFTER[delivery.failures]
        await unchanged.update(due_at=due_at, failures=delivery.failures + 1, error=repr(error))
    else:
        if not await unchanged.delete():
            await Delivery.filter(id=delivery.id).update(since=datetime.now(UTC))


async def release_held(guild_id: int | None = None) -> None:
    """Offers again what fell due while its plugin was off or not loaded."""
    held = Delivery.filter(due_at=None, failures=0)
    await (held.filter(guild_id=guild_id) if guild_id else held).update(due_at=datetime.now(UTC))


async def parked(guild_id: int) -> list[Delivery]:
    return await Delivery.filter(guild_id=guild_id, due_at=None, failures__gt=0).order_by("id")
