"""Nobody becomes a moderator by joining the server, or by their rating."""

import pytest

from civbot import CoreSettings, Guild, guild_settings
from civbot_sandbox.testing import visitor
from tests.ratings.playing import cast, play


@pytest.fixture
async def knight(league):
    """A rank role, which the first player holds."""
    role = league.guild.add_role("Knight")
    await league.restart()  # the bot learns of the role
    await league.admin.command("ranks set", role=role, rating=1510)
    moderator, members = await cast(league)
    await play(moderator, members[:2])
    await league.settle()
    assert league.players[0].roles == [role]
    return role


async def moderator_role(league):
    return (await guild_settings(league.guild.id, CoreSettings)).moderator_role


async def answers_of_each_door(league, role):
    admin, key = league.admin, "core.moderator_role"
    typed = await admin.command("settings set", setting=key, value=role.name)
    chosen = await admin.choose((await admin.command("setup")).message, "Moderator role", role)
    async with visitor(league, admin) as site:
        posted = await site.post("/settings/core", {key: role.id})
    return typed.text, chosen.text, posted.text


async def test_no_door_takes_everyone_or_a_rank_role(league, knight):
    for text in await answers_of_each_door(league, league.guild.everyone):
        assert "everyone would be a moderator" in text
    for ratings_are_on in (True, False):
        await league.switch("ratings", ratings_are_on)
        for text in await answers_of_each_door(league, knight):
            assert "the bot itself hands this role out" in text
    assert await moderator_role(league) == league.moderators.id


async def test_a_removed_rank_is_refused_until_its_role_is_taken_back(league, knight):
    change = {"setting": "core.moderator_role", "value": "Knight"}
    league.guild.deny_bot("manage_roles")
    await league.admin.command("ranks remove", role=knight)
    assert "hands this role out" in (await league.admin.command("settings set", **change)).text
    league.guild.allow_bot("manage_roles")
    await league.wait(minutes=1)
    assert "Saved" in (await league.admin.command("settings set", **change)).text


async def test_such_a_role_that_an_older_version_stored_is_dropped(league, knight):
    for role in (league.guild.everyone, knight):
        await Guild.all().update(settings={"core": {"moderator_role": role.id}})
        await league.restart()
        answer = await league.players[0].command("server-bans add", nation="Venice")
        assert answer.text == "Only moderators can do this."
        assert await moderator_role(league) is None
