import pytest

from civbot_sandbox.testing import visitor
from civbot_sandbox.testing.visiting import login_link


async def test_a_guest_sees_the_landing_page_and_nothing_of_the_server(league):
    async with visitor(league) as site:
        page = await site.get("/")
    assert page.status == 200
    assert "Log in with Discord" in page.text
    assert "Test League" not in page.html


async def test_a_deep_link_asks_for_login_and_returns_there(league):
    async with visitor(league) as site:
        page = await site.log_in(league.players[0], "/search?q=vega")
    assert page.url == f"{league.site}/search?q=vega"
    assert "Orion" in page.text


async def test_login_never_returns_to_another_site(league):
    elsewhere = ["//localhost/x", "http://localhost/x", "/\\localhost", "/%09/localhost", "x"]
    async with visitor(league) as site:
        for target in elsewhere:
            choice = await site.get(f"/login?next={target}")
            back = await site.get(login_link(choice, league.players[0]), allow_redirects=False)
            assert back.headers["Location"] == "/", target


async def test_a_login_started_in_another_browser_is_refused(league):
    async with visitor(league) as first, visitor(league) as second:
        link = login_link(await first.get("/login"), league.players[0])
        refused = await second.get(link)
        assert refused.status == 401
        assert "not started in this browser" in refused.text
        assert (await first.get(link)).status == 200
        assert (await first.get(link)).status == 401


async def test_cancelling_at_discord_returns_to_the_landing_page(league):
    async with visitor(league) as site:
        [cancel] = (await site.get("/login")).links(".*access_denied.*")
        assert "The login was cancelled." in (await site.get(cancel)).text


async def test_a_login_outlives_a_restart_and_ends_at_logout(league):
    async with visitor(league, league.players[0]) as site:
        await league.restart()
        assert "Log out" in (await site.get("/search")).text
        assert "Log in with Discord" in (await site.post("/logout")).text
        assert (await site.get("/search", allow_redirects=False)).status == 302


async def test_cookies_are_hidden_from_scripts_and_other_sites(league):
    async with visitor(league) as site:
        link = login_link(await site.get("/login"), league.players[0])
        cookies = (await site.get(link, allow_redirects=False)).headers.getall("Set-Cookie")
    assert len(cookies) == 2
    assert all("HttpOnly" in each and "SameSite=Lax" in each for each in cookies)


@pytest.mark.parametrize("token", ["", "0.0", "ї.ї"])
async def test_a_form_without_its_token_changes_nothing(league, token):
    async with visitor(league, league.players[0]) as site:
        assert (await site.post("/logout", {"csrf": token})).status == 403
        assert "Log out" in (await site.get("/search")).text


async def test_one_visitors_token_is_useless_to_another(league):
    async with visitor(league, league.admin) as first, visitor(league, league.players[0]) as second:
        assert (await first.post("/logout", {"csrf": await second.token()})).status == 403


async def test_logins_are_rate_limited(league):
    async with visitor(league) as site:
        answers = [await site.get("/login", allow_redirects=False) for _ in range(31)]
        assert [each.status for each in answers] == [302] * 30 + [429]
        assert "Too many attempts" in answers[-1].text
        await league.wait(seconds=int(answers[-1].headers["Retry-After"]))
        assert (await site.get("/login", allow_redirects=False)).status == 302


async def test_any_discord_user_may_look_until_the_site_is_limited_to_members(league):
    stranger = league.discord.add_guild("Elsewhere").add_member("Stranger")
    async with visitor(league, stranger) as outside, visitor(league, league.players[0]) as inside:
        assert "Stranger" in (await outside.get("/search")).text
        await league.set("webui.members_only", True)
        for path in ("/", "/search"):
            refused = await outside.get(path)
            assert refused.status == 403
            assert "only to members" in refused.text
            assert (await inside.get(path)).status == 200
        assert "Log in with Discord" in (await outside.post("/logout")).text
