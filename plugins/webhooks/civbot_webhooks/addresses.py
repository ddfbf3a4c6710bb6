"""Where a webhook may go. Any admin types the address, and the operator's machine calls it."""

import re
from ipaddress import IPv4Address, IPv6Network, ip_address

from pydantic import BaseModel, field_validator
from yarl import URL

from civbot import Refusal, Translator, plugin_config

_ = Translator(__name__)

MAX_LENGTH = 1000

_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")
_NAME = re.compile(r"(?:[a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?")


class Config(BaseModel):
    """The section `[plugins.webhooks]` of `config.toml`."""

    allowed_hosts: list[str] = []

    @field_validator("allowed_hosts", mode="before")
    @classmethod
    def split(cls, hosts: object) -> object:
        """The environment gives one text."""
        return hosts.replace(",", " ").split() if isinstance(hosts, str) else hosts

    @field_validator("allowed_hosts")
    @classmethod
    def are_hosts(cls, hosts: list[str]) -> list[str]:
        if any(re.search("[/?#@]", host) or not _parsed(f"http://{host}") for host in hosts):
            raise ValueError(_("a host with no scheme or path is expected, like stats.lan:8080"))
        return hosts


def is_public(address: str) -> bool:
    """Whether an IP address is one machine's on the open internet."""
    ip = ip_address(address)
    if ip in _NAT64:
        ip = IPv4Address(ip.packed[-4:])
    # Outside the unicast range, IPv6 has more ways to spell an IPv4 address, which count as global.
    return ip.is_global and not ip.is_multicast and (ip.version == 4 or ip in _UNICAST)


def is_exempt(url: URL) -> bool:
    """Whether the operator has allowed this host, on this port or on all."""
    allowed = (URL(f"http://{host}") for host in plugin_config(Config).allowed_hosts)
    return any(
        each.raw_host == url.raw_host and each.explicit_port in (None, url.port) for each in allowed
    )


def checked(typed: str) -> str:
    """Refuses what is plainly unfit. What a name stands for is known only when connecting."""
    typed = typed.strip()
    if not (url := _parsed(typed)) or len(typed) > MAX_LENGTH:
        raise Refusal(_("That is not a web address. One looks like https://example.org/civbot."))
    if not is_exempt(url) and (url.scheme != "https" or _looks_private(url.raw_host or "")):
        raise Refusal(
            _(
                "A webhook needs a public address that starts with https://. Whoever runs the bot "
                "can allow another host."
            )
        )
    return typed


def _parsed(typed: str) -> URL | None:
    if not typed.isprintable() or re.search(r"[\s\\]", typed):
        return None
    try:
        url = URL(typed)
        host = url.raw_host or ""
        if not _NAME.fullmatch(host):
            ip_address(host)
        return url if url.scheme in ("http", "https") and url.port else None
    except ValueError:
        return None


def _looks_private(host: str) -> bool:
    try:
        return not is_public(host)
    except ValueError:
        *domain, top = host.rstrip(".").split(".")
        return not domain or top == "localhost" or top[0].isdigit()
