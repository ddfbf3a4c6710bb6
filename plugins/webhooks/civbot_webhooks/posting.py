"""One signed request to a receiver."""

import hmac
import secrets
import socket
import time
from base64 import b64decode, b64encode
from dataclasses import dataclass
from datetime import UTC, datetime

import aiohttp
from yarl import URL

from civbot_webhooks.addresses import is_exempt, is_public
from civbot_webhooks.models import Outcome, Webhook
from civbot_webhooks.resolving import Resolver

TIMEOUT_SECONDS = 15.0
SECRET_PREFIX = "whsec_"


@dataclass(frozen=True)
class Answer:
    outcome: Outcome
    status: int | None = None
    retry_after: int = 0  # seconds


def new_secret() -> str:
    return SECRET_PREFIX + b64encode(secrets.token_bytes(32)).decode()


def _headers(webhook: Webhook, key: str, body: bytes) -> dict[str, str]:
    now, keys = int(time.time()), [webhook.secret]
    if webhook.old_secret_until and webhook.old_secret_until > datetime.now(UTC):
        keys.append(webhook.old_secret)
    signed = f"{key}.{now}.".encode() + body
    digests = (
        hmac.digest(b64decode(k.removeprefix(SECRET_PREFIX)), signed, "sha256") for k in keys
    )
    return {
        "Content-Type": "application/json",
        "User-Agent": "CivBot",
        "webhook-id": key,
        "webhook-timestamp": str(now),
        "webhook-signature": " ".join(f"v1,{b64encode(each).decode()}" for each in digests),
    }


class _PublicSockets:
    """Judges the very address that is dialled, so a name cannot lead elsewhere after a check."""

    def __init__(self) -> None:
        self.made = self.refused = 0

    def __call__(self, target: aiohttp.AddrInfoType) -> socket.socket:
        family, kind, protocol, _name, address = target
        if not is_public(str(address[0])):
            self.refused += 1
            raise OSError("not a public address")
        self.made += 1
        return socket.socket(family, kind, protocol)


async def post(webhook: Webhook, key: str, body: bytes) -> Answer:
    """Follows no redirect, uses no proxy, and reads nothing of the answer's body."""
    url, sockets = URL(webhook.address), _PublicSockets()
    exempt = is_exempt(url)
    if url.scheme != "https" and not exempt:  # the operator has taken the permission back
        return Answer(Outcome.FORBIDDEN)
    if (url.host or "").endswith(".invalid"):  # reserved for samples, and never to be looked up
        return Answer(Outcome.NO_HOST)
    connector = aiohttp.TCPConnector(
        resolver=Resolver(), socket_factory=None if exempt else sockets
    )
    timeout, headers = aiohttp.ClientTimeout(TIMEOUT_SECONDS), _headers(webhook, key, body)
    try:
        async with (
            aiohttp.ClientSession(connector=connector, timeout=timeout) as http,
            http.post(url, data=body, headers=headers, allow_redirects=False) as response,
        ):
            wait = response.headers.get("Retry-After", "")
            return Answer(
                Outcome.DELIVERED if 200 <= response.status < 300 else Outcome.REJECTED,
                response.status,
                int(wait[:9]) if wait.isdecimal() else 0,
            )
    except TimeoutError:
        return Answer(Outcome.TIMEOUT)
    except aiohttp.ClientConnectorDNSError:
        return Answer(Outcome.NO_HOST)
    except aiohttp.ClientSSLError:
        return Answer(Outcome.CERTIFICATE)
    except (aiohttp.ClientError, OSError, ValueError):
        is_barred = sockets.refused and not sockets.made
        return Answer(Outcome.FORBIDDEN if is_barred else Outcome.NO_CONNECTION)
