"""The worker that delivers emitted hooks and runs jobs."""

import asyncio
import logging
from contextlib import aclosing
from datetime import UTC, datetime, timedelta

from tortoise.queryset import QuerySet

from civbot.app import Listener, current_app
from civbot.db.guilds import guild_language, known_guild, lock_guild
from civbot.db.sql import change_rows, select_joined, select_rows
from civbot.db.transactions import atomic
from civbot.i18n import set_language
from civbot.markers import Job
from civbot.models import Delivery, Guild
from civbot.outbox.claims import Claims, new_claims
from civbot.outbox.due import HORIZON, DueLanes, Lane, expect, tracking_due_lanes
from civbot.outbox.jobs import INSTALLATION
from civbot.outbox.retrying import OUTAGE_FAILURES, release_held
from civbot.outbox.turns import Turns
from civbot.plugins.hooks import listeners
from civbot.refusal import Refusal
from civbot.work.context import begin_work, note_guild, skipped_errors
from civbot.work.metrics import DELIVERIES, labelled
from civbot.work.outages import outage

log = logging.getLogger(__name__)

DELIVERY_TIMEOUT = 120.0
RETRY_AFTER = [timedelta(seconds=s) for s in (2, 10, 30, 120, 600, 1800, 3600, 3600)]

_LANES = "SELECT guild_id, plugin, MIN(due_at) FROM core_delivery WHERE due_at <= $1 GROUP BY 1, 2"
_NEXT = """
    core_delivery LEFT JOIN core_guild ON core_guild.id = guild_id
    WHERE guild_id = $1 AND plugin = $2 AND due_at <= $3 ORDER BY due_at, core_delivery.id LIMIT 2
"""
_DONE = "DELETE FROM core_delivery WHERE id = $1 AND revision = $2"


async def deliver_until(stop: asyncio.Event) -> None:
    """A plugin's deliveries in one guild run in order; all other pairs run side by side."""
    async with aclosing(new_claims()) as claims:
        await release_held()
        with tracking_due_lanes() as due:
            await _Worker(claims, due).run(stop)


class _Worker:
    def __init__(self, claims: Claims, due: DueLanes) -> None:
        self.claims, self.due = claims, due
        self.lanes: dict[Lane, asyncio.Task[None]] = {}
        self.refilled: set[Lane] = set()  # running lanes that got a new row since their last read
        self.turns = Turns()
        self.next_read = 0.0

    async def run(self, stop: asyncio.Event) -> None:
        is_readable = True
        try:
            while not stop.is_set():
                self.due.changed.clear()
                try:
                    if await self._read_due_lanes() and not is_readable:
                        log.info("The outbox can be read again")
                        is_readable = True
                    await self._claim()
                except Exception:
                    if is_readable:
                        log.exception("The outbox cannot be read")
                    is_readable = False
                await self._rest(self._start_due_lanes())
            await asyncio.gather(*self.lanes.values())
        finally:
            for task in self.lanes.values():
                task.cancel()

    async def _rest(self, seconds: float) -> None:
        alarm = asyncio.get_running_loop().call_later(seconds, self.due.changed.set)
        try:
            await self.due.changed.wait()
        finally:
            alarm.cancel()

    async def _read_due_lanes(self) -> bool:
        """Reads which lanes are due soon. False if it is too early to read them again."""
        clock = asyncio.get_running_loop().time()
        if clock < self.next_read and not self.due.needs_reading:
            return False
        self.next_read, self.due.needs_reading = clock + HORIZON.total_seconds(), False
        for guild_id, plugin, first in await select_rows(_LANES, datetime.now(UTC) + HORIZON):
            due_at = datetime.fromisoformat(first) if isinstance(first, str) else first
            expect((guild_id, plugin), due_at)
        return True

    async def _claim(self) -> None:
        guilds = {guild_id for guild_id, _plugin in self.due.times}
        ours = filter(current_app().config.discord.serves, guilds)
        if unclaimed := {guild_id for guild_id in ours if not self.claims.holds(guild_id)}:
            await self.claims.take(unclaimed)
        for lane in list(self.due.times):
            if lane[0] in guilds and not self.claims.holds(lane[0]):
                del self.due.times[lane]  # another process delivers there

    def _start_due_lanes(self) -> float:
        """Returns the seconds until there is more to do."""
        now = datetime.now(UTC)
        pause = self.next_read - asyncio.get_running_loop().time()
        for lane, due_at in list(self.due.times.items()):
            if due_at > now:
                pause = min(pause, (due_at - now).total_seconds())
            elif lane in self.lanes:
                del self.due.times[lane]
                self.refilled.add(lane)
            elif self.claims.holds(lane[0]):
                del self.due.times[lane]
                self.lanes[lane] = asyncio.create_task(self._drain(lane), name="delivering")
        return pause

    async def _drain(self, lane: Lane) -> None:
        try:
            while await self._deliver_next(lane) or lane in self.refilled:
                pass
        except Exception:
            log.exception("The outbox cannot be updated")
            # The delivery is still due. Repeating it at once would only flood Discord.
            await asyncio.sleep(RETRY_AFTER[0].total_seconds())
        finally:
            del self.lanes[lane]

    async def _deliver_next(self, lane: Lane) -> bool:
        """Whether the lane may hold more that is due."""
        with await self.turns.take():
            self.refilled.discard(lane)
            now = datetime.now(UTC)
            soon = await select_joined((Delivery, Guild), _NEXT, *lane, now + HORIZON)
            if not (soon and self.claims.holds(lane[0])):
                return False
            delivery, guild = soon[0]
            if delivery.due_at > now:
                expect(lane, delivery.due_at)
                return False
            await _deliver(delivery, guild or Guild(id=lane[0]))
            return len(soon) > 1


