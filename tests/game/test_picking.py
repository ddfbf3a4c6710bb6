import asyncio
import re

from PIL import Image

from civbot_game import NATIONS
from tests.evening import gather, started, without

civbot_config = without("saves", "ratings", "webui")

GREY, GREEN = 2, 3


def nation_messages(table):
    return [
        m
        for m in table.thread.messages
        if any(":nation:" in (b.custom_id or "") for b in m.buttons)
    ]


def colours(table):
    return {b.label: b.style for message in nation_messages(table) for b in message.buttons}


async def test_each_unbanned_nation_has_a_button_twenty_to_a_message(league):
    table = await gather(league, 3)
    await table.host.command("game ban", nation="Korea")
    await table.start()
    messages = nation_messages(table)
    assert [len(message.buttons) for message in messages] == [20, 20, 2]
    assert table.thread.messages[-5:-1] == [table.card, *messages]
    assert "Nation assignment" in messages[0].content
    assert "Korea" not in colours(table)
    stale = await table.host.send_component(
        messages[0], f"game:nation:{table.id}:CIVILIZATION_KOREA"
    )
    answer = await table.host.choose(stale.message, "Choose a player", "Orion")
    assert "can no longer be picked" in answer.text


async def test_a_nation_is_given_through_a_private_menu_that_then_disappears(league):
    table = await started(league, 2)
    orion, vega = table.players
    await table.assign(vega, "France")
    answer = await orion.press(nation_messages(table)[0], "Egypt")
    options = [(option.label, option.description) for option in answer.message.menus[0].options]
    assert answer.private
    assert options[0][0] == "❌ Clear the pick"
    assert sorted(options[1:]) == [("Orion", "No nation picked"), ("Vega", "Now: France")]
    menu = answer.message
    await orion.choose(menu, "Choose a player", "Vega")
    assert menu.deleted
    assert "**Vega** · Egypt" in table.card.text
    assert (colours(table)["Egypt"], colours(table)["France"]) == (GREEN, GREY)


async def test_a_nation_is_taken_over_or_cleared(league):
    table = await started(league, 2)
    orion, vega = table.players
    await table.assign(vega, "France")
    await table.assign(orion, "France", by=league.moderator)
    assert (await table.seat(orion)).picked == "CIVILIZATION_FRANCE"
    assert (await table.seat(vega)).picked is None
    menu = (await vega.press(nation_messages(table)[0], "France")).message
    await vega.choose(menu, "Choose a player", "❌ Clear the pick")
    assert (await table.seat(orion)).picked is None
    assert set(colours(table).values()) == {GREY}


async def test_the_player_menu_lasts_sixty_seconds(league):
    table = await started(league, 2)
    early, late = [
        (await table.host.press(nation_messages(table)[0], n)).message for n in ("Egypt", "China")
    ]
    await league.wait(seconds=45)
    await table.host.choose(early, "Choose a player", "Orion")
    await league.wait(seconds=16)
    assert "expired" in (await table.host.choose(late, "Choose a player", "Orion")).text
    assert (await table.seat(table.host)).picked == "CIVILIZATION_EGYPT"


async def test_a_burst_of_picks_is_drawn_once_after_the_last(league):
    table = await started(league, 3)
    edits = table.card.edits
    with league.frozen_clock():
        for player, nation in zip(table.players, ("Egypt", "China", "France"), strict=True):
            await table.assign(player, nation)
            await league.wait(seconds=1)
        await league.wait(seconds=0.4)
        assert table.card.edits == edits
        await league.wait(seconds=0.2)
    assert table.card.edits == edits + 1
    assert all(nation in table.card.text for nation in ("Egypt", "China", "France"))


async def test_an_outsider_cannot_pick(league):
    table = await started(league, 2)
    answer = await league.players[5].press(nation_messages(table)[0], "Egypt")
    assert (answer.private, answer.text) == (True, "You have no access to this action.")


async def test_players_who_grab_one_nation_at_once_end_with_one_owner(league):
    table = await started(league, 6)
    await asyncio.gather(*(table.assign(player, "Egypt", by=player) for player in table.players))
    assert [seat.picked for seat in (await table.game()).seats].count("CIVILIZATION_EGYPT") == 1


