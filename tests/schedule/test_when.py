"""Times as people type them. The clock stands at Tuesday, 23 March 2027, 17:11 in Kyiv."""

import subprocess
import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import civbot
from civbot import Refusal
from civbot_schedule.when import moment_in

KYIV = ZoneInfo("Europe/Kyiv")  # its clocks go forward on Sunday, 28 March, at 03:00
NOW = datetime(2027, 3, 23, 17, 11, 42, tzinfo=KYIV)

READINGS = {
    "03-26 19:00": [
        *("friday 19:00", "Friday, 19:00", "on fri at 7pm", "7 PM friday", "this friday at 19"),
        *("next friday 19:00", "friday evening at 7", "friday 19.00", "friday 26 march 19:00"),
        *("у п'ятницю о 19:00", "в пʼятницю о 19", "П’ятниця 19:00", "пт 19:00", "пятниця о 19-00"),
        *("у п'ятницю о 7 вечора", "цієї п'ятниці о 19 годині", "на п'ятницю на 19:00"),
        *("26 березня о 19:00", "26-го березня 19:00", "March 26th at 7pm", "26.03 19:00"),
        *("26.03.2027 19:00", "26.3.27 19:00", "2027-03-26T19:00", "19:00 2027-03-26"),
        *("в п'ятницю в 19", "пт 19-00", "26.03 у 19", "пт 19:00 за Києвом"),
        *("in 3 days at 19:00", "через 3 дні о 19:00", "friday 17:00 UTC"),
        *("friday 12:00 UTC-5", "friday 12:00 -05:00", "friday 18:00 +01:00", "<t:1806080400:F>"),
    ],
    "03-24 20:00": ["завтра о 20:00", "tomorrow at 8pm", "завтра ввечері о 8", "у середу о 20:00"],
    "03-25 11:00": ["післязавтра об 11:00", "у четвер об 11 ранку", "thursday 11am"],
    "03-23 21:30": ["21:30", "tonight 9:30", "сьогодні о 21.30", "tuesday 21:30", "23 march 21:30"],
    "03-30 17:00": ["tuesday 17:00", "у вівторок о 17:00", "через тиждень о 17:00"],
    "03-30 21:30": ["next tuesday 21:30", "наступного вівторка о 21:30"],
    "03-27 12:00": ["у суботу о 12", "saturday 12pm"],
    "03-28 00:30": ["у неділю 00:30", "sunday 12:30am"],
    "03-29 19:00": ["у понеділок о 19:00"],
    "03-25 17:11": ["in 2 days", "in two days", "через 2 дні", "за 2 дні", "через дві доби"],
    "03-23 18:11": ["in an hour", "через годину", "in 60 min"],
    "03-23 18:41": ["in 1.5 hours", "in 1 hour 30 minutes", "через 90 хвилин"],
    "03-30 17:11": ["in a week", "через тиждень", "in 7 days"],
    "03-30 18:11": ["in 168 hours"],
}
UNCLEAR = [
    *("", "soon", "friday", "завтра", "31 March", "may 19:00", "in may", "5", "19", "5 19:00"),
    *("friday at 7", "завтра о 8", "25:00", "friday 19:60", "13am", "5/4 19:00", "31.02 19:00"),
    *("thursday 26 march 19:00", "friday 19:00 EST", "19:00 or 20:00", "in 9999999 days", "2 days"),
    *("завтра в 8", "у 26 березня", "пт 19-21", "2027-03-30", "за Києвом"),
    *("next week 19:00", "friday 19:00-21:00", "friday 10:00-12:00", "friday 19:00 - 21:00"),
]


@pytest.mark.parametrize(
    ("typed", "meant"), [(typed, meant) for meant, ways in READINGS.items() for typed in ways]
)
def test_a_time_is_read_on_the_typists_clocks(typed, meant):
    assert f"{moment_in(typed, NOW).astimezone(KYIV):%Y-%m-%d %H:%M:%S}" == f"2027-{meant}:00"


@pytest.mark.parametrize("typed", UNCLEAR)
def test_nothing_is_guessed(typed):
    assert moment_in(typed, NOW) is None


def test_kyiv_time_is_the_same_moment_from_any_zone():
    abroad = NOW.astimezone(ZoneInfo("America/Toronto"))
    assert moment_in("friday 19:00 Kyiv time", abroad) == moment_in("friday 19:00", NOW)


def test_an_hour_that_the_clocks_skip_needs_an_offset():
    civbot.load(civbot.Config())
    with pytest.raises(Refusal, match="comes twice or never"):
        moment_in("sunday 03:30", NOW)


WORDS = [
    "in",
    "at",
    "о",
    "через",
    "0",
    "7",
    "19:00",
    "٣:٣٠",
    "99999",
    "1.5",
    "+99",
    "-3",
    "utc",
    "pm",
    "fri",
    "may",
    "days",
    "тиждень",
    ".",
    "/",
    "\x00",
]


@settings(deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join))
def test_any_text_gives_a_moment_or_a_refusal(typed):
    try:
        moment = moment_in(typed, NOW)
    except Refusal:
        return
    assert moment is None or moment.utcoffset().total_seconds() == 0


@pytest.mark.slow
def test_the_large_libraries_are_not_loaded_at_the_start():
    code = "import sys, civbot; civbot.load(civbot.Config()); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "civbot_schedule.web" in loaded
    assert not {"dateparser", "icalendar"} & set(loaded)
