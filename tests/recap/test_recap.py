import threading
from datetime import UTC, datetime

import civ5save
from civbot import emit
from civbot.models import Posted
from civbot_game import Correction, Rules, Victory, change_game, correct, games_of
from civbot_ratings import chances_in
from civbot_recap import cog, hookspecs
from civbot_recap.models import Feat, Measure
from civbot_saves.actions.attaching import attach, detach
from civbot_saves.models import Upload
from tests.evening import closed, started
from tests.nations.history import ROME, add_games
from tests.saves.dropping import attached, built, cast, drop


async def finished_with_save(league, **result):
    table = await started(league, 3)
    entrants = cast(table.players, eliminated_turn={2: 30}, score={0: 900, 1: 300})
    await drop(table, built(entrants, turn=40))
    await table.finish(**{"turn": 40} | result)
    return table


def recaps(table):
    """Recognised by their colour, which is the same in every language."""
    return [m for m in table.thread.messages if m.embeds and m.embeds[0].get("color") == cog.GOLD]


async def test_closing_posts_one_recap_whose_picture_is_drawn_off_the_loop(league, monkeypatch):
    threads, draw = [], cog.draw_recap
    monkeypatch.setattr(
        cog, "draw_recap", lambda *args: threads.append(threading.current_thread()) or draw(*args)
    )
    table = await finished_with_save(league)
    assert recaps(table) == []
    await table.confirm()

    [recap] = recaps(table)
    assert "🏆 **Orion (Poland) wins** · Science · turn 40" in recap.text
    assert "By the ratings, the chance of that was 33%." in recap.text
    assert "The turning point" in recap.text and "Turn 30: **Lyra** is out." in recap.text
    assert "League records" not in recap.text and not recap.pinged
    [picture] = recap.attachments
    assert picture.data.startswith(b"\xff\xd8")
    assert recap.embeds[0]["image"] == {"url": f"attachment://{picture.filename}"}
    assert threads and threading.current_thread() not in threads


async def test_a_crash_just_after_sending_does_not_double_it(league):
    table = await finished_with_save(league)
    await table.confirm()
    await league.wait(hours=1)
    await Posted.filter(key=f"recap:{table.id}").update(message_id=None, digest="")
    await emit(league.guild.id, hookspecs.on_recap_due, table.id, 0)
    await league.restart()
    assert [len(recap.attachments) for recap in recaps(table)] == [1]


async def test_a_correction_rewrites_the_recap_unless_it_was_deleted(league):
    table = await finished_with_save(league)
    await table.confirm()
    [recap], moderator = recaps(table), await league.actor(league.moderator)
    [picture], vega = recap.attachments, await table.seat(table.players[1])
    await correct(table.id, moderator, Correction(places={vega.id: 1}), "wrong winner")
    await league.settle()
    assert recaps(table) == [recap] and "**Vega (Korea) wins**" in recap.text
    assert [each.data != picture.data for each in recap.attachments] == [True]
    await league.admin.delete(recap)
    await correct(table.id, moderator, Correction(victory=Victory.TIME), "wrong victory")
    await league.settle()
    assert recaps(table) == []


async def set_voided(league, table, voided):
    await correct(table.id, await league.actor(league.moderator), Correction(voided=voided), "why")
    await league.settle()


async def attach_after_closing(league, table, data):
    moderator = await league.actor(league.moderator)
    upload = await Upload.create(
        game_id=table.id, member=moderator.member, at=datetime.now(UTC), filename="right"
    )
    await change_game(
        league.guild.id,
        table.id,
        lambda game: attach(game, moderator, upload, civ5save.read(data), data),
    )
    await league.settle()


async def test_a_voided_games_recap_names_no_winner_until_it_is_restored(league):
    table = await finished_with_save(league)
    await table.confirm()
    [recap] = recaps(table)
    await set_voided(league, table, True)
    assert recap.text == "Game #1 was voided, so it has no recap." and not recap.attachments
    await set_voided(league, table, False)
    assert recaps(table) == [recap] and "Orion (Poland) wins" in recap.text
    assert len(recap.attachments) == 1 and "voided" not in recap.text


async def test_voiding_reaches_a_recap_whose_id_was_lost_in_a_crash(league):
    table = await finished_with_save(league)
    await table.confirm()
    [recap] = recaps(table)
    assert await Posted.filter(key=cog.recap_key(table.id)).update(message_id=None, digest="")
    await set_voided(league, table, True)
    assert recap.text == "Game #1 was voided, so it has no recap."


async def test_a_game_that_closed_voided_gets_its_recap_when_restored(league):
    table = await finished_with_save(league)
    await set_voided(league, table, True)
    await league.moderator.command("game close", where=table.thread)
    assert recaps(table) == []
    await set_voided(league, table, False)
    assert len(recaps(table)) == 1


