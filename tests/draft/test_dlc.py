from civbot import Member, merge_members
from civbot_draft import current_deal
from civbot_draft.actions.lacks import set_lacked
from civbot_draft.dlc import PACKS, nations_needing
from civbot_draft.models import Lack
from civbot_game import Rules, Status, nations_of, set_standing_ban
from civbot_sandbox.testing import visitor
from tests.evening import WITH_DRAFT, gather, started, without
from tests.privacy.traces import exported, forget

civbot_config = without("saves", "ratings")

LACK = "The DLC that I lack"
DLC = nations_needing(PACKS)
BASE = sorted(nations_of(Rules.VANILLA) - DLC)


async def lack_all(league, person):
    await set_lacked(await league.actor(person), PACKS)


async def leave_of_the_base(league, count):
    moderator = await league.actor(league.moderator)
    for key in BASE[count:]:
        await set_standing_ban(moderator, key, True)
    await league.settle()


async def hand(table, person):
    return set((await current_deal(await table.game())).hand(await table.seat(person)))


async def test_a_member_says_it_once_and_neither_a_deal_nor_a_swap_gives_them_those(league):
    orion, vega, *_others = league.players
    own = (await orion.command("draft dlc")).message
    await orion.choose(own, LACK, *PACKS)
    assert "You will not be dealt: Austria, Babylon," in own.text
    await leave_of_the_base(league, 3)
    await league.restart()
    table = await started(league, 3, draft=True)
    assert await hand(table, orion) == set(BASE[:3])
    for sender, target in ((orion, vega), (vega, orion)):
        answer = await sender.choose(table.card, f"swap:choose:{table.id}", target.name)
        assert "cannot be swapped. Orion lacks the DLC for: " in answer.text

    await orion.choose(own, LACK)
    assert "You can be dealt any nation." in own.text
    await table.swap(orion, vega)
    assert await hand(table, vega) == set(BASE[:3])
    report = (await vega.command("draft verify")).text
    assert (report.count("✅"), report.count("cannot play: Austria")) == (2, 1)


async def test_too_few_nations_for_someone_names_them_and_offers_what_fits(league):
    table = await gather(league, 3)
    for person in table.players[1:]:
        await lack_all(league, person)
    await leave_of_the_base(league, 1)
    answer = await table.host.press(table.lobby, WITH_DRAFT)
    assert "too few nations for the players who lack DLC" in answer.text
    assert [name in answer.text for name in ("Orion", "Vega", "Lyra")] == [False, True, True]
    assert (answer.message.buttons, await table.status()) == ([], Status.GATHERING)
    await set_standing_ban(await league.actor(league.moderator), BASE[1], False)
    answer = await table.host.press(table.lobby, WITH_DRAFT)
    await table.host.press(answer.message, "Deal 1 nation each")
    assert await hand(table, table.players[1]) | await hand(table, table.players[2]) == {*BASE[:2]}


async def test_nobody_substitutes_for_a_nation_that_they_cannot_play(league):
    table, lacking = await started(league, 2), league.players[4]
    await lack_all(league, lacking)
    await table.host.command("game pick", nation="Korea")
    await table.host.command("game substitute")
    assert (
        "lack the DLC for this seat: Korea" in (await lacking.press(table.card, "game:take")).text
    )
    await table.host.command("game pick", nation="Rome")
    await lacking.press(table.card, "game:take")
    assert (await table.seat(lacking)).nation == "CIVILIZATION_ROME"


async def test_the_site_keeps_it_and_it_is_exported_merged_and_forgotten(league):
    orion, vega = league.players[:2]
    async with visitor(league, orion) as site:
        assert "/dlc" in (await site.get("/")).links("/dlc")
        await site.get("/dlc")
        assert "no such DLC" in (await site.post("/dlc", {"pack": "moon"})).text
        page = await site.post("/dlc", {"pack": "korea"})
    assert "You will not be dealt: Korea." in page.text
    assert 'value="korea" checked' in page.html
    old, new = await Member.get(user_id=orion.id), (await league.actor(vega)).member
    await merge_members(await league.actor(league.admin), old.id, new.id)
    assert '"lacked_dlc": ["korea"]' in str(await exported(vega)).replace("'", '"')
    await forget(vega)
    assert not await Lack.exists()
