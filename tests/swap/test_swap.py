import asyncio

from civbot_draft import current_deal
from civbot_game import bans_in, change_game, journal_of, set_save_nations
from tests.evening import gather, menu, started, without

civbot_config = without("saves", "ratings", "webui")

SWAP = "Swap requests between players"


def requests(table):
    return {o.label: o.description for o in menu(table.card, SWAP).options if o.description}


async def test_a_request_shows_in_the_menu_and_choosing_yourself_cancels_yours(league):
    table = await started(league, 3)
    orion, vega, lyra = table.players
    messages = len(table.thread.messages)
    for sender, target in ((orion, "Vega"), (orion, "Vega"), (orion, "Lyra"), (lyra, "Vega")):
        await sender.choose(table.card, SWAP, target)
    assert requests(table) == {"Vega": "Request from: Orion, Lyra", "Lyra": "Request from: Orion"}
    assert len(table.thread.messages) == messages
    answer = await orion.choose(table.card, SWAP, "Orion")
    assert answer.text == "All your swap requests have been cancelled."
    assert requests(table) == {"Vega": "Request from: Lyra"}
    assert "Your request" in (await vega.choose(table.card, SWAP, "Orion")).text


async def test_a_swap_moves_the_players_and_leaves_hands_with_slots_and_bans_with_players(league):
    table = await gather(league, 3)
    orion, vega, lyra = table.players
    await orion.command("game ban", nation="Korea")
    await (await table.start(draft=True)).pick_all()
    before = {person: await table.seat(person) for person in table.players}
    hands = (await current_deal(await table.game())).hands
    saved = {before[orion].id: "CIVILIZATION_KOREA"}
    await change_game(league.guild.id, table.id, lambda game: set_save_nations(game, saved))

    await lyra.choose(table.card, SWAP, "Orion")
    await orion.choose(table.card, SWAP, "Vega")
    answer = await vega.choose(await table.my_menu(vega), SWAP, "Orion")

    assert "You have swapped" in answer.text
    after = {person: await table.seat(person) for person in table.players}
    assert (after[orion].position, after[vega].position) == (
        before[vega].position,
        before[orion].position,
    )
    assert [after[person].nation for person in table.players] == [None, None, before[lyra].picked]
    game = await table.game()
    assert (await current_deal(game)).hand(after[orion]) == hands[before[vega].position - 1]
    assert (await bans_in(game))["CIVILIZATION_KOREA"].name == "Orion"
    assert requests(table) == {}
    assert (await orion.command("draft verify")).text.count("✅") == 2


async def test_choosing_each_other_at_the_same_moment_swaps_once(league):
    table = await started(league, 3)
    orion, vega, _ = table.players
    await asyncio.gather(
        orion.choose(table.card, SWAP, "Vega"), vega.choose(table.card, SWAP, "Orion")
    )
    assert len(await journal_of(await table.game(), "swapped")) == 1


async def test_only_participants_swap(league):
    table = await started(league, 3)
    for outsider in (league.moderator, league.players[5]):
        answer = await outsider.choose(table.card, SWAP, "Orion")
        assert (answer.private, answer.text) == (True, "Only the players of this game can do this.")
    assert requests(table) == {}


async def test_a_duel_has_no_swap(league):
    table = await started(league, 2)
    assert not menu(table.card, SWAP)
    partner = (await table.seat(table.players[1])).player.id
    answer = await table.host.send_component(table.card, f"swap:choose:{table.id}", [partner])
    assert "only in FFA" in answer.text


async def test_a_ukrainian_server_gets_the_menus_in_ukrainian(league):
    await league.set("core.language", "uk")
    table = await started(league, 3, draft=True)
    await table.host.choose(table.card, "Запити на обмін між гравцями", "Vega")
    hands, swaps = table.card.menus
    assert hands.placeholder == "Вибрати, хто за яку націю грає"
    assert "Запит від: Orion" in [option.description for option in swaps.options]
    assert "В процесі" in table.card.text
