import asyncio
import hashlib
import re

from civbot_draft import Deal, current_deal
from civbot_game import Rules, Status, change_bans, nations_of, set_standing_ban
from tests.evening import WITH_DRAFT, button, gather, menu, started, without

civbot_config = without("saves", "ratings", "webui")

PICK = "Choose who plays which nation"


async def hands(table):
    return (await current_deal(await table.game())).hands


async def picks(table):
    return {seat.player.name: seat.picked for seat in (await table.game()).seats}


def hand_of(table, person):
    options = [option for each in table.card.menus for option in each.options]
    return [option.value for option in options if option.label.startswith(f"{person.name} - ")]


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


async def test_each_seat_gets_three_nations_of_its_own_and_none_is_banned(league):
    table = await gather(league, 8)
    await table.host.command("game ban", nation="Korea")
    await table.start(draft=True)
    dealt = [key for hand in await hands(table) for key in hand]
    assert len(dealt) == len(set(dealt)) == 24
    assert set(dealt) <= nations_of(Rules.VANILLA) - {"CIVILIZATION_KOREA"}
    assert [option.value for option in menu(table.card, PICK).options] == dealt
    assert table.card.text.count("└") == 8
    assert table.news is table.card


async def test_the_menu_is_saved_as_a_whole(league):
    table = await started(league, 3, draft=True)
    orion, vega, lyra = (hand_of(table, player) for player in table.players)
    await table.players[2].choose(table.card, PICK, orion[0], vega[1])
    assert await picks(table) == {"Orion": orion[0], "Vega": vega[1], "Lyra": None}
    assert {o.value for o in menu(table.card, PICK).options if o.default} == {orion[0], vega[1]}
    await league.moderator.choose(table.card, PICK, vega[2], lyra[0])
    assert await picks(table) == {"Orion": None, "Vega": vega[2], "Lyra": lyra[0]}


async def test_two_ticks_for_one_player_are_refused_by_name_and_nothing_is_saved(league):
    table = await started(league, 2, draft=True)
    orion, vega = (hand_of(table, player) for player in table.players)
    answer = await table.host.choose(table.card, PICK, *orion[:2], vega[0])
    assert answer.private
    assert answer.text.startswith("Multiple selection for Orion.")
    assert "no access" in (await league.players[5].choose(table.card, PICK, vega[0])).text
    assert set((await picks(table)).values()) == {None}


async def test_past_25_options_the_menu_splits_and_each_part_saves_its_own_players(league):
    table = await started(league, 9, draft=True)
    await table.pick_all()
    first, second = menu(table.card, f"{PICK} (1–5)"), menu(table.card, f"{PICK} (6–9)")
    assert (len(first.options), len(second.options)) == (15, 12)
    await table.host.choose(table.card, second.placeholder, second.options[1].value)
    assert [bool(key) for key in (await picks(table)).values()] == [True] * 6 + [False] * 3


async def test_my_menu_offers_a_player_their_own_hand_in_their_own_language(league):
    table = await started(league, 3, draft=True)
    orion, vega, _ = table.players
    vega.locale = "uk"
    own = await table.my_menu(vega)
    hand = menu(own, "Обрати свою націю")
    assert own.private
    assert [option.value for option in hand.options] == hand_of(table, vega)
    stolen = await vega.send_component(own, hand.custom_id, hand_of(table, orion)[:1])
    assert stolen.text == "Цю націю вже не можна обрати для цього слота."
    await vega.choose(own, hand.custom_id, hand.options[2].value)
    assert (await picks(table))["Vega"] == hand_of(table, vega)[2]


async def test_too_few_nations_names_both_numbers_and_offers_two_each(league):
    table = await gather(league, 8)
    pool = sorted(nations_of(Rules.VANILLA))
    for player in table.players:
        await change_bans(table.id, await league.actor(player), [pool.pop(), pool.pop()])
    for _ in range(4):
        await set_standing_ban(await league.actor(league.moderator), pool.pop(), True)
    answer = await table.host.press(table.lobby, WITH_DRAFT)
    assert answer.text == "The bans leave 23 nations, but the draft needs 24."
    assert ((await table.game()).status, (await table.game()).number) == (Status.GATHERING, None)
    await table.host.press(answer.message, "Deal 2 nations each")
    assert [len(hand) for hand in await hands(table)] == [2] * 8
    assert {key for hand in await hands(table) for key in hand} <= set(pool)


