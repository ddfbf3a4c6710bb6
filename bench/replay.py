"""Times the replay in Chromium: scrubbing through the whole game, and panning the map.

A frame's time runs from one animation frame to the next, so 16.7 ms is the best that it can be.
Its CPU time is that of all Chromium's processes, which draw without a graphics card here.
"""

import asyncio
import gzip
import shutil
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import Browser, async_playwright

import civ5save
from civ5save.writer import Entrant, invent, write
from civbot_game import Rules, nations_of
from civbot_sandbox.standin import StandIn
from civbot_sandbox.testing import League
from civbot_saves.web.replay_data import replay_json
from tests.webui.visiting import browsing

REAL_SAVES = Path(__file__).parents[2] / "shared" / "data" / "saves"
REAL = ("bnw-hotseat-11h-t021-huge", "bnw-zh-t512-won")
FRAMES = 120

TIMED = """async ([frames, motion]) => {
  const slider = document.querySelector(".replay-track input");
  const view = document.querySelector(".replay-view");
  const press = (key) => view.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const span = slider.max - slider.min + 1;
  const step = {
    scrub(n) {
      slider.value = Number(slider.max) - ((n * Math.ceil(span / frames)) % span);
      slider.dispatchEvent(new Event("input"));
    },
    pan: (n) => press(n < 3 ? "+" : n % 20 < 10 ? "ArrowLeft" : "ArrowRight"),
  }[motion];
  const times = [];
  let before = await new Promise(requestAnimationFrame);
  for (let n = 0; n < frames; n++) {
    step(n);
    const now = await new Promise(requestAnimationFrame);
    times.push(now - before);
    before = now;
  }
  return times;
}"""


def saves() -> dict[str, bytes]:
    nations = sorted(nations_of(Rules.VANILLA))[:12]
    entrants = [Entrant(f"Player {n}", key) for n, key in enumerate(nations, 1)]
    paths = (REAL_SAVES / f"{name}.Civ5Save" for name in REAL)
    real = {path.stem: path.read_bytes() for path in paths if path.exists()}
    return real | {"invented, 12 players, 330 turns": write(invent(entrants, turn=330))}


async def cpu_seconds(browser: Browser) -> float:
    session = await browser.new_browser_cdp_session()
    processes = (await session.send("SystemInfo.getProcessInfo"))["processInfo"]
    return float(sum(process["cpuTime"] for process in processes))


async def measure(browser: Browser, league: League, data: bytes) -> dict[str, str]:
    save = civ5save.read(data)
    began = time.thread_time()
    body = replay_json(save, {}).encode()
    rows = {
        "building the data, CPU time": f"{1000 * (time.thread_time() - began):.0f} ms",
        "data, compressed": f"{len(gzip.compress(body, 6)) / 1000:.0f} KB",
    }
    async with browsing(browser, league, league.players[0], "/inspector") as page:
        file = {"name": "game.Civ5Save", "mimeType": "application/octet-stream", "buffer": data}
        await page.set_input_files("[type=file]", file)
        await page.wait_for_selector(".replay-plot path", state="attached")
        for motion in ("scrub", "pan"):
            before = await cpu_seconds(browser)
            times = await page.evaluate(TIMED, [FRAMES, motion])
            spent = await cpu_seconds(browser) - before
            median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            rows[f"frame of a {motion}, median and p95"] = f"{median:.1f}, {p95:.1f} ms"
            rows[f"frame of a {motion}, CPU time"] = f"{1000 * spent / FRAMES:.1f} ms"
    return rows


async def main() -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    with TemporaryDirectory() as folder:
        async with League(StandIn(), Path(folder), {}) as league, async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium)
            for name, data in saves().items():
                print(f"Replay of {name}")
                for label, value in (await measure(browser, league, data)).items():
                    print(f"  {label:<40}{value:>14}")
            await browser.close()


if __name__ == "__main__":
    asyncio.run(main())
