"""Who may open which page, and how often."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from quart import abort, current_app, redirect, request, session
from quart.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from civbot import Actor, Translator, guild_settings, outage
from civbot.discord import fetch_actor
from civbot_webui.csrf import check_csrf
from civbot_webui.guests import public_turn
from civbot_webui.hiding import hidden_names
from civbot_webui.limits import throttle
from civbot_webui.rendering import render
from civbot_webui.settings import Settings
from civbot_webui.visits import current_visit, treat_as_public

_ = Translator(__name__)

# How long someone who has left the server can still look at a members-only site.
MEMBERSHIP_SECONDS = 300

_public_views: set[object] = set()
_shared_views: set[object] = set()


def public[F: Callable[..., Any]](view: F) -> F:
    """Lets guests open a route, even in a closed league. The route decides what they get."""
    _public_views.add(view)
    return view


def shareable[**P, R](view: Callable[P, Awaitable[R]]) -> Callable[P, Awaitable[R]]:
    """Lets the public read a route while `webui.public` is on, within their rate limit."""

    @wraps(view)
    async def in_turn(*args: P.args, **kwargs: P.kwargs) -> R:
        if not current_visit().is_public:
            return await view(*args, **kwargs)
        async with public_turn():
            return await view(*args, **kwargs)

    _shared_views.add(in_turn)
    return in_turn


async def admit() -> ResponseReturnValue | None:
    """Runs before each route: the plugin's switch, the login, membership and the form's token."""
    visit = current_visit()
    if request.endpoint is None:
        return None
    if not _is_on(request.endpoint):
        abort(404, _("This part of the site is switched off on this server."))
    view = current_app.view_functions[request.endpoint]
    if view in _shared_views and request.method in ("GET", "HEAD") and await _is_of_the_public():
        await treat_as_public()
    elif view not in _public_views:
        if visit.user_id is None:
            if request.method not in ("GET", "HEAD") or wants_json():
                abort(401)
            # Only a script can read an address's #fragment, which Discord's page would drop.
            if "text/html" in request.accept_mimetypes.values():
                return render("webui/to_login.html")
            return redirect(login_path())
        await require_admission()
    await check_csrf()
    return None


async def _is_of_the_public() -> bool:
    """Anyone can make a Discord account, so a login from outside the server shows no more."""
    visit = current_visit()
    if visit.user_id is None or _is_known_member() or not await _has_public_view():
        return visit.is_public
    try:
        return (session.get("role") if _is_fresh() else await _ask_discord()) is None
    except Exception as error:
        if outage(error):
            return True
        raise


def _is_fresh() -> bool:
    return bool(time.time() - session.get("checked_at", 0) < MEMBERSHIP_SECONDS)


def _is_known_member() -> bool:
    return _is_fresh() and session.get("role") is not None


async def _has_public_view() -> bool:
    """Whether outsiders who log in get the public's pages. One hidden name is reason enough."""
    guild_id = current_visit().guild.id
    settings = await guild_settings(guild_id, Settings)
    return settings.public or (not settings.members_only and bool(await hidden_names(guild_id)))


async def require_admission() -> None:
    if _is_known_member():
        return
    settings = await guild_settings(current_visit().guild.id, Settings)
    if (settings.members_only or await _has_public_view()) and await _ask_discord() is None:
        abort(403, _("This site is open only to members of its Discord server."))


async def current_actor() -> Actor:
    """The visitor with the rights that they hold in Discord right now. Use it for each change."""
    if current_visit().user_id is None:
        abort(401)
    actor = await _ask_discord()
    if actor is None:
        abort(403, _("Only members of the Discord server can do this."))
    if actor.timed_out and request.method not in ("GET", "HEAD"):
        abort(403, _("You are timed out on the Discord server, so for now you can only read."))
    return replace(actor, seen=(await request.form).get("seen"))


async def _ask_discord() -> Actor | None:
    visit = current_visit()
    assert visit.user_id
    # These requests spend the bot's own allowance at Discord.
    await throttle("discord", times=60, seconds=60)
    actor = await fetch_actor(visit.guild.id, visit.user_id)
    note_rights(actor)
    return actor


def note_rights(actor: Actor | None) -> None:
    """Remembers the visitor's role for choosing what to show. It never permits a change."""
    session.update(role=int(actor.role) if actor else None, checked_at=int(time.time()))


def serves(path: str) -> bool:
    """Whether a plugin that is on has a page at this path; for the public, a `shareable` one."""
    visit = current_visit()
    known = visit.served
    if path not in known:
        try:
            endpoint = current_app.url_map.bind("").match(path, "GET")[0]
            is_open = not visit.is_public or current_app.view_functions[endpoint] in _shared_views
            known[path] = is_open and _is_on(endpoint)
        except HTTPException:
            known[path] = False
    return known[path]


def owner_of(endpoint: str) -> str:
    """The plugin that a route belongs to."""
    return str(current_app.extensions["owners"].get(endpoint.partition(".")[0], "webui"))


def _is_on(endpoint: str) -> bool:
    return {owner_of(endpoint), "webui"} <= current_visit().enabled


def wants_json() -> bool:
    return request.path.startswith("/api/") or request.accept_mimetypes.best == "application/json"


def this_page() -> str:
    return request.full_path.removesuffix("?")


def login_path() -> str:
    back = request.method == "GET" and request.path != "/" and request.blueprint != "login"
    return f"/login?{urlencode({'next': this_page()})}" if back else "/login"
