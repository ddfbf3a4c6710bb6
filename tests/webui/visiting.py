"""Visits a league's site in a browser."""

from contextlib import asynccontextmanager
from inspect import signature

from civbot import current_app
from civbot.app import Listener
from civbot_sandbox.testing import visitor

PHONE, DESKTOP = 390, 1440


@asynccontextmanager
async def browsing(browser, league, person, path="/", *, width=DESKTOP, **options):
    """A Playwright page at `path`. A console error or sideways scrolling fails the test."""
    options = {"timezone_id": "UTC", "locale": "en-GB"} | options
    context = await browser.new_context(viewport={"width": width, "height": 900}, **options)
    page, errors = await context.new_page(), []
    page.on(
        "console", lambda line: _is_fault(line) and errors.append(f"{line.location} {line.text}")
    )
    page.on("pageerror", lambda error: errors.append(str(error)))
    if person:
        async with visitor(league, person) as site:
            cookies = [{"name": c.key, "value": c.value} for c in site.http.cookie_jar]
        await context.add_cookies([cookie | {"url": league.site} for cookie in cookies])
    await page.goto(league.site + path)
    yield page
    await assert_fits(page)
    assert not errors, errors
    await context.close()


def _is_fault(line):
    """Chromium also logs a refusal's status, and the missing icon of the stand-in's login page."""
    is_icon = line.location["url"].endswith("/favicon.ico")
    return line.type == "error" and "status of 400" not in line.text and not is_icon


async def assert_fits(page):
    spilling = await page.evaluate("""() => {
      const { scrollWidth, clientWidth } = document.documentElement;
      return scrollWidth <= clientWidth ? null : [...document.querySelectorAll("body *")]
        .filter((node) => node.getBoundingClientRect().right > clientWidth)
        .map((node) => node.outerHTML.slice(0, 80));
    }""")
    assert spilling is None, f"{page.url} scrolls sideways: {spilling[:3]}"


def plant(hook, function, plugin="overview"):
    """Adds a hook implementation to the running site, as if this plugin had it."""
    listener = Listener(
        plugin, frozenset({plugin}), function, tuple(signature(function).parameters)
    )
    current_app().listeners[hook].append(listener)
