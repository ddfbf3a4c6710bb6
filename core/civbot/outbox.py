"""The worker that delivers emitted hooks."""

import asyncio
import logging
from contextlib import aclosing, suppress
from datetime import UTC, datetime, timedelta
from functools import partial

from tortoise.expressions import Q

from civbot.app import current_app
from civbot.claims import Claims, new_claims
from civbot.guilds import guild_language
from civbot.hooks import listeners
from civbot.i18n import set_language
from civbot.metrics import DELIVERIES
from civbot.models import Delivery, Guild
from civbot.outages import outage
from civbot.refusal import Refusal
from civbot.sql import change_rows, select, select_rows
from civbot.work import begin_work, setbacks

log = logging.getLogger(__name__)

DELIVERY_TIMEOUT = 120.0
RETRY_AFTER = [timedelta(seconds=s) for s in (2, 10, 30, 120, 600, 1800, 3600, 3600)]
# An outage counts for no more failures than this, so it never parks a delivery.
OUTAGE_FAILURES = 3
# Another process's rows do not wake us, so we also look this often.
POLL_SECONDS = 1.0

_LANES = "SELECT guild_id, plugin, MIN(due_at) FROM core_delivery WHERE due_at <= $1 GROUP BY 1, 2"
_NEXT = "guild_id = $1 AND plugin = $2 AND due_at <= $3 ORDER BY due_at, id LIMIT 2"
_DONE = "DELETE FROM core_delivery WHERE id = $1 AND revision = $2"

type Lane = tuple[int, str]


async def deliver_until(stop: asyncio.Event) -> None:
    """A plugin's deliveries in one guild run in order; all other pairs run side by side."""
    changed = current_app().outbox_changed
    lanes: dict[Lane, asyncio.Task[None]] = {}
    is_readable = True
    await release_held()
    async with aclosing(new_claims()) as claims:
        try:
            while not stop.is_set():
                changed.clear()
                pause = POLL_SECONDS
                try:
                    pause = await _start_due_lanes(lanes, claims)
                except Exception:
                    if is_readable:
                        log.exception("The outbox cannot be read")
                    is_readable = False
                else:
                    if not is_readable:
                        log.info("The outbox can be read again")
                    is_readable = True
                with suppress(TimeoutError):
                    async with asyncio.timeout(pause):
                        await changed.wait()
            await asyncio.gather(*lanes.values())
        finally:
            for task in lanes.values():
                task.cancel()


async def _start_due_lanes(lanes: dict[Lane, asyncio.Task[None]], claims: Claims) -> float:
    now = datetime.now(UTC)
    soon = await select_rows(_LANES, now + timedelta(seconds=POLL_SECONDS))
    rows = [row for row in soon if current_app().config.discord.serves(row["guild_id"])]
    if unclaimed := {guild_id for guild_id, *_rest in rows if not claims.holds(guild_id)}:
        await claims.take(unclaimed)
    pause = POLL_SECONDS
    for guild_id, plugin, first in rows:
        lane = (guild_id, plugin)
        due_at = datetime.fromisoformat(first) if isinstance(first, str) else first
        if due_at > now:
            pause = min(pause, (due_at - now).total_seconds())
        elif lane not in lanes and claims.holds(guild_id):
            lanes[lane] = asyncio.create_task(_drain(lane, lanes, claims))
    return pause


async def _drain(lane: Lane, lanes: dict[Lane, asyncio.Task[None]], claims: Claims) -> None:
    try:
        while claims.holds(lane[0]):
            due = await select(Delivery, _NEXT, *lane, datetime.now(UTC))
            if due:
                await _deliver(due[0])
            if len(due) < 2:  # what has come since is for the next look at all lanes
                break
    except Exception:
        log.exception("The outbox cannot be updated")
        # The delivery is still due. Repeating it at once would only flood Discord.
        await asyncio.sleep(RETRY_AFTER[0].total_seconds())
    else:
        current_app().outbox_changed.set()
    finally:
        del lanes[lane]


async def _deliver(delivery: Delivery) -> None:
    about = {k.removesuffix("_id"): v for k, v in delivery.arguments.items() if k.endswith("_id")}
    begin_work(**about | {"guild": delivery.guild_id, "plugin": delivery.plugin})
    # An emit during the delivery gives the row a new revision, and so the row stays.
    unchanged = partial(Delivery.filter, id=delivery.id, revision=delivery.revision)
    found = await listeners(delivery.guild_id, delivery.hook)
    own = [listener for listener in found if listener.plugin == delivery.plugin]
    if not own:
        await unchanged().update(due_at=None, failures=0)
        return
    set_language(await guild_language(delivery.guild_id))
    try:
        async with asyncio.timeout(DELIVERY_TIMEOUT):
            for listener in own:
                await listener(delivery.arguments)
        if setbacks():  # such as a card drawn without one plugin's part
            raise setbacks()[0]
    except Exception as error:
        DELIVERIES.labels(delivery.plugin, "failed").inc()
        await unchanged().update(**await _after_failure(delivery, error))
    else:
        DELIVERIES.labels(delivery.plugin, "done").inc()
        if not await change_rows(_DONE, delivery.id, delivery.revision):
            await Delivery.filter(id=delivery.id).update(since=datetime.now(UTC))


async def _after_failure(delivery: Delivery, error: Exception) -> dict[str, object]:
    """Logs the failure, and returns the row's new values."""
    passing = outage(error)
    reason = error.reason if isinstance(error, Refusal) else passing
    cause = str(reason or repr(error))
    if not passing and await Guild.exists(id=delivery.guild_id, present=False):
        log.info("%s waits for the bot to be in the server: %s", delivery.hook, cause)
        return {"due_at": None, "failures": 0, "error": cause}
    failures = min(delivery.failures + 1, OUTAGE_FAILURES) if passing else delivery.failures + 1
    gives_up = failures > len(RETRY_AFTER)
    fate = "is parked until an admin retries it in /plugins list" if gives_up else "will be retried"
    if reason:
        log.warning("%s failed and %s: %s", delivery.hook, fate, reason.in_language("en"))
    else:
        log.exception("%s%s failed and %s", delivery.hook, delivery.arguments, fate)
    due_at = None if gives_up else datetime.now(UTC) + RETRY_AFTER[failures - 1]
    return {"due_at": due_at, "failures": failures, "error": cause}


async def release_held(guild_id: int | None = None) -> None:
    """Offers again what fell due while its plugin was off or not loaded."""
    held = Delivery.filter(due_at=None, failures=0)
    await (held.filter(guild_id=guild_id) if guild_id else held).update(due_at=datetime.now(UTC))


async def retry_failed(guild_id: int) -> None:
    """Makes due now all that has failed or is held, for when its cause may have gone."""
    stuck = Delivery.filter(Q(failures__gt=0) | Q(due_at=None), guild_id=guild_id)
    if await stuck.update(due_at=datetime.now(UTC), failures=0):
        current_app().outbox_changed.set()


async def failing(guild_id: int) -> list[Delivery]:
    """What has failed and is not yet delivered, parked or still being retried."""
    return await Delivery.filter(guild_id=guild_id, failures__gt=0).order_by("id")


async def parked(guild_id: int) -> list[Delivery]:
    return [delivery for delivery in await failing(guild_id) if delivery.due_at is None]
