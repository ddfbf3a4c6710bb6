import asyncio

from civbot_game import bans_in
from tests.evening import WITHOUT_DRAFT, button, gather, without

civbot_config = without("saves", "ratings", "webui")


async def test_a_nation_is_found_in_either_language_and_shown_under_a_spoiler(league):
    table = await gather(league, 2)
    orion, vega = table.players
    vega.locale = "uk"
    assert await orion.suggest("game ban", nation="кОРе") == [("Korea", "CIVILIZATION_KOREA")]
    assert await vega.suggest("game ban", nation="zulu") == [("Зулуси", "CIVILIZATION_ZULU")]
    assert [name for name, _ in await orion.suggest("game ban", nation="in")][:3] == [
        "The Inca",
        "India",
        "Indonesia",
    ]
    await orion.command("game ban", nation="CIVILIZATION_KOREA")
    answer = await orion.command("game ban", nation="польща")
    assert answer.text == "**Lobby · host: Orion**\nYour bans: Korea, Poland."
    assert "Orion: ||Korea, Poland||" in table.lobby.text
    assert await vega.suggest("game ban", nation="korea") == []


async def test_bad_bans_are_refused_with_the_cause(league):
    await league.set("game.bans_per_player", 1)
    table = await gather(league, 2)
    orion, vega = table.players
    await orion.command("game ban", nation="Korea")
    for person, nation, cause in [
        (orion, "Poland", "Each player has 1 ban"),
        (vega, "Korea", "Already banned: Korea"),
        (vega, "Ukraine", "cannot tell which nation"),
        (vega, "ind", "cannot tell which nation"),
        (league.moderator, "Poland", "Only the players"),
    ]:
        assert cause in (await person.command("game ban", nation=nation)).text
    assert "cannot tell" in (await vega.command("game unban", nation="Korea")).text
    assert list(await bans_in(await table.game())) == ["CIVILIZATION_KOREA"]


async def test_each_ban_menu_saves_its_own_nations_and_leaving_lifts_the_bans(league):
    table = await gather(league, 2)
    orion = table.host
    menus = (await orion.press(table.lobby, "Bans")).message
    first, second = (each.placeholder for each in menus.menus)
    await orion.choose(menus, first, "Babylon")
    await orion.choose(menus, second, "Poland")
    assert "||Babylon, Poland||" in table.lobby.text
    await orion.choose(menus, first, "China")
    assert "||Poland, China||" in table.lobby.text
    await orion.command("game unban", nation="pol")
    assert "||China||" in table.lobby.text
    await orion.press(table.lobby, "Leave")
    assert "China" not in table.lobby.text


async def test_lekmods_nations_are_all_reachable_in_ukrainian_alphabet_order(league):
    table = await gather(league, 2, type="lek")
    table.host.locale = "uk"
    menus = (await table.host.press(table.lobby, "Bans")).message.menus
    names = [option.label for menu in menus for option in menu.options]
    assert len(set(names)) == 114
    initials = "".join(dict.fromkeys(name[0] for name in names))
    assert initials == "АБВГДЕЄЗІКЛМНОПРСТУФХЧШЮЯ"


async def test_standing_bans_hold_in_every_lobby_and_are_fixed_at_the_start(league):
    table = await gather(league, 2, type="lek")
    assert "Only moderators" in (await table.host.command("server-bans add", nation="Venice")).text
    await league.moderator.command("server-bans add", nation="Венеція")
    assert "Server: ||Venice||" in table.lobby.text
    assert "Server: ||Venice||" in (await gather(league, 2)).lobby.text
    assert "Venice" in (await table.host.command("server-bans list")).text
    await table.start()
    await league.moderator.command("server-bans remove", nation="Venice")
    assert (await table.host.command("server-bans list")).text == "Banned on this server: none."
    assert list(await bans_in(await table.game())) == ["CIVILIZATION_VENEZ"]


async def test_bans_can_be_switched_off(league):
    await league.set("game.bans_per_player", 0)
    table = await gather(league, 2)
    assert not button(table.lobby, "Bans")
    assert "no bans" in (await table.host.command("game ban", nation="Korea")).text


async def test_bans_always_leave_a_nation_for_each_seat(league):
    await league.set("game.bans_per_player", 10)
    table = await gather(league, 12)
    for player, count in zip(table.players, (10, 10, 10, 1, 1), strict=False):
        menus = (await player.press(table.lobby, "Bans")).message
        values = [option.value for option in menus.menus[0].options[:count]]
        answer = await player.choose(menus, menus.menus[0].custom_id, *values)
    assert "fewer nations than players" in answer.text
    await league.moderator.command("server-bans add", nation="Zulu")
    assert "fewer nations" in (await table.host.press(table.lobby, WITHOUT_DRAFT)).text


async def test_overlapping_bans_and_joins_leave_the_card_on_the_current_state(league):
    table = await gather(league, 4, size=8)
    nations = ["Korea", "Poland", "Babylon", "China"]
    await asyncio.gather(
        *(p.command("game ban", nation=n) for p, n in zip(table.players, nations, strict=True)),
        *(player.press(table.lobby, "Join") for player in league.players[4:8]),
    )
    assert all(part in table.lobby.text for part in ("8 of 8", *nations))
