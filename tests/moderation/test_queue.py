import pytest

from civbot_game import cancel, reopen
from civbot_moderation.models import Watch
from civbot_sandbox.testing import visitor
from tests.evening import closed, finished, gather, started
from tests.saves.dropping import NATIONS, cast, drop, pick, won
from tests.webui.visiting import PHONE, browsing


async def contradicted(league, players):
    table = await started(league, players)
    await pick(table, NATIONS)
    await table.finish()
    await drop(table, won(cast(table.players), winner=1))
    return table


async def calling(league, players):
    table = await started(league, players)
    await table.host.command("game substitute", where=table.thread, turn=60)
    return table


async def disputed(league, players=2, reason="That is not how it ended"):
    table = await closed(league, players)
    await table.dispute(table.players[1], reason)
    return table


def reminders(*channels):
    return [each for channel in channels for each in channel.messages if "⏰" in each.text]


async def test_the_list_and_the_queue_say_what_is_stuck_and_why(league):
    pairs = [league.players[n : n + 2] for n in range(0, 12, 2)]
    await started(league, pairs[0])
    await league.wait(hours=49)
    await calling(league, pairs[1])
    await contradicted(league, pairs[2])
    await disputed(league, pairs[3], "<b>I</b> won @everyone")
    await finished(league, pairs[4])
    await gather(league, pairs[5])
    reasons = [
        *("Game #4", "disputed"),
        *("Game #3", f"The save shows another result: {pairs[2][1].name}"),
        *("Game #2", f"A substitute is wanted: {pairs[1][0].name}"),
        *("Game #1", "No result after two days, and not everyone has a nation"),
    ]
    listing = (await league.players[0].command("game list")).text
    queue = await league.moderator.command("queue")
    async with visitor(league, league.moderator) as site:
        page = await site.get("/queue")
        assert (await site.get("/")).links("/queue") == ["/queue"]
    for text in (listing, queue.text, page.text):
        found = [text.index(each) for each in reasons]
        assert found == sorted(found) and text.count("Game #3") == 1
    assert listing.count("⚠️") == 4 and "⏳ A second player has to confirm" in listing
    assert "⏳ The lobby is full" in listing and "won" not in listing
    assert queue.private and "Game #5" not in queue.text + page.text
    assert "<b>I</b> won @everyone" in page.text


async def test_only_moderators_see_the_queue(league):
    await disputed(league)
    assert "Only moderators" in (await league.players[0].command("queue")).text
    async with visitor(league, league.players[0]) as site:
        assert (await site.get("/queue")).status == 403
        assert (await site.get("/")).links("/queue") == []


@pytest.mark.slow
async def test_each_matter_gets_one_reminder_after_a_day_across_restarts(league):
    tables = [
        await begin(league, league.players[2 * n : 2 * n + 2])
        for n, begin in enumerate((disputed, contradicted, calling, started))
    ]

    def counts():
        return [len(reminders(table.thread)) for table in tables]

    await league.wait(hours=23)
    assert counts() == [0, 0, 0, 0]
    await league.restart()
    await league.wait(hours=2)
    assert counts() == [1, 1, 1, 0]
    [reminder] = reminders(tables[0].thread)
    assert reminder.pinged and "Game #1: the dispute" in reminder.text
    await league.admin.delete(reminder)
    await tables[1].confirm()
    await league.restart()
    await league.wait(hours=46)
    assert counts() == [0, 1, 1, 0]
    for _day in range(3):
        await league.wait(days=1)
        assert counts() == [0, 1, 2, 1]  # the game that wants a substitute is now overdue too


@pytest.mark.slow
async def test_what_was_settled_leaves_the_queue_with_no_reminder(league):
    moderator = await league.actor(league.moderator)
    upheld, held = await disputed(league), await contradicted(league, league.players[2:4])
    call, idle = (
        await calling(league, league.players[4:6]),
        await started(league, league.players[6:8]),
    )
    await league.wait(hours=20)
    await league.moderator.press(upheld.card, "Let the result stand")
    await league.moderator.command("game close", where=held.thread)
    await league.players[9].press(call.card, f"Substitute for {call.host.name}")
    await league.wait(hours=40)
    for table in (call, idle):
        await cancel(table.id, moderator)
    await league.wait(days=2)
    assert reminders(*(table.thread for table in (upheld, held, call, idle))) == []
    assert "Nothing waits" in (await league.moderator.command("queue")).text


@pytest.mark.slow
async def test_old_games_are_listed_after_an_upgrade_but_ping_nobody(league):
    await league.switch("moderation", False)
    await Watch.all().delete()  # as in a database of a version that had no queue
    old = [await started(league, 2) for _game in range(6)] + [await disputed(league)]
    await league.wait(days=4)
    recent = await disputed(league)
    await league.switch("moderation", True)
    await league.wait(days=2)
    assert reminders(*(table.thread for table in old)) == []
    assert len(reminders(recent.thread)) == 1
    first = await league.moderator.command("queue")
    assert "8 games · page 1 of 2" in first.text and "Game #1 " not in first.text
    assert "Game #1 " in (await league.moderator.press(first.message, "Next")).text


async def test_a_withdrawn_result_gives_the_players_a_day_again(league):
    table = await (await started(league, 2, draft=True)).pick_all()
    await league.wait(hours=40)
    await table.finish()
    await league.wait(hours=40)
    await reopen(table.id, await league.actor(league.moderator))
    await league.wait(hours=23)
    assert reminders(table.thread) == []
    await league.wait(hours=2)
    assert len(reminders(table.thread)) == 1


async def test_a_reminder_goes_to_the_channel_when_the_thread_is_locked(league):
    table = await disputed(league)
    league.guild.deny_bot("manage_threads")
    await table.thread.archive(locked=True)
    for _day in range(2):
        await league.wait(hours=25)
        assert len(reminders(league.channel)) == 1


async def test_the_page_fits_a_phone_with_the_longest_reason(league, browser):
    await disputed(league, reason="я" * 300)
    async with browsing(browser, league, league.moderator, "/queue", width=PHONE) as page:
        await page.get_by_role("link", name="The game's page").click()
        await page.wait_for_url("**/games/1")
        await page.go_back()
