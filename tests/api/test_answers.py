"""What the API says about a public league."""

import pytest

from civbot_game import Game, Mode, Seat
from civbot_ratings import current_season, leaderboard
from civbot_sandbox.testing import visitor
from tests.api.reading import every_item, read
from tests.evening import closed, started
from tests.webui.leaks import UNLIMITED

OUTSIDE = '''
from pydantic import BaseModel
from civbot import hookimpl
from civbot_api import Route
requires = ("api",)
class Cup(BaseModel):
    year: int
async def cup(year, query_args):
    """A year's cup."""
    return Cup(year=year)
@hookimpl
def api_routes():
    return [Route("/cups/<int:year>", cup, Cup)]
'''


@pytest.fixture
def civbot_config():
    return UNLIMITED


@pytest.fixture
async def site(league):
    await league.set("webui.public", "yes")
    async with visitor(league) as guest:
        yield guest


async def numbers(site, query):
    return [game["number"] for game in await every_item(site, f"games?limit=1&{query}")]


async def test_a_game_its_winner_and_the_tables_agree(league, site):
    await closed(league, 3)
    game = await read(site, "games/1")
    facts = [game[key] for key in ("state", "final", "mode", "victory", "ladder")]
    assert facts == ["finished", True, "ffa", "science", "main"]
    assert game["ended_at"].endswith("Z") and game["url"] == f"{league.site}/games/1"
    [won] = [seat for seat in game["seats"] if seat["won"]]
    assert won["player"] == game["host"] and game["host"]["name"] == league.players[0].name

    profile = await read(site, f"players/{won['player']['id']}")
    assert profile["nations"] == [{"nation": won["nation"], "games": 1, "wins": 1}]
    assert profile["victories"] == {"science": 1}

    season = await current_season(league.guild.id)
    rows = await every_item(site, "leaderboard?limit=1")  # two of them have equal ratings
    expected = {(row.place, row.id, row.rating) for row in await leaderboard(season)}
    assert {(row["place"], row["player"]["id"], row["rating"]) for row in rows} == expected
    assert len(rows) == 3 and rows[0]["player"] == won["player"]
    assert won["stays"][0]["rating_change"] == round(rows[0]["rating"]) - 1500
    [record] = (await read(site, f"players/{profile['id']}/ratings"))["items"]
    assert [record["season"]] == (await read(site, "seasons?ladder=main"))["items"]
    assert (record["place"], record["season"]["current"]) == (1, True)

    nations = await every_item(site, "nations?limit=4")
    assert [each["key"] for each in nations if each["won"]] == [won["nation"]]
    assert sum(each["played"] for each in nations) == 3
    assert (await read(site, "nations?mode=duel"))["items"] == []


async def test_games_take_the_sites_filters_and_a_cursor_survives_a_new_game(league, site):
    await closed(league, 3)
    await started(league, league.players[2:4])
    teams = await started(league, league.players[4:8])
    await Game.filter(id=teams.id).update(mode=Mode.TEAMS)
    for seat in await Seat.filter(game_id=teams.id):
        await Seat.filter(id=seat.id).update(side=1 + seat.position % 2)
    first, both = [(await league.actor(league.players[n])).member.id for n in (0, 2)]
    oldest = await read(site, "games/1")

    assert await numbers(site, "") == [3, 2, 1]
    assert await numbers(site, "state=ongoing") == [3, 2]
    assert await numbers(site, "mode=duel") == [2]
    assert await numbers(site, "type=lek") == []
    assert await numbers(site, "ladder=main") == [2, 1]
    assert await numbers(site, f"player={both}") == [2, 1]
    assert await numbers(site, f"player={both}&player={first}&opponents=true") == [1]
    assert await numbers(site, f"nation={oldest['seats'][0]['nation']}") == [1]
    page = await read(site, "games?limit=1")
    assert page["items"][0]["ladder"] == "teams"
    assert [seat["side"] for seat in page["items"][0]["seats"]] == [2, 1, 2, 1]
    await started(league, league.players[8:10])
    assert (await read(site, f"games?limit=1&cursor={page['next']}"))["items"][0]["number"] == 2


async def test_a_wrong_request_is_told_what_is_wrong(site):
    for path, status, word in [
        ("games?limit=0", 400, "limit"),
        ("games?cursor=x", 400, "cursor"),
        ("games?mood=ffa", 400, "mood"),
        ("games?nation=Rome", 400, "Nation"),
        ("games?opponents=true", 400, "two players"),
        ("seasons?mood=1", 400, "mood"),
        ("seasons?ladder=none", 400, "no ladder"),
        ("leaderboard?season=99", 404, "no such season"),
        ("games/99999999999999999999", 404, "no game"),
        ("players/99999999999999999999/ratings", 404, "No player"),
        ("nothing", 404, "nothing at this address"),
    ]:
        assert word in (await read(site, path, status))["error"]
    assert (await site.request("POST", "/api/v1/games")).status == 405


async def test_an_etag_holds_until_the_answer_changes(league, site):
    table = await started(league, 2)
    known = {"If-None-Match": (await site.get("/api/v1/games/1")).headers["ETag"]}
    again = await site.get("/api/v1/games/1", headers=known)
    assert (again.status, again.html) == (304, "")
    await table.host.command("privacy hide")
    assert (await site.get("/api/v1/games/1", headers=known)).status == 200


async def test_another_plugins_route_is_served_and_described_while_it_is_on(league, run_with):
    await league.stop()
    await run_with("cups", OUTSIDE)
    async with visitor(league) as site:
        await read(site, "cups/2030", 401)
        await league.set("webui.public", "yes")
        assert await read(site, "cups/2030") == {"year": 2030}
        paths = (await read(site, "openapi.json"))["paths"]
        assert paths["/api/v1/cups/{year}"]["get"]["summary"] == "A year's cup."
        await league.switch("cups", False)
        await read(site, "cups/2030", 404)
        assert paths.keys() - (await read(site, "openapi.json"))["paths"].keys() == {
            "/api/v1/cups/{year}"
        }
        await league.switch("api", False)
        await read(site, "games", 404)
