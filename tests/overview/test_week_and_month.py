import re
from datetime import date
from zoneinfo import ZoneInfo

import pytest

from civbot_game import Occupant, Seat, count_history
from civbot_overview import periods
from civbot_sandbox.testing import visitor
from civbot_webui import Period
from tests.evening import closed
from tests.overview.history import add_game, ago, numbers, set_clock, utc

KYIV = "Europe/Kyiv"


async def block(league, id, person=None, zone=KYIV):
    async with visitor(league, person or league.players[0], language="uk", zone=zone) as site:
        return (await site.get("/")).part(id)


async def test_the_week_is_the_last_seven_days_of_the_device(league):
    me, vega, lyra = league.players[:3]
    # Kyiv's clocks go back on 31 October: the week began at 21:00 UTC and ends at 22:00.
    await set_clock(league, "2027-11-02 21:30")
    await add_game(league, [me, vega], at=utc("2027-10-26 20:59"))
    await add_game(league, [me, vega], at=utc("2027-10-26 21:00"))
    await add_game(league, [me, vega], at=utc("2027-11-01 12:00"))
    await add_game(league, [vega, me], at=utc("2027-11-02 21:20"))
    await add_game(league, [vega, lyra], at=utc("2027-11-01 12:00"))
    await add_game(league, [me, vega], status="cancelled")
    await add_game(league, [me, vega], voided=True)
    week = await block(league, "week")
    assert re.search("27 жовт. . 2 лист.", week.text)
    assert "Цього тижня ви зіграли 3 із 4 ігор сервера · 2 перемоги" in week.text
    in_utc = await block(league, "week", zone="UTC")
    assert "ви зіграли 2 із 3 ігор сервера · 1 перемога" in in_utc.text


async def test_strips_are_my_last_ten_results_with_the_oldest_first(league):
    me, vega = league.players[:2]
    await set_clock(league, "2027-10-30 12:00")
    for day in range(1, 13):
        order = [me, vega] if day % 4 == 0 else [vega, me]
        await add_game(league, order, at=utc(f"2027-10-{day:02} 12:00"), rated=False)
    week = await block(league, "week")
    assert "Цього тижня ігор не було" in week.text
    assert numbers(week) == list(range(3, 13))
    strips = re.findall(r'class="(won|lost)" title="([^"]+)"', week.html)
    assert [kind for kind, _hint in strips].count("won") == 3
    assert strips[0] == ("lost", "Гра №3 · 3 жовт. · Поразка")
    assert strips[-1] == ("won", "Гра №12 · 12 жовт. · Перемога")


async def test_the_week_has_my_last_rated_game_and_my_season(league):
    await add_game(league, league.players[2:4], rated=False)
    await closed(league, 2)
    week = await block(league, "week")
    assert re.search(r"\+\d+ остання гра гра №2 · наукова · 1500 → 15\d\d", week.text.lower())
    assert "1 гра · 1 перемога · №1 у таблиці лідерів" in week.text
    assert re.search(r'title="Гра №2 · [^"]+ · Перемога · \+\d+"', week.html)
    unrated = await block(league, "week", league.players[2])
    assert "У цьому сезоні рейтингових ігор ще немає." in unrated.text
    assert "у таблиці лідерів" not in unrated.text


async def test_the_month_counts_the_servers_finished_games_from_the_devices_first(league):
    await set_clock(league, "2027-10-10 12:00")
    await add_game(league, league.players[1:5], at=utc("2027-09-30 21:00"), turns=312)
    await add_game(league, league.players[3:6], status="finished", turns=None)
    await add_game(league, league.players[6:9], status="cancelled")
    await add_game(league, league.players[6:9], status="ongoing")
    await add_game(league, league.players[6:9], at=utc("2027-09-30 20:59"))
    assert "жовтень 2 Ігри 312 Ходи 5 Гравці" in (await block(league, "month")).text
    assert "жовтень 1 Ігри 0 Ходи 3 Гравці" in (await block(league, "month", zone="UTC")).text


async def test_the_month_is_compared_with_the_same_days_of_the_last(league):
    duel = league.players[:2]
    await set_clock(league, "2027-10-10 12:00")
    for moment in ("09-01 10:00", "09-10 20:59", "09-10 21:00", "09-25 10:00"):
        await add_game(league, duel, at=utc(f"2027-{moment}"))
    for tone, text in (("bad", "−1"), ("even", "±0"), ("good", "+1")):
        await add_game(league, duel)
        month = await block(league, "month")
        assert f"{text} відносно вересня" in month.text
        assert f"comparison {tone}" in month.html


async def test_events_are_shown_only_when_they_happened_this_month(league):
    orion, vega, lyra = league.players[:3]
    await set_clock(league, "2027-10-10 12:00")
    await add_game(league, [vega, orion], at=ago(days=20))
    await add_game(league, [lyra, orion], at=ago(days=20), status="cancelled")
    await add_game(league, [vega, orion], at=ago(days=2))
    assert "перша" not in (await block(league, "month")).text
    await add_game(league, [orion, vega, lyra])
    month = await block(league, "month")
    assert "Orion: перша перемога" in month.text
    assert "Нове обличчя · Lyra: перша гра" in month.text


@pytest.mark.slow
async def test_the_months_biggest_win_over_stronger_players_comes_from_ratings(league):
    await set_clock(league, "2027-10-10 12:00")
    for _game in range(4):
        await closed(league, 2)
    assert not (await block(league, "month")).links("/games/.*")
    await closed(league, 2, winner=league.players[1])
    month = await block(league, "month")
    assert numbers(month) == [5]
    assert re.search(r"Vega[^:]*:[^:]*\+\d+", month.text)


@pytest.mark.parametrize(
    ("today", "start", "end"),
    [
        (date(2027, 3, 31), "2027-01-31 22:00", "2027-02-28 22:00"),
        (date(2028, 1, 5), "2027-11-30 22:00", "2027-12-05 22:00"),
        (date(2027, 4, 30), "2027-02-28 22:00", "2027-03-30 21:00"),
    ],
)
def test_the_same_days_stay_within_the_last_month(today, start, end):
    assert periods.same_days_of_last_month(today, ZoneInfo(KYIV)) == Period(utc(start), utc(end))


async def test_a_substitute_has_the_win_and_the_face_of_their_seat(league):
    me, vega, lyra = league.players[:3]
    game = await add_game(league, [me, vega])
    seat = await Seat.get(game=game, place=1)
    await Occupant.create(seat=seat, member=(await league.actor(lyra)).member, from_turn=40)
    await count_history(league.guild.id)
    for person, kind in ((me, "replaced"), (vega, "lost"), (lyra, "won")):
        assert f'class="{kind}"' in (await block(league, "week", person)).html
    assert re.findall(r'data-card title="(\w+)"', (await block(league, "mine")).html) == [
        "Lyra",
        "Vega",
    ]
