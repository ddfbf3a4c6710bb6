"""pytest fixtures that run the whole bot against the stand-in.

Put `pytest_plugins = ["civbot_sandbox.testing"]` in the top `conftest.py`.
"""

from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import pytest
import pytest_asyncio

from civbot_sandbox.standin import StandIn
from civbot_sandbox.testing.league import League
from civbot_sandbox.testing.visiting import Page, Visitor, visitor

__all__ = [
    "League",
    "Page",
    "Visitor",
    "civbot_config",
    "database_url",
    "discord_schema",
    "league",
    "visitor",
]


@pytest.fixture
def discord_schema() -> Path | None:
    """Override it with Discord's OpenAPI file to have each request body checked against it."""
    return None


@pytest.fixture
def database_url() -> str:
    """Override it with an empty database's address; the default is a new SQLite file."""
    return ""


@pytest.fixture
def civbot_config() -> dict[str, Any]:
    """Override it with keys of `config.toml`."""
    return {}


@pytest_asyncio.fixture
async def league(
    tmp_path: Path, discord_schema: Path | None, database_url: str, civbot_config: dict[str, Any]
) -> AsyncIterator[League]:
    """A running bot in a server with one channel, an admin, a moderator and twelve players.

    The test fails if the bot logs an error or sends Discord something invalid.
    """
    discord = StandIn(schema=discord_schema)
    async with League(discord, tmp_path / "data", civbot_config, database_url) as league:
        yield league
    assert not league.discord.violations, league.discord.violations
    assert not league.errors, [record.getMessage() for record in league.errors]
