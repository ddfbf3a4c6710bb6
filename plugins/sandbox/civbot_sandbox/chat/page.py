"""Puts the chat page and the login page on the stand-in's web server."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from aiohttp import web
from jinja2 import Environment, FileSystemLoader

from civbot import best_language, languages, speaking

from ..standin import Person, StandIn
from . import actions, live
from .actions import SampleFiles
from .texts import _, script_texts
from .views import person_view

__all__ = ["SampleFiles", "install"]

PACKAGE = Path(__file__).parents[1]
LANGUAGE_COOKIE = "civbot_sandbox_chat_language"
# Pictures in embeds may come from the sandbox's site, which has another port.
POLICY = (
    "default-src 'self'; img-src 'self' data: http://127.0.0.1:* http://localhost:*; "
    "frame-ancestors 'none'"
)


def install(
    discord: StandIn,
    site_url: str | Callable[[], str | None] | None = None,
    files: SampleFiles | None = None,
) -> None:
    """Serves the page at `/`. Call it before `discord.start()`.

    `site_url` may be a function, for a site whose port is not known yet. `await files(channel)`
    gives the sample files, as `{name: bytes}`, that can be dropped there with one click.
    """

    async def show(request: web.Request) -> web.Response:
        with speaking(language := _language(request)):
            html = _render(
                "chat/page.html",
                language=language,
                site_url=site_url() if callable(site_url) else site_url,
                config={"texts": script_texts(), "languages": languages()},
            )
        response = web.Response(text=html, content_type="text/html")
        response.headers["Content-Security-Policy"] = POLICY
        if "lang" in request.query:
            response.set_cookie(LANGUAGE_COOKIE, language, max_age=365 * 86400, samesite="Lax")
        return response

    discord.oauth.page = _login_page
    discord.app.add_routes(
        [
            web.get("/", show),
            web.get(r"/channels/{guild:\d+}/{channel:\d+}", show),
            web.static("/static", PACKAGE / "static" / "chat"),
            *live.routes(discord),
            *actions.routes(discord, files),
        ]
    )


def _login_page(request: web.Request, links: list[tuple[Person, str]], cancel: str) -> str:
    with speaking(language := _language(request)):
        members = [person_view(person) | {"link": link} for person, link in links]
        return _render("chat/login.html", language=language, members=members, cancel=cancel)


def _language(request: web.Request) -> str:
    accepted = request.headers.get("Accept-Language", "").split(",")
    return best_language(
        request.query.get("lang"),
        request.cookies.get(LANGUAGE_COOKIE),
        *(locale.partition(";")[0].strip() for locale in accepted),
    )


def _render(template: str, **values: object) -> str:
    return _templates().get_template(template).render(_=_, **values)


@cache
def _templates() -> Environment:
    return Environment(loader=FileSystemLoader(PACKAGE / "templates"), autoescape=True)
