import pytest

from civbot_game import Result, Rules, Status, Victory, change_bans, finish, nations_of
from tests.evening import closed, gather, started, without

civbot_config = without("saves", "webui")


async def finish_elsewhere(league, table):
    seat = await table.seat(table.host)
    await finish(table.id, await league.actor(table.host), Result(Victory.SCIENCE, {seat.id: 1}))
    await league.settle()


async def test_an_archived_thread_is_reopened_for_the_result(league):
    table = await (await started(league, 2)).pick_all()
    await league.wait(days=7)
    await table.thread.archive()
    await finish_elsewhere(league, table)
    assert not table.thread.archived
    assert "**Finished**" in table.card.text


@pytest.mark.parametrize("fate", ["locked", "deleted"])
async def test_the_result_stands_though_the_thread_is_locked_or_deleted(league, fate):
    table = await (await started(league, 2)).pick_all()
    await (table.thread.archive(locked=True) if fate == "locked" else table.thread.delete())
    await finish_elsewhere(league, table)
    await league.wait(hours=25)
    assert (await table.game()).status is Status.CLOSED
    assert league.channel.find("🏆 **Orion**")


async def test_a_running_game_whose_thread_is_deleted_gets_a_new_one(league):
    table = await started(league, 2)
    await table.thread.delete()
    await table.host.command("game refresh")
    [thread] = league.guild.threads
    assert (await table.game()).thread_id == thread.id
    assert thread.find("What next")


async def test_a_deleted_lobby_or_card_is_posted_again(league):
    table = await gather(league, 2)
    await league.admin.delete(table.lobby)
    table.lobby = league.channel.find("2 of 2")
    await table.start()
    first = table.card
    await league.admin.delete(first)
    assert table.card is not first
    assert table.card.text == first.text


async def test_a_closed_games_message_can_be_cleared_from_the_channel(league):
    table = await closed(league, 2)
    for message in league.channel.messages:
        await league.admin.delete(message)
    assert (table.lobby.deleted, league.channel.messages) == (True, [])
    await league.switch("game", False)
    await league.switch("game", True)  # which has the ratings draw recent games again
    assert league.channel.messages == []


async def test_refresh_brings_back_a_card_that_was_deleted_while_the_bot_was_down(league):
    table = await started(league, 2)
    await league.stop()
    await league.admin.delete(table.card)
    await league.start()
    assert "no access" in (await league.players[5].command("game refresh", number=1)).text
    await table.host.command("game refresh", where=table.thread)
    assert "In progress" in table.card.text


async def test_awkward_names_are_shown_literally_and_ping_nobody(league):
    names = ["_Лис_", "@everyone", "<b>Rigel</b>", "=Mira+1"]
    people = [league.guild.add_member(name) for name in names]
    table = await (await started(league, people, draft=True)).pick_all()
    await table.finish(people[1])
    for escaped in (r"\_Лис\_", "@\u200beveryone", r"\<b\>Rigel\</b\>", "=Mira+1"):
        assert f"**{escaped}**" in table.card.text
    messages = [*league.channel.messages, *table.thread.messages]
    assert set().union(*(message.pinged for message in messages)) == {p.id for p in people}


@pytest.mark.parametrize("language", ["en", "uk"])
async def test_the_largest_game_fits_discords_limits_with_every_option_reachable(league, language):
    await league.set("core.language", language)
    await league.set("game.bans_per_player", 3)
    await league.set("draft.hand_size", 6)
    people = [league.guild.add_member(f"{index:02}" + "_*" * 15) for index in range(12)]
    table = await gather(league, people, type="lek")
    pool = sorted(nations_of(Rules.LEK))
    for person in people:
        await change_bans(table.id, await league.actor(person), [pool.pop() for _ in range(3)])
    await table.start(draft=True)
    for person in people[1:]:
        await person.choose(table.card, f"swap:choose:{table.id}", people[0].name)
    menus = [menu for message in table.thread.messages for menu in message.menus]
    assert sum(len(m.options) for m in menus if m.custom_id.startswith("draft:")) == 72
    assert "…" not in table.card.text
    assert table.card.text.count("||") == 24
    buttons = [b.custom_id for message in table.thread.messages for b in message.buttons]
    assert f"game:finish:{table.id}" in buttons
