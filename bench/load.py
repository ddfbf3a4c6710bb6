"""Two hundred servers play whole evenings against the real process, on PostgreSQL."""

import asyncio
import gc
import os
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from bench._crowd import Crowd, Run
from bench._process import cpu_seconds, megabytes
from civbot_sandbox.standin import Person, StandIn
from tests.postgres import PROGRAMS, own_postgres
from tests.regulars import Regulars
from tests.running import Process, running

SERVERS = 200
PLAYERS = 8
STEPS_IN_AN_EVENING = 40
RATE = int(os.environ.get("BENCH_RATE", "40"))
INTERACTIONS = int(os.environ.get("BENCH_INTERACTIONS", "20000"))
TRIAL_SECONDS = 45
RATE_STEP = 5
DISCORD_ALLOWS = 50
MAX_ACKNOWLEDGE = 0.1
MAX_BEHIND = 5.0
STARTS = 5


class BareBot(Process):
    program = ("-P", str(Path(__file__).with_name("_bare.py")))


def row(name: str, value: object, goal: str = "") -> None:
    print(f"{name:<50}{value!s:>22}  {goal}".rstrip(), flush=True)


def holds(run: Run, rate: float) -> bool:
    is_quick = run.percentile(99) < MAX_ACKNOWLEDGE and max(run.behind) <= MAX_BEHIND
    return is_quick and run.rate > 0.97 * rate and not run.lost and not run.refused


async def measure_start(process: Process, asker: Person, engine: str) -> None:
    """Until a command is answered and /healthz says so. The tables have been made already."""
    seconds = []
    for _ in range(STARTS):
        await process.stop()
        began = time.monotonic()
        await process.launch()
        await process.until(lambda: process.discord.gateway.connected)
        await asker.command("leaderboard")
        await process.until(process.is_healthy)
        seconds.append(time.monotonic() - began)
    await asyncio.sleep(10)  # it looks for what it has missed in each server
    row(f"Ready after a start, {engine}", f"{statistics.median(seconds):.1f} s", "within 3 s")
    row("  memory when idle", f"{megabytes(process):.0f} MB", "under 200 MB")


async def measure_load(process: Process, crowd: Crowd) -> tuple[Run, float]:
    """Also gives the processor time for an interaction."""
    memory, cpu = [], cpu_seconds(process)
    playing = asyncio.create_task(crowd.play(RATE, INTERACTIONS))
    while not (await asyncio.wait([playing], timeout=1))[0]:
        memory.append(megabytes(process))
    run, cpu = playing.result(), cpu_seconds(process) - cpu
    count, quarter = len(run.acknowledged), len(memory) // 4
    row(f"{count:,} interactions, {run.games} games", f"{run.rate:.1f} a second", f"{RATE}")
    row("  to acknowledge, median", f"{run.percentile(50) * 1000:.0f} ms")
    row("  99th percentile", f"{run.percentile(99) * 1000:.0f} ms", "under 100 ms")
    row("  cards behind, median", f"{statistics.median(run.behind):.1f} s")
    row("  cards behind, at most", f"{max(run.behind):.1f} s", "at most 5 s")
    row("  lost", run.lost, "none")
    row("  requests to Discord", f"{run.requests / run.seconds:.1f} a second", "within 50")
    row("  answered with 429", run.refused, "none")
    row("  requests for a game", f"{run.requests / run.games:.1f}", "at most 40")
    row("  and by interactions' tokens, outside the limit", f"{run.exempt / run.games:.1f}")
    row("  processor time for an interaction", f"{cpu / count * 1000:.1f} ms")
    quarters = [statistics.median(memory[n * quarter :][:quarter]) for n in range(4)]
    row("  memory in each quarter", ", ".join(f"{each:.0f}" for each in quarters) + " MB")
    row(
        "  the last quarter against the second",
        f"{quarters[3] / quarters[1]:.2f}x",
        "at most 1.02x",
    )
    return run, cpu / count


async def measure_bare(bare: BareBot, crowd: Crowd, ours: Run, our_cpu: float) -> None:
    await bare.launch()
    try:
        await bare.says("Connected to Discord")
        cpu = cpu_seconds(bare)
        run = await crowd.play(RATE, min(INTERACTIONS, RATE * TRIAL_SECONDS))
        cpu = (cpu_seconds(bare) - cpu) / len(run.acknowledged)
    finally:
        await bare.kill()
    row("A bare nextcord bot that only acknowledges", f"{run.rate:.1f} a second")
    for name, theirs, own in (
        ("to acknowledge, median", run.percentile(50), ours.percentile(50)),
        ("99th percentile", run.percentile(99), ours.percentile(99)),
        ("processor time for an interaction", cpu, our_cpu),
    ):
        row(f"  {name}", f"{theirs * 1000:.1f} ms", f"CivBot takes {own / theirs:.1f}x")


async def highest_rate(crowd: Crowd, held: bool) -> int:
    """Steps up from the set rate while the goals hold, or down until they do."""
    step, rate = RATE_STEP if held else -RATE_STEP, RATE
    while (rate := rate + step) > 0:
        run = await crowd.play(rate, rate * TRIAL_SECONDS)
        figures = f"{run.percentile(99) * 1000:.0f} ms, {max(run.behind):.1f} s behind"
        row(f"  at {rate} a second", figures)
        if holds(run, rate) != held:
            return rate - step if held else rate
    return 0


async def main() -> None:
    discord = StandIn()
    discord.rate_limits.per_second = DISCORD_ALLOWS
    await discord.start()
    asker = Regulars(discord.add_guild("Server 1"), 2, "-1").host
    site = {"plugins__webui__guild": asker.guild.id}
    with TemporaryDirectory() as folder:
        async with running(discord, Path(folder), **site) as process:
            await measure_start(process, asker, "SQLite, one server")
    if not PROGRAMS:
        print("The load benchmark needs PostgreSQL's programs.")
        return await discord.stop()
    for number in range(2, SERVERS + 1):
        discord.add_guild(f"Server {number}")
    # Saves are written in another process, or the stand-in's clock would stop for them.
    with TemporaryDirectory() as folder, ProcessPoolExecutor(1) as writer:
        writer.submit(os.nice, 19).result()
        tables = [Regulars(each, PLAYERS, "", writer) for each in discord.guilds]
        crowd = Crowd(discord, tables)
        async with (
            own_postgres() as server,
            running(discord, Path(folder), server.url, **site) as process,
        ):
            await measure_start(process, asker, f"PostgreSQL, {SERVERS} servers")
            await crowd.spread_out(STEPS_IN_AN_EVENING)
            gc.disable()  # the stand-in keeps every message, and its pauses are not the bot's
            run, cpu = await measure_load(process, crowd)
            best = await highest_rate(crowd, holds(run, RATE))
            row("The highest rate that meets the goals", f"{best} a second")
            await process.stop()
        crowd.only_press(tables)
        await measure_bare(BareBot(discord, Path(folder)), crowd, run, cpu)
    return await discord.stop()


if __name__ == "__main__":
    asyncio.run(main())
