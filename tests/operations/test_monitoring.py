"""What an owner's tools read: the log, /healthz and /metrics."""

import json
import socket
import sqlite3
from contextlib import closing

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from civbot_sandbox.testing.league import free_port
from tests.regulars import Regulars, play
from tests.running import running


async def get(url):
    async with aiohttp.request("GET", url, raise_for_status=True) as answer:
        return await answer.text()


async def test_a_bot_without_a_site_serves_its_health_and_metrics(discord, tmp_path):
    table, port = Regulars(discord.add_guild("League"), 3), free_port()
    async with running(discord, tmp_path, only="bot", monitoring__port=port):
        await play(table.evening(), until="type")
        await table.host.command("plugins list")
        assert await get(f"http://127.0.0.1:{port}/healthz") == "ok"
        families = text_string_to_metric_families(await get(f"http://127.0.0.1:{port}/metrics"))
    figures = {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}
    assert figures["civbot_interactions_total", "done"] == 3
    assert figures["civbot_interactions_total", "refused"] == 1
    assert figures[("civbot_acknowledge_seconds_count",)] >= 3
    assert figures["civbot_deliveries_total", "done", "game"] >= 2
    assert figures[("civbot_guilds",)] == 1
    assert figures[("civbot_outbox_parked",)] == 0


async def test_a_taken_monitoring_port_is_named(discord, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        async with running(discord, tmp_path, ready=False, monitoring__port=port) as process:
            assert await process.ended() == 1
    assert "Change monitoring.port." in process.log
    assert "Traceback" not in process.log


async def test_a_line_of_the_log_names_its_server_game_and_plugin(discord, tmp_path):
    guild = discord.add_guild("League")
    table = Regulars(guild, 3)
    async with running(discord, tmp_path, log_format="json") as process:
        start = await play(table.evening(), until="start")
        with closing(sqlite3.connect(tmp_path / "data" / "civbot.sqlite3")) as database:
            database.execute("DROP TABLE draft_redeal_vote")
            database.execute("DROP TABLE draft_deal")
        await start.take()
        await process.says("draft:start:1 failed")
    lines = [json.loads(line) for line in process.log.splitlines()]
    [failure] = [line for line in lines if line["message"] == "draft:start:1 failed"]
    assert failure["level"] == "error"
    assert (failure["guild"], failure["game"], failure["plugin"]) == (str(guild.id), "1", "draft")
    assert "no such table: draft_deal" in failure["traceback"]
    assert {line["plugin"] for line in lines if line["level"] == "info"} == {"core", "webui"}
