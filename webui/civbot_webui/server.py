"""Runs the site on Hypercorn."""

import asyncio
import logging
import socket
from typing import Any

import hypercorn
from hypercorn.asyncio import serve
from hypercorn.middleware import ProxyFixMiddleware

from civbot import Refusal, Translator, plugin_config
from civbot_webui.application import build_site
from civbot_webui.settings import Config

_ = Translator(__name__)
log = logging.getLogger(__name__)


async def serve_until(stop: asyncio.Event) -> None:
    config = plugin_config(Config)
    site: Any = build_site()
    if config.proxies:
        site = ProxyFixMiddleware(site, trusted_hops=config.proxies)
    options = hypercorn.Config()
    options.bind = [f"fd://{_listener(config).detach()}"]
    options.include_server_header = False
    options.errorlog = logging.getLogger("hypercorn.error")
    options.errorlog.setLevel(logging.WARNING)
    log.info("The site is at %s", config.origin)
    await serve(site, options, shutdown_trigger=stop.wait)


def _listener(config: Config) -> socket.socket:
    family = socket.AF_INET6 if ":" in config.host else socket.AF_INET
    try:
        listener = socket.create_server((config.host, config.port), family=family)
    except OSError as error:
        raise Refusal(
            _(
                "The site cannot listen on {host}, port {port}: {why}. Stop the program that "
                "uses the port, or change plugins.webui.port.",
                host=config.host,
                port=config.port,
                why=(error.strerror or str(error)).partition(" (")[0],
            )
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
