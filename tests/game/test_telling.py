"""Nothing happens to a player's game, or becomes final, without their being told."""

from civbot import atomic
from civbot_game import Status, journal_of
from civbot_game.actions.lobby import start
from civbot_game.actions.seats import mark_quit
from civbot_sandbox.testing import visitor
from tests.evening import button, closed, finished, gather, started, without

civbot_config = without("saves", "ratings")


def pings(table, person):
    return [m for m in table.thread.messages[1:] if person.id in m.pinged]


async def correct(table, **options):
    moderator = table.league.moderator
    preview = (await moderator.command("game correct", where=table.thread, **options)).message
    await moderator.submit(await moderator.press(preview, "Give a reason and apply"), reason="So")


async def test_a_result_pings_the_others_once_and_is_confirmed_on_that_message(league):
    table = await finished(league, 3, places="Lyra")
    orion, vega, lyra = table.players
    await league.restart()

    [message] = pings(table, vega)
    assert message.pinged == {vega.id, lyra.id}
    assert "reported by **Orion**:\n🏆 Orion · Science\n2) Lyra" in message.text
    assert [each.label for each in message.buttons] == ["Confirm the result", "My menu", "Dispute"]
    await vega.press(message, "Confirm the result")

    assert await table.status() is Status.CLOSED
    assert [each.label for each in message.buttons] == ["Dispute", "My menu"]
    assert (pings(table, vega), pings(table, orion)) == ([message], [])


async def test_a_result_given_again_pings_again_and_keeps_the_first_finishing_time(league):
    table = await finished(league, 2)
    vega, first = table.players[1], (await table.game()).ended_at
    await table.dispute(vega)
    await league.wait(days=3)
    await league.moderator.press(await table.my_menu(league.moderator), "Withdraw the result")
    await table.finish(vega)

    old, new = pings(table, vega)
    assert ("withdrawn" in old.text, old.buttons, "🏆 Vega" in new.text) == (True, [], True)
    assert (await table.game()).ended_at == first
    await league.wait(hours=23)
    assert await table.status() is Status.FINISHED  # the wait began anew


async def test_a_closed_game_is_disputed_and_a_moderator_lets_its_result_stand(league):
    table = await closed(league, 3)
    _orion, vega, lyra = table.players
    await league.wait(days=6, hours=23)
    await table.dispute(vega, "I won")

    call = table.thread.find("Vega disputes the result: I won")
    assert call.pinged == {league.moderator.id}
    assert "The result is disputed" in table.card.text
    assert "Only moderators" in (await lyra.press(call, "Let the result stand")).text
    await league.moderator.press(call, "Let the result stand")

    assert not (await table.game()).disputed
    assert "Done by Moderator" in table.thread.find("the result stands").text
    assert "already answered" in (await vega.press(table.card, "Dispute")).text
    await league.wait(hours=2)
    assert "for a week" in (await lyra.press(table.card, "Dispute")).text


async def test_the_button_of_an_earlier_dispute_does_not_end_a_later_one(league):
    table = await closed(league, 3)
    _orion, vega, lyra = table.players
    await table.dispute(vega, "I won")
    views = [table.thread.find("I won"), table.card.snapshot()]
    await league.moderator.press(views[0], "Let the result stand")
    await table.dispute(lyra, "I was second")

    for view in views:
        assert "I was second" in (await league.moderator.press(view, "Let the result stand")).text
    assert (await table.game()).disputed
    await league.moderator.press(table.card, "Let the result stand")
    assert not (await table.game()).disputed


async def test_a_corrected_result_pings_its_players_and_is_not_shown_as_the_reporters(league):
    table = await finished(league, 3)
    report = table.thread.find("reported by")
    await correct(table, player="Vega", nation="Venice")
    assert not table.news.pinged
    assert "reported by **Orion**:" in report.text

    await correct(table, places="Lyra")
    assert table.news.pinged == {person.id for person in table.players}
    assert "reported by **Orion** and changed since:\n🏆 Orion · Science\n2) Lyra" in report.text


async def test_a_closed_game_is_disputed_on_the_site(league):
    table = await closed(league, 2)
    async with visitor(league, table.players[1]) as site:
        form = (await site.get("/games/1")).form("/games/1/dispute")
        page = await site.post("/games/1/dispute", form | {"reason": "I won"})
    assert "The result is disputed" in page.part("result").text
    assert table.thread.find("disputes the result").pinged == {league.moderator.id}


async def test_a_dispute_outlasts_a_correction_of_a_nation_but_not_of_the_winner(league):
    table = await started(league, 2)
    await (await table.pick_all()).finish()
    await table.dispute(table.players[1])

    await correct(table, player="Vega", nation="Venice")
    await league.wait(days=2)
    assert ((await table.game()).disputed, await table.status()) == (True, Status.FINISHED)

    await correct(table, winner="Vega")
    assert not (await table.game()).disputed
    assert "Done by Moderator" in table.news.text


