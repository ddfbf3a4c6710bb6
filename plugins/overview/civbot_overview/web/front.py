"""The overview page and its own blocks."""

import logging
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from babel.dates import format_interval
from markupsafe import Markup
from quart import Blueprint

from civbot import Translator, Words, current_language, local_date
from civbot_game import (
    Game,
    current_and_ended,
    latest_and_results,
    load_faces,
    load_seats,
    record_within,
    turnout,
)
from civbot_overview import periods
from civbot_overview.queries import Notes, notes_need_seats, notes_on
from civbot_webui import Block, Visit, blocks, current_visit, remembered, render, shareable

_ = Translator(__name__)
log = logging.getLogger(__name__)
routes = Blueprint("overview", __name__)

MY_GAMES, CURRENT_GAMES, RESULTS, STRIPS = 3, 5, 10, 10


@dataclass(frozen=True)
class Front:
    """In each list the newest come first. Their seats may be just those of `load_faces`."""

    current: list[Game]
    results: list[Game]
    own_latest: list[Game]
    own_finished: list[Game]
    current_count: int
    notes: Notes


@routes.get("/")
@shareable
async def page() -> Markup:
    try:
        front = await _front(current_visit())
    except Exception:
        log.exception("The overview's games could not be read")
        return render("overview/front.html", main=None, side=None)
    main, side = await blocks("overview.main", front), await blocks("overview.side", front)
    return render("overview/front.html", main=main, side=side)


async def _front(visit: Visit) -> Front:
    ongoing, results = await remembered(_front, lambda: current_and_ended(visit.guild.id, RESULTS))
    # A game leaves the list after 48 hours, with no change in the database.
    ongoing = [game for game in ongoing if not game.is_overdue]
    key = _front, visit.member, visit.is_public, *(game.id for game in ongoing)
    return await remembered(key, lambda: _visitors_front(visit, ongoing, results))


async def _visitors_front(visit: Visit, ongoing: list[Game], results: list[Game]) -> Front:
    member, current = visit.member, ongoing[:CURRENT_GAMES]
    latest, finished = await latest_and_results(member, MY_GAMES, STRIPS) if member else ([], [])
    games = current + latest + results + finished
    if notes_need_seats():
        await load_seats(games)
    else:
        await load_faces(current + latest, results + finished)
    own = {member.id} if member else set()
    notes = await notes_on(visit.guild.id, list(dict.fromkeys(games)), visit.is_public, own)
    return Front(current, results, latest, finished, len(ongoing), notes)


async def my_games(front: Front) -> Markup:
    return render("overview/front/mine.html", games=front.own_latest, notes=front.notes)


async def current_games(front: Front) -> Markup:
    return render("overview/front/current.html", front=front, notes=front.notes)


async def last_results(front: Front) -> Markup:
    visit = current_visit()

    def day_of(game: Game) -> date:
        return (game.ended_at or visit.now).astimezone(visit.zone).date()

    by_day = groupby(front.results, day_of)
    days = [(_heading(day, visit.today), list(games)) for day, games in by_day]
    return render("overview/front/results.html", days=days, notes=front.notes)


def _heading(day: date, today: date) -> Words:
    named = {today: _("Today"), today - periods.DAY: _("Yesterday")}
    return named.get(day) or local_date(day, "d MMMM" if day.year == today.year else "d MMMM y")


async def your_week(front: Front) -> Markup:
    visit = current_visit()
    member = visit.member
    first = periods.week_start(visit.today)
    dates = format_interval(first, visit.today, "MMMd", locale=current_language())
    label = await blocks("week.label", member) if member else ""
    if not (member and front.own_finished):
        begun = bool(front.own_latest)
        return render(
            "overview/front/week.html", dates=dates, label=label, games=[], has_begun=begun
        )
    week = periods.week_so_far(visit.today, visit.zone)
    record, server_games = await remembered(
        (your_week, member.id, week), lambda: record_within(member, week.start, week.end)
    )
    return render(
        "overview/front/week.html",
        dates=dates,
        label=label,
        games=front.own_finished[::-1],
        notes=front.notes,
        record=record,
        server_games=server_games,
        head=await blocks("week.head", member),
        foot=await blocks("week.foot", member),
    )


async def this_month(_front: Front) -> Markup:
    visit = current_visit()
    month = periods.month_so_far(visit.today, visit.zone)
    earlier = periods.same_days_of_last_month(visit.today, visit.zone)
    totals = await remembered(
        (month, earlier),
        lambda: turnout(visit.guild.id, month.start, month.end, (earlier.start, earlier.end)),
    )
    return render(
        "overview/front/month.html",
        month=totals,
        name=local_date(visit.today, "LLLL"),
        last_month=local_date(periods.last_month(visit.today), "MMMM"),
        events=await blocks("month.events", month) if totals.games else "",
    )


BLOCKS = [
    Block("overview.main", my_games, 10),
    Block("overview.main", current_games, 20, public=True),
    Block("overview.main", last_results, 30, public=True),
    Block("overview.side", your_week, 10, _("Your week is unavailable right now.")),
    Block("overview.side", this_month, 20, _("This month is unavailable right now."), public=True),
]
