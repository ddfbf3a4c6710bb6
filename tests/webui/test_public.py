"""What people outside the server get, once an admin has made the site public."""

import asyncio
import re
from html import unescape
from io import BytesIO

import pytest
from markupsafe import Markup
from PIL import Image

from civbot import merge_members, plugin_config
from civbot_game import NATIONS, Note, nation
from civbot_ratings import Season
from civbot_sandbox.testing import visitor
from civbot_webui import Block, Config, Filter, guests
from tests.evening import closed
from tests.privacy.traces import exported, forget
from tests.webui.leaks import UNLIMITED, plant_secrets, search_for_leaks
from tests.webui.visiting import plant

OPEN = {
    "/",
    "/api/v1/games",
    "/api/v1/games/<int:number>",
    "/api/v1/leaderboard",
    "/api/v1/nations",
    "/api/v1/openapi.json",
    "/api/v1/players/<int:player_id>",
    "/api/v1/players/<int:player_id>/ratings",
    "/api/v1/seasons",
    "/games",
    "/games/players",
    "/games/<int:number>",
    "/games/<int:number>/preview.png",
    "/games/<int:number>/version",
    "/healthz",
    "/leaderboard",
    "/leaderboard/preview.png",
    "/leaderboard/rows",
    "/nations",
    "/nations/<key>",
    "/nations/<key>.png",
    "/players/<int:public_id>",
    "/players/<int:public_id>/card",
    "/players/<int:public_id>/preview.png",
}


@pytest.fixture
def civbot_config():
    return UNLIMITED


@pytest.fixture
async def winner(league):
    """The member who won the one game of a public league."""
    await league.set("webui.public", "yes")
    await closed(league, 3)
    return (await league.actor(league.players[0])).member


def meta(page, name):
    return unescape(re.search(rf'property="og:{name}" content="([^"]*)"', page.html)[1])


async def picture_of(site, path):
    address = meta(await site.get(path), "image")
    assert address.startswith(site.site)
    async with site.http.get(address) as answer:
        return await answer.read()


@pytest.mark.slow
async def test_no_route_gives_a_guest_an_id_a_hidden_name_or_a_secret(league):
    secrets = await plant_secrets(league)
    async with visitor(league) as guest, visitor(league, league.admin) as admin:
        assert await search_for_leaks(guest, secrets) == ({"/", "/healthz"}, {})
        await league.set("webui.public", "yes")
        # A member comes first: what the site keeps from that visit must not reach the guest.
        seen = []
        for path in ("/", "/leaderboard", "/nations", "/lobbies", "/games/players?name=o"):
            seen += secrets.found_in(path, await admin.get(path))
        assert {"Bashful", "Onlooker", "turn 77", "/avatars/", "A lobby's name"} <= set(seen)
        async with visitor(league, league.players[1]) as picker:
            path = f"/games/{secrets.blind_game}"
            assert str(nation(secrets.blind_pick).name) in (await picker.get(path)).text
        searches = [f"/games{to}?name={part}" for to in ("", "/players") for part in "ohм@"]
        answered, leaks = await search_for_leaks(guest, secrets, searches)
        assert leaks == {}
        assert answered == OPEN
        assert "Bashful" in (await admin.get("/leaderboard")).text


async def test_a_guest_reads_a_game_and_is_asked_to_log_in_for_the_rest(league, winner):
    async with visitor(league) as site:
        page = await site.get("/games/1")
        assert winner.name in page.text and "Rating changes" in page.text
        assert "Journal" not in page.text and 'href="/career"' not in page.html
        assert (await site.get("/career", allow_redirects=False)).status == 302
        assert (await site.get("/games?mine=1")).status == 401
        assert (await site.post("/games/1/confirm")).status == 401
        await league.set("webui.public", "no")
        assert (await site.get("/games/1", allow_redirects=False)).status == 302


