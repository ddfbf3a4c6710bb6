from civbot import merge_members
from civbot_game import Rules
from civbot_sandbox.testing import visitor
from tests.nations.history import EGYPT, INDIA, KEYS, ROME, add_games
from tests.privacy.traces import forget


async def rome_in_two_hands(league):
    """Orion wins 3 of 5 duels with it, and Vega 2 of 3 games of four in another game type."""
    await add_games(league, [ROME] * 3 + [EGYPT] * 2, nations=[ROME, EGYPT], rotate=False)
    swapped = [EGYPT, ROME, *KEYS[2:]]
    await add_games(league, [ROME, ROME, INDIA], nations=swapped, rotate=False, rules=Rules.LEK)


async def test_the_best_player_has_the_most_wins_beyond_an_equal_share(league):
    await rome_in_two_hands(league)
    table = (await league.admin.command("nations")).text
    assert "Vega plays it best: won 2 of 3" in table and "Lyra plays it best: won 1 of 3" in table
    assert table.count("plays it best") == 2  # Egypt's and China's players are below their share
    assert "Orion plays it best" in (await league.admin.command("nations", mode="duel")).text
    detail = (await league.admin.command("nations", nation="Rome")).text
    assert "Vega: won 2 of 3\nOrion: won 3 of 5" in detail
    async with visitor(league, league.admin) as site:
        assert "Vega plays it best: won 2 of 3" in (await site.get("/nations")).text
        page = await site.get(f"/nations/{ROME}")
        assert page.part("masters").text.endswith("Vega 2 of 3 Orion 3 of 5")
        assert (await site.get(f"/nations/{EGYPT}")).part("masters") is None


async def test_merged_players_games_add_up(league):
    await add_games(league, [ROME] * 2, nations=[ROME, EGYPT], rotate=False)
    admin, orion, lyra = [await league.actor(p) for p in (league.admin, *league.players[:3:2])]
    await merge_members(admin, orion.member.id, lyra.member.id)
    await league.settle()
    assert "Lyra plays it best: won 2 of 2" in (await league.admin.command("nations")).text


async def test_a_shown_table_goes_when_its_best_player_is_forgotten(league):
    await rome_in_two_hands(league)
    for options in ({}, {"nation": "Rome"}, {"mode": "duel", "nation": "Rome"}):
        answer = await league.admin.command("nations", **options)
        await league.admin.press(answer.message, "Show to everyone")
    assert ["Vega" in each.text for each in league.channel.messages] == [True, True, False]
    await forget(league.players[1])
    assert ["Orion: won 3 of 5" in each.text for each in league.channel.messages] == [True]
    assert "Orion plays it best" in (await league.admin.command("nations")).text


async def test_games_as_venice_add_up_under_both_its_keys(league):
    venice, venez = keys = "CIVILIZATION_VENICE", "CIVILIZATION_VENEZ"
    await add_games(league, [venice], nations=[venice, ROME], rotate=False)
    await add_games(league, [venez], nations=[venez, ROME], rotate=False, rules=Rules.LEK)
    async with visitor(league, league.admin) as site:
        assert "Orion plays it best: won 2 of 2" in (await site.get("/nations")).text
        for key in keys:
            assert (await site.get(f"/nations/{key}")).part("masters").text.endswith("Orion 2 of 2")
