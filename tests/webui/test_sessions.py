"""A login is kept on the server, so a copy of its cookie ends with it."""

import json
from contextlib import asynccontextmanager
from zipfile import ZipFile

from civbot import current_app, merge_members
from civbot_operations.backup.restoring import restore
from civbot_operations.backup.taking import back_up
from civbot_sandbox.testing import visitor
from civbot_webui.models import Session
from civbot_webui.sessions import MOST_SESSIONS, begin_session
from tests.privacy.traces import exported, forget, naming, tables


@asynccontextmanager
async def copy_of(league, site):
    async with visitor(league) as thief:
        thief.http.cookie_jar.update_cookies({c.key: c.value for c in site.http.cookie_jar})
        yield thief


async def is_in(site):
    return (await site.get("/privacy", allow_redirects=False)).status == 200


async def test_logout_ends_a_copied_cookie_and_no_other_browser(league):
    orion = league.players[0]
    async with visitor(league, orion) as site, visitor(league, orion) as phone:
        async with copy_of(league, site) as thief:
            assert await is_in(thief)
            await site.post("/logout")
            assert not await is_in(thief)
        assert await is_in(phone)


async def test_logging_out_everywhere_ends_only_that_persons_sessions(league):
    orion, vega = league.players[:2]
    async with (
        visitor(league, orion) as site,
        visitor(league, orion) as phone,
        visitor(league, vega) as other,
    ):
        assert (await site.get("/privacy")).part("sessions").html.count("<li>") == 2
        assert "logged out on all devices" in (await site.post("/logout/everywhere")).text
        assert [await is_in(each) for each in (site, phone, other)] == [False, False, True]
        assert "Orion" in (await phone.log_in(orion)).text


async def test_being_forgotten_in_discord_ends_the_sessions(league):
    async with visitor(league, league.players[0]) as site:
        await league.switch("webui", False)
        await forget(league.players[0])
        await league.switch("webui", True)
        assert not await is_in(site)
    assert not await Session.exists()


async def test_an_outsider_who_is_forgotten_is_logged_out_everywhere(league):
    stranger = league.discord.add_guild("Elsewhere").add_member("Stranger")
    async with visitor(league, stranger) as site, visitor(league, stranger) as phone:
        await site.post("/privacy/forget", {"sure": "on", "scope": "here"})
        assert not await is_in(phone)


async def test_a_merged_accounts_session_ends_and_is_not_handed_over(league):
    old, new = league.players[:2]
    async with visitor(league, old) as first, visitor(league, new) as second:
        ids = [(await league.actor(each)).member.id for each in (old, new)]
        await merge_members(await league.actor(league.admin), *ids)
        assert [await is_in(first), await is_in(second)] == [False, True]


async def test_the_export_lists_sessions_and_nothing_stored_opens_one(league):
    token = await begin_session(league.players[0].id)
    data = await exported(league.players[0])
    [session] = data["servers"][0]["data"]["webui"]["sessions"]
    assert session.keys() == {"began_at", "ends_at"}
    assert naming(await tables() | {"export": json.dumps(data)}, [token]) == {}


async def test_a_session_expires_and_is_swept(league):
    async with visitor(league, league.players[0]) as site:
        await league.wait(days=29)
        assert await is_in(site)
        await league.wait(days=2)
        assert not await is_in(site)
    assert not await Session.exists()


async def test_the_oldest_session_gives_way_to_too_many(league):
    async with visitor(league, league.players[0]) as site:
        for _ in range(MOST_SESSIONS - 1):
            await begin_session(league.players[0].id)
        assert await is_in(site)
        await begin_session(league.players[0].id)
        assert not await is_in(site)
    assert await Session.all().count() == MOST_SESSIONS


async def test_a_restore_does_not_revive_an_ended_session(league, tmp_path):
    archive = tmp_path / "league.zip"
    async with visitor(league, league.players[0]) as site, copy_of(league, site) as thief:
        await league.stop()
        await back_up(current_app(), archive)
        await league.start()
        await site.post("/logout")
        await league.stop()
        await restore(current_app(), archive, overwrite=True)
        await league.start()
        assert not await is_in(thief)
    assert ZipFile(archive).read(f"tables/{Session._meta.db_table}.jsonl") == b""