async def test_the_recap_and_its_feats_follow_a_closed_games_save(league):
    table = await finished_with_save(league)
    await table.confirm()
    [recap] = recaps(table)
    await detach(table.id, await league.actor(league.moderator), (await attached(table)).upload_id)
    await league.settle()
    assert "its save was detached" in recap.text and not recap.attachments
    assert not await Feat.exists(game_id=table.id)

    right = built(cast(table.players, eliminated_turn={1: 25}, score={0: 700}), turn=40, seed=5)
    await attach_after_closing(league, table, right)
    assert recaps(table) == [recap] and "Turn 25: **Vega** is out." in recap.text
    assert (await Feat.get(game_id=table.id, measure=Measure.SCORE)).value == 700


async def test_a_first_save_after_the_close_brings_a_recap(league):
    table = await closed(league, 2)
    await attach_after_closing(league, table, built(cast(table.players), turn=40))
    assert ["Orion" in recap.text for recap in recaps(table)] == [True]


async def test_a_game_that_closed_meanwhile_gets_its_recap_unless_it_is_old(league):
    plain = await closed(league, 2)
    await league.switch("recap", False)
    old = await finished_with_save(league)
    await old.confirm()
    await league.wait(days=7)
    fresh = await started(league, league.players[3:6])
    await drop(fresh, built(cast(fresh.players), turn=40, seed=5))
    await fresh.finish()
    await fresh.confirm()
    await league.switch("recap", True)
    assert [len(recaps(table)) for table in (plain, old, fresh)] == [0, 0, 1]
    assert (await Feat.get(game_id=old.id, measure=Measure.SCORE)).value == 900


async def test_a_recap_follows_what_changed_while_it_and_the_ratings_were_left_out(league):
    table = await finished_with_save(league)
    await table.confirm()
    [recap] = recaps(table)
    league.config["plugins"] = {name: {"load": False} for name in ("recap", "ratings", "nations")}
    await league.restart()
    await add_games(league, [ROME] * 3, rotate=False)  # so Orion was the favourite
    places = {(await table.seat(league.players[1])).id: 1}
    await correct(table.id, await league.actor(league.moderator), Correction(places=places), "Why")
    await league.wait(days=30)
    del league.config["plugins"]
    await league.restart()
    chance = (await chances_in([table.id]))[next(iter(places))]
    assert chance < 0.3 and f"the chance of that was {chance:.0%}" in recap.text
    assert recaps(table) == [recap] and "Vega (Korea) wins" in recap.text


async def test_coming_back_reads_no_save_of_a_game_that_has_not_changed(league, monkeypatch):
    await (await finished_with_save(league)).confirm()
    await league.switch("recap", False)
    monkeypatch.setattr(cog, "load_save", None)
    await league.switch("recap", True)
    assert not league.errors


async def test_a_rewritten_recap_keeps_a_record_that_a_later_game_has_beaten(league):
    await add_games(league, [ROME] * 10, turns=41, days_ago=2)
    table = await finished_with_save(league)
    await table.confirm()
    await league.wait(days=2)
    await add_games(league, [ROME], turns=20)
    await set_voided(league, table, True)
    await set_voided(league, table, False)
    assert "Fewest turns to a victory (Science): **40**" in recaps(table)[0].text


async def test_it_speaks_the_servers_language_and_admits_an_early_save(league):
    await league.switch("ratings", False)
    table = await finished_with_save(league, turn=200)
    await league.set("core.language", "uk")
    await league.moderator.command("game close", where=table.thread)
    [recap] = recaps(table)
    assert "Перемагає Orion (Польща)" in recap.text and "зроблено на ході 40" in recap.text
    assert "рейтинг" not in recap.text


async def test_the_leagues_result_names_the_winner_though_another_leads_by_score(league):
    table = await finished_with_save(league, winner=league.players[1])
    await table.confirm()
    [recap] = recaps(table)
    assert "Vega (Korea) wins" in recap.text and "only in place 2" in recap.text


async def test_a_record_needs_ten_rated_games_of_the_same_kind_to_beat(league):
    await add_games(league, [ROME] * 10, turns=41, days_ago=2)
    await add_games(league, [ROME], turns=20, rated=False)
    await add_games(league, [ROME], turns=20, rules=Rules.LEK)
    await add_games(league, [ROME], turns=20, victory=Victory.MILITARY)
    past = await games_of(league.guild.id).order_by("number").limit(10)
    for measure, value, games in (
        (Measure.SCORE, 899, past),
        (Measure.UPSET, 1, past),
        (Measure.COMEBACK, -1, past[1:]),
    ):
        await Feat.bulk_create(Feat(game=game, measure=measure, value=value) for game in games)
    table = await finished_with_save(league)
    await table.confirm()

    records = recaps(table)[0].embeds[0]["fields"][-1]
    assert records["value"].splitlines() == [
        "Fewest turns to a victory (Science): **40**. The best of 10 other games was 41 (#1).",
        "Highest score: **900**, Orion. The best of 10 other games was 899 (#1).",
    ]
    assert (await Feat.get(game_id=table.id, measure=Measure.SCORE)).value == 900
