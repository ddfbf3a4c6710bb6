"""A substitute who comes in at turn 0 owns the seat everywhere, win or lose."""

import csv
from io import StringIO

import pytest

from civbot import current_app
from civbot.db.sql import change_rows
from civbot.db.upgrade import upgrade
from civbot_career.queries import career_of
from civbot_game import Correction, Occupant, correct, preview_correction
from civbot_nations.models import Tally
from civbot_ratings.replay import refresh
from civbot_results.actions import import_results
from civbot_results.export import export_results
from civbot_sandbox.testing import visitor
from tests.career.living import career
from tests.evening import started
from tests.overview.history import numbers
from tests.ratings.playing import play, shown, stored
from tests.recap.test_recap import recaps
from tests.saves.dropping import built, cast, drop


async def replaced(league, turn=0, picks=True):
    """Orion's duel with Vega, whose seat Lyra takes."""
    _orion, vega, lyra = league.players[:3]
    table = await started(league, 2, draft=picks)
    if picks:
        await table.pick_all()
    await vega.command("game substitute", where=table.thread, turn=turn)
    await lyra.press(table.card, "Substitute for Vega")
    return table


async def end(table, winner):
    await table.finish(winner, turn=40)
    await table.league.moderator.command("game close", where=table.thread)


@pytest.mark.parametrize("wins", [False, True])
async def test_the_substitute_has_the_game_and_the_no_show_has_not(league, wins):
    orion, vega, lyra = league.players[:3]
    table = await replaced(league)
    await end(table, lyra if wins else orion)

    gain = 36 if wins else -36
    assert await shown(league.guild.id) == {"Lyra": 1500 + gain, "Orion": 1500 - gain}
    answer = await lyra.press(table.card, "Explain the ratings")
    explanation = (await lyra.press(answer.message, "Show the arithmetic")).text
    assert "Lyra came in at turn 0" in explanation and "changed hands" not in explanation
    assert await career(lyra, "Rated turns") == 40
    assert (await career_of((await league.actor(vega)).member)).tally.credits == []
    async with visitor(league, vega) as site:
        assert f"1 Games {wins:d} Wins" in (await site.get(f"/players/{lyra.id}/card")).text
        assert "0 Games 0 Wins" in (await site.get(f"/players/{vega.id}/card")).text
        assert numbers(await site.get(f"/games?player={lyra.id}")) == [1]
        for path in (f"/players/{vega.id}", "/games?mine=1"):
            assert numbers(await site.get(path)) == []
        rivals = (await site.get(f"/players/{orion.id}")).part("rivals").text
        assert "Lyra" in rivals and "Vega" not in rivals
        assert not (await site.get("/")).part("week").links(r"/games/\d+")


async def test_the_seats_chance_is_the_substitutes_on_the_card_in_nations_and_recap(league):
    orion, _vega, lyra, altair = league.players[:4]
    members = [(await league.actor(person)).member for person in (lyra, altair)]
    await play(await league.actor(league.moderator), members)
    table = await replaced(league, picks=False)
    await league.wait(seconds=2)
    assert "1536 (55%)" in table.card.text
    await drop(table, built(cast([orion, lyra]), turn=40))
    await table.finish(lyra, turn=40)
    await league.moderator.command("game close", where=table.thread)

    [recap] = recaps(table)
    assert "Lyra (Korea) wins" in recap.text and "the chance of that was 55%" in recap.text
    korea = await Tally.get(nation="CIVILIZATION_KOREA")
    assert (korea.won, round(korea.expected, 2)) == (1, 0.55)


async def test_a_no_show_pays_only_for_a_quit_mark_as_its_preview_says(league):
    orion, vega = league.players[:2]
    table = await replaced(league)
    await end(table, orion)
    moderator = await league.actor(league.moderator)
    mark = Correction(quits={(await league.actor(vega)).member.id: True})
    [effects] = (await preview_correction(table.id, moderator, mark)).effects
    assert str(effects).splitlines()[1:] == ["Vega: 1500 → 1485 (−15)"]
    await correct(table.id, moderator, mark, "never came")
    assert await shown(league.guild.id) == {"Orion": 1536, "Vega": 1485, "Lyra": 1464}


async def test_a_later_substitute_shares_the_seat_with_the_one_from_turn_0(league):
    orion, _vega, lyra, altair = league.players[:4]
    table = await replaced(league)
    await lyra.command("game substitute", where=table.thread, turn=30)
    await altair.press(table.card, "Substitute for Lyra")
    await end(table, orion)
    assert await shown(league.guild.id) == {"Orion": 1536, "Lyra": 1464}
    assert [await career(each, "Rated turns") for each in (lyra, altair)] == [30, 10]


async def test_the_export_gives_a_no_show_no_place_and_imports_back(league):
    await end(await replaced(league), league.players[2])
    data, _games = await export_results(league.guild.id, "csv")
    rows = {row["player"]: row for row in csv.DictReader(StringIO(data.decode("utf-8-sig")))}
    assert (rows["Vega"]["place"], rows["Vega"]["nation"], rows["Lyra"]["place"]) == ("", "", "1")
    other = league.discord.add_guild("Elsewhere").id
    await import_results(other, data)
    await refresh(other)
    assert await stored(other) == await stored(league.guild.id)


async def test_an_upgrade_takes_a_stored_loss_off_the_no_show(league):
    await end(await replaced(league, turn=1), league.players[0])
    # The ratings are now those that the first release stored for a substitute from turn 0.
    await Occupant.filter(from_turn=1).update(from_turn=0)
    await change_rows("DELETE FROM aerich WHERE app = 'ratings' AND version = '1_no_shows.py'")
    assert await shown(league.guild.id) == {"Orion": 1536, "Vega": 1464}
    await upgrade(current_app())
    await league.restart()
    assert await shown(league.guild.id) == {"Orion": 1536, "Lyra": 1464}
