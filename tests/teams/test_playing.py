import re

import pytest

from civbot_game import Mode, lifetime_record, outcome, rivalries, teammates
from civbot_ratings import current_season, leaderboard, outcomes_of, ratings_for
from civbot_sandbox.testing import visitor
from tests.evening import finished, gather
from tests.saves.dropping import NATIONS, cast, drop, labels, pick, won
from tests.teams.sides import chosen, names, places, playing, sides_of
from tests.vote.voting import answer, ask, outcomes, passed, propose


async def correct(table, **options):
    moderator = table.league.moderator
    preview = await moderator.command("game correct", where=table.thread, **options)
    if preview.message.buttons:
        form = await moderator.press(preview.message, "Give a reason and apply")
        await moderator.submit(form, reason="A mistake")
    return preview


async def test_the_buttons_offer_sides_and_one_winner_names_theirs(league):
    table = await playing(league)
    a, _b, c, d = table.players
    asked = (await a.press(table.card, "Finish the game")).message
    _first, second = asked.menus[0].options
    assert c.name in second.label and d.name in second.label
    await a.choose(asked, "Winner", second.label)
    await a.choose(asked, "Victory type", "Science")
    await a.press(asked, "Save the result")
    assert await places(table) == [None, None, 1, 1]
    assert table.card.text.index("Side 2") < table.card.text.index("Side 1")


@pytest.mark.parametrize("typed", ["{e}, {c}", "{f}={e}, {d}={c}", "{a}, {b}, {e}, {f}, {c}, {d}"])
async def test_places_go_to_whole_sides(league, typed):
    table = await playing(league, "2v2v2")
    people = {key: person.name for key, person in zip("abcdef", table.players, strict=True)}
    await table.finish(table.players[1], places=typed.format(**people))
    assert await places(table) == [1, 1, 3, 3, 2, 2]


async def test_teammates_cannot_have_two_places(league):
    table = await playing(league)
    _a, b, c, _d = table.players
    assert "two places" in (await table.finish(places=f"{c.name}, {b.name}")).text
    assert await table.status() == "ongoing"


async def test_a_swap_and_a_substitute_leave_the_sides_whole(league):
    table = await playing(league)
    a, b, c, d = table.players
    position, new = (await table.seat(c)).position, league.players[5]
    await table.swap(a, c)
    assert (await table.seat(a)).position == position
    await league.moderator.command("game substitute", where=table.thread, player=b, substitute=new)
    await league.moderator.command("game rehost", where=table.thread)
    assert await sides_of(table) == names([a, new], [c, d])


async def test_one_side_alone_cannot_have_a_rival_replaced(league):
    table = await playing(league)
    a, b, c, d = table.players
    for person in (a, b):
        reply = await person.command("game substitute", where=table.thread, player=c)
    assert "One side cannot" in reply.text and not (await table.game()).open_calls
    await d.command("game substitute", where=table.thread, player=c)
    assert (await table.game()).open_calls


async def test_a_blind_pick_is_seen_by_teammates_alone(league):
    table = await (await chosen(league, draft="blind")).start(draft=True)
    a, b, c, _d = table.players
    hand = (await a.press(table.card, "Pick in secret")).message
    nation = hand.menus[0].options[0].label
    await a.choose(hand, "Pick in secret", nation)
    assert nation in (await b.press(table.card, "Pick in secret")).text
    assert nation not in (await c.press(table.card, "Pick in secret")).text


async def test_a_game_is_conceded_to_a_side_by_its_rivals_alone(league):
    table = await playing(league)
    a, b, c, d = table.players
    vote = await propose(table, "concede", player=c)
    assert set(vote.pinged) == {a.id, b.id} and c.name in vote.text and d.name in vote.text
    assert "no say" in (await d.press(vote, "Yes")).text
    await answer(vote, [a], [b])
    assert "has just failed" in await ask(table, "concede", player=d)
    await league.wait(hours=1)
    await answer(await propose(table, "concede", player=d), [a, b])
    assert await places(table) == [None, None, 1, 1]


