"""How often a visitor may do something."""

import hmac
import math
from datetime import UTC, datetime, timedelta

from quart import current_app, request
from werkzeug.exceptions import TooManyRequests

from civbot_webui.models import Attempt
from civbot_webui.visits import current_visit


async def throttle(action: str, *, times: int, seconds: float) -> None:
    """Answers 429 once this user, or a guest's address, has done this too often."""
    now = datetime.now(UTC)
    who = current_visit().user_id or (request.scope.get("client") or [""])[0]
    secret = str(current_app.secret_key).encode()
    key = hmac.new(secret, f"{action}:{who}".encode(), "sha256").hexdigest()
    recent = Attempt.filter(key=key, expires_at__gt=now).order_by("expires_at")
    # Reading first keeps a flood from writing; reading again catches another process's attempts.
    if len(earlier := await recent.all()) < times:
        await Attempt.filter(expires_at__lte=now).delete()
        attempt = await Attempt.create(key=key, expires_at=now + timedelta(seconds=seconds))
        if len(earlier := await recent.all()) <= times:
            return
        await attempt.delete()
    raise TooManyRequests(retry_after=math.ceil((earlier[0].expires_at - now).total_seconds()))
