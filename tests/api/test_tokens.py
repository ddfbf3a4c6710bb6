"""Who may read the API."""

import re

from civbot import ensure_guild, entry_text, plugin_config, server_journal
from civbot_api.actions import make_token
from civbot_api.models import Token
from civbot_sandbox.testing import visitor
from civbot_webui import Config
from tests.api.reading import read
from tests.evening import closed


def bearing(secret):
    return {"headers": {"Authorization": f"Bearer {secret}"}}


async def test_a_token_opens_a_closed_league_until_it_is_revoked(league):
    await closed(league, 2)
    await league.players[0].command("privacy hide")
    async with visitor(league, league.admin) as admin, visitor(league) as program:
        for site in (admin, program):
            assert "not public" in (await read(site, "games", 401))["error"]
        assert (await program.get("/api/v1/openapi.json")).headers["WWW-Authenticate"] == "Bearer"
        made = await admin.post("/api-tokens", {"name": "Stream overlay"})
        assert made.headers["Cache-Control"] == "no-store"
        secret = re.search(r'value="(civbot_[\w-]+)"', made.html)[1]
        assert secret not in (await admin.get("/api-tokens")).html
        assert secret not in str(await Token.all().values())

        game = await read(program, "games/1", **bearing(secret))
        assert game["host"]["name"].startswith("Incognito")
        page = await program.get("/games/1", allow_redirects=False, **bearing(secret))
        assert page.status == 302

        revoke = f"/api-tokens/{(await Token.get()).id}/revoke"
        await admin.post(revoke)
        assert "already revoked" in (await admin.post(revoke)).text
        assert "revoked" in (await read(program, "games", 401, **bearing(secret)))["error"]
        await league.set("webui.public", "yes")
        await read(program, "games", 401, **bearing(secret))
        await read(program, "games")
    told = [str(entry_text(entry)) for entry in await server_journal(league.guild.id)]
    assert {"API token made: Stream overlay", "API token revoked: Stream overlay"} <= set(told)


async def test_only_admins_make_tokens_and_each_has_its_own_name(league):
    async with visitor(league, league.moderator) as site:
        assert (await site.get("/api-tokens")).status == 403
        assert (await site.post("/api-tokens", {"name": "Mine"})).status == 403
    async with visitor(league, league.admin) as site:
        await site.get("/api-tokens")
        await site.post("/api-tokens", {"name": "Bot"})
        assert "already a token" in (await site.post("/api-tokens", {"name": " Bot "})).text
        for name in ("", "x" * 61, "a\0b"):
            assert "needs a name" in (await site.post("/api-tokens", {"name": name})).text
    assert await Token.all().count() == 1


async def test_another_servers_token_opens_nothing(league):
    secret = await make_token(await league.actor(league.admin), "Elsewhere")
    other = await ensure_guild(league.guild.id + 1)
    await Token.all().update(guild_id=other.id)
    async with visitor(league) as site:
        await read(site, "games", 401, **bearing(secret))


async def test_a_token_has_its_own_allowance(league):
    secret = await make_token(await league.actor(league.admin), "Bot")
    plugin_config(Config).public_requests_per_minute = 2
    async with visitor(league) as site:
        with league.frozen_clock():
            for status in (401, 401, 429):
                await read(site, "games", status, **bearing("a guess"))
            for status in (200, 200, 429):
                await read(site, "games", status, **bearing(secret))
