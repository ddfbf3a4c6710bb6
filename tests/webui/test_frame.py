import asyncio
import json
import socket

import pytest
from pydantic import SecretStr

from civbot import Guild, Refusal, parse_section, plugin_config, user_language
from civbot_sandbox.testing import visitor
from civbot_webui import Block, Config, pages, remembered, site_url
from civbot_webui.address import shown_guild
from civbot_webui.server import serve_until
from tests.evening import started
from tests.webui.visiting import plant


async def test_the_language_is_the_visitors_choice_and_else_the_browsers(league):
    orion = league.players[0]
    async with visitor(league, language="de, uk;q=0.8, en;q=0.5") as site:
        assert "Увійти через Discord" in (await site.get("/")).text
        assert "Log in with" in (await site.post("/preferences", {"language": "en"})).text
        assert "Log out" in (await site.log_in(orion)).text
        assert await user_language(orion.id, "uk") == "en"
        await orion.command("language", language="uk")
        assert "Вийти" in (await site.get("/")).text


async def test_visitors_at_the_same_moment_each_get_their_own_language_and_name(league):
    async with (
        visitor(league, league.players[0], language="uk") as first,
        visitor(league, league.players[1]) as second,
    ):
        found = await asyncio.gather(*(site.get("/games") for site in [first, second] * 10))
    # The layout is webui's, and the page's own words are overview's.
    assert all("Orion Мій профіль" in p.text and "Ігор ще немає" in p.text for p in found[::2])
    assert all("Vega My profile" in p.text and "No games yet" in p.text for p in found[1::2])


async def test_pages_forbid_inline_code_and_are_compressed(league):
    async with visitor(league) as site:
        page = await site.get("/")
        [sheet] = page.links(r".*\.css")
        styles = await site.get(sheet)
        missing = await site.get(sheet.replace("site.css", "webui/%2e%2e/settings.py"))
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert page.headers["Content-Encoding"] == styles.headers["Content-Encoding"] == "gzip"
    assert "immutable" in styles.headers["Cache-Control"]
    assert "Set-Cookie" not in styles.headers
    assert missing.status == 404


@pytest.mark.parametrize("civbot_config", [{"plugins": {"webui": {"max_upload_mb": 1}}}])
async def test_errors_are_pages_in_the_visitors_language(league, monkeypatch):
    monkeypatch.setattr(pages, "collect", None)
    async with visitor(league, league.players[0], language="uk") as site:
        answers = {
            "Сторінку не знайдено": (404, await site.get("/nowhere")),
            "Немає доступу": (403, await site.get("/settings")),
            "файли до 1 МБ": (413, await site.post("/preferences", {"x": "x" * 2**20})),
            "Щось пішло не так": (500, await site.get("/search?q=x")),
        }
        as_json = await site.get("/nowhere", headers={"Accept": "application/json"})
    for text, (status, page) in answers.items():
        assert (page.status, text in page.text, "Вийти" in page.text) == (status, True, True), text
    assert json.loads(as_json.html) == {"error": "За цією адресою нічого немає."}
    assert len(league.errors) == 1
    league.errors.clear()


async def test_a_plugin_that_is_off_loses_its_pages_and_links(league):
    async with visitor(league, league.players[0]) as site:
        await league.switch("game", False)
        assert "switched off" in (await site.get("/games")).text
        front = await site.get("/")
        assert (front.status, front.links("/games|/players/.*")) == (200, [])
        await league.switch("game", True)
        assert (await site.get("/games")).status == 200
        await league.switch("webui", False)
        assert (await site.get("/")).status == 404
        assert (await site.get("/healthz")).status == 200


async def test_only_the_shown_server_gets_links_to_the_site(league):
    assert await site_url(league.guild.id, "/games") == f"{league.site}/games"
    assert await site_url(league.guild.id + 1, "/games") is None
    await league.switch("webui", False)
    assert await site_url(league.guild.id, "/games") is None


@pytest.mark.parametrize("host", ["league", "localhost:8000", "[::1]:8000"])
async def test_cards_go_without_a_link_that_discord_would_refuse(league, host):
    plugin_config(Config).public_url = f"http://{host}"
    table = await started(league, 2)
    assert "In progress" in table.card.text
    assert host not in json.dumps([table.card.embeds, table.card.components])


@pytest.mark.parametrize("is_running", [True, False])
async def test_with_no_server_configured_the_site_keeps_to_the_first(league, is_running):
    async def shown():
        plugin_config(Config).guild = None
        async with visitor(league) as site:
            assert (await site.get("/")).status == 200
        return (await shown_guild()).name

    if not is_running:
        await league.stop()
    league.discord.add_guild("Strangers", 5)
    if not is_running:
        await league.start()
    await league.settle()
    assert await shown() == "Test League"
    await league.guild.remove_bot()  # as when an owner leaves the server of their first try
    assert await shown() == "Strangers"
    await league.guild.invite_bot()
    assert await shown() == "Test League"


async def test_the_site_asks_which_server_to_show_if_the_bot_has_been_in_none_of_several(league):
    plugin_config(Config).guild = None
    await Guild.all().update(present=False, joined_at=None)
    await Guild.create(id=5)
    async with visitor(league) as site:
        page = await site.get("/")
    assert page.status == 503
    assert "plugins.webui.guild" in page.text


async def test_a_wrong_or_missing_client_secret_is_named(league):
    for secret in ("wrong", ""):
        plugin_config(Config).client_secret = SecretStr(secret)
        async with visitor(league) as site:
            page = await (site.log_in(league.players[0]) if secret else site.get("/login"))
        assert page.status == 503
        assert "plugins.webui.client_secret" in page.text


async def test_a_busy_port_stops_the_start_by_name(league):
    await league.stop()
    with socket.create_server(("127.0.0.1", league.site_port)), pytest.raises(Refusal) as refused:
        await serve_until(asyncio.Event())
    assert f"port {league.site_port}: Address already in use." in str(refused.value.reason)


@pytest.mark.parametrize(
    "url",
    ["league.example.org", "https://example.org/civ", "ftp://x", "http://[x", "http://x.org:y"],
)
def test_a_public_url_must_be_an_origin(url):
    with pytest.raises(Refusal) as refused:
        parse_section(Config, {"public_url": url}, "plugins", "webui")
    assert "plugins.webui.public_url" in str(refused.value.reason)


async def test_remembered_work_is_shared_until_the_database_changes(league):
    runs = []

    async def work():
        runs.append(await Guild.all().count())
        return f"[{runs[-1]} servers]"

    plant("page_blocks", lambda: [Block("overview.side", lambda _front: remembered("n", work))])
    async with visitor(league, league.players[0]) as site:
        # PostgreSQL also notices writes to the other databases of its server, so this waits for a
        # lull in the other tests.
        views = 0
        async with asyncio.timeout(200):
            while len(runs) == views:
                assert "[1 servers]" in (await site.get("/")).text
                views += 1
        await Guild.create(id=5)
        assert "[2 servers]" in (await site.get("/")).text
