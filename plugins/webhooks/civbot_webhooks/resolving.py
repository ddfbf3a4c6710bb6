"""Looks receivers' names up in threads of its own.

A look-up cannot be cancelled, and asyncio's few threads also find Discord and draw pictures.
"""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from socket import getaddrinfo

from aiohttp.abc import AbstractResolver, ResolveResult

_threads = ThreadPoolExecutor(100, "webhooks")  # each starts only when all the others are busy


class Resolver(AbstractResolver):
    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        asked = _threads.submit(getaddrinfo, host, port, family, socket.SOCK_STREAM)
        return [
            ResolveResult(
                hostname=host,
                host=str(address[0]),
                port=port,
                family=kind,
                proto=protocol,
                flags=socket.AI_NUMERICHOST,
            )
            for kind, _type, protocol, _name, address in await asyncio.wrap_future(asked)
        ]

    async def close(self) -> None:
        pass
