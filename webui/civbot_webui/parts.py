"""The plain data that plugins answer the site's hooks with."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, tzinfo
from typing import Any, Self

from markupsafe import Markup
from tortoise.queryset import QuerySet

from civbot import Words


@dataclass(frozen=True)
class NavLink:
    """A link in the site's navigation, with the name of a Lucide icon. Lower orders come first."""

    label: Words
    path: str
    icon: str
    order: int = 50
    admin: bool = False  # stands in an admin's account menu instead; the page checks for itself
    button: bool = False  # stands as an icon beside the account instead
    key: str = ""  # a Latin letter that follows the link from any page
    moderator: bool = False  # like `admin`, for moderators too
    personal: bool = False  # like `admin`, for everyone who is logged in


@dataclass(frozen=True)
class Block:
    """A part of another plugin's page. `draw` gets the place's subject; None leaves it out."""

    place: str
    draw: Callable[[Any], Awaitable[Markup | None]]
    order: int = 50
    unavailable: Words | None = None  # what stands there when `draw` fails
    public: bool = False  # whether the public sees it too


@dataclass(frozen=True)
class Found:
    """One search result."""

    group: Words
    label: Words
    path: str
    detail: Words = ""
    picture: str | None = None
    icon: str = "search"  # for a result with no picture


@dataclass(frozen=True)
class Filter:
    """A menu above a list. `narrow` is only ever given one of the keys of `options`."""

    name: str  # its parameter in the address
    label: Words
    options: Mapping[str, Words]
    narrow: Callable[[QuerySet[Any], str], QuerySet[Any]]
    public: bool = False  # whether the public gets it too


@dataclass(frozen=True)
class Period:
    """From `start` up to, but not including, `end`. Both are in UTC."""

    start: datetime
    end: datetime

    @classmethod
    def of_days(cls, first: date, after_last: date, zone: tzinfo) -> Self:
        # SQLite compares moments as text, so each must carry the same offset.
        start, end = (datetime.combine(day, time(), zone) for day in (first, after_last))
        return cls(start.astimezone(UTC), end.astimezone(UTC))
