"""Puts the Quart application together from the plugins' parts."""

import asyncio
import gzip

from quart import Quart, Response, abort, request
from quart.typing import ResponseReturnValue
from quart.wrappers.response import DataBody
from quart_auth import QuartAuth

from civbot import (
    Translator,
    begin_work,
    contributions,
    current_app,
    log_about,
    plugin_config,
    plugin_secret,
)
from civbot_webui import admin, assets, hookspecs, login, own_data, pages
from civbot_webui.access import admit, owner_of
from civbot_webui.address import discord_api, origin_of
from civbot_webui.errors import handle_errors
from civbot_webui.rendering import template_environment
from civbot_webui.sessions import LOGIN_LASTS
from civbot_webui.settings import Config
from civbot_webui.template_names import FILTERS, GLOBALS
from civbot_webui.visits import begin_visit

_ = Translator(__name__)

COMPRESSIBLE = ("text/", "application/json", "image/svg+xml")
# These answer with no visit, and so with no cookie and no guild.
BARE = (assets.routes.name, pages.probes.name)


def build_site() -> Quart:
    site = Quart(__name__, static_folder=None, template_folder=None)
    _configure(site, plugin_config(Config))
    plugins = current_app().plugins
    site.jinja_env = template_environment(plugins)  # type: ignore[assignment]
    site.jinja_env.globals |= GLOBALS
    site.jinja_env.filters |= FILTERS
    extending = {n: p for n, p in plugins.items() if n == "webui" or p.module("web")}
    site.extensions["assets"] = assets.read_assets(extending)
    site.before_request(_begin)
    for own in (
        assets.routes,
        pages.probes,
        pages.routes,
        login.routes,
        admin.routes,
        own_data.routes,
    ):
        site.register_blueprint(own)
    owners = site.extensions["owners"] = {}
    for plugin, blueprints in contributions(hookspecs.web_blueprints):
        for blueprint in blueprints:
            site.register_blueprint(blueprint)
            owners[blueprint.name] = plugin
    site.before_request(_guard)
    site.after_request(_protect)
    site.after_request(_compress)
    handle_errors(site)
    return site


def _configure(site: Quart, config: Config) -> None:
    is_secure = config.public_url.startswith("https:")
    site.secret_key = plugin_secret("webui")
    site.config.update(
        SESSION_COOKIE_NAME=f"{config.cookie_name}_session",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=is_secure,
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=LOGIN_LASTS,
        MAX_CONTENT_LENGTH=config.max_upload_mb * 2**20,
        BODY_TIMEOUT=300,
        PROPAGATE_EXCEPTIONS=False,
    )
    QuartAuth(
        site,
        cookie_name=config.cookie_name,
        cookie_secure=is_secure,
        cookie_samesite="Lax",
        duration=int(LOGIN_LASTS.total_seconds()),
    )


async def _begin() -> None:
    if request.blueprint in BARE:
        return
    begin_work(plugin=owner_of(request.endpoint or ""))
    visit = await begin_visit()
    if visit is None:
        abort(503, _("The site shows one server: the owner has to name it in plugins.webui.guild."))
    log_about(guild=visit.guild.id)


async def _guard() -> ResponseReturnValue | None:
    if request.blueprint in BARE:
        return None
    return await pages.landing() or await admit()


async def _protect(response: Response) -> Response:
    pictures = origin_of(current_app().config.discord.cdn_base)
    response.headers.setdefault(
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        f"img-src 'self' data: {pictures}; form-action 'self' {origin_of(discord_api())}; "
        "base-uri 'none'; frame-ancestors 'none'",
    )
    response.headers.setdefault("Cache-Control", "private, no-cache")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    return response


async def _compress(response: Response) -> Response:
    if not (
        isinstance(getattr(response, "response", None), DataBody)
        and (response.mimetype or "").startswith(COMPRESSIBLE)
        and "Content-Encoding" not in response.headers
    ):
        return response
    response.vary.add("Accept-Encoding")
    body = await response.get_data(as_text=False)
    if len(body) > 1000 and request.accept_encodings["gzip"]:
        # A large body would hold up the loop that also answers Discord.
        is_large = len(body) > 300_000
        response.set_data(
            await asyncio.to_thread(gzip.compress, body, 5) if is_large else gzip.compress(body, 5)
        )
        response.headers["Content-Encoding"] = "gzip"
    return response
