"""Nobody is called to a seat that they cannot take."""

from civbot import bot_actor
from civbot_lobbies import open_by_invitation
from tests.conduct.judging import suspend
from tests.evening import gather


async def test_pings_pass_over_the_suspended_until_it_ends(league):
    barred, free = league.players[5:7]
    for person in (barred, free):
        await person.command("lobby pings")
    await suspend(league, barred, days=1)
    for expected in ([free], [barred, free]):
        await gather(league, 2, size=3)
        await league.wait(minutes=1)
        ping = [each for each in league.channel.messages if "lacks just" in each.text][-1]
        assert set(ping.pinged) == {each.id for each in expected}
        await league.wait(days=2)


async def test_a_host_cannot_invite_the_suspended_and_is_not_told_why(league):
    table, barred = await gather(league, 1, size=4), league.players[5]
    await suspend(league, barred)
    answer = await table.host.command("lobby invite", player=barred)
    assert "cannot take a seat now" in answer.text and "Rude" not in answer.text
    assert barred.name not in table.lobby.text
    assert not any(barred.id in each.pinged for each in league.channel.messages)


async def test_the_bots_own_invitation_does_not_ping_the_suspended(league):
    barred, free = people = league.players[:2]
    await suspend(league, barred)
    members = [(await league.actor(each)).member for each in people]
    await open_by_invitation(bot_actor(league.guild.id), league.channel.id, members, 2)
    await league.settle()
    assert list(league.channel.find("you are invited").pinged) == [free.id]
