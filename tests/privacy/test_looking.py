"""Naming someone in a command, or opening their page, stores nothing about them."""

from civbot import Member, add_placeholders
from civbot_sandbox.standin.state import slash
from civbot_sandbox.testing import visitor
from tests.evening import closed, gather, started

# These give the person a seat, an invitation, a mastery or a record, if the caller may.
STORING = {"game add", "lobby invite", "career-admin set", "conduct suspend", "conduct warn"}
ANYONE_STORES = {"report"}  # a report is a record, and any member may make one


def filled(command, person):
    """The person in each option that takes one, and something in each required option."""
    return {
        each["name"]: person if each["type"] == slash.USER else some_value(each)
        for each in command.options
        if each["type"] == slash.USER or each.get("required")
    }


def some_value(option):
    if option.get("choices"):
        return option["choices"][0]["value"]
    return 1 if option["type"] == slash.INTEGER else "Ann"


async def test_no_command_stores_someone_whom_it_only_names(league):
    stranger = league.guild.add_member("Stranger")
    await add_placeholders(league.guild.id, ["Ann"])
    over, running = await closed(league, 2), await started(league, 2)
    lobby = await gather(league, league.players[2:4], size=3)
    naming = [
        command
        for command in slash.runnable(league.guild)
        if any(option["type"] == slash.USER for option in command.options)
        and command.name not in ANYONE_STORES
    ]
    assert {"rating", "steam", "players link", *STORING} < {each.name for each in naming}
    for command in naming:
        for caller in (league.players[5], *[league.admin] * (command.name not in STORING)):
            for where in (league.channel, over.thread, running.thread):
                await caller.invoke(command.name, filled(command, stranger), where)
                assert not await Member.exists(user_id=stranger.id), command.name
    assert "Stranger" in (await league.admin.command("rating", player=stranger)).text

    menu = await lobby.my_menu(lobby.host)
    await league.players[4].press(lobby.lobby, f"game:join:{lobby.id}")  # the last seat
    await lobby.host.choose(menu, "Add a player", stranger)
    async with visitor(league, league.admin) as site:
        assert (await site.get(f"/players/{stranger.id}")).status == 404
    assert not await Member.exists(user_id=stranger.id)


async def test_a_newcomer_is_stored_once_they_get_something(league):
    seated, substitute, master, heir = people = [league.guild.add_member(n) for n in "ABCD"]
    table = await gather(league, 1, size=2)
    await table.host.command("game add", player=seated)
    await table.start()
    await league.admin.command(
        "game substitute", table.thread, player=seated, substitute=substitute
    )
    assert (
        "500" in (await league.admin.command("career-admin set", player=master, mastery=500)).text
    )
    await add_placeholders(league.guild.id, ["Ann"])
    question = await league.moderator.command("players link", name="Ann", member=heir)
    await league.moderator.press(question.message, "Yes, they are one person")
    assert await Member.filter(user_id__in=[each.id for each in people]).count() == 4
    assert not await Member.exists(name="Ann")
    assert await table.seat(substitute)
