"""The pages tell one story about a game."""

import pytest

from civbot_game import Occupant, Rules, Seat, Victory, count_history
from civbot_sandbox.testing import visitor
from tests.overview.history import add_game, numbers, set_clock, utc

VENICE, VENEZ, ROME = "CIVILIZATION_VENICE", "CIVILIZATION_VENEZ", "CIVILIZATION_ROME"


async def substitute(league, game, position, person):
    seat = await Seat.get(game=game, position=position)
    await Occupant.create(seat=seat, member=(await league.actor(person)).member, from_turn=50)
    await count_history(league.guild.id)


async def test_only_a_game_that_someone_else_won_is_a_loss(league):
    orion, vega, lyra = league.players[:3]
    scrapped = await add_game(league, [orion, vega], victory=Victory.SCRAP)
    await Seat.filter(game=scrapped).update(place=None)
    await substitute(league, await add_game(league, [orion, vega]), 1, lyra)
    await add_game(league, [vega, orion])
    await add_game(league, [orion, vega])
    async with visitor(league, orion) as site:
        week = (await site.get("/")).part("week").html
    hints = [each.partition('"')[0] for each in week.split('aria-label="Game #')[1:]]
    assert [hint.split(" · ")[2] for hint in hints] == [
        *("No winner", "Left a seat that went on to win", "Loss", "Win")
    ]


async def test_a_voided_game_has_no_winner_on_any_page(league):
    orion, vega = league.players[:2]
    await add_game(league, [vega, orion], voided=True)
    async with visitor(league, orion) as site:
        for path, card in [
            *(("/", "mine"), ("/", "results"), ("/games", "games")),
            *((f"/players/{orion.id}", "recent"), ("/games/1", "result")),
        ]:
            text = (await site.get(path)).part(card).text
            assert "Voided" in text, card
            assert not {"Vega", "Science", "Winner", "Finished"} & set(text.split()), card


async def test_someone_whose_first_game_is_running_is_not_told_to_play_one(league):
    await add_game(league, league.players[:2], status="ongoing")
    async with visitor(league, league.players[0]) as site:
        assert "once a game of yours has finished" in (await site.get("/")).part("week").text


async def test_a_game_past_midnight_goes_by_the_day_of_its_end_in_every_list(league):
    orion = league.players[0]
    await set_clock(league, "2027-10-20 12:00")
    await add_game(league, league.players[:2], at=utc("2027-10-10 01:00"))
    async with visitor(league, orion) as site:
        for path in ("/", "/games", f"/players/{orion.id}"):
            page = await site.get(path)
            assert "Oct 10" in page.text and "Oct 9" not in page.html, path


async def test_a_head_to_head_count_opens_just_the_games_that_it_counts(league):
    orion, vega, lyra, altair = league.players[:4]
    await add_game(league, [orion, vega])
    for facts in ({"status": "cancelled"}, {"status": "ongoing"}, {"voided": True}):
        await add_game(league, [orion, vega], **facts)
    await substitute(league, await add_game(league, [orion, altair]), 1, vega)
    returned = await add_game(league, [vega, orion])
    await substitute(league, returned, 1, lyra)
    await substitute(league, returned, 1, vega)
    async with visitor(league, orion) as site:
        rivals = (await site.get(f"/players/{orion.id}")).part("rivals")
        assert "Vega 2 1 : 1" in rivals.text
        [link] = rivals.links(rf"/games.*player={vega.id}.*")
        assert numbers(await site.get(link)) == [6, 1]


@pytest.mark.parametrize("language", ["en", "uk"])
async def test_search_finds_a_game_or_a_nation_by_its_name_in_any_language_once(league, language):
    await add_game(league, league.players[:2])
    wanted = dict.fromkeys(["Game #1", "гра 1", "Гра №1", "game1"], "/games/1")
    wanted |= dict.fromkeys(["Польща", "poland"], "/nations/CIVILIZATION_POLAND")
    wanted |= dict.fromkeys(["Venice", "венеція"], f"/nations/{VENICE}")
    async with visitor(league, league.players[0], language=language) as site:
        for typed, path in wanted.items():
            found = await site.get("/search", params={"q": typed, "live": 1})
            assert found.links(".*") == [path], typed


async def test_venice_is_one_nation_in_the_filter_and_on_a_profile(league):
    orion = league.players[0]
    await add_game(league, league.players[:2], nations=[VENICE, ROME])
    await add_game(league, league.players[:2], nations=[VENEZ, ROME], rules=Rules.LEK)
    async with visitor(league, orion) as site:
        for key in (VENICE, VENEZ):
            page = await site.get(f"/games?nation={key}")
            assert numbers(page) == [2, 1]
            assert page.html.count(">Venice</option>") == 1
            assert " selected>Venice</option>" in page.html
        assert (await site.get(f"/players/{orion.id}")).part("nations").text.endswith("Venice 2 2")


async def test_the_list_of_games_names_no_bystander_and_finds_a_player_by_name(league):
    orion, vega, lyra, altair = league.players[:4]
    altair.name = "Vegan"
    await add_game(league, [orion, vega])
    await add_game(league, [orion, altair])
    await league.actor(lyra)
    async with visitor(league, orion) as site:
        assert "Lyra" not in (await site.get("/games")).html
        page = await site.get("/games?state=finished&name=vega")
        assert page.url == f"{league.site}/games?state=finished&player={vega.id}"
        assert numbers(page) == [1]
        assert (await site.get("/games?name=veg")).links(r"/games\?player=.*") == [
            f"/games?player={each.id}" for each in (vega, altair)
        ]
        assert "No player's name has “Zed” in it." in (await site.get("/games?name=Zed")).text
