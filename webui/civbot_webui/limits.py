"""How often a visitor may do something."""

import hmac
import math
from datetime import UTC, datetime, timedelta

from quart import current_app, request
from werkzeug.exceptions import TooManyRequests

from civbot import unless_disk_is_full
from civbot_webui.models import Attempt
from civbot_webui.visits import current_visit

# While the disk is full, each process counts for itself.
_unstored: list[Attempt] = []


async def throttle(action: str, *, times: int, seconds: float) -> None:
    """Answers 429 once this user, or a guest's address, has done this too often."""
    now = datetime.now(UTC)
    who = current_visit().user_id or (request.scope.get("client") or [""])[0]
    secret = str(current_app.secret_key).encode()
    key = hmac.new(secret, f"{action}:{who}".encode(), "sha256").hexdigest()
    attempt = Attempt(key=key, expires_at=now + timedelta(seconds=seconds))
    _unstored[:] = [each for each in _unstored if each.expires_at > now]
    # Reading first keeps a flood from writing; reading again catches another process's attempts.
    if len(earlier := await _recent(key, now)) < times:
        if not await _store(attempt, now) or len(earlier := await _recent(key, now)) <= times:
            return
        await attempt.delete()
    raise TooManyRequests(retry_after=math.ceil((min(earlier) - now).total_seconds()))


async def _recent(key: str, now: datetime) -> list[datetime]:
    stored = await Attempt.filter(key=key, expires_at__gt=now)
    return [each.expires_at for each in (*stored, *_unstored) if each.key == key]


async def _store(attempt: Attempt, now: datetime) -> bool:
    with unless_disk_is_full():
        await Attempt.filter(expires_at__lte=now).delete()
        await attempt.save()
        return True
    _unstored.append(attempt)
    return False