async def test_another_plugins_parts_are_closed_until_they_say_otherwise(league, winner):
    def parts(word, public):
        async def draw(_game):
            return Markup(f"{word} block")

        async def notes(games):
            return [Note(games[0].id, word, f"{word} note", **public)]

        async def filters():
            return [Filter(word, f"{word} filter", {}, lambda games, _key: games, **public)]

        plant("page_blocks", lambda: [Block("game.side", draw, **public)])
        plant("game_notes", notes)
        plant("list_filters", filters)

    parts("plain", {})
    parts("open", {"public": True})
    for person, expected in ((league.admin, {"plain", "open"}), (None, {"open"})):
        async with visitor(league, person) as site:
            text = (await site.get("/games/1")).text + (await site.get("/games")).text
        for part in ("block", "note", "filter"):
            assert set(re.findall(rf"(plain|open) {part}", text)) == expected


async def test_a_login_from_outside_the_server_shows_no_more(league, winner):
    await league.players[0].command("privacy hide")
    outsider = league.players[5]
    async with visitor(league, outsider) as site:
        assert winner.name in (await site.get("/games/1")).text
        await outsider.leave()
        await league.wait(minutes=6)
        page = await site.get("/games/1")
        assert f"Incognito {winner.id}" in page.text and winner.name not in page.html
        for path in ("/lobbies", "/search?q=a"):
            assert (await site.get(path)).status == 403


async def test_a_members_link_to_a_profile_works_unless_the_name_is_hidden(league, winner):
    async with visitor(league) as site:
        page = await site.get(f"/players/{winner.user_id}?season=1")
        assert page.url == f"{league.site}/players/{winner.id}?season=1"
        await league.players[0].command("privacy hide")
        for path in (f"/players/{winner.user_id}", f"/games?player={winner.user_id}"):
            assert (await site.get(path)).status == 404
        assert (await site.get(f"/games/players?name={winner.name}")).html.strip() == "[]"
    async with visitor(league, league.admin) as site:
        assert winner.name in (await site.get(f"/players/{winner.id}")).text


async def test_previews_describe_the_page_and_follow_a_hidden_name(league, winner):
    paths = ("/games/1", f"/players/{winner.id}", "/leaderboard")
    async with visitor(league) as site:
        before = [await picture_of(site, path) for path in paths]
        assert {Image.open(BytesIO(each)).size for each in before} == {(1200, 630)}
        game = await site.get("/games/1")
        assert meta(game, "title") == "Game #1"
        assert meta(game, "description").startswith(f"FFA · Vanilla · Science — {winner.name}, ")
        await league.players[0].command("privacy hide")
        assert meta(await site.get("/games/1"), "image") != meta(game, "image")
        hidden = [await picture_of(site, path) for path in paths]
        assert not set(hidden) & set(before)
        league.players[0].name = "Another name"
        await league.actor(league.players[0])
        assert [await picture_of(site, path) for path in paths] == hidden


async def test_a_preview_speaks_the_servers_language(league, winner):
    await league.set("core.language", "uk")
    async with visitor(league, language="") as site:
        assert meta(await site.get("/games/1"), "title") == "Гра №1"


async def test_a_name_is_hidden_on_the_site_and_follows_its_owner(league, winner):
    old, new = league.players[0], league.players[7]

    async def is_hidden(person):
        return (await exported(person))["servers"][0]["data"]["webui"]["name_hidden"]

    async with visitor(league, old) as site:
        assert "Show my name" in (await site.post("/privacy/name", {"hidden": "true"})).text
    heir = (await league.actor(new)).member
    assert not await is_hidden(new)
    await merge_members(await league.actor(league.admin), winner.id, heir.id)
    assert await is_hidden(new)
    await new.command("privacy show")
    assert not await is_hidden(new)
    await new.command("privacy hide")
    await forget(new)
    async with visitor(league) as site:
        assert "Incognito" not in (await site.get("/games/1")).text


@pytest.mark.slow
async def test_the_public_cannot_start_the_replay_for_an_all_time_table(league, winner):
    async with visitor(league) as guest, visitor(league, league.admin) as admin:
        assert (await guest.get(f"/players/{winner.id}?season=all")).status == 200
        assert "once a member" in (await guest.get("/leaderboard?season=all")).text
        await admin.get("/leaderboard?season=all")
        assert winner.name in (await guest.get("/leaderboard?season=all")).text


