"""The list of games, search and profiles."""

import pytest

from civbot import Member
from civbot_game import Occupant, Seat, count_history
from civbot_overview import queries
from civbot_sandbox.testing import visitor
from tests.overview.history import NATIONS, add_game, ago, numbers


@pytest.mark.parametrize("rare", [0, queries.RARE], ids=["common nations", "rare nations"])
async def test_filters_narrow_the_list_alone_and_together(league, monkeypatch, rare):
    monkeypatch.setattr(queries, "RARE", rare)
    elsewhere = league.discord.add_guild("Elsewhere")
    await add_game(league, [elsewhere.add_member("One"), elsewhere.add_member("Two")])
    orion, vega, lyra, altair = league.players[:4]
    await add_game(league, [orion, vega, lyra], rules="lek", nations=NATIONS[5:], at=ago(hours=70))
    await add_game(league, [vega, lyra], status="ongoing", at=ago(hours=49))
    await add_game(league, [orion, lyra], status="cancelled", at=ago(hours=30))
    await add_game(league, [vega, altair], status="ongoing", at=ago(hours=20))
    last = await add_game(league, [orion, vega], status="finished")
    await Seat.filter(game=last, position=1).update(from_save=NATIONS[5])
    expected = {
        "": [5, 4, 3, 2, 1],
        "mine=1": [5, 3, 1],
        f"player={vega.id}&player={lyra.id}": [2, 1],
        f"mine=1&player={vega.id}&player=&state=": [5, 1],
        "state=ongoing": [4],
        "state=no_result": [2],
        "state=finished": [5, 1],
        "state=cancelled": [3],
        "mode=ffa": [1],
        "type=vanilla&state=finished": [5],
        f"nation={NATIONS[5]}": [5, 1],
        f"nation={NATIONS[0]}": [4, 3, 2],  # in game 5 the save has replaced this pick
        "mode=teams": [],
    }
    async with visitor(league, orion) as site:
        for query, games in expected.items():
            page = await site.get(f"/games?{query}")
            assert (page.status, numbers(page)) == (200, games), query
    assert "No game matches" in page.text
    assert 'name="season"' in page.html


async def test_pages_keep_their_filters(league):
    orion, vega = league.players[:2]
    for _game in range(22):
        await add_game(league, [orion, vega])
    query = f"player={orion.id}&player={vega.id}&state=finished"
    async with visitor(league, orion) as site:
        first = await site.get(f"/games?{query}")
        assert first.links(".*page=.*") == [f"/games?{query}&page=2"]
        second = await site.get(f"/games?{query}&page=2")
    assert numbers(first) + numbers(second) == list(range(22, 0, -1))
    assert "Next" not in second.text


async def test_a_mistyped_address_gets_a_page_that_says_what_is_wrong(league):
    huge = "9" * 30
    async with visitor(league, league.players[0]) as site:
        assert "The filter “State” has no such value." in (await site.get("/games?state=x")).text
        for path in (
            *(f"/games?page={page}" for page in ("0", "-1", "x", "²", huge)),
            *(f"/games?player={player}" for player in ("x", "5", "9" * 19, huge)),
            *(f"/{kind}/{id}" for kind in ("games", "players") for id in (0, 7, 2**31, huge)),
        ):
            assert (await site.get(path)).status == 404, path


async def test_search_finds_games_by_number_and_players_by_part_of_a_name(league):
    named = [league.guild.add_member(name) for name in ("Мудрий Їжак", "їжачок", "100%_", "R1")]
    await add_game(league, named)

    async def found(query):
        return (await site.get("/search", params={"q": query, "live": 1})).text

    async with visitor(league, league.players[0]) as site:
        assert await found("ЇЖА") == "Players їжачок Мудрий Їжак"
        assert await found(" oRi ") == await found("@orion") == "Players Orion"
        assert await found("%") == await found("_") == "Players 100%_"
        assert await found("1") == "Game Game #1 FFA · Vanilla Players 100%_ R1"
        assert await found("№1") == await found("#01") == "Game Game #1 FFA · Vanilla"
        for query in ("2", "9" * 50, "<b>'\\"):
            assert await found(query) == f"Nothing was found for “{query}”."
        assert await found("\0") == ""


async def test_a_profile_has_the_record_nations_victories_and_rivals(league):
    orion, vega, lyra = league.players[:3]
    rome = ["CIVILIZATION_ROME", *NATIONS]
    await add_game(league, [orion, vega, lyra], nations=rome)
    await add_game(league, [orion, vega], nations=rome, victory="military")
    await add_game(league, [orion, vega], nations=rome, victory="military")
    await add_game(league, [vega, orion])
    await add_game(league, [orion, lyra], status="cancelled")
    await add_game(league, [orion, lyra], voided=True)
    async with visitor(league, lyra) as site:
        page = await site.get(f"/players/{orion.id}")
        card = await site.get(f"/players/{orion.id}/card")
        own_card = await site.get(f"/players/{lyra.id}/card")
    assert "4 Games 3 Wins 75% Win rate" in page.part("head").text
    assert page.part("nations").text.endswith("Rome 3 3 Arabia 1 0")
    assert page.part("victories").text.endswith("Military 2 Science 1")
    assert page.part("rivals").text.endswith("Lyra You 1 1 : 0 Vega 4 3 : 1")
    assert numbers(page.part("recent")) == [6, 5, 4, 3, 2, 1]
    assert card.text.endswith("4 Games 3 Wins View profile")
    assert own_card.text.endswith("View your profile")


async def test_a_substitute_gets_the_seats_win_and_both_have_played(league):
    orion, vega, lyra = league.players[:3]
    game = await add_game(league, [orion, vega])
    seat = await Seat.get(game=game, place=1)
    await Occupant.create(seat=seat, member=(await league.actor(lyra)).member, from_turn=40)
    await count_history(league.guild.id)
    async with visitor(league, vega) as site:
        assert "1 Games 0 Wins" in (await site.get(f"/players/{orion.id}/card")).text
        assert "1 Games 1 Wins" in (await site.get(f"/players/{lyra.id}/card")).text
        assert "Orion → Lyra, turn 40" in (await site.get("/games/1")).part("seats").text


async def test_a_player_known_by_name_alone_has_a_profile(league):
    old = await Member.create(guild_id=league.guild.id, name="Veteran", folded_name="veteran")
    async with visitor(league, league.players[0]) as site:
        [link] = (await site.get("/search?q=vet&live=1")).links(".*")
        page = await site.get(link)
    assert link == f"/players/{old.id}"
    assert "Veteran" in page.part("head").text
    assert "/embed/avatars/" in page.part("head").html
