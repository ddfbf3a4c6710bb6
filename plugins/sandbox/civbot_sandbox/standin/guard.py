"""Refuses requests from other computers and sites, since anybody can log in as anybody."""

import re
from collections.abc import Iterable
from typing import Protocol

LOOPBACK = r"(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?"
PROXY_HEADERS = {"forwarded", "via", "x-real-ip", "cf-connecting-ip", "true-client-ip"}


class Headers(Protocol):
    def items(self) -> Iterable[tuple[str, str]]: ...


def foreign_request(headers: Headers) -> str | None:
    """Why a request with these headers must be refused, or None if it is local."""
    fields = [(name.lower(), value.lower()) for name, value in headers.items()]
    if not any(name == "host" for name, _ in fields):
        return "The sandbox needs a Host header."
    for name, value in fields:
        if name in PROXY_HEADERS or name.startswith("x-forwarded-"):
            return "The sandbox does not answer through a proxy or a tunnel."
        if name == "host" and not re.fullmatch(LOOPBACK, value):
            return "The sandbox answers only at 127.0.0.1 and localhost."
        if name == "origin" and not re.fullmatch(f"http://{LOOPBACK}", value):
            return "The sandbox does not answer pages of other sites."
    return None
