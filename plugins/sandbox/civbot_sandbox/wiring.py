"""Points a configuration at the stand-in."""

from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from civbot import Config, parse_section
from civbot_sandbox.standin import StandIn

# Browsers share cookies between ports, so the real site's cookie must not be overwritten.
COOKIE_NAME = "civbot_sandbox"


def config_for(
    discord: StandIn,
    data_dir: Path,
    guild_id: int,
    site_port: int,
    overrides: dict[str, Any] | None = None,
) -> Config:
    """A configuration in which nothing leads to the real Discord, database or site."""
    values = dict(overrides or {})
    values["data_dir"] = data_dir
    values["discord"] = values.get("discord", {}) | {
        "token": discord.token,
        "api_base": discord.api_base,
        "cdn_base": discord.cdn_base,
    }
    plugins = values["plugins"] = dict(values.get("plugins", {}))
    if is_installed("webui"):
        plugins["webui"] = plugins.get("webui", {}) | {
            "host": "127.0.0.1",
            "port": site_port,
            "public_url": f"http://127.0.0.1:{site_port}",
            "guild": guild_id,
            "client_secret": discord.client_secret,
            "cookie_name": COOKIE_NAME,
        }
    if is_installed("operations"):  # an invented league must not rotate the real one's backups
        own = plugins.get("operations", {})
        plugins["operations"] = {"daily_backups": 0} | own | {"backup_folder": None}
    return parse_section(Config, values)


def is_installed(plugin: str) -> bool:
    return plugin in entry_points(group="civbot").names