async def test_a_player_picks_their_own_nation_in_their_own_language(league):
    table = await started(league, 2, type="lek")
    orion, vega = table.players
    await orion.command("game pick", nation="Wales")
    vega.locale = "uk"
    menus = (await vega.press(await table.my_menu(vega), "Обрати свою націю")).message
    offered = {option.label: menu.custom_id for menu in menus.menus for option in menu.options}
    assert (len(offered), "Уельс" in offered) == (113, False)
    assert (await vega.choose(menus, offered["Україна"], "Україна")).text == "Ваша нація: Україна"
    assert "**Vega** · Ukraine" in table.card.text


async def test_a_long_list_has_menus_and_a_search_in_place_of_buttons(league):
    table = await started(league, 3, type="lek")
    orion, vega, lyra = table.players
    _greeting, _card, step = table.thread.messages
    asking = (await orion.press(step, "Pick for another player")).message
    await orion.choose(asking, "Choose a player", "Vega")
    offered = {option.label: menu.custom_id for menu in asking.menus for option in menu.options}
    assert len(offered) == 114
    await orion.choose(asking, offered["Wales"], "Wales")
    assert ("**Vega** · Wales" in table.card.text, "No nation yet" in asking.text) == (True, True)

    assert [name for name, _ in await lyra.suggest("game pick", nation="укр")] == ["Ukraine"]
    assert await lyra.suggest("game pick", nation="Wales") == []
    assert await lyra.suggest("game pick", player=vega, nation="Wales")
    assert "just taken" in (await lyra.command("game pick", nation="Wales")).text
    assert "no access" in (await league.players[5].command("game pick", nation="Rome")).text
    await orion.command("game pick", nation="Wales", player=lyra)
    assert "**Lyra** · Wales" in table.card.text
    assert (await table.seat(vega)).picked is None


async def test_a_button_works_seven_hours_and_a_restart_later_but_not_after_the_finish(league):
    table = await started(league, 2)
    await league.wait(hours=7)
    await league.restart()
    await table.pick_all()
    message = nation_messages(table)[0]
    await table.finish()
    assert nation_messages(table) == []
    answer = await table.host.send_component(table.card, message.buttons[5].custom_id)
    assert "This game is over" in answer.text


async def test_cancelling_removes_the_nation_buttons(league):
    table = await started(league, 2)
    await table.ask_to_cancel(league.moderator)
    assert nation_messages(table) == []


async def test_emblems_are_uploaded_once_and_an_owners_icon_replaces_one(league):
    table = await started(league, 2)
    await table.assign(table.host, "Egypt")
    assert "**Orion** · Egypt" in table.card.text
    league.config["plugins"]["game"] = {"emojis": True}
    await league.restart()
    beside_the_number = r"` [12]` (<:egypt_\w+:\d+>) \*\*Orion\*\* · Egypt"
    await league.until(lambda: re.search(beside_the_number, table.card.text))
    [drawn] = re.findall(beside_the_number, table.card.text)
    assert len(league.discord.emojis) == len(NATIONS)
    assert all(button.emoji for button in nation_messages(table)[0].buttons)

    icons = league.data_dir / "game" / "icons"
    icons.mkdir(parents=True)
    Image.new("RGB", (300, 200), "red").save(icons / "CIVILIZATION_EGYPT.png")
    await league.restart()
    await league.until(lambda: set(re.findall(beside_the_number, table.card.text)) - {drawn})
    assert len(league.discord.emojis) == len(NATIONS) + 1


async def test_the_lettered_emojis_of_the_first_release_give_way_but_stay_for_old_cards(league):
    old = league.discord.add_emoji("egypt", b"")
    table = await started(league, 2)
    await table.assign(table.host, "Egypt")
    league.config["plugins"]["game"] = {"emojis": True}
    await league.restart()
    await league.until(lambda: "<:egypt" in table.card.text)
    assert str(old.id) not in table.card.text
    assert old in league.discord.emojis


async def test_nations_go_by_name_when_discord_takes_no_more_emojis(league, caplog):
    for index in range(2000):
        league.discord.add_emoji(f"other{index}", b"")
    league.config["plugins"]["game"] = {"emojis": True}
    await league.restart()
    await league.until(lambda: "Emblems were not uploaded" in caplog.text)
    table = await started(league, 2)
    await table.assign(table.host, "Egypt")
    assert "**Orion** · Egypt" in table.card.text