async def test_the_public_cannot_open_a_ladders_first_season(league, winner):
    async with visitor(league) as guest, visitor(league, league.admin) as admin:
        assert (await guest.get(f"/players/{winner.id}?ladder=teams")).status == 200
        for path in ("/leaderboard", "/leaderboard/preview.png", "/api/v1/leaderboard"):
            assert (await guest.get(f"{path}?ladder=teams")).status == 404
        assert not await Season.exists(ladder="teams")
        await admin.get("/leaderboard?ladder=teams")
        assert (await guest.get("/leaderboard?ladder=teams")).status == 200


async def test_a_tables_order_says_nothing_of_a_hidden_name(league, winner):
    loser = league.players[1]  # level with the other one
    await loser.command("privacy hide")
    orders = []
    async with visitor(league) as site:
        for loser.name in ("AAA", "яяя"):
            await league.actor(loser)
            orders.append(re.findall(r"/players/(\d+)", (await site.get("/leaderboard")).html))
    assert len(set(orders[0])) == 3 and orders[0] == orders[1]


async def test_a_name_stays_hidden_from_outsiders_who_log_in_to_a_closed_league(league, winner):
    await league.set("webui.public", "no")
    outsider = league.players[5]
    async with visitor(league, outsider) as site:
        await outsider.leave()
        await league.wait(minutes=6)
        assert winner.name in (await site.get("/games/1")).text
        await league.players[0].command("privacy hide")
        for path in ("/", "/games/1"):
            page = await site.get(path)
            assert f"Incognito {winner.id}" in page.text and winner.name not in page.html
        assert (await site.get("/search?q=o")).status == 403
        assert (await site.get("/api/v1/games")).status == 401
        await league.set("webui.members_only", "yes")
        assert (await site.get("/games/1")).status == 403
    async with visitor(league, league.players[1]) as site:
        assert winner.name in (await site.get("/games/1")).text


async def test_a_pages_emblems_use_up_nothing_of_a_guests_limit(league, winner):
    plugin_config(Config).public_requests_per_minute = 1
    async with visitor(league) as site:
        pictures = (site.get(f"/nations/{key}.png") for key in [*NATIONS][:3])
        assert {each.status for each in await asyncio.gather(*pictures)} == {200}
        assert (await site.get("/nations")).status == 200


async def test_guests_are_limited_and_members_are_not(league, winner):
    plugin_config(Config).public_requests_per_minute = 3
    async with visitor(league) as guest, visitor(league, league.admin) as admin:
        with league.frozen_clock():
            assert (await guest.get("/games?page=51")).status == 401
            assert (await guest.get("/games?player=1&player=2&player=3")).status == 400
            assert (await guest.get("/games")).status == 200
            refused = await guest.get("/games")
            assert refused.status == 429 and 0 < int(refused.headers["Retry-After"]) <= 60
            assert {(await admin.get("/games?page=51")).status for _ in range(4)} == {200}
            await league.wait(minutes=1)
            assert (await guest.get("/games")).status == 200


async def test_a_crowd_is_served_in_turn_and_holds_up_no_member(league, winner, monkeypatch):
    monkeypatch.setattr(guests, "MOST_WAITING", 2)
    go, drawing = asyncio.Event(), []

    async def slow(_game):
        drawing.append(1)
        await go.wait()

    plant("page_blocks", lambda: [Block("game.side", slow, public=True)])
    async with visitor(league) as guest, visitor(league, league.admin) as admin:
        asked = [asyncio.create_task(guest.get("/games/1")) for _ in range(3)]
        assert (await next(asyncio.as_completed(asked))).status == 503
        assert (await admin.get("/games")).status == 200
        await league.until(lambda: drawing)
        assert len(drawing) == 1
        go.set()
        assert sorted(page.status for page in await asyncio.gather(*asked)) == [200, 200, 503]


def test_one_subscribers_addresses_count_as_one():
    assert guests.network_of("2001:db8::1") == guests.network_of("2001:db8::f:2")
    assert guests.network_of("2001:db8::1") != guests.network_of("2001:db8:0:1::1")
    assert guests.network_of("::ffff:192.0.2.1") == guests.network_of("192.0.2.1") == "192.0.2.1"
