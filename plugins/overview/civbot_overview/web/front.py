"""The overview page and its own blocks."""

import logging
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from babel.dates import format_interval
from markupsafe import Markup
from quart import Blueprint
from tortoise.queryset import QuerySet

from civbot import Translator, Words, current_language, local_date
from civbot_game import Game, played_by
from civbot_overview import figures, periods
from civbot_overview.queries import Notes, in_state, prepared, started_games
from civbot_webui import Block, Visit, blocks, current_visit, remembered, render

_ = Translator(__name__)
log = logging.getLogger(__name__)
routes = Blueprint("overview", __name__)

MY_GAMES, CURRENT_GAMES, RESULTS, STRIPS = 3, 5, 10, 10


@dataclass(frozen=True)
class ServerGames:
    """The same for every visitor. Like each list here, the newest come first."""

    current: list[Game]
    results: list[Game]
    current_count: int
    notes: Notes


@dataclass(frozen=True)
class OwnGames:
    latest: list[Game]
    finished: list[Game]
    notes: Notes


@dataclass(frozen=True)
class Front:
    server: ServerGames
    own: OwnGames


@routes.get("/")
async def page() -> Markup:
    visit = current_visit()
    try:
        own = await remembered((OwnGames, visit.user_id), lambda: _own_games(visit))
        front = Front(await _server_games(visit), own)
    except Exception:
        log.exception("The overview's games could not be read")
        return render("overview/front.html", main=None, side=None)
    main, side = await blocks("overview.main", front), await blocks("overview.side", front)
    return render("overview/front.html", main=main, side=side)


def _ended(visit: Visit) -> QuerySet[Game]:
    return started_games(visit.guild.id).filter(ended_at__isnull=False).order_by("-ended_at")


async def _server_games(visit: Visit) -> ServerGames:
    ongoing = in_state(started_games(visit.guild.id), "ongoing", visit.now).order_by("-started_at")
    # Counted each time: a game leaves the list after 48 hours with no change in the database.
    count = await ongoing.count()

    async def load() -> ServerGames:
        lists = await ongoing.limit(CURRENT_GAMES), await _ended(visit).limit(RESULTS)
        (current, results), notes = await prepared(visit.guild.id, *lists)
        return ServerGames(current, results, count, notes)

    return await remembered((ServerGames, count), load)


async def _own_games(visit: Visit) -> OwnGames:
    latest, finished = [], []
    if visit.member:
        latest = await played_by(started_games(visit.guild.id), visit.member).limit(MY_GAMES)
        counted = in_state(_ended(visit), "finished", visit.now).filter(voided=False)
        finished = await played_by(counted, visit.member).limit(STRIPS)
    (latest, finished), notes = await prepared(visit.guild.id, latest, finished)
    return OwnGames(latest, finished, notes)


async def my_games(front: Front) -> Markup:
    return render("overview/front/mine.html", games=front.own.latest, notes=front.own.notes)


async def current_games(front: Front) -> Markup:
    return render("overview/front/current.html", front=front.server, notes=front.server.notes)


async def latest_results(front: Front) -> Markup:
    visit = current_visit()

    def day_of(game: Game) -> date:
        return (game.ended_at or visit.now).astimezone(visit.zone).date()

    by_day = groupby(front.server.results, day_of)
    days = [(_heading(day, visit.today), list(games)) for day, games in by_day]
    return render("overview/front/results.html", days=days, notes=front.server.notes)


def _heading(day: date, today: date) -> Words:
    named = {today: _("Today"), today - periods.DAY: _("Yesterday")}
    return named.get(day) or local_date(day, "d MMMM" if day.year == today.year else "d MMMM y")


async def your_week(front: Front) -> Markup:
    visit = current_visit()
    member = visit.member
    first = periods.week_start(visit.today)
    dates = format_interval(first, visit.today, "MMMd", locale=current_language())
    label = await blocks("week.label", member) if member else ""
    if not (member and front.own.finished):
        return render("overview/front/week.html", dates=dates, label=label, games=[])
    week = periods.week_so_far(visit.today, visit.zone)
    server_games, _turns = await remembered(
        (your_week, week), lambda: figures.games_and_turns(visit.guild.id, week)
    )
    return render(
        "overview/front/week.html",
        dates=dates,
        label=label,
        games=front.own.finished[::-1],
        notes=front.own.notes,
        record=await remembered((member.id, week), lambda: figures.record_within(member, week)),
        server_games=server_games,
        head=await blocks("week.head", member),
        foot=await blocks("week.foot", member),
    )


async def this_month(_front: Front) -> Markup:
    visit = current_visit()
    month = periods.month_so_far(visit.today, visit.zone)
    earlier = periods.same_days_of_last_month(visit.today, visit.zone)
    totals = await remembered(
        (month, earlier), lambda: figures.month_totals(visit.guild.id, month, earlier)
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
    Block("overview.main", current_games, 20),
    Block("overview.main", latest_results, 30),
    Block("overview.side", your_week, 10, _("Your week is unavailable right now.")),
    Block("overview.side", this_month, 20, _("This month is unavailable right now.")),
]
