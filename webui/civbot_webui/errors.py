"""What a visitor sees when a request cannot be served."""

import logging
from urllib.parse import urlsplit

from quart import Quart, Response, jsonify, redirect, request
from quart.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from civbot import Refusal, Text, Translator, outage, plugin_config
from civbot_webui.access import wants_json
from civbot_webui.address import local_path
from civbot_webui.rendering import notify, render
from civbot_webui.settings import Config

_ = Translator(__name__)
log = logging.getLogger(__name__)

_WORDING = {
    400: (_("That did not work"), _("The site could not understand this request.")),
    401: (_("Please log in"), _("You have to log in with Discord first.")),
    403: (_("No access"), _("You may not open this page.")),
    404: (_("Page not found"), _("There is nothing at this address.")),
    413: (_("The file is too large"), None),
    429: (_("Too many attempts"), _("Wait a little and try again.")),
    500: (_("Something went wrong"), _("The fault is ours, and it is logged. Try again later.")),
    503: (_("Unavailable for now"), _("Try again later.")),
}


def handle_errors(app: Quart) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(Exception, _failed)


def _answer(status: int, reason: object) -> tuple[Response | str, int]:
    title, usual = _WORDING.get(status, _WORDING[400 if status < 500 else 500])
    limit = _("The site accepts up to {size} MB.", size=plugin_config(Config).max_upload_mb)
    text = reason if isinstance(reason, Text) else usual or limit
    if wants_json():
        return jsonify(error=str(text)), status
    return render("webui/error.html", status=status, title=title, text=text), status


async def _http_error(error: HTTPException) -> ResponseReturnValue:
    body, status = _answer(error.code or 500, error.description)
    kept = ("Allow", "Retry-After", "WWW-Authenticate")
    return body, status, {name: value for name, value in error.get_headers() if name in kept}


async def _refused(refusal: Refusal) -> ResponseReturnValue:
    if request.method == "GET" or wants_json():
        return _answer(400, refusal.reason)
    notify(refusal.reason, "bad")
    came_from = urlsplit(request.referrer or "")._replace(scheme="", netloc="").geturl()
    return redirect(local_path(came_from), 303)


async def _failed(error: Exception) -> ResponseReturnValue:
    if reason := outage(error):
        log.warning("%s %s failed: %r", request.method, request.path, error)
        return _answer(503, reason)
    log.error("%s %s failed", request.method, request.path, exc_info=error)
    return _answer(500, None)
