"""Reads a time as people type it.

dateparser knows the months and "in two days". It misses declined weekdays and takes "05.01" for a
time of day, so the clock and the weekday are read here, and whatever it would guess is refused.
"""

import asyncio
import re
from datetime import UTC, date, datetime, time, timedelta
from threading import Lock
from zoneinfo import ZoneInfo

from civbot import Refusal, Text, Translator, joined, read_moment

_ = Translator(__name__)

FURTHEST = timedelta(days=180)
LONGEST = 100
EXAMPLES = _("Write it like “friday 19:00”, “tomorrow at 8pm”, “31 March 18:30” or “in 2 days”.")

_WEEKDAYS = (
    "mon|monday|пн|понеділ(?:ок|ка)",
    "tues?|tuesday|вт|вівтор(?:ок|ка)",
    "wed|wednesday|ср|серед[ауи]",
    "thu|thurs?|thursday|чт|четвер(?:га)?",
    "fri|friday|пт|п'?ятниц[яюі]",
    "sat|saturday|сб|субот[ауи]",
    "sun|sunday|нд|неділ[яюі]",
)
_AT = r"\b(?:at|об?|[ув]|на) "
_HOUR = r"(?<![\d:.+-])(?P<hour>\d\d?)"
_HALF = r" ?(?:годині )?(?P<half>am|pm|ранку|дня|вечора)"
# A dash between two hours is a span, and no offset.
_OFFSET = r"(?: ?(?:utc|gmt|z))?(?:(?: ?\+| -|(?<=[ct])-)(?:0?\d|1[0-4])(?::?\d\d)?)?"
_END = rf"(?P<offset>{_OFFSET})(?![\w:.-])"
_CLOCKS = (
    rf"(?:{_AT})?{_HOUR}(?:[:.](?P<minute>\d\d))?{_HALF}{_END}",
    rf"(?:{_AT})?{_HOUR}:(?P<minute>\d\d){_END}",
    rf"\b(?:at|об?) {_HOUR}(?:[.-](?P<minute>\d\d))?(?: годині)?{_END}",
    rf"(?:{_AT})?{_HOUR}\.(?P<minute>00|15|30|45){_END}",  # no month has these numbers
    rf"(?:{_AT})?{_HOUR}-(?P<minute>00|30|45){_END}",  # nor does a span end at such an hour
    rf"\b[ув] {_HOUR}(?P<minute>)(?: годині)?{_END}$",  # anywhere else it may be a date
)
_EVENING = r"\b(?:tonight|(?:in the )?evening|[ву]вечері)\b"
_NEXT = r"\b(?:next|наступн\w+)\b"
_FILLERS = r"\b(?:on|this|the|of|[ув]|на|ц(?:ю|ей|ієї|ього))\b"
_KYIV_TIME = r" (?:за києвом|по києву|за київським(?: часом)?|kyiv time)$"
_FROM_NOW = r"(?:in|через|за) "
_parsing = Lock()  # dateparser keeps its settings in shared objects


async def read_when(typed: str, zone: ZoneInfo, furthest: timedelta = FURTHEST) -> datetime:
    """The moment in UTC. It refuses one that is unclear, past or too far ahead."""
    now = datetime.now(zone)
    moment = await asyncio.to_thread(moment_in, typed, now)
    if moment is None:
        raise _refusal(_("I cannot tell the day and the time from “{typed}”.", typed=typed.strip()))
    if moment <= now:
        raise _refusal(_("“{typed}” is in the past.", typed=typed.strip()))
    if moment > now + furthest:
        raise _refusal(
            _.ngettext(
                "“{typed}” is past, or more than {n} day ahead.",
                "“{typed}” is past, or more than {n} days ahead.",
                furthest.days,
                typed=typed.strip(),
            )
        )
    return moment


def _refusal(why: Text) -> Refusal:
    return Refusal(joined(" ", [why, EXAMPLES]))


def moment_in(typed: str, now: datetime) -> datetime | None:
    """None if it is unclear. `now` is on the clocks of whoever typed it."""
    assert now.tzinfo
    text = re.sub("[’ʼ`‘]", "'", typed.casefold()).replace("−", "-")
    text = " ".join(re.sub(r",|(?<=\d)t(?=\d)", " ", text).split()).rstrip(".!")
    if stamp := re.fullmatch(r"<t:([0-9]{1,10})(?::[a-z])?>", text):
        return datetime.fromtimestamp(int(stamp[1]), UTC)
    text, is_kyiv = re.subn(_KYIV_TIME, "", text)
    if is_kyiv:
        return moment_in(text, now.astimezone(ZoneInfo("Europe/Kyiv")))
    found = next(filter(None, (re.search(pattern, text) for pattern in _CLOCKS)), None)
    if found is None:
        return _from_now(text, now) if re.match(_FROM_NOW, text) else None
    rest, is_evening = re.subn(_EVENING, " ", text.replace(found[0], " ", 1))
    clock = _clock(found.groupdict(""), bool(is_evening))
    day = _day(rest, clock, now) if clock else None
    if day is None:
        return None
    return read_moment(f"{day} {clock:%H:%M} {found['offset']}", now.tzinfo)


