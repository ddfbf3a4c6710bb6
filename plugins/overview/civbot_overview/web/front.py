"""The overview page and its own blocks."""

import logging
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from babel.dates import format_interval
from markupsafe import Markup
from quart import Blueprint

from civbot import Translator, Words, current_language, local_date
from civbot_game import Game, played_by
from civbot_overview import figures, periods
from civbot_overview.queries import Notes, in_state, prepared, started_games
from civbot_webui import Block, Visit, blocks, current_visit, render

_ = Translator(__name__)
log = logging.getLogger(__name__)
routes = Blueprint("overview", __name__)

MY_GAMES, CURRENT_GAMES, RESULTS, STRIPS = 3, 5, 10, 10


@dataclass(frozen=True)
class Front:
    """Every game that the page shows, the newest first."""

    mine: list[Game]
    my_results: list[Game]
    current: list[Game]
    results: list[Game]
    current_count: int
    notes: Notes


@routes.get("/")
async def page() -> Markup:
    try:
        front = await _load(current_visit())
    except Exception:
        log.exception("The overview's games could not be read")
        return render("overview/front.html", main=None, side=None)
    main, side = await blocks("overview.main", front), await blocks("overview.side", front)
    return render("overview/front.html", main=main, side=side)


async def _load(visit: Visit) -> Front:
    games = started_games(visit.guild.id)
    ended = games.filter(ended_at__isnull=False).order_by("-ended_at")
    current = in_state(games, "ongoing", visit.now).order_by("-started_at")
    mine, my_results = [], []
    if visit.member:
        mine = await played_by(games, visit.member).limit(MY_GAMES)
        finished = in_state(ended, "finished", visit.now).filter(voided=False)
        my_results = await played_by(finished, visit.member).limit(STRIPS)
    lists = mine, my_results, await current.limit(CURRENT_GAMES), await ended.limit(RESULTS)
    (mine, my_results, shown, results), notes = await prepared(visit.guild.id, *lists)
    return Front(mine, my_results, shown, results, await current.count(), notes)


async def my_games(front: Front) -> Markup:
    return render("overview/front/mine.html", games=front.mine, notes=front.notes)


async def current_games(front: Front) -> Markup:
    return render("overview/front/current.html", front=front, notes=front.notes)


async def latest_results(front: Front) -> Markup:
    visit = current_visit()

    def day_of(game: Game) -> date:
        return (game.ended_at or visit.now).astimezone(visit.zone).date()

    days = [(_heading(day, visit.today), list(on)) for day, on in groupby(front.results, day_of)]
    return render("overview/front/results.html", days=days, notes=front.notes)


def _heading(day: date, today: date) -> Words:
    named = {today: _("Today"), today - periods.DAY: _("Yesterday")}
    return named.get(day) or local_date(day, "d MMMM" if day.year == today.year else "d MMMM y")


async def your_week(front: Front) -> Markup:
    visit = current_visit()
    first = periods.week_start(visit.today)
    dates = format_interval(first, visit.today, "MMMd", locale=current_language())
    label = await blocks("week.label", visit.member) if visit.member else ""
    if not (visit.member and front.my_results):
        return render("overview/front/week.html", dates=dates, label=label, games=[])
    week = periods.week_so_far(visit.today, visit.zone)
    server_games, _turns = await figures.games_and_turns(visit.guild.id, week)
    return render(
        "overview/front/week.html",
        dates=dates,
        label=label,
        games=front.my_results[::-1],
        notes=front.notes,
        record=await figures.record_of(visit.member, week),
        server_games=server_games,
        head=await blocks("week.head", visit.member),
        foot=await blocks("week.foot", visit.member),
    )


async def this_month(_front: Front) -> Markup:
    visit = current_visit()
    guild_id, name = visit.guild.id, local_date(visit.today, "LLLL")
    month = periods.month_so_far(visit.today, visit.zone)
    games, turns = await figures.games_and_turns(guild_id, month)
    if not games:
        return render("overview/front/month.html", name=name, games=0)
    earlier = periods.same_days_of_last_month(visit.today, visit.zone)
    games_before, _turns = await figures.games_and_turns(guild_id, earlier)
    return render(
        "overview/front/month.html",
        name=name,
        games=games,
        turns=turns,
        players=await figures.player_count(guild_id, month),
        change=games - games_before,
        last_month=local_date(periods.last_month(visit.today), "MMMM"),
        first_winner=await figures.latest_debut(guild_id, month, as_winner=True),
        newcomer=await figures.latest_debut(guild_id, month, as_winner=False),
        events=await blocks("month.events", month),
    )


BLOCKS = [
    Block("overview.main", my_games, 10),
    Block("overview.main", current_games, 20),
    Block("overview.main", latest_results, 30),
    Block("overview.side", your_week, 10, _("Your week is unavailable right now.")),
    Block("overview.side", this_month, 20, _("This month is unavailable right now.")),
]
