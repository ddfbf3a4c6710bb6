"""The overview's three lists of games, and what happens when a part of it fails."""

import logging
import re

from civbot_game import Game, Note, cancel
from civbot_overview.web import front
from civbot_sandbox.testing import visitor
from civbot_webui import Block, memory
from tests.evening import closed, gather, started
from tests.overview.history import add_game, ago, numbers, set_clock, utc
from tests.webui.visiting import plant


async def test_an_empty_server_says_so_in_every_block(league):
    async with visitor(league, league.players[0], language="uk") as site:
        page = await site.get("/")
    assert "Ігор ще немає Тут з'являться ігри, які ви зіграєте." in page.part("mine").text
    assert "Зараз жодна гра не триває." in page.part("current").text
    assert "Завершених ігор ще немає." in page.part("results").text
    assert "Зіграйте першу гру, щоб побачити тут свій тиждень." in page.part("week").text
    assert "Цього місяця завершених ігор ще немає." in page.part("month").text
    assert "У цьому сезоні рейтингових ігор ще немає." in page.part("leaderboard").text


async def test_my_games_are_my_newest_three_in_any_state(league):
    me, *others = league.players
    await add_game(league, [me, others[0]], at=ago(days=5))
    await add_game(league, [me, others[0]], status="ongoing", at=ago(days=3))
    await add_game(league, [me, others[0]], status="cancelled")
    await add_game(league, others[:2])
    await add_game(league, [others[1], me])
    async with visitor(league, me, language="uk") as site:
        mine = (await site.get("/")).part("mine")
    assert numbers(mine) == [5, 3, 2]
    for card in ("Гра №5 Завершена Дуель · Ваніла", "Гра №3 Перервана", "Гра №2 Без результату"):
        assert card in mine.text
    assert mine.links(r"/games\?.*") == ["/games?mine=1"]


async def test_lobbies_never_reach_the_site_even_when_cancelled(league):
    await gather(league, 2, size=4)
    table = await gather(league, league.players[2:4], size=4)
    await cancel(table.id, await league.actor(table.host))
    async with visitor(league, table.host) as site:
        for path in ("/", "/games"):
            page = await site.get(path)
            assert "No games yet" in page.text
            assert "Cancelled" not in (page.part("results") or page.part("games")).text


async def test_five_current_games_are_shown_and_the_rest_counted(league):
    for hours in range(8, 0, -1):
        await add_game(league, league.players[1:3], status="ongoing", at=ago(hours=hours + 1))
    async with visitor(league, league.players[0], language="uk") as site:
        current = (await site.get("/")).part("current")
    assert numbers(current) == [8, 7, 6, 5, 4]
    assert current.text.startswith("Поточні ігри · 8")
    assert "Дуель · Ваніла В процесі №8 · розпочато 2 години тому" in current.text
    assert "Ще 3 гри в процесі" in current.text
    assert "Discord" not in current.text  # these games have no thread


async def test_a_current_game_links_to_its_thread_in_a_new_tab(league):
    table = await started(league, 2)
    async with visitor(league, table.host) as site:
        current = (await site.get("/")).part("current")
    assert f'/channels/{league.guild.id}/{table.thread.id}" target="_blank"' in current.html


async def test_after_48_hours_a_game_has_no_result_until_it_is_finished(league):
    table = await started(league, 2, draft=True)
    async with visitor(league, table.host) as site:
        await league.wait(hours=47, minutes=58)
        assert numbers((await site.get("/")).part("current")) == [1]
        await league.wait(minutes=2)
        page = await site.get("/")
        assert numbers(page.part("current")) == numbers(page.part("results")) == []
        assert "No result" in page.part("mine").text
        await table.host.say(table.thread, "We are back")
        await table.pick_all()
        await table.finish()
        page = await site.get("/")
    assert numbers(page.part("results")) == [1]
    assert "Finished" in page.part("mine").text


async def test_results_are_the_ten_that_ended_last(league):
    duel = league.players[:2]
    await add_game(league, duel, at=ago(minutes=1), turns=312, rules="patch")
    for hours in range(11, 1, -1):
        await add_game(league, duel, at=ago(hours=hours))
    await add_game(league, duel, status="cancelled", at=ago(hours=1))
    async with visitor(league, league.players[5], language="uk") as site:
        results = (await site.get("/")).part("results")
    assert numbers(results) == [1, 12, 11, 10, 9, 8, 7, 6, 5, 4]
    assert "Orion №1 · Дуель · Патч · 312 ходів Наукова" in results.text
    assert "№12 · Дуель · Ваніла Перервана" in results.text