async def test_an_irrelevant_player_wins_with_a_side_that_nobody_outvotes(league):
    table = await playing(league)
    a, b, c, d = table.players
    await passed(table, "irrelevant", player=d)
    assert "one side" in await ask(table, "irrelevant", player=c)
    await league.set("vote.scrap", "2/3")
    await answer(await propose(table, "scrap"), [a, b], [c])
    assert await outcomes() == ["passed", "failed"]
    await table.finish(c, places=a.name)
    assert await places(table) == [2, 2, 1, 1]


async def test_a_correction_moves_whole_sides(league):
    table = await playing(league, "2v2v2")
    a, b, c, d, e, f = (person.name for person in table.players)
    await table.finish(places=f"{c}, {e}")
    await correct(table, winner=f)
    assert await places(table) == [3, 3, 2, 2, 1, 1]
    await correct(table, places=a)
    assert await places(table) == [2, 2, None, None, 1, 1]
    await correct(table, places=f"{c}={d}, {e}={f}, {a}={b}")
    assert await places(table) == [3, 3, 1, 1, 2, 2]


async def test_a_correction_gives_a_game_its_sides_and_takes_them_away(league):
    table = await finished(league)
    a, b, c, d = table.players
    assert "every player once" in (await correct(table, sides=f"{a.name}={b.name}, {c.name}")).text
    await correct(table, sides=f"{a.name} + {d.name}, {b.name}={c.name}")
    assert await sides_of(table) == names([a, d], [b, c]) and await places(table) == [
        1,
        None,
        None,
        1,
    ]
    assert (await table.game()).mode is Mode.TEAMS and "Side 1" in table.card.text
    assert "exactly one winner" in (await correct(table, sides="1, 2, 3, 4")).text
    await correct(table, sides="1, 2, 3, 4", winner=b.name)
    assert await places(table) == [None, 1, None, None] and (await table.game()).mode is Mode.FFA


async def with_save(table, teams, winner=0, **more):
    await table.start()
    await pick(table, NATIONS)
    entrants = cast(table.players, team=dict(enumerate(teams)), **more)
    return (await drop(table, won(entrants, winner, turn=60)))[1]


async def test_a_save_places_the_sides_and_the_recap_tells_of_them(league):
    table = await chosen(league, "2v2v2")
    scores = dict(enumerate([900, 100, 300, 200, 500, 400]))
    card = await with_save(table, [0, 0, 2, 2, 4, 4], winner=3, score=scores)
    await table.host.press(card, "Confirm the save's result")
    assert await places(table) == [2, 2, 1, 1, 3, 3]
    recap = table.thread.find("how it went").text
    assert all(person.name in recap.split(" win**")[0] for person in table.players[2:4])
    assert "the side of" in recap and "only in place 3" in recap


async def test_a_save_fills_in_the_places_of_the_sides_that_were_given_none(league):
    table = await chosen(league, "2v2v2")
    await with_save(table, [0, 0, 2, 2, 4, 4], score=dict(enumerate([900, 100, 300, 200, 500, 1])))
    await table.finish(table.players[1])
    assert await places(table) == [1, 1, 3, 3, 2, 2]


async def test_a_save_with_other_teams_gives_no_result_until_the_sides_are_mended(league):
    table = await chosen(league)
    a, b, c, d = table.players
    card = await with_save(table, [0, 1, 0, 1])
    assert f"{a.name} + {c.name}; {b.name} + {d.name}" in card.text
    assert "Confirm the save's result" not in labels(card)
    asked = (await league.moderator.press(await table.my_menu(league.moderator), "Sides")).message
    exchange = f"teams:exchange:{table.id}"
    assert (
        "different sides" in (await league.moderator.choose(asked, exchange, a.name, b.name)).text
    )
    await league.moderator.choose(asked, exchange, b.name, c.name)
    await a.press(card, "Confirm the save's result")
    assert await places(table) == [1, 2, 1, 2]


async def test_a_result_that_the_saves_teams_contradict_waits_for_a_moderator(league):
    table = await chosen(league)
    a, b, c, d = table.players
    await with_save(table, [0, 1, 0, 1])
    await table.finish()
    await table.confirm()
    assert await table.status() == "finished" and table.thread.find("needs your decision")
    await correct(table, sides=f"{a.name}={c.name}, {b.name}={d.name}", winner=a.name)
    assert await table.status() == "closed" and await places(table) == [1, None, 1, None]


