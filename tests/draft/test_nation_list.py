import pytest

from civbot import Refusal
from civbot_draft import current_deal
from civbot_draft.actions.nation_list import add_nation, remove_nation
from civbot_draft.queries import server_nations
from civbot_game import Rules, nation, nations_of
from civbot_sandbox.testing import visitor
from tests.evening import gather, started, without

civbot_config = without("saves")

ATLANTIS = "CIVILIZATION_MC_ATLANTIS"


async def test_an_added_nation_is_banned_picked_and_shown_by_name_on_its_server_alone(league):
    await league.set("eventlog.channel", (log := league.guild.add_channel("log")).id)
    typed = {"type": "kek", "nation": "*Atlantis*", "key": "mc atlantis"}
    assert "moderator" in (await league.players[0].command("nation-list add", **typed)).text
    assert "44 nations" in (await league.moderator.command("nation-list add", **typed)).text
    assert log.find("Added to KEK").text.count(r"\*Atlantis\*") == 1
    await league.restart()
    lobby = await gather(league, league.players[4:6], type="kek")
    await lobby.host.command("game ban", nation="atlan")
    assert r"\*Atlantis\*" in lobby.lobby.text

    table = await started(league, 2, type="kek")
    async with visitor(league, table.host) as site:
        page = await site.get(f"/games/1?pick={(await table.seat(table.host)).id}&q=atlan")
        assert f'value="{ATLANTIS}"' in page.html
    await table.assign(table.host, "*Atlantis*")
    await table.players[1].command("game pick", nation="Rome")
    assert (await table.seat(table.host)).nation == ATLANTIS
    assert r"\*Atlantis\*" in table.card.text
    await table.finish()
    await league.moderator.command("game close", table.thread)
    async with visitor(league, league.admin) as site:
        for path in ("/games/1", "/nations", f"/nations/{ATLANTIS}", f"/games?nation={ATLANTIS}"):
            assert "*Atlantis*" in (await site.get(path)).text, path
    assert await table.host.suggest("nations", nation="atlan") == [("*Atlantis*", ATLANTIS)]
    profile = (await table.host.command("nations", nation=ATLANTIS)).message
    await table.host.press(profile, profile.buttons[0].custom_id)
    assert r"\*Atlantis\*" in league.channel.messages[-1].text
    assert ATLANTIS not in await server_nations(league.guild.id, Rules.LEK)
    assert await server_nations(league.guild.id + 1, Rules.KEK) == nations_of(Rules.KEK)
    assert str(nation(ATLANTIS).name) == ATLANTIS


async def test_a_running_draft_keeps_a_removed_nation_and_still_verifies(league):
    table = await started(league, 2, draft=True)
    key = (await current_deal(await table.game())).hand(await table.seat(table.host))[0]
    await league.moderator.command("nation-list remove", type="vanilla", nation=key)
    await league.moderator.command("nation-list add", type="vanilla", nation="Україна")
    await table.host.command("game pick", nation=key)
    assert (await table.seat(table.host)).nation == key
    assert (await table.host.command("draft verify")).text.count("✅") == 2

    later = await started(league, league.players[2:4], draft=True)
    pool = set((await current_deal(await later.game())).pool)
    assert pool ^ nations_of(Rules.VANILLA) == {key, "CIVILIZATION_UKRAINE"}
    await league.moderator.command("nation-list add", type="vanilla", nation=str(nation(key).name))
    assert key in await server_nations(league.guild.id, Rules.VANILLA)
    report = (await later.host.command("draft verify")).text
    assert report.count("✅") == 2
    assert f"Removed: {nation(key).name}." in report


async def test_bad_edits_are_refused_and_a_full_list_still_fits_the_menus(league):
    moderator = await league.actor(league.moderator)
    for name, key, reason in [
        ("Rome", "", "already has: Rome"),
        ("Venice", "VENICE", "already has: Venice"),
        ("Рим", "NEW_ROME", "already has: Rome"),
        ("Атлантида", "", "key from the mod"),
        ("Atlantis", "a:b", "key from the mod"),
        (" ", "X", "from 1 to 32"),
        ("a\0b", "X", "from 1 to 32"),
    ]:
        with pytest.raises(Refusal, match=reason):
            await add_nation(moderator, Rules.LEK, name, key)
    await remove_nation(moderator, Rules.LEK, "Venice")
    assert await add_nation(moderator, Rules.LEK, "Venice") == "CIVILIZATION_VENEZ"
    for number in range(11):
        await add_nation(moderator, Rules.LEK, f"Rom {number}", f"{number:024}")
    with pytest.raises(Refusal, match="list is full"):
        await add_nation(moderator, Rules.LEK, "One more")
    table = await gather(league, 2, type="lek")
    bans = (await table.host.press(table.lobby, "Bans")).message
    assert sum(len(each.options) for each in bans.menus) == 125
    keys = sorted(nations_of(Rules.KEK))
    for key in keys[12:]:
        await remove_nation(moderator, Rules.KEK, key)
    with pytest.raises(Refusal, match="at least 12"):
        await remove_nation(moderator, Rules.KEK, keys[0])


async def test_a_moderator_edits_the_list_on_the_site(league):
    path = "/nation-list?type=lek"
    async with visitor(league, league.moderator) as site:
        await site.get(path)
        refused = await site.post(path, {"name": "Атлантида"})
        assert (refused.status, 'value="Атлантида"' in refused.html) == (400, True)
        added = await site.post(path, {"name": "Атлантида", "key": ATLANTIS})
        assert "Added to LEK: Атлантида" in added.text
        page = await site.post(path, {"remove": "CIVILIZATION_ROME"})
        assert "Rome removed" in page.part("edits").text
        page = await site.post(path, {"name": "CIVILIZATION_ROME"})
        assert "Rome" not in page.part("edits").text
    async with visitor(league, league.players[0]) as site:
        assert (await site.get(path)).part("edit") is None
        assert (await site.post(path, {"remove": ATLANTIS})).status == 403
