"""The site while Discord is down."""

import pytest

from civbot.discord import rights
from civbot_sandbox.testing import visitor
from civbot_sandbox.testing.visiting import login_link
from tests.evening import started


def is_the_outage_page(page):
    return page.status == 503 and "Discord is not answering" in page.text


@pytest.mark.parametrize("status", [503, 0])
async def test_pages_open_and_what_needs_discord_says_so(league, status):
    await started(league, 2)
    async with visitor(league, league.admin) as admin, visitor(league) as guest:
        link = login_link(await guest.get("/login"), league.players[0])
        async with league.discord.faults.outage(status=status, resume=True):
            for path in ("/", "/games", "/games/1"):
                assert (await admin.get(path)).status == 200
            assert is_the_outage_page(await admin.get("/settings"))
            assert is_the_outage_page(await guest.get(link))
        assert (await admin.get("/settings")).status == 200
        assert "Log out" in (await guest.log_in(league.players[0])).text


async def test_a_visitor_does_not_wait_long_for_a_slow_discord(league, monkeypatch):
    async with visitor(league, league.admin) as admin:
        monkeypatch.setattr(rights, "TIMEOUT_SECONDS", 0.05)
        league.discord.faults.delay("GET /guilds/*", seconds=60)
        assert is_the_outage_page(await admin.get("/settings"))
