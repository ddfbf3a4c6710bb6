# ruff: noqa: F811
import html
import re
import time

import aiohttp
import pytest
import time_machine
from yarl import URL

from civbot_sandbox.standin import foreign_request
from tests.sandbox.standin_bot import (
    AS_A_BOT,
    world,  # noqa: F401
)

BACK = "http://localhost/callback"


@pytest.fixture
async def http(world):
    async with aiohttp.ClientSession(world.discord.url, headers=AS_A_BOT) as session:
        yield session


async def authorize(world, http, scope="identify guilds.members.read"):
    """Chooses Lyra on the login page, and gives the form that exchanges her code."""
    client = {"client_id": world.discord.client_id, "redirect_uri": BACK}
    query = client | {"response_type": "code", "scope": scope, "state": "a&b"}
    page = await (await http.get("/oauth2/authorize", params=query)).text()
    link = URL(html.unescape(re.search(f'data-member="{world.lyra.id}" href="(.+?)"', page)[1]))
    assert (str(link.with_query(None)), link.query["state"]) == (BACK, "a&b")
    grant = {"grant_type": "authorization_code", "code": link.query["code"]}
    return client | grant | {"client_secret": world.discord.client_secret}


async def bearer(http, form, path="/api/oauth2/token"):
    token = await (await http.post(path, data=form)).json()
    return {"Authorization": f"Bearer {token['access_token']}"}


@pytest.mark.parametrize("path", ["/api/oauth2/token", "/api/v10/oauth2/token"])
async def test_a_member_logs_in_until_the_token_expires(world, http, path):
    form = await authorize(world, http)
    headers = await bearer(http, form, path)
    user = await (await http.get("/api/v10/users/@me", headers=headers)).json()
    assert (user["id"], user["global_name"]) == (str(world.lyra.id), "Lyra")
    member = await http.get(f"/api/v10/users/@me/guilds/{world.guild.id}/member", headers=headers)
    assert (await member.json())["roles"] == [str(world.moderators.id)]
    assert await (await http.post(path, data=form)).json() == {"error": "invalid_grant"}
    with time_machine.travel(time.time() + 8 * 24 * 3600):
        assert (await http.get("/api/v10/users/@me", headers=headers)).status == 401


async def test_a_token_opens_only_its_scopes(world, http):
    headers = await bearer(http, await authorize(world, http, "identify"))
    for path in (f"/users/@me/guilds/{world.guild.id}/member", f"/guilds/{world.guild.id}"):
        assert (await http.get(f"/api/v10{path}", headers=headers)).status == 401


@pytest.mark.parametrize("field", ["client_id", "client_secret", "redirect_uri", "code"])
async def test_an_exchange_with_a_wrong_field_fails(world, http, field):
    form = await authorize(world, http) | {field: "wrong"}
    assert (await http.post("/api/oauth2/token", data=form)).status in (400, 401)


async def test_an_exchange_must_be_form_encoded(world, http):
    assert (await http.post("/api/oauth2/token", json=await authorize(world, http))).status == 400


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "league.example"},
        {"Host": "localhost.league.example"},
        {"Origin": "https://league.example"},
        {"Origin": "null"},
        {"X-Forwarded-For": "127.0.0.1"},
        {"Forwarded": "for=127.0.0.1"},
    ],
)
async def test_foreign_and_forwarded_requests_are_refused(http, headers):
    assert (await http.get("/api/v10/gateway")).status == 200
    assert (await http.get("/api/v10/gateway", headers=headers)).status == 403


def test_the_guard_takes_any_headers():
    assert foreign_request({"host": "localhost:8000", "origin": "http://127.0.0.1:9000"}) is None
    assert "Host" in foreign_request({})


async def test_a_request_without_a_bots_user_agent_is_blocked(world, http):
    form = await authorize(world, http)
    answer = await http.post("/api/oauth2/token", data=form, headers={"User-Agent": "Python/3"})
    assert answer.status == 403
    assert "User-Agent" in world.discord.violations.pop()
