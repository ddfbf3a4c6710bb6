"""Whole evenings, from `/game create` to a closed and rated game."""

import re
from itertools import product

import pytest
from playwright.async_api import expect

from civbot_game import Status, Victory
from tests.evening import WITH_DRAFT, button, gather, menu, started
from tests.saves.dropping import cast, drop, title, vouch, won
from tests.webui.visiting import browsing

SWAP = "Swap requests between players"
# In the order of the save's slots. Two go by other names in Steam, so the bot has to ask.
EIGHT = ["Orion", "Vega", "Hedgehog", "Fox", "_Deneb_", "<b>Rigel</b>", "@everyone", "=Mira+1"]


async def ratings(person):
    """The leaderboard's ratings, from the top."""
    return [
        int(n) for n in re.findall(r"\b1[3-6]\d\d\b", (await person.command("leaderboard")).text)
    ]


async def test_eight_players_draft_swap_drop_a_save_and_see_their_game(
    league, shared_data, browser
):
    people = [league.guild.add_member(name) for name in EIGHT]
    orion, vega, hedgehog, fox, deneb, *_ = people
    table = await gather(league, people)
    await orion.command("game ban", nation="Korea")
    await fox.command("game ban", nation="Вавилон")
    await vega.press(table.lobby, WITH_DRAFT)

    slot = (await table.seat(vega)).position
    await orion.choose(table.card, SWAP, "Vega")
    own = await table.my_menu(deneb)
    await deneb.choose(own, "Pick my nation", own.menus[0].options[0].value)

    await league.restart()

    await vega.choose(table.card, SWAP, "Orion")
    assert (await table.seat(orion)).position == slot
    file = shared_data / "saves" / "edited-ffa8-t164-science.Civ5Save"
    message, answer = await drop(table, file.read_bytes(), by=fox, name=file.name)
    assert (title(answer), message.reactions) == ("Turn 164 accepted", ["✅"])
    # Deneb's random pick may be another player's nation in the save; menus put that right.
    for slot, person in enumerate(people):
        panel = (await person.press(answer, "Match players")).message
        await person.choose(panel, "A player in the save", str(slot))
        await person.choose(panel, panel.menus[1].custom_id, person.name)
    assert "**Vega** · The Maya" in table.card.text
    assert r"**\_Deneb\_** · Sweden" in table.card.text

    await hedgehog.press(answer, "Confirm the save's result")
    game = await table.game()
    assert (game.status, game.victory, game.turns) == (Status.CLOSED, Victory.SCIENCE, 164)
    assert [(await table.seat(person)).place for person in people] == [2, 1, 8, 4, 3, 6, 5, 7]
    # 3 × 24 × (1 − ⅛) for the winner; then 3 × (−3 + 4 × (3, 2, … −3)).
    assert await ratings(orion) == [1563, 1527, 1515, 1503, 1491, 1479, 1467, 1455]

    link = button(table.card, "Results on the site").url
    async with browsing(browser, league, None) as page:
        await page.goto(link)
        await page.click(f'[data-member="{orion.id}"]')
        await page.wait_for_url(f"{league.site}/games/1")
        for text in ("Science", "164", "The Maya", "+63", "<b>Rigel</b>", "@everyone", "Korea"):
            await expect(page.get_by_role("main")).to_contain_text(text)
        assert "SECRET-" not in await page.content()


async def test_a_duel_gets_an_untouched_save_and_is_finished_by_hand(league, shared_data):
    table = await started(league, 2)
    orion, vega = table.players
    await table.assign(orion, "Poland")
    file = shared_data / "saves" / "bnw-hotseat-duel-t028.Civ5Save"
    _, answer = await vouch(table, file.read_bytes(), name=file.name)
    assert title(answer) == "Turn 28 accepted"
    assert "**Vega** · Korea" in table.card.text

    await table.finish(vega, "concession")
    await table.confirm()
    assert (await table.game()).status is Status.CLOSED
    assert await ratings(orion) == [1536, 1464]


async def play(league, draft=True, swap=True, saves=True, rated=True):
    table = await gather(league, 3)
    assert bool(button(table.lobby, WITH_DRAFT)) == draft
    await table.start(draft)
    assert bool(menu(table.card, SWAP)) == swap
    if swap:
        await table.players[0].choose(table.card, SWAP, "Vega")
        await table.players[1].choose(table.card, SWAP, "Orion")
    await table.pick_all()
    picks = {index: (await table.seat(p)).picked for index, p in enumerate(table.players)}
    _, answer = await drop(table, won(cast(table.players, nation=picks)))
    assert bool(answer) == saves
    await table.finish()
    if not saves:  # the save has the same winner, which is confirmation enough
        await table.confirm()
    assert (await table.game()).status is Status.CLOSED
    losers = [1512, 1440] if saves else [1476, 1476]  # only the save gives them places
    assert await ratings(table.host) == ([1548, *losers] if rated else [])
    return table


@pytest.mark.parametrize("switches", list(product([True, False], repeat=4)), ids=str)
async def test_a_game_ends_with_any_of_draft_swap_saves_and_ratings_off(league, switches):
    for plugin, on in zip(("draft", "swap", "saves", "ratings"), switches, strict=True):
        if not on:
            await league.admin.command("plugins disable", plugin=plugin)
    await play(league, *switches)


@pytest.mark.parametrize("civbot_config", [{"plugins": {"webui": {"load": False}}}])
async def test_the_bot_runs_without_the_site(league):
    table = await play(league)
    assert not [each for message in table.thread.messages for each in message.buttons if each.url]
