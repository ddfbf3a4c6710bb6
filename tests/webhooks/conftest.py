import socket

import pytest

from civbot_webhooks import resolving
from tests.webhooks.receiving import Receiver


@pytest.fixture
def civbot_config():
    return {"plugins": {"webhooks": {"allowed_hosts": ["allowed.test"]}}}


def loopback(host, port, _family, kind):
    """Every name is this machine, so that even a broken guard can reach nothing else."""
    if host == "unknown.test":
        raise socket.gaierror(socket.EAI_NONAME, "unknown")
    return [(socket.AF_INET, kind, 0, "", ("127.0.0.1", port))]


@pytest.fixture(autouse=True)
def fake_resolver(monkeypatch):
    monkeypatch.setattr(resolving, "getaddrinfo", loopback)


@pytest.fixture
async def receiver():
    async with Receiver() as receiver:
        yield receiver