async def test_start_pressed_twice_deals_once(league):
    table = await gather(league, 4)
    await asyncio.gather(*(player.press(table.lobby, WITH_DRAFT) for player in table.players))
    assert await Deal.all().count() == 1


async def test_anyone_can_repeat_the_deal_from_the_seed_that_was_promised(league):
    table = await gather(league, 4)
    before = (await table.host.command("draft verify")).text
    [promise] = re.findall(r"Seal: `(\w+)`", before)
    own = await table.my_menu(table.host)
    assert (await table.host.press(own, "Is the draw fair?")).text == before
    seed = (await table.game()).seed
    assert seed not in table.lobby.text + before
    assert promise not in table.lobby.text
    await table.host.command("game ban", nation="Korea")
    await table.start(draft=True)
    assert sha256(seed) == promise

    order = sorted(table.players, key=lambda person: sha256(f"{seed}:{person.id}"))
    pool = nations_of(Rules.VANILLA) - {"CIVILIZATION_KOREA"}
    deck = sorted(pool, key=lambda key: sha256(f"{seed}:{key}"))
    assert list(await picks(table)) == [person.name for person in order]
    assert [key for person in order for key in hand_of(table, person)] == deck[:12]
    report = (await league.players[5].command("draft verify", where=table.thread)).text
    assert (report.count("✅"), promise in report) == (2, True)
    assert f"Seed: `{seed}`" in report


async def test_verify_notices_hands_that_were_tampered_with(league):
    table = await started(league, 2, draft=True)
    await Deal.all().update(hands=(await hands(table))[::-1])
    assert "❌" in (await table.host.command("draft verify")).text


async def test_a_majority_redeals_from_a_fresh_promised_seed(league):
    table = await gather(league, 4)
    await table.host.command("game ban", nation="Korea")
    await (await table.start(draft=True)).pick_all()
    assert not button(table.card, "Redeal (0/3)")
    await league.set("draft.redeals", 1)
    report = (await table.host.command("draft verify")).text
    [promise] = re.findall(r"for a redeal: `(\w+)`", report)
    assert (await Deal.get()).next_seed not in report
    before, vote = await hands(table), button(table.card, "Redeal (0/3)").custom_id
    orion, vega, lyra, altair = table.players
    assert "Only the players" in (await league.moderator.press(table.card, vote)).text
    for voter in (orion, vega, orion, lyra):
        await voter.press(table.card, vote)
    assert button(table.card, "Redeal (2/3)")
    await altair.press(table.card, vote)

    dealt = [key for hand in await hands(table) for key in hand]
    assert await hands(table) != before
    assert len(set(dealt) - {"CIVILIZATION_KOREA"}) == 12
    assert set((await picks(table)).values()) == {None}
    voters = table.thread.find("voted for a redeal").text.partition(": ")[2]
    assert sorted(voters.split(", ")) == ["Altair", "Lyra", "Vega"]
    assert "no longer be dealt again" in (await orion.send_component(table.card, vote)).text
    report = (await orion.command("draft verify")).text
    assert sha256(re.findall(r"Seed: `(\w+)`", report)[-1]) == promise
    assert (report.count("✅"), "for a redeal" in report) == (3, False)


async def test_switching_the_draft_off_mid_game_frees_the_choice_and_on_again_restores_it(league):
    table = await started(league, 2, draft=True)
    hand = hand_of(table, table.host)
    await league.switch("draft", False)
    assert not menu(table.card, PICK)
    await table.assign(table.host, min(nations_of(Rules.VANILLA) - set(hand)))
    assert (await picks(table))["Orion"]
    assert not button((await gather(league, 2)).lobby, WITH_DRAFT)
    await league.switch("draft", True)
    assert hand_of(table, table.host) == hand
    assert table.news is table.card