def _clock(parts: dict[str, str], is_evening: bool) -> time | None:
    hour, minute, half = int(parts["hour"]), int(parts["minute"] or 0), parts.get("half")
    if half in ("am", "ранку"):
        hour = hour % 12 if hour <= 12 else 24
    elif half or is_evening:
        hour += 12 if hour < 12 else 0
    elif hour < 12 and not parts["minute"]:
        return None  # "at 7" may be the morning or the evening
    return time(hour, minute) if hour < 24 and minute < 60 else None


def _day(text: str, clock: time, now: datetime) -> date | None:
    today = now.date()
    text = re.sub(_FILLERS, " ", text)
    for weekday, names in enumerate(_WEEKDAYS):
        rest, is_named = re.subn(rf"\b(?:{names})\b\.?", " ", text, count=1)
        if not is_named:
            continue
        rest, is_next = re.subn(_NEXT, " ", rest)
        if rest.strip():
            day = _date(rest, today)
            return day if day and day.weekday() == weekday else None
        days = (weekday - today.weekday()) % 7
        return today + timedelta(days or (7 if is_next or clock <= now.time() else 0))
    return _date(text, today) if text.strip() else today


def _date(text: str, today: date) -> date | None:
    text = " ".join(re.sub(r"(?<=\d)-?го\b", "", text).split())
    if re.fullmatch(r"\d\d?\.\d\d?", text):
        days = (_numeric(f"{text}.{today.year + ahead}") for ahead in (0, 1))
        return next((day for day in days if day and day >= today), None)
    if not re.search(r"[^\W\d]", text):
        return _numeric(text)  # "5/1" is two different days
    found, period = _parse(text, datetime.combine(today, time()))
    is_whole = period == "day" or (period == "week" and re.match(_FROM_NOW, text))
    if not (found and is_whole and found.time() == time()):
        return None
    is_today = (found.month, found.day) == (today.month, today.day) and str(found.year) not in text
    return today if is_today and not re.match(_FROM_NOW, text) else found.date()  # not next year's


def _numeric(text: str) -> date | None:
    found = re.fullmatch(r"(?P<d>\d\d?)\.(?P<m>\d\d?)\.(?P<y>(?:20)?\d\d)", text)
    found = found or re.fullmatch(r"(?P<y>20\d\d)-(?P<m>\d\d?)-(?P<d>\d\d?)", text)
    try:
        return found and date(2000 + int(found["y"][-2:]), int(found["m"]), int(found["d"]))
    except ValueError:
        return None


def _from_now(text: str, now: datetime) -> datetime | None:
    """Days keep the hour on the clock, and hours keep their length, when the clocks change."""
    base = now.replace(tzinfo=None, second=0, microsecond=0)
    found, period = _parse(text, base)
    if found is None or (period != "time" and found.time() != base.time()):
        return None  # "in May" names no hour
    if period == "time":
        return base.replace(tzinfo=now.tzinfo, fold=now.fold).astimezone(UTC) + (found - base)
    return found.replace(tzinfo=now.tzinfo).astimezone(UTC)


def _parse(text: str, base: datetime) -> tuple[datetime | None, str]:
    from dateparser.date import DateDataParser  # slow and large, and most processes never need it

    text = re.sub(r"^(?:через|за) (?=годину|день|добу|тиждень|місяць)", "через 1 ", text)
    settings = {
        "RELATIVE_BASE": base,
        "PREFER_DATES_FROM": "future",
        "DATE_ORDER": "DMY",
        "RETURN_TIME_AS_PERIOD": True,
    }
    with _parsing:
        try:
            data = DateDataParser(["en", "uk"], settings=settings).get_date_data(text[:LONGEST])
        except (OverflowError, ValueError):
            return None, ""
    found = data.date_obj
    is_plain = found and found.tzinfo is None and 2000 <= found.year < 2200
    return (found, str(data.period)) if is_plain else (None, "")
