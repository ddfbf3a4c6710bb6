import pytest

from tests.ratings.playing import cast, play


@pytest.fixture
async def roles(league):
    made = league.guild.add_role("Squire"), league.guild.add_role("Knight")
    await league.restart()  # the bot learns of the roles
    for role, rating in zip(made, (0, 1520), strict=True):
        await league.admin.command("ranks set", role=role, rating=rating)
    return made


async def test_each_player_holds_the_highest_rank_reached_until_the_next_season(league, roles):
    squire, knight = roles
    moderator, members = await cast(league)
    orion, vega, lyra = league.players[:3]
    await play(moderator, members[:2])
    await league.settle()
    assert (orion.roles, vega.roles, lyra.roles) == ([knight], [squire], [])
    await play(moderator, [members[1], members[0]])
    await league.settle()
    assert orion.roles == vega.roles == [squire]
    await league.admin.command("season start", name="Next")
    assert orion.roles == vega.roles == []


async def test_a_removed_rank_is_taken_back_and_a_player_who_left_is_no_error(league, roles):
    moderator, members = await cast(league)
    await league.players[1].leave()
    await play(moderator, members[:2])
    await league.settle()
    await league.admin.command("ranks remove", role=roles[1])
    assert league.players[0].roles == [roles[0]]


async def test_an_inactive_player_loses_the_rank_with_no_game_being_played(league, roles):
    moderator, members = await cast(league)
    await play(moderator, members[:2])
    await league.set("ratings.active_days", 10)
    assert league.players[0].roles == [roles[1]]
    await league.wait(days=11)
    assert league.players[0].roles == []


async def test_a_role_that_cannot_or_must_not_be_given_is_refused(league, roles):
    async def answer(role, by=league.admin):
        return (await by.command("ranks set", role=role, rating=1600)).text

    assert "must not make anyone a moderator" in await answer(league.moderators)
    assert "cannot give this role" in await answer(league.guild.everyone)
    assert "admins" in await answer(roles[0], by=league.moderator)
    league.guild.deny_bot("manage_roles")
    await league.settle()
    assert "Manage Roles" in await answer(roles[0])
