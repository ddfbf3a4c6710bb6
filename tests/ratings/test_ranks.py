from datetime import UTC, datetime

import pytest

from civbot_ratings.cog import roles as giving
from tests.faults.disturbed import problems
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


def role_requests(league):
    return [each for each in league.discord.requests if "/roles/" in each.path]


@pytest.mark.parametrize("is_running", [True, False])
async def test_a_rank_goes_with_its_role_and_can_be_replaced(league, roles, is_running):
    squire, knight = roles
    moderator, members = await cast(league)
    await play(moderator, members[:2])
    await league.settle()
    if not is_running:
        await league.stop()
    await league.guild.delete_role(knight)
    if not is_running:
        await league.start()
    assert league.players[0].roles == [squire]
    assert knight.mention not in (await league.admin.command("ranks list")).text
    lord = league.guild.add_role("Lord")
    await league.admin.command("ranks set", role=lord, rating=1520)
    assert league.players[0].roles == [lord]


@pytest.mark.parametrize("left", ["before the game", "after the game"])
async def test_a_player_who_rejoins_has_the_role_again_once_they_use_the_bot(league, roles, left):
    moderator, members = await cast(league)
    orion = league.players[0]
    if left == "before the game":
        await orion.leave()
    await play(moderator, members[:2])
    await league.settle()
    if left == "after the game":
        await orion.leave()
    await orion.rejoin()
    await league.wait(days=40)
    assert orion.roles == []
    await orion.command("help")
    assert orion.roles == [roles[1]]
    asked = len(role_requests(league))
    await orion.command("help")
    assert len(role_requests(league)) == asked


async def test_a_player_who_was_rated_before_they_joined_gets_the_role(league, roles):
    moderator, members = await cast(league)
    await league.players[0].leave()
    await play(moderator, members[:2])
    await league.settle()
    newcomer = league.guild.add_member("Orion", league.players[0].id)
    newcomer.joined_at = datetime.now(UTC)
    await newcomer.command("help")
    assert newcomer.roles == [roles[1]]


async def test_a_new_rank_is_given_in_batches(league, monkeypatch):
    moderator, members = await cast(league)
    for table in (members[:6], members[6:]):
        await play(moderator, table)
    await league.settle()
    follow, batches = giving.follow_ratings, []

    async def counting(guild_id):
        before = len(role_requests(league))
        await follow(guild_id)
        batches.append(len(role_requests(league)) - before)

    monkeypatch.setattr(giving, "follow_ratings", counting)
    monkeypatch.setattr(giving, "BATCH", 5)
    role = league.guild.add_role("Player")
    await league.admin.command("ranks set", role=role, rating=0)
    assert batches == [5, 5, 2]
    assert all(player.roles == [role] for player in league.players)


async def test_a_role_out_of_reach_is_named_is_asked_for_once_and_holds_up_no_other(
    league, roles, monkeypatch
):
    squire, knight = roles
    monkeypatch.setattr(giving, "BATCH", 1)
    await league.guild.move_role(squire, above_bot=True)
    moderator, members = await cast(league)
    await play(moderator, members[:6])
    await league.settle()
    assert league.players[0].roles == [knight]
    assert sum(each.status == 403 for each in role_requests(league)) <= 2  # once in each batch
    told = await problems(league)
    assert "Squire" in told and "above it" in told and "Manage Roles" not in told
    await league.guild.move_role(squire, above_bot=False)
    assert all(player.roles == [squire] for player in league.players[1:6])


async def test_a_servers_demand_for_two_factors_is_not_blamed_on_the_roles(league, roles):
    league.guild.requires_two_factor = True
    moderator, members = await cast(league)
    await play(moderator, members[:2])
    await league.settle()
    told = await problems(league)
    assert "two-factor" in told and "above it" not in told
