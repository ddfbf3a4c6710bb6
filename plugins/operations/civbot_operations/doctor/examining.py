"""Runs the checks in order, skipping those that an earlier failure makes pointless."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack

from civbot import App, Finding, Translator, hookspecs
from civbot.maintenance import start_logging
from civbot_operations.doctor.backups import check_backups
from civbot_operations.doctor.configuration import check_configuration
from civbot_operations.doctor.discord import check_discord
from civbot_operations.doctor.storage import check_database, check_disk, connect_to_nothing

_ = Translator(__name__)

PLUGIN_SECONDS = 30


async def examine(report: Callable[[Finding], None]) -> None:
    app, unknown, findings = check_configuration()
    start_logging(app)
    for finding in findings:
        report(finding)
    if "data_dir" not in unknown:
        report(check_disk(app))
    async with AsyncExitStack() as stack:
        is_known = "database" not in unknown and (
            app.config.database.url or "data_dir" not in unknown
        )
        if not (is_known and await check_database(app, stack, report)):
            await connect_to_nothing(app, stack)
        if "operations" in app.plugins and "data_dir" not in unknown:
            for finding in await check_backups(app):
                report(finding)
        if "discord" not in unknown:
            await check_discord(app, stack, report)
        await _ask_plugins(app, report)


async def _ask_plugins(app: App, report: Callable[[Finding], None]) -> None:
    """Not `collect`, which would pass over a check that fails."""
    for listener in app.listeners[hookspecs.doctor_checks.__name__]:
        try:
            async with asyncio.timeout(PLUGIN_SECONDS):
                findings = await listener({}) or []
        except Exception as error:
            text = _("The checks of {name} failed: {why}", name=listener.plugin, why=repr(error))
            findings = [
                Finding(
                    text, _("Mend the other problems first. If it stays, tell the plugin's author.")
                )
            ]
        for finding in findings:
            report(finding)