async def test_a_running_game_is_cancelled_by_a_majority_of_its_players(league):
    table = await started(league, 4)
    orion, vega, lyra, altair = table.players
    for _twice in range(2):
        assert "until 2 more players agree" in (await table.ask_to_cancel(orion)).text
    [ask] = pings(table, vega)
    assert ask.pinged == {vega.id, lyra.id, altair.id}
    assert "1 of the 3 needed\n-# Done by Orion" in ask.text

    await vega.press((await vega.press(ask, "Cancel the game")).message, "Yes, cancel it")
    await orion.press((await orion.press(ask, "Cancel the game")).message, "No, keep it")
    await table.ask_to_cancel(lyra)
    assert await table.status() is Status.ONGOING

    await table.ask_to_cancel(altair)
    assert await table.status() is Status.CANCELLED
    assert "Done by Altair" in table.thread.find("Game cancelled").text


async def test_a_duel_needs_both_and_old_wishes_do_not_count(league):
    table = await started(league, 2)
    orion, vega = table.players
    await table.ask_to_cancel(orion)
    await league.wait(hours=13)
    await table.ask_to_cancel(vega)
    assert await table.status() is Status.ONGOING

    await table.ask_to_cancel(orion)
    assert await table.status() is Status.CANCELLED
    await league.moderator.press(table.card, "Undo the cancellation")
    await table.ask_to_cancel(orion)
    assert await table.status() is Status.ONGOING


async def test_the_thread_hears_of_a_change_to_another_players_seat_but_not_to_ones_own(league):
    table = await started(league, 3)
    orion, vega, lyra = table.players
    count = len(table.thread.messages)
    await table.assign(orion, "Egypt")
    assert len(table.thread.messages) == count

    await table.assign(vega, "Egypt")
    await table.assign(lyra, "China")
    await table.swap(vega, lyra)
    await league.moderator.command("game quit", player=vega)

    told = [message.text for message in table.thread.messages[count - 1 : -1]]  # above the step
    assert [text.rpartition("Done by ")[2] for text in told] == [
        "Orion",
        "Orion",
        "Lyra",
        "Moderator",
    ]
    assert "Orion – none" in told[0]
    assert "Vega – Egypt" in told[0]
    assert "Nation for Lyra: China" in told[1]


async def test_a_lobby_says_in_its_channel_whom_the_host_removed(league):
    table = await gather(league, 3)
    await table.host.command("game kick", player=table.players[1])
    assert "Done by Orion" in league.channel.find("Removed from the lobby: Vega").text


async def test_starting_a_game_takes_its_players_out_of_their_other_lobbies(league):
    orion, vega, lyra = league.players[:3]
    mixed = await gather(league, [vega, lyra, orion], size=4)
    emptied = await gather(league, [orion], size=4)
    await started(league, [orion, vega])

    lobby = await mixed.game()
    assert [player.name for player in lobby.players] == ["Lyra"]
    assert "host: Lyra" in mixed.lobby.text
    assert league.channel.find("Left the lobby for game #1: Vega, Orion")
    assert await emptied.status() is Status.CANCELLED


async def test_a_lobby_is_cancelled_when_its_last_player_leaves(league):
    table = await gather(league, 1, size=4)
    await table.host.press(table.lobby, "Leave")
    assert ("**Cancelled**" in table.lobby.text, button(table.lobby, "Join")) == (True, None)
    assert (await journal_of(await table.game()))[-1].kind == "cancelled"
    assert "Nobody is left" in (await league.moderator.command("game restore")).text


async def test_a_member_hosts_at_most_three_open_lobbies(league):
    orion, vega, lyra = league.players[:3]
    for _each in range(3):
        await orion.command("game create")
    assert "already host 3 open lobbies" in (await orion.command("game create")).text

    table = await gather(league, [vega, orion, lyra], size=4)
    await vega.press(table.lobby, "Leave")
    assert "host: Lyra" in table.lobby.text

    await league.set("game.lobbies_per_host", 4)
    assert "The lobby is open" in (await orion.command("game create")).text


async def test_news_that_overtakes_the_thread_is_still_told_in_it(league):
    table = await gather(league, 2)
    host, moderator = await league.actor(table.host), await league.actor(league.moderator)

    @atomic
    async def before_anything_is_drawn():
        await start(table.id, host)
        await mark_quit(table.id, moderator, host.member)

    await before_anything_is_drawn()
    await league.settle()
    assert not [each for each in league.channel.messages if "Marked as a quit" in each.text]
    assert table.thread.find("Marked as a quit")
