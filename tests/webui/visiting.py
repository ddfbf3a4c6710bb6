"""Ways to visit a league's site: over plain HTTP, and in a browser."""

import html
import re
from contextlib import asynccontextmanager
from dataclasses import dataclass
from inspect import signature

import aiohttp

from civbot import current_app
from civbot.registry import Listener

PHONE, DESKTOP = 390, 1440


def words(markup):
    """What a person reads in some HTML, with single spaces."""
    markup = re.sub(r"(?s)<(svg|head)\b.*?</\1>", "", markup)
    markup = re.sub(r"</?(?:a|bdi|time)\b[^>]*>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


@dataclass
class Page:
    status: int
    url: str
    headers: dict
    html: str

    @property
    def text(self):
        return words(self.html)

    def part(self, id):
        """The <section> with this id, or None."""
        found = re.search(rf'(?s)<section[^>]* id="{id}".*?</section>', self.html)
        return found and Page(self.status, self.url, self.headers, found[0])

    def links(self, pattern):
        """The addresses that match, in order and each once."""
        found = map(html.unescape, re.findall(r'href="([^"]*)"', self.html))
        return list(dict.fromkeys(each for each in found if re.fullmatch(pattern, each)))


class Visitor:
    def __init__(self, league, http):
        self.site, self.http, self.last_page = league.site, http, league.site

    async def request(self, method, path, **options):
        url = path if path.startswith("http") else self.site + path
        async with self.http.request(method, url, **options) as answer:
            body = (await answer.read()).decode(errors="replace")
            return Page(answer.status, str(answer.url), answer.headers, body)

    async def get(self, path, **options):
        page = await self.request("GET", path, **options)
        self.last_page = page.url
        return page

    async def token(self):
        page = await self.request("GET", "/no-such-page")
        return re.search(r'name="csrf-token" content="([^"]+)"', page.html)[1]

    async def post(self, path, form=None, **options):
        """Sends a form as if from the last page; a file object among its values is uploaded."""
        data = {"csrf": await self.token()} | (form or {})
        headers = {"Referer": self.last_page} | options.pop("headers", {})
        return await self.request("POST", path, data=data, headers=headers, **options)

    async def log_in(self, person, path="/login"):
        choice = await self.get(path)
        return await self.get(login_link(choice, person))


def login_link(choice, person):
    link = re.search(rf'<a[^>]*data-member="{person.id}"[^>]*>', choice.html)[0]
    return html.unescape(re.search(r'href="([^"]+)"', link)[1])


@asynccontextmanager
async def visitor(league, person=None, *, language="en", zone=None):
    """A guest, or with a person someone who has logged in."""
    jar = aiohttp.CookieJar(unsafe=True)
    jar.update_cookies({"zone": zone} if zone else {})
    async with aiohttp.ClientSession(cookie_jar=jar, headers={"Accept-Language": language}) as http:
        site = Visitor(league, http)
        if person:
            await site.log_in(person)
        yield site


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
