"""A career follows the league's games, its rates and its admins."""

import logging

import pytest

from civbot import Refusal, add_placeholders, merge_members
from civbot_game import Correction, PastStay, correct
from tests.career.living import career, member, past_game, read
from tests.evening import finished


async def corrected(league, game, **changes):
    await correct(game.id, await league.actor(league.moderator), Correction(**changes), "Checked")
    await league.settle()


async def test_a_game_is_credited_to_all_when_it_closes(league):
    table = await finished(league, 2)
    assert await career(table.host, "Mastery") == 0
    await league.moderator.command("game close", where=table.thread)
    for person in table.players:
        assert await career(person, "Level", "Mastery") == ("Apprentice II", 1000)


async def test_the_answer_is_private_and_in_the_players_language(league):
    fox = league.guild.add_member("Лис", locale="uk")
    await past_game(league, fox, turns=160)
    answer = await fox.command("career")
    assert answer.private
    assert read(answer)["Level"] == "Учень III"
    assert "Рівень 3 з 40" in answer.text


async def test_a_team_game_is_unrated_and_earns_nothing(league):
    orion = league.players[0]
    await past_game(league, orion, teams=True)
    assert await career(orion, "Mastery", "Rated games", "Other turns") == (0, 0, 100)


async def test_it_follows_a_quit_mark_and_voiding(league):
    orion = league.players[0]
    key = (await member(league, orion)).id
    game = await past_game(league, PastStay(key, quit=True))
    counters = ("Level", "Mastery", "Other turns", "Time in games")
    assert await career(orion, *counters) == ("Apprentice I", 0, 100, "4 h 0 min")
    await corrected(league, game, quits={key: False})
    assert await career(orion, *counters) == ("Apprentice II", 1000, 0, "4 h 0 min")
    await corrected(league, game, voided=True)
    assert await career(orion, *counters) == ("Apprentice I", 0, 100, "4 h 0 min")


async def test_a_substitute_shares_the_seat(league):
    orion, vega = league.players[:2]
    await past_game(league, orion, PastStay((await member(league, vega)).id, from_turn=70))
    assert [await career(each, "Rated turns") for each in (orion, vega)] == [70, 30]


async def test_new_rates_never_lower_a_level_but_voiding_does(league):
    orion = league.players[0]
    game = await past_game(league, orion, times=2)
    await league.set("career.per_turn", 1)
    assert await career(orion, "Level", "Mastery") == ("Apprentice III", 200)
    await league.set("career.per_turn", 20)
    await league.set("career.most_turns", 1)
    assert await career(orion, "Level", "Mastery") == ("Apprentice IV", 40)
    assert "earlier rates" in (await orion.command("career")).text
    await corrected(league, game, voided=True)
    assert await career(orion, "Level") == "Apprentice III"


async def test_games_after_a_change_earn_at_the_new_rates_alone(league):
    orion = league.players[0]
    await past_game(league, orion)
    await league.switch("career", False)
    await league.set("career.per_turn", 1)
    await league.switch("career", True)
    await past_game(league, orion, times=3)
    assert await career(orion, "Level", "Mastery") == ("Apprentice II", 400)


async def test_merging_joins_games_adjustments_and_the_kept_level(league):
    orion, vega = league.players[:2]
    [placeholder] = await add_placeholders(league.guild.id, ["Old name"])
    await past_game(league, PastStay(placeholder.id))
    await past_game(league, orion)
    await past_game(league, vega, times=4)
    await league.admin.command("career-admin set", player=vega, mastery=4050)
    await league.set("career.per_turn", 1)
    admin, kept = await league.actor(league.admin), await member(league, orion)
    for old in (placeholder, await member(league, vega)):
        await merge_members(admin, old.id, kept.id)
    assert await career(orion, "Level", "Mastery", "Rated games") == ("Apprentice IV", 650, 6)


async def test_an_admin_shows_and_sets_and_both_are_logged(league, caplog):
    caplog.set_level(logging.INFO, "civbot_career")
    orion = league.players[0]
    await past_game(league, orion)
    await league.admin.command("career-admin set", player=orion, mastery=90_100)
    await past_game(league, orion)
    shown = await league.admin.command("career-admin show", player=orion)
    assert shown.private
    assert (read(shown)["Level"], read(shown)["Mastery"]) == ("Engineer III", 91_100)
    assert read(shown)["Latest adjustments"].endswith("Admin · +89100")
    assert f"{league.admin.id} set the mastery of user {orion.id} from 1000 to 90100" in caplog.text
    assert f"{league.admin.id} looked at the career of user {orion.id}" in caplog.text
    await league.admin.command("career-admin set", player=orion, mastery=0)
    assert await career(orion, "Level", "Mastery") == ("Apprentice I", 0)
    await league.admin.command("career-admin set", player=orion)
    assert await career(orion, "Level", "Mastery") == ("Apprentice III", 2000)


async def test_a_moderator_can_neither_show_nor_set(league):
    orion = league.players[0]
    for name, options in (("show", {}), ("set", {"mastery": 5})):
        answer = await league.moderator.command(f"career-admin {name}", player=orion, **options)
        assert "Only the server's admins" in answer.text
    assert await career(orion, "Mastery") == 0


async def test_a_merge_waits_for_a_plugin_that_is_left_out_and_has_the_players_data(league):
    admin = await league.actor(league.admin)
    orion, vega, lyra = [(await league.actor(each)).member for each in league.players[:3]]
    await league.admin.command("career-admin set", player=league.players[0], mastery=500)
    league.config["plugins"] = {"career": {"load": False}}
    await league.restart()
    with pytest.raises(Refusal, match="would be lost: career_"):
        await merge_members(admin, orion.id, vega.id)
    await merge_members(admin, lyra.id, vega.id)
