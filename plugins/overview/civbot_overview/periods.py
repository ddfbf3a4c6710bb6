"""The week and the month on a visitor's calendar."""

from datetime import date, timedelta, tzinfo

from civbot_webui import Period

DAY = timedelta(days=1)


def week_start(today: date) -> date:
    """The week is the last seven days, today among them."""
    return today - 6 * DAY


def last_month(today: date) -> date:
    """The last day of the month before."""
    return today.replace(day=1) - DAY


def week_so_far(today: date, zone: tzinfo) -> Period:
    return Period.of_days(week_start(today), today + DAY, zone)


def month_so_far(today: date, zone: tzinfo) -> Period:
    return Period.of_days(today.replace(day=1), today + DAY, zone)


def same_days_of_last_month(today: date, zone: tzinfo) -> Period:
    end = last_month(today)
    return month_so_far(end.replace(day=min(today.day, end.day)), zone)
