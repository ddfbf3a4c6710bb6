import socket

import pytest

from civbot_webhooks import posting
from tests.webhooks.receiving import Receiver


@pytest.fixture
def civbot_config():
    return {"plugins": {"webhooks": {"allowed_hosts": ["allowed.test"]}}}


class LoopbackResolver:
    """Every name is this machine, so that even a broken guard can reach nothing else."""

    async def resolve(self, host, port=0, family=0):
        if host == "unknown.test":
            raise socket.gaierror(socket.EAI_NONAME, "unknown")
        found = {"host": "127.0.0.1", "port": port, "family": socket.AF_INET}
        return [found | {"hostname": host, "proto": 0, "flags": socket.AI_NUMERICHOST}]


@pytest.fixture(autouse=True)
def fake_resolver(monkeypatch):
    monkeypatch.setattr(posting, "ThreadedResolver", LoopbackResolver)


@pytest.fixture
async def receiver():
    async with Receiver() as receiver:
        yield receiver
