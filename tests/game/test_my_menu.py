""" "My menu" offers what its reader can do now, in their own language."""

import pytest

from civbot_game import Status
from tests.evening import closed, finished, gather, started, without
from tests.saves.dropping import labels

civbot_config = without("saves")


async def choose_first(person, message):
    menu = message.menus[0]
    return await person.choose(message, menu.custom_id, menu.options[0].value)


@pytest.mark.parametrize("start", ["Старт з драфтом націй", "Старт без драфту націй"])
async def test_a_ukrainian_plays_an_evening_on_an_english_server(league, start):
    table = await gather(league, 1, size=2)
    orion, vega = league.players[:2]
    vega.locale = "uk"
    menu = await table.my_menu(vega)
    assert labels(menu) == ["Приєднатися"]
    await vega.press(menu, "Приєднатися")
    await vega.press(menu, "Вийти")
    await vega.press(menu, "Приєднатися")
    await choose_first(vega, (await vega.press(menu, "Бани")).message)
    assert "Vega: ||Austria||" in table.lobby.text
    await vega.press(menu, start)

    if "Обрати свою націю" in labels(menu):
        await vega.press(menu, "Обрати свою націю")
    assert "Ваша нація" in (await choose_first(vega, menu)).text
    menu = await table.my_menu(vega)
    assert "Завершити гру" not in labels(menu)
    await vega.press(menu, "Обрати націю іншому")
    await vega.choose(menu, "Оберіть гравця", "Orion")
    await choose_first(vega, menu)

    asking = (await vega.press(await table.my_menu(vega), "Завершити гру")).message
    await choose_first(vega, asking)
    await choose_first(vega, asking)
    await vega.press(asking, "game:result")
    assert labels(await table.my_menu(vega)) == ["Оскаржити"]
    await league.moderator.press(await table.my_menu(league.moderator), "Withdraw the result")

    await table.finish(by=orion)
    menu = await table.my_menu(vega)
    await vega.press(menu, "Підтвердити результат")
    assert await table.status() is Status.CLOSED
    await vega.submit(await vega.press(menu, "Оскаржити"), reason="Ні")
    assert ((await table.game()).disputed, menu.buttons) == (True, [])


async def test_someone_who_was_substituted_can_return_and_dispute(league):
    table = await (await started(league, 3)).pick_all()
    orion, vega, _lyra = table.players
    castor = league.players[8]
    await vega.command("game substitute", turn=10)
    await castor.press(await table.my_menu(castor), "Substitute for Vega")
    await orion.command("game substitute", turn=20)
    menu = await table.my_menu(vega)
    assert ("A substitute has taken over from you" in menu.text, menu.buttons) == (True, [])
    await castor.command("game substitute", turn=20)
    assert labels(await table.my_menu(vega)) == ["Substitute for Castor"]

    await table.finish()
    menu = await table.my_menu(vega)
    assert labels(menu) == ["Dispute"]
    await vega.submit(await vega.press(menu, "Dispute"), reason="I was ahead")
    assert (await table.game()).disputed


async def test_an_outsider_is_offered_nothing_that_would_be_refused(league):
    for make in (gather, started, finished, closed):
        menu = await (await make(league, 2)).my_menu(league.players[5])
        assert ("You are not playing" in menu.text, menu.components) == (True, [])


async def test_a_moderator_ends_the_dispute_of_a_closed_game_in_the_menu(league):
    table = await closed(league, 2)
    await table.dispute(table.players[1], "I won")
    menu = await table.my_menu(league.moderator)
    assert "I won" in menu.text
    await league.moderator.press(menu, "Let the result stand")
    assert not (await table.game()).disputed
