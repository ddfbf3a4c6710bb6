"""OAuth2 login, in which choosing a member takes the place of a password."""

import contextlib
import re
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from html import escape

from aiohttp import BasicAuth, web
from yarl import URL

from ..guard import LOOPBACK
from ..state.person import Person
from ..state.world import World

CODE_SECONDS = 600
TOKEN_SECONDS = 7 * 24 * 3600

type LoginPage = Callable[[web.Request, list[tuple[Person, str]], str], str]
"""Makes HTML from the request, each member with their link, and the link that cancels."""


@dataclass(frozen=True)
class Grant:
    person: Person
    scopes: list[str]
    redirect_uri: str
    expires_at: float


def plain_page(request: web.Request, links: list[tuple[Person, str]], cancel: str) -> str:
    items = "".join(
        f'<li><a data-member="{person.id}" href="{escape(link)}">{escape(person.name)}</a></li>'
        for person, link in links
    )
    return f'<!doctype html><title>OAuth2</title><ul>{items}</ul><a href="{escape(cancel)}">✕</a>'


class OAuth:
    def __init__(self, discord: World) -> None:
        self.discord = discord
        self.page: LoginPage = plain_page
        self.redirect_uris: list[str] = []
        """What the application's OAuth2 page lists. With none, any on this computer will do."""
        self._codes: dict[str, Grant] = {}
        self._tokens: dict[str, Grant] = {}

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/{prefix:(api/(v10/)?)?}oauth2/authorize", self._authorize),
            web.post("/api/{version:(v10/)?}oauth2/token", self._exchange),
        ]

    def grant_of(self, token: str) -> Grant | None:
        grant = self._tokens.get(token)
        return grant if grant and grant.expires_at > time.time() else None

    async def _authorize(self, request: web.Request) -> web.Response:
        query = request.query
        redirect_uri, scopes = query.get("redirect_uri", ""), query.get("scope", "").split()
        if query.get("client_id") != self.discord.client_id:
            raise web.HTTPBadRequest(text="Unknown client_id.")
        if query.get("response_type") != "code" or not scopes:
            raise web.HTTPBadRequest(text="A login needs response_type=code and a scope.")
        if not re.fullmatch(rf"https?://{LOOPBACK}(/\S*)?", redirect_uri):
            raise web.HTTPBadRequest(text="The redirect_uri must be on this computer.")
        if self.redirect_uris and redirect_uri not in self.redirect_uris:
            raise web.HTTPBadRequest(text="Invalid OAuth2 redirect_uri.")
        back = URL(redirect_uri)
        if "state" in query:
            back = back.update_query(state=query["state"])
        people = {each.id: each for guild in self.discord.guilds for each in guild.members}
        links = []
        for person in people.values():
            if not person.bot:
                code = secrets.token_urlsafe(20)
                self._codes[code] = Grant(person, scopes, redirect_uri, time.time() + CODE_SECONDS)
                links.append((person, str(back.update_query(code=code))))
        page = self.page(request, links, str(back.update_query(error="access_denied")))
        return web.Response(text=page, content_type="text/html")

    async def _exchange(self, request: web.Request) -> web.Response:
        if request.content_type != "application/x-www-form-urlencoded":
            return web.json_response({"error": "invalid_request"}, status=400)
        form = await request.post()
        client = (form.get("client_id"), form.get("client_secret"))
        with contextlib.suppress(ValueError):
            basic = BasicAuth.decode(request.headers.get("Authorization", ""))
            client = (basic.login, basic.password)
        if client != (self.discord.client_id, self.discord.client_secret):
            return web.json_response({"error": "invalid_client"}, status=401)
        if form.get("grant_type") != "authorization_code":
            return web.json_response({"error": "unsupported_grant_type"}, status=400)
        grant = self._codes.pop(str(form.get("code")), None)
        now = time.time()
        if not grant or grant.expires_at < now or grant.redirect_uri != form.get("redirect_uri"):
            return web.json_response({"error": "invalid_grant"}, status=400)
        token = secrets.token_urlsafe(24)
        self._tokens[token] = Grant(grant.person, grant.scopes, "", now + TOKEN_SECONDS)
        return web.json_response(
            {
                "access_token": token,
                "token_type": "Bearer",
                "expires_in": TOKEN_SECONDS,
                "scope": " ".join(grant.scopes),
            }
        )