async def test_teams_in_the_save_of_a_free_for_all_are_pointed_out(league):
    card = await with_save(await gather(league, 4), [0, 0, 2, 2])
    assert "other teams than this game" in card.text
    async with visitor(league, league.players[0]) as site:
        assert "other teams than this game" in (await site.get("/games/1")).text


async def test_the_site_finishes_by_side_and_teammates_are_no_rivals(league):
    table = await playing(league, "2v2v2")
    a, b, c = [await table.seat(person) for person in table.players[:3]]
    async with visitor(league, table.host) as site:
        assert (await site.get("/games/1")).html.count('name="winner"') == 3
        form = {"winner": str(b.id), "victory": "science"}
        refused = await site.post("/games/1/finish", form | {f"place-{a.id}": "2"})
        assert "share a place" in refused.text
        await site.post("/games/1/finish", form | {f"place-{c.id}": "2"})
        assert await places(table) == [1, 1, 2, 2, None, None]
        assert "Winners" in (await site.get("/games/1")).text
        assert "Teammates" in (await site.get(f"/players/{table.host.id}")).text
    [(mate, record)] = await teammates(a.player, 5)
    assert (mate, record.games, record.wins) == (b.player, 1, 1)
    rivals = [each.member for each in await rivalries(a.player, None, 10)]
    assert len(rivals) == 4 and b.player not in rivals


async def test_a_quitter_shares_the_sides_win_in_every_count_but_gains_nothing(league):
    table = await playing(league)
    quitter = table.players[1]
    await league.moderator.command("game quit", table.thread, player=quitter)
    await table.finish(turn=100)
    await league.moderator.command("game close", where=table.thread)
    game, member = await table.game(), (await table.seat(quitter)).player
    rows = await leaderboard(await current_season(league.guild.id, "teams"))
    assert [(row.rating, row.wins) for row in rows if row.id == member.id] == [(1485, 1)]
    assert (outcome(game, member).kind, (await lifetime_record(member)).record.wins) == ("won", 1)
    assert "Rated turns\n100" not in (await quitter.command("career")).text


async def test_a_team_game_earns_mastery(league):
    table = await playing(league)
    await table.finish(turn=100)
    await league.moderator.command("game close", where=table.thread)
    assert "Rated turns\n100" in (await table.host.command("career")).text


async def test_ratings_follow_the_sides_and_balance_the_next_game(league):
    table = await playing(league)
    a, b, c, d = table.players
    await table.finish()
    await league.moderator.command("game close", where=table.thread)
    assert sorted(re.findall(r"\b(1536|1464)\b", table.card.text)) == 2 * ["1464"] + 2 * ["1536"]
    assert "Side 1 · chance 50%" in table.card.text
    again = await gather(league, 4, teams="2v2")
    assert await sides_of(again) == names([a, c], [b, d])
    captained = await gather(league, [b, d, c, a], teams="2v2", sides="captains")
    assert await sides_of(captained) == names([b], [a])
    await b.choose(captained.lobby, f"teams:pick:{captained.id}", c.name)
    await correct(table, sides=f"{a.name}={c.name}, {b.name}={d.name}", winner=d.name)
    changes = (await outcomes_of([await table.game()]))[table.id].changes
    assert round(changes[(await table.seat(d)).player.id].after) == 1536
    await correct(table, sides="1, 2, 3, 4", winner=a.name)
    assert "chance" not in table.card.text
    assert set((await ratings_for(await captained.game(), changes)).values()) == {1500}


@pytest.mark.slow
@pytest.mark.parametrize("shape", ["6v6", "2v2v2v2v2v2"])
async def test_twelve_players_fit_the_card_and_a_correction(league, shape):
    table = await (await gather(league, 12, teams=shape)).start(draft=True)
    await table.pick_all()
    await table.finish()
    await correct(table, sides="1=2=3, 4=5=6, 7=8=9, 10=11=12", winner="12", victory="concession")
    assert [seat.position for seat in (await table.game()).winners] == [10, 11, 12]
    assert all(person.name in table.card.text for person in table.players)
