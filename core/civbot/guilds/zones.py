"""Time zones by name, and the dates that people type in one."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache, partial
from importlib.resources import files

from babel.dates import get_timezone_location

from civbot.i18n import Text, Translator, Words, current_language, languages
from civbot.refusal import Refusal

_ = Translator(__name__)

DAY_FORMATS = ("%Y-%m-%d", "%d.%m.%Y")
YEARS = range(2000, 2200)
_TYPED = re.compile(
    r"([\d.-]{8,10})(?:(?:t|,? )(\d\d?:\d\d))? ?(z|utc|gmt)?(?:([+-])(\d\d?)(?::?([0-5]\d))?)?"
)


def _tzdata(file: str) -> list[str]:
    """The package's lists, since a host's own differ, and hold names such as `localtime`."""
    return files("tzdata").joinpath(file).read_text("utf-8").splitlines()


@cache
def zone_choices() -> dict[str, Words]:
    """Today's name of every inhabited zone, with its city in the reader's language."""
    names = (line.split("\t")[2] for line in _tzdata("zoneinfo/zone.tab") if line[0] != "#")
    return {"UTC": "UTC"} | {name: Text(partial(_label, name), {}) for name in sorted(names)}


def _label(name: str) -> str:
    city = _city(name, current_language())
    return name if name.replace("_", " ").endswith(city) else f"{name} · {city}"


@cache
def _city(name: str, language: str) -> str:
    return get_timezone_location(name, language, return_city=True)


@lru_cache(100)  # it checks the stored value at each reading of the settings
def zone_name(typed: str) -> str:
    """The zone with this name, old or new, or with this city in any of our languages."""
    wanted = typed.partition("·")[0].strip().casefold()  # a phone may send a suggestion's label
    found = [name for name in _tzdata("zones") if name.casefold() == wanted] or [
        name
        for name in zone_choices()
        if any(_city(name, language).casefold() == wanted for language in languages())
    ]
    if len(found) != 1:
        raise ValueError(_("a time zone or its main city is expected, like Europe/Kyiv or Kyiv"))
    return found[0]


def read_moment(typed: str, zone: tzinfo, *, day_end: bool = False) -> datetime:
    """In UTC, for a date on the zone's clocks or with an offset of its own.

    A day alone means its start, or with `day_end` that the whole of it is included.
    """
    found = _TYPED.fullmatch(" ".join(typed.casefold().replace("−", "-").split()))
    day, clock, utc, sign, hours, minutes = found.groups("") if found else [""] * 6
    for pattern in DAY_FORMATS:
        try:
            if utc or sign:
                offset = timedelta(hours=int(hours or 0), minutes=int(minutes or 0))
                zone = timezone(-offset if sign == "-" else offset)
            whole = f"{day} {clock or '0:00'}"
            moment = datetime.strptime(whole, f"{pattern} %H:%M").replace(tzinfo=zone)
        except ValueError:
            continue
        if moment.year not in YEARS:
            break
        moment += timedelta(days=day_end and not clock)
        if clock and moment.utcoffset() != moment.replace(fold=1).utcoffset():
            raise Refusal(
                _(
                    "The clocks change at “{typed}”, so that time comes twice or never. "
                    "Add an offset: “{typed} {offset}”.",
                    typed=typed.strip(),
                    offset=moment.strftime("%:z"),
                )
            )
        return moment.astimezone(UTC)
    raise Refusal(
        _(
            "“{typed}” is not a date. Write `2027-03-31`, `31.03.2027 18:00` or "
            "`2027-03-31 18:00 +02:00`.",
            typed=typed,
        )
    )