async def test_results_are_grouped_by_the_devices_days(league):
    # Kyiv's clocks go forward on 28 March, so that day has 23 hours.
    await set_clock(league, "2027-03-28 21:30")
    for moment in ("03-27 21:59", "03-27 22:00", "03-28 20:59", "03-28 21:00"):
        await add_game(league, league.players[:2], at=utc(f"2027-{moment}"))

    async def days(zone):
        async with visitor(league, league.players[5], language="uk", zone=zone) as site:
            text = (await site.get("/")).part("results").text
        return re.findall(r"Сьогодні|Вчора|\d+ березня|№\d", text)

    assert await days("Europe/Kyiv") == ["Сьогодні", "№4", "Вчора", "№3", "№2", "27 березня", "№1"]
    assert await days("UTC") == ["Сьогодні", "№4", "№3", "Вчора", "№2", "№1"]
    assert await days("../Nowhere") == await days("UTC")


async def test_only_my_own_rating_change_is_marked(league):
    await closed(league, 2)
    marks = []
    for person in league.players[:3]:
        async with visitor(league, person) as site:
            marks.append(re.findall(r"YOU (.) \d+", (await site.get("/")).part("results").text))
    assert marks == [["↑"], ["↓"], []]


async def test_a_save_gives_its_mark_and_its_turn(league):
    saved = await add_game(league, league.players[:2], status="ongoing")
    await add_game(league, league.players[:2], status="ongoing")

    async def game_notes(games):
        return [Note(saved.id, "save", "", 120)]

    plant("game_notes", game_notes)
    async with visitor(league, league.players[0], language="uk") as site:
        page = await site.get("/")
    current = page.part("current")
    assert "№1 · хід 120 · розпочато" in current.text
    assert "№2 · розпочато" in current.text
    assert current.html.count('title="Сейв прикріплено · хід 120"') == 1
    assert current.html.count('title="Сейв не прикріплено"') == 1
    assert page.part("mine").links(".*#save") == ["/games/1#save"]
    assert current.links("/inspector")


async def test_a_plugin_that_takes_the_games_for_its_notes_gets_every_seat(league):
    for _each in range(12):  # the oldest are only results or strips, which name no loser
        await add_game(league, league.players[:3])
    seen = []

    async def game_notes(games):
        seen.append([len(game.players) for game in games])
        return []

    plant("game_notes", game_notes)
    async with visitor(league, league.players[0]) as site:
        await site.get("/")
    assert seen[-1] == [3] * 10  # after any write on the database's server, it is asked again


async def test_visitors_who_follow_each_other_each_see_all_players_of_their_games(league):
    for first in (0, 3):
        await add_game(league, league.players[first : first + 3])
    async with visitor(league, league.players[1]) as one, visitor(league, league.players[4]) as two:
        for site in (one, two, one):
            assert (await site.get("/")).part("mine").html.count('class="avatar ') == 3


async def test_different_players_pages_send_the_same_query_texts(league, caplog):
    """PostgreSQL prepares and keeps each text, so ids must travel as values."""
    a, b = (person.id for person in league.players[:2])
    await closed(league, 2)
    texts = []
    for person, rival in zip(league.players, (b, a), strict=False):
        async with visitor(league, person) as site:
            await Game.all().update(changed_at=ago(days=len(texts)))
            caplog.clear()
            with caplog.at_level(logging.DEBUG, "tortoise.db_client"):
                for path in (
                    "/",
                    f"/games?mine=1&player={rival}",
                    f"/games?player={person.id}&player={rival}&opponents=1",
                ):
                    assert 1 in numbers(await site.get(path))
        queries = (each.args[0] for each in caplog.records if each.name == "tortoise.db_client")
        texts.append({sql for sql in queries if "game_appearance" in sql or "game_seat" in sql})
    assert texts[0] and texts[0] == texts[1]


async def test_an_avatar_has_a_badge_once_its_seat_has_a_nation(league):
    await add_game(
        league, league.players[:2], status="ongoing", nations=["CIVILIZATION_ROME", None]
    )
    async with visitor(league, league.players[0]) as site:
        current = (await site.get("/")).part("current")
    orion, vega = re.findall(r'<a class="avatar.*?</a>', current.html, re.DOTALL)
    assert 'aria-label="Rome"' in orion
    assert "emblem" not in vega


