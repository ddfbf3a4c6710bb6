"""A pressed message is edited through its press, and in the usual way whenever that fails."""

import pytest

from civbot.discord.interactions import presses
from tests.evening import gather
from tests.faults.disturbed import assert_in_step


async def join(league, table):
    """The kinds of address at which messages were edited for it."""
    league.discord.requests.clear()
    await league.players[1].press(table.lobby, f"game:join:{table.id}")
    await league.settle()
    assert "Vega" in table.lobby.text
    return edits(league)


def edits(league):
    return [each.path.split("/")[1] for each in league.discord.requests if each.method == "PATCH"]


async def test_a_press_and_later_changes_use_none_of_the_bots_own_allowance(league):
    table = await gather(league, 1, size=4)
    assert await join(league, table) == ["webhooks"]
    await table.host.command("game ban", nation="Korea")
    await league.settle()
    assert "Korea" in table.lobby.text
    assert edits(league) == ["webhooks", "webhooks"]


async def test_a_press_brings_back_an_embed_that_was_removed(league):
    table = await gather(league, 1, size=4)
    await league.moderator.remove_embeds(table.lobby)
    assert await join(league, table) == ["webhooks"]


@pytest.mark.parametrize("status", [0, 401, 404, 429, 502])
async def test_a_press_that_discord_refuses_is_given_up_at_once(league, status):
    table = await gather(league, 1, size=4)
    fault = league.discord.faults.fail("PATCH /webhooks/*", status=status, times=None)
    assert (await join(league, table))[-1] == "channels"
    await table.host.command("game ban", nation="Korea")
    await assert_in_step(league)
    assert fault.hits == 1


async def test_a_press_is_not_used_once_its_token_is_about_to_expire(league, monkeypatch):
    table = await gather(league, 1, size=4)
    await join(league, table)
    monkeypatch.setattr(presses, "USABLE_SECONDS", 0)
    await table.host.command("game ban", nation="Korea")
    await league.settle()
    assert edits(league) == ["webhooks", "channels"]


async def test_a_press_that_got_a_private_answer_leaves_that_answer_alone(league):
    table = await gather(league, 1, size=4)
    menu = await table.host.press(table.lobby, f"game:bans:{table.id}")
    before = menu.text
    await table.host.command("game ban", nation="Korea")
    await league.settle()
    assert "Korea" in table.lobby.text
    assert (menu.text, edits(league)) == (before, ["channels"])


async def test_the_first_my_menu_ties_its_press_to_the_card_and_stays_private(league):
    table = await gather(league, 2, size=4)
    await league.restart()  # which forgets the press of Join
    league.discord.requests.clear()
    table_before = table.lobby.text
    menus = [await each.press(table.lobby, f"game:menu:{table.id}") for each in table.players]
    assert table.lobby.text == table_before
    before = [menu.text for menu in menus]
    await table.host.command("game ban", nation="Korea")
    assert "Korea" in table.lobby.text
    assert ([menu.text for menu in menus], edits(league)) == (before, ["webhooks"])
    assert all(menu.message.private and "Seat" in menu.text for menu in menus)
    # Only the first needed a request more.
    posted = [each.path for each in league.discord.requests if each.method == "POST"]
    assert sum(path.startswith("/webhooks/") for path in posted) == 1
