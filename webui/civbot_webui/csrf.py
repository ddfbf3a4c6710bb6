"""Proof that a change was asked for from one of our own pages."""

import hmac
import secrets

from quart import abort, request, session

from civbot import Translator

_ = Translator(__name__)


def csrf_token() -> str:
    """Masked anew each time, so that the size of a compressed page does not reveal it."""
    if "csrf" not in session:
        session["csrf"] = secrets.token_hex(16)
    return _signed(secrets.token_hex(8))


async def check_csrf() -> None:
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return
    token = request.headers.get("X-CSRF-Token") or (await request.form).get("csrf", "")
    salt = token.partition(".")[0]
    if "csrf" not in session or not hmac.compare_digest(token.encode(), _signed(salt).encode()):
        abort(403, _("This form is out of date. Go back, reload the page and try again."))


def _signed(salt: str) -> str:
    return f"{salt}.{hmac.digest(session['csrf'].encode(), salt.encode(), 'sha256').hex()[:32]}"