async def _deliver(delivery: Delivery, guild: Guild) -> None:
    about = {k.removesuffix("_id"): v for k, v in delivery.arguments.items() if k.endswith("_id")}
    begin_work(**about | {"guild": delivery.guild_id, "plugin": delivery.plugin})
    note_guild(guild)
    if not (own := await _own_listeners(delivery)):
        await _hold(delivery)
        return
    job, began = own[0].job, datetime.now(UTC)
    if job and not await _is_served(delivery.guild_id):
        await delivery.delete()  # it is scheduled anew if the bot returns
        return
    set_language(await guild_language(delivery.guild_id))
    try:
        async with asyncio.timeout(job.timeout.total_seconds() if job else DELIVERY_TIMEOUT):
            for listener in own:
                await listener(delivery.arguments)
        if skipped_errors():  # such as a card drawn without one plugin's part
            raise skipped_errors()[0]
    except Exception as error:
        labelled(DELIVERIES, delivery.plugin, "failed").inc()
        await _record_failure(delivery, error, job)
    else:
        labelled(DELIVERIES, delivery.plugin, "done").inc()
        if job:
            await _unchanged(delivery).update(due_at=began + job.every, failures=0, error="")
        elif not await change_rows(_DONE, delivery.id, delivery.revision):
            await Delivery.filter(id=delivery.id).update(since=datetime.now(UTC))


async def _is_served(guild_id: int) -> bool:
    return guild_id == INSTALLATION or (await known_guild(guild_id)).present


def _unchanged(delivery: Delivery) -> QuerySet[Delivery]:
    """An emit during the delivery gives the row a new revision, and so the row stays due."""
    return Delivery.filter(id=delivery.id, revision=delivery.revision)


@atomic
async def _hold(delivery: Delivery) -> None:
    """Sets it aside while its plugin is off. The lock keeps a switch from coming in between."""
    await lock_guild(delivery.guild_id)
    if not await _own_listeners(delivery):
        await _unchanged(delivery).update(due_at=None, failures=0)


async def _own_listeners(delivery: Delivery) -> list[Listener]:
    found = await listeners(delivery.guild_id, delivery.hook)
    return [listener for listener in found if listener.plugin == delivery.plugin]


@atomic
async def _record_failure(delivery: Delivery, error: Exception, job: Job | None) -> None:
    await lock_guild(delivery.guild_id)
    is_outage = bool(outage(error))
    reason = error.reason if isinstance(error, Refusal) else outage(error)
    cause = str(reason or repr(error))
    if not is_outage and not await _is_served(delivery.guild_id):
        log.info("%s waits for the bot to be in the server: %s", delivery.hook, cause)
        await _unchanged(delivery).update(due_at=None, failures=0, error=cause)
        return
    failures = min(delivery.failures + 1, OUTAGE_FAILURES) if is_outage else delivery.failures + 1
    gives_up = failures > len(RETRY_AFTER) and not job
    fate = "is parked until an admin retries it in /plugins list" if gives_up else "will be retried"
    if reason:
        log.warning("%s failed and %s: %s", delivery.hook, fate, reason.in_language("en"))
    else:
        log.error("%s%s failed and %s", delivery.hook, delivery.arguments, fate, exc_info=error)
    pause = RETRY_AFTER[min(failures, len(RETRY_AFTER)) - 1]
    due_at = None if gives_up else datetime.now(UTC) + (min(pause, job.every) if job else pause)
    await _unchanged(delivery).update(due_at=due_at, failures=failures, error=cause)
