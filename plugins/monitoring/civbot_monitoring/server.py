"""`/healthz` and `/metrics` on a port of their own, for a process with or without the site."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime

from prometheus_client import CONTENT_TYPE_LATEST, Gauge, generate_latest

from civbot import Delivery, Guild, Refusal, Translator, current_app, health
from civbot.maintenance import STORAGE_ERRORS

_ = Translator(__name__)

GAUGE_SECONDS = 5
OUTBOX_FAILING = Gauge("civbot_outbox_failing", "Deliveries that are being retried")
OUTBOX_PARKED = Gauge("civbot_outbox_parked", "Deliveries that wait for an admin")
OUTBOX_DELAY = Gauge("civbot_outbox_delay_seconds", "How long the oldest due delivery has waited")
GUILDS = Gauge("civbot_guilds", "Servers that the bot is in")


async def monitor_until(stop: asyncio.Event) -> None:
    config = current_app().config.monitoring
    if config.port is None:
        return
    from aiohttp import web  # slow to import, and few need it

    async def healthz(request: web.Request) -> web.Response:
        text, status = await health()
        return web.Response(text=text, status=status)

    async def figures(request: web.Request) -> web.Response:
        with suppress(*STORAGE_ERRORS):  # the process's own counters matter most in an outage
            async with asyncio.timeout(GAUGE_SECONDS):
                await _read_gauges()
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    server = web.Application()
    server.add_routes([web.get("/healthz", healthz), web.get("/metrics", figures)])
    runner = web.AppRunner(server, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, config.host, config.port).start()
        await stop.wait()
    except OSError as error:
        raise Refusal(
            _(
                "Monitoring cannot listen on {host}, port {port}: {why}. Change monitoring.port.",
                host=config.host,
                port=config.port,
                why=error.strerror or error,
            )
        ) from None
    finally:
        await runner.cleanup()


async def _read_gauges() -> None:
    now = datetime.now(UTC)
    failed = Delivery.filter(failures__gt=0)
    OUTBOX_FAILING.set(await failed.filter(due_at__isnull=False).count())
    OUTBOX_PARKED.set(await failed.filter(due_at=None).count())
    # A backup is due for as long as it runs, and holds up no server.
    oldest = Delivery.filter(due_at__lte=now, guild_id__gt=0).order_by("due_at").limit(1)
    waits = [(now - due_at).total_seconds() for (due_at,) in await oldest.values_list("due_at")]
    OUTBOX_DELAY.set(max(waits, default=0))
    GUILDS.set(await Guild.filter(present=True).count())
