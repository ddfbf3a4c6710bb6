"""Dates as people write them. Nothing ambiguous is guessed."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from enum import StrEnum
from functools import lru_cache

from civbot import Refusal, Translator, joined, languages
from civbot_results.cells import quoted
from civbot_results.problems import Where

_ = Translator(__name__)

YEARS = range(1990, 2200)
# A day with no time is taken at noon, which is the same day for nearly every reader.
NOON = time(12)
EXCEL_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)

_NUMERIC = re.compile(r"(\d{1,4}) ?([./-]) ?(\d{1,2}) ?[./-] ?(\d{1,4})\.?")
_CLOCK = re.compile(
    r"(?:t|,? (?:at |о )?)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d{1,6})\d*)?)? ?([ap]m)?"
    r" ?(z|utc|gmt)?(?:([+-]\d\d?):?(\d\d)?)?$"
)
# A weekday before a date in numbers, or the Ukrainian "year" after it.
_TRIMMINGS = re.compile(r"^[^\d ]{2,10} (?=\d+[./-]\d+[./-]\d)|(?<=\d) ?р\.?$|^'")


class DateOrder(StrEnum):
    DMY = "dmy"
    MDY = "mdy"
    YMD = "ymd"


def _split(typed: str) -> tuple[str, re.Match[str] | None]:
    text = " ".join(typed.casefold().split())
    clock = _CLOCK.search(text)
    return _TRIMMINGS.sub("", text[: clock.start()] if clock else text), clock


def date_order(dates: Iterable[tuple[Where, str]]) -> DateOrder | None:
    """The order that the file itself proves, by a day above twelve. Refuses if it proves none."""
    proofs: dict[DateOrder, tuple[Where, str]] = {}
    doubtful: tuple[Where, str] | None = None
    for where, typed in dates:
        found = _NUMERIC.fullmatch(_split(typed)[0])
        if not found or len(found[1]) == 4:
            continue
        first, second = int(found[1]), int(found[3])
        if found[2] == "-" and len(found[4]) == 2:  # 26-01-15 may start with its year
            raise _ambiguous(where, typed)
        if (first > 12) != (second > 12):
            proofs.setdefault(DateOrder.DMY if first > 12 else DateOrder.MDY, (where, typed))
        elif first != second and found[2] != ".":  # nobody puts the month first with dots
            doubtful = doubtful or (where, typed)
    if len(proofs) > 1:
        (one_at, one), (other_at, other) = proofs.values()
        why = _(
            "“{one}” ({where}) and “{other}” put the day and the month in different orders.",
            one=one,
            where=one_at.text,
            other=other,
        )
        raise Refusal(joined(": ", [other_at.text, why]))
    if doubtful and not proofs:
        raise _ambiguous(*doubtful)
    return next(iter(proofs), None)


def _ambiguous(where: Where, typed: str) -> Refusal:
    why = _(
        "the date “{typed}” is ambiguous: which is the day, and which the month? Choose the date "
        "order: --date-order dmy, mdy or ymd.",
        typed=typed,
    )
    return Refusal(joined(": ", [where.text, why]))


def read_moment(typed: str, order: DateOrder | None, zone: tzinfo = UTC) -> datetime:
    """In `zone` if the text names none, and else in UTC: so its `date()` is the same in any zone.

    A time that the clocks skip or repeat takes the offset from before they changed.
    """
    try:
        moment = _moment(typed, order or DateOrder.DMY, zone)
        if moment.year in YEARS:
            return moment
    except (ValueError, OverflowError):
        pass
    raise Refusal(_("“{typed}” is not a date. Write it as 2026-03-31.", typed=quoted(typed)))


def _moment(typed: str, order: DateOrder, zone: tzinfo) -> datetime:
    text, clock = _split(typed)
    if re.fullmatch(r"\d{5}[.,]0*[1-9]\d*", text):
        since = timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))
        return (EXCEL_EPOCH + since).replace(tzinfo=zone)
    day = _day(text, order)
    at = _time(clock) if clock else None
    if at and at.tzinfo:
        return datetime.combine(day, at).astimezone(UTC)
    # Spreadsheets add midnight to a plain day; only a time with a zone is surely meant.
    if at is None or at == time():
        noon, now = datetime.combine(day, NOON, zone), datetime.now(zone)
        return min(noon, now) if day == now.date() else noon
    return datetime.combine(day, at, zone)


def _time(clock: re.Match[str]) -> time:
    hour, minute, second, fraction, half, utc, zone_hours, zone_minutes = clock.groups("")
    hours = int(hour) % 12 + 12 * (half == "pm") if half else int(hour)
    offset = timedelta(hours=abs(int(zone_hours or 0)), minutes=int(zone_minutes or 0))
    offset = -offset if zone_hours.startswith("-") else offset
    zone = timezone(offset) if utc or zone_hours else None
    return time(hours, int(minute), int(second or 0), int(fraction.ljust(6, "0")), zone)


def _day(text: str, order: DateOrder) -> date:
    if re.fullmatch(r"\d{5}(?:[.,]0+)?", text):
        return EXCEL_EPOCH.date() + timedelta(days=int(text[:5]))
    if re.fullmatch(r"\d{8}", text):
        return date.fromisoformat(text)
    if found := _NUMERIC.fullmatch(text):
        letters = DateOrder.YMD if len(found[1]) == 4 else order
        parts = dict(zip(letters, (found[1], found[3], found[4]), strict=True))
        return date(_year(parts["y"]), int(parts["m"]), int(parts["d"]))
    # With three numbers, the library would guess which is the day and which the month.
    if len(re.findall(r"\d+", text)) != 2 or not (found_day := _in_words(text)):
        raise ValueError(text)
    return found_day


def _year(digits: str) -> int:
    return int(digits) + 2000 * (len(digits) == 2)


@lru_cache(maxsize=4096)
def _in_words(text: str) -> date | None:
    import dateparser  # slow to import, and most files never need it

    found = dateparser.parse(
        text.replace("-го", ""),
        languages=list(languages()),
        settings={"STRICT_PARSING": True, "PARSERS": ["absolute-time"], "DATE_ORDER": "DMY"},
    )
    return found.date() if found else None


def looks_like_date(cell: str) -> bool:
    text = _split(cell)[0]
    if _NUMERIC.fullmatch(text):
        return True
    is_worded = len(re.findall(r"\d+", text)) == 2 and re.search(r"[^\W\d]{3}", text)
    return bool(is_worded and re.search(r"\b20\d\d\b|-\d\d$", text) and _in_words(text))