async def test_a_renamed_player_has_the_new_name_at_once(league):
    await add_game(league, league.players[:2])
    async with visitor(league, league.players[5]) as site:
        assert "Orion" in (await site.get("/")).part("results").text
        league.players[0].name = "<b>Rigel</b>"
        await league.actor(league.players[0])
        page = await site.get("/")
    assert "<b>Rigel</b> #1" in page.part("results").text
    assert "<b>Rigel" not in page.html


async def test_nothing_of_another_server_is_shown(league):
    elsewhere = league.discord.add_guild("Elsewhere")
    there = [elsewhere.add_member("Orion", id=league.players[0].id), elsewhere.add_member("Secret")]
    await add_game(league, there)
    await add_game(league, there, status="ongoing")
    member = (await league.actor(there[1])).member
    async with visitor(league, league.players[0]) as site:
        for path in ("/", "/games", "/search?q=secr", "/search?q=1", f"/players/{there[0].id}"):
            page = await site.get(path)
            assert (page.status, numbers(page), "Secret" in page.html) == (200, [], False), path
        for path in ("/games/1", f"/players/{there[1].id}", f"/players/{member.id}/card"):
            assert (await site.get(path)).status == 404


async def test_a_visitor_whom_the_bot_does_not_know_sees_all_but_the_personal_parts(league):
    await closed(league, 2)
    stranger = league.discord.add_guild("Elsewhere").add_member("Stranger")
    async with visitor(league, stranger) as site:
        page = await site.get("/")
    assert numbers(page.part("results")) == [1]
    assert "Orion" in page.part("leaderboard").text
    assert "No games yet" in page.part("mine").text
    assert "Play your first game" in page.part("week").text
    assert 'class="tag you"' not in page.html


async def test_blocks_of_a_plugin_that_is_off_are_absent(league):
    await closed(league, 2)
    await league.switch("ratings", False)
    await league.switch("saves", False)
    async with visitor(league, league.players[0]) as site:
        page = await site.get("/")
    assert page.part("leaderboard") is None
    assert not page.links("/leaderboard|/inspector")
    assert "YOU" not in page.text
    assert "save-mark" not in page.html
    assert "This week you played 1" in page.part("week").text


async def broken(*_arguments):
    raise OSError("planted")


async def test_a_failing_block_says_so_and_the_rest_works(league, monkeypatch):
    await add_game(league, league.players[:2])
    plant("page_blocks", lambda: [Block("overview.main", broken)])
    monkeypatch.setattr(front, "record_within", broken)
    monkeypatch.setattr(front, "turnout", broken)
    async with visitor(league, league.players[0], language="uk") as site:
        page = await site.get("/")
    assert page.status == 200
    assert "Не вдалося показати цей розділ." in page.text
    assert "Ваш тиждень зараз недоступний." in page.text
    assert "Цей місяць зараз недоступний." in page.text
    assert numbers(page.part("results")) == [1]
    assert page.part("leaderboard")
    league.errors.clear()


async def test_when_the_games_cannot_be_read_the_page_offers_to_try_again(league, monkeypatch):
    monkeypatch.setattr(front, "current_and_ended", broken)
    async with visitor(league, league.players[0], language="uk") as site:
        page = await site.get("/")
    assert "Не вдалося завантажити ігри. Спробувати ще раз" in page.text
    assert not any(map(page.part, ("mine", "current", "results", "week", "month", "leaderboard")))
    league.errors.clear()


async def test_the_number_of_queries_does_not_grow_with_the_games(league, caplog, monkeypatch):
    monkeypatch.setattr(memory, "MAX_RESULTS", 0)  # on PostgreSQL another test's write forgets too

    async def queries(site, path):
        caplog.clear()
        with caplog.at_level(logging.DEBUG, "tortoise.db_client"):
            await site.get(path)
        made = (each.getMessage() for each in caplog.records if each.name == "tortoise.db_client")
        return sum("core_delivery" not in text for text in made)  # the outbox looks every second

    counts = []
    async with visitor(league, league.players[0]) as site:
        for size in (2, 12):
            for status in ("ongoing", "closed") * size:
                await add_game(league, league.players[:size], status=status)
            paths = ("/", "/games", f"/players/{league.players[0].id}")
            counts.append([await queries(site, path) for path in paths])
    # The month's newcomer and first winner cost a query when they are found.
    assert all(0 < more <= few + 1 for few, more in zip(*counts, strict=True)), counts
