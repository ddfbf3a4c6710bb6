"""Logging in through Discord's OAuth2."""

import logging
import secrets
from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode, urlsplit

from quart import Blueprint, abort, redirect, request, session
from quart.typing import ResponseReturnValue
from quart_auth import AuthUser, current_user, login_user

from civbot import Translator, choose_language, plugin_config, unless_disk_is_full
from civbot.discord import avatar_url, client, fetch_actor
from civbot_webui.access import note_rights, public
from civbot_webui.address import discord_api, local_path, origin_of
from civbot_webui.limits import throttle
from civbot_webui.oauth import CALLBACK, exchange_code, profile
from civbot_webui.rendering import notify
from civbot_webui.sessions import begin_session, end_all_sessions, end_session
from civbot_webui.settings import Config
from civbot_webui.visits import clear_cookies, current_visit

_ = Translator(__name__)
log = logging.getLogger(__name__)
routes = Blueprint("login", __name__)

# Logins that one browser may have under way, each in a tab of its own.
MAX_PENDING = 3


@routes.get("/login")
@public
async def start() -> ResponseReturnValue:
    config = plugin_config(Config)
    target = local_path(request.args.get("next"))
    if not config.client_secret:
        abort(503, _("Login is not set up: the owner has to set plugins.webui.client_secret."))
    if request.host != urlsplit(config.origin).netloc and "moved" not in request.args:
        # The state's cookie must belong to the host to which Discord sends the visitor back.
        return redirect(f"{config.origin}/login?{urlencode({'next': target, 'moved': 1})}")
    await throttle("login", times=30, seconds=60)
    state = secrets.token_urlsafe(24)
    session["logins"] = [*session.get("logins", []), (state, target)][-MAX_PENDING:]
    query = {
        "client_id": await _client_id(),
        "response_type": "code",
        "scope": "identify",
        "redirect_uri": config.origin + CALLBACK,
        "state": state,
        "prompt": "none",  # Discord asks for consent only the first time
    }
    return redirect(f"{origin_of(discord_api())}/oauth2/authorize?{urlencode(query)}")


@routes.get(CALLBACK)
@public
async def finish() -> ResponseReturnValue:
    await throttle("callback", times=30, seconds=60)
    pending = dict(session.get("logins", []))
    target = pending.pop(request.args.get("state"), None)
    if target is None:
        abort(401, _("This login was not started in this browser, or has been used. Try again."))
    session["logins"] = list(pending.items())
    if "code" not in request.args:
        notify(_("The login was cancelled."), "warning")
        return redirect("/")
    user = await _user_behind(request.args["code"])
    user_id = int(user["id"])
    note_rights(await fetch_actor(current_visit().guild.id, user_id))
    session.permanent = True
    session.update(name=user.get("global_name") or user["username"], picture=avatar_url(user))
    session["csrf"] = secrets.token_hex(16)
    if language := session.pop("language", None):
        with unless_disk_is_full():
            await choose_language(user_id, language)
    if current_user.auth_id:
        await end_session(current_user.auth_id)
    login_user(AuthUser(await begin_session(user_id)), remember=True)
    return redirect(target)


@routes.post("/logout")
@public
async def logout() -> ResponseReturnValue:
    if current_user.auth_id:
        await end_session(current_user.auth_id)
    clear_cookies()
    return redirect("/", 303)


@routes.post("/logout/everywhere")
@public
async def logout_everywhere() -> ResponseReturnValue:
    await end_all_sessions(current_visit().user_id or abort(401))
    clear_cookies()
    notify(_("You are logged out on all devices."))
    return redirect("/", 303)


async def _client_id() -> str:
    # A process that serves only the site has no gateway to learn it from.
    return str(await client().fetch_application_id())


async def _user_behind(code: str) -> dict[str, Any]:
    """Exchanges the code for the user's profile. The access token is not kept."""
    status, body = await exchange_code(await _client_id(), code)
    if status == HTTPStatus.UNAUTHORIZED:
        abort(503, _("Discord refused the site's plugins.webui.client_secret. Tell the owner."))
    if status == HTTPStatus.OK:
        status, body = await profile(body["access_token"])
    if status != HTTPStatus.OK:
        log.warning("Discord refused a login with status %d", status)
        abort(401, _("Discord did not confirm this login. Try again."))
    return body
