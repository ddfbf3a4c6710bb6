"""A visitor to the league's site, over plain HTTP."""

import html
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import Any

import aiohttp

from civbot_sandbox.standin import Person
from civbot_sandbox.testing.league import League


def words(markup: str) -> str:
    """What a person reads in some HTML, with single spaces."""
    markup = re.sub(r"(?s)<(svg|head)\b.*?</\1>", "", markup)
    markup = re.sub(r"</?(?:a|bdi|time)\b[^>]*>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


@dataclass
class Page:
    """The site's answer to a `Visitor`."""

    status: int
    url: str
    headers: Mapping[str, str]
    html: str

    @property
    def text(self) -> str:
        return words(self.html)

    def part(self, id: str) -> "Page | None":
        """The <section> with this id."""
        found = re.search(rf'(?s)<section[^>]* id="{id}".*?</section>', self.html)
        return replace(self, html=found[0]) if found else None

    def form(self, action: str) -> dict[str, Any]:
        """The hidden fields of the form that posts to this path."""
        [form] = re.findall(rf'(?s)<form[^>]* action="{re.escape(action)}".*?</form>', self.html)
        return dict(re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', form))

    def links(self, pattern: str) -> list[str]:
        """The addresses that match, in order and each once."""
        found = map(html.unescape, re.findall(r'href="([^"]*)"', self.html))
        return list(dict.fromkeys(each for each in found if re.fullmatch(pattern, each)))


class Visitor:
    """A browser without scripts, which keeps its cookies and sends the CSRF token with a form."""

    def __init__(self, league: League, http: aiohttp.ClientSession) -> None:
        self.site, self.http, self.last_page = league.site, http, league.site
        self._discord = league.discord

    async def request(self, method: str, path: str, **options: Any) -> Page:
        url = path if path.startswith("http") else self.site + path
        async with self.http.request(method, url, **options) as answer:
            body = (await answer.read()).decode(errors="replace")
            return Page(answer.status, str(answer.url), answer.headers, body)

    async def get(self, path: str, **options: Any) -> Page:
        page = await self.request("GET", path, **options)
        self.last_page = page.url
        return page

    async def token(self) -> str:
        page = await self.request("GET", "/no-such-page")
        return str(re.findall(r'name="csrf-token" content="([^"]+)"', page.html)[0])

    async def post(self, path: str, form: dict[str, Any] | None = None, **options: Any) -> Page:
        """Sends a form as if from the last page; a file object among its values is uploaded.

        Like a person's action in Discord, it returns once the bot has done all that it caused.
        """
        data = {"csrf": await self.token()} | (form or {})
        headers = {"Referer": self.last_page} | options.pop("headers", {})
        page = await self.request("POST", path, data=data, headers=headers, **options)
        await self._discord.settle()
        return page

    async def log_in(self, person: Person, path: str = "/login") -> Page:
        choice = await self.get(path)
        return await self.get(login_link(choice, person))


def login_link(choice: Page, person: Person) -> str:
    [link] = re.findall(rf'<a[^>]*data-member="{person.id}"[^>]*>', choice.html)
    return html.unescape(str(re.findall(r'href="([^"]+)"', link)[0]))


@asynccontextmanager
async def visitor(
    league: League, person: Person | None = None, *, language: str = "en", zone: str | None = None
) -> AsyncIterator[Visitor]:
    """A guest, or with a person someone who has logged in."""
    jar = aiohttp.CookieJar(unsafe=True)
    jar.update_cookies({"zone": zone} if zone else {})
    async with aiohttp.ClientSession(cookie_jar=jar, headers={"Accept-Language": language}) as http:
        site = Visitor(league, http)
        if person:
            await site.log_in(person)
        yield site
