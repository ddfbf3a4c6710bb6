"""Ratings on the site: the leaderboard's page, and blocks on other plugins' pages."""

from datetime import datetime

from markupsafe import Markup, escape
from quart import Blueprint, Response, abort, request
from tortoise.queryset import QuerySet

from civbot import Member, Translator, guild_zone, hookimpl, select_rows
from civbot_game import Game, Poster, PosterLine, Seat, hidden_in
from civbot_game.web import poster_picture
from civbot_ratings import wording
from civbot_ratings.chart import rating_chart
from civbot_ratings.contests import lacks_sides
from civbot_ratings.division import MAIN, on_ladder
from civbot_ratings.explaining import reason, reason_for_none, steps
from civbot_ratings.ladders import ladders_of
from civbot_ratings.models import Ladder, Season
from civbot_ratings.queries import (
    Outcome,
    Row,
    Step,
    biggest_upset,
    changed_members,
    latest_steps,
    leaders,
    outcomes_of,
    row_of,
    standing_of,
    standings,
)
from civbot_ratings.seasons import (
    every_season,
    games_in,
    latest_of,
    of_ladder,
    season_at,
    seasons_of,
)
from civbot_ratings.tables import ALL, all_time_of
from civbot_webui import (
    Block,
    Filter,
    NavLink,
    Period,
    as_shown,
    current_visit,
    remembered,
    render,
    shareable,
)

_ = Translator(__name__)

CHART_GAMES = 100
PAGE = 100
# The overview comes with so many rows, and its script asks for the others when they are wanted.
FIRST_ROWS = 25
POSTER_ROWS = 8


@hookimpl
def web_blueprints() -> list[Blueprint]:
    routes = Blueprint("ratings", __name__)
    routes.get("/leaderboard")(shareable(leaderboard_page))
    routes.get("/leaderboard/rows")(shareable(board_rows))
    routes.get("/leaderboard/preview.png")(shareable(preview))
    return [routes]


@hookimpl
def nav_links() -> list[NavLink]:
    return [NavLink(_("Leaderboard"), "/leaderboard", "trophy", 25)]


@hookimpl
def page_blocks() -> list[Block]:
    no_week = _("Your week is unavailable right now.")
    return [
        Block(
            "overview.side", board, 30, _("The leaderboard is unavailable right now."), public=True
        ),
        Block("week.label", week_label),
        Block("week.head", last_game, unavailable=no_week),
        Block("week.foot", season_record, unavailable=no_week),
        Block("month.events", upset, public=True),
        Block("game.seat", seat_changes, 20, public=True),
        Block("game.seats", game_season, 20, public=True),
        Block("profile.head", rating_stats, 10, public=True),
        Block("profile.main", rating_history, 10, public=True),
        Block("profile.side", season_records, 10, public=True),
        Block("player.card", rating_stats, 10, public=True),
    ]


@hookimpl
async def list_filters(guild_id: int, listing: str) -> list[Filter]:
    if listing != "games":
        return []
    everything = await kept_seasons()
    used = [ladder for ladder in await _ladders() if of_ladder(everything, ladder.name)]
    seasons = {str(s.id): s for each in used for s in reversed(of_ladder(everything, each.name))}

    def narrow(games: QuerySet[Game], key: str) -> QuerySet[Game]:
        season = seasons[key]
        # The main ladder's seasons are the server's calendar, so they hold every game.
        own = games if season.ladder == MAIN else narrow_to_ladder(games, season.ladder)
        return games_in(own, season, running=True)

    def narrow_to_ladder(games: QuerySet[Game], name: str) -> QuerySet[Game]:
        return games.filter(on_ladder(everything[0].claims, name))

    titles = {key: season.title for key, season in seasons.items()}
    filters = [Filter("season", _("Season"), titles, narrow, public=True)]
    if len(used) > 1 or request.args.get("ladder"):
        titles = {ladder.name: ladder.title for ladder in used}
        filters.append(Filter("ladder", _("Ladder"), titles, narrow_to_ladder, public=True))
    return filters


async def kept_seasons() -> list[Season]:
    guild_id = current_visit().guild.id
    return await remembered((Season, guild_id), lambda: every_season(guild_id))


async def _seasons(ladder: str = MAIN) -> list[Season]:
    return of_ladder(await kept_seasons(), ladder) or await seasons_of(
        current_visit().guild.id, ladder
    )


async def _ladders() -> list[Ladder]:
    guild_id = current_visit().guild.id
    return await remembered((Ladder, guild_id), lambda: ladders_of(guild_id))


def _minute() -> datetime:
    """The activity window moves with the clock, even while nothing is written."""
    return current_visit().now.replace(second=0, microsecond=0)


def _as_ordered(rows: list[Row]) -> list[Row]:
    """Ties stand in the order of names, which would tell the public how a hidden one begins."""
    if current_visit().is_public:
        return sorted(rows, key=lambda row: (-row.rating, row.id))
    return rows


async def kept_standings(season: Season | None) -> list[Row]:
    if season is None:
        return []
    return _as_ordered(await remembered((Row, season.id, _minute()), lambda: standings(season)))


async def _standing(season: Season | None, member: Member | None) -> Row | None:
    if season is None or member is None:
        return None
    key = standing_of, season.id, member.id, _minute()
    return await remembered(key, lambda: standing_of(season, member))


async def _own_row(season: Season | None) -> Row | None:
    """The visitor's row of `kept_standings`."""
    visit = current_visit()
    row = await _standing(season, visit.member)
    return None if row and not row.place and row.id in await hidden_in(visit.guild.id) else row


async def _steps(member: Member, season: Season, most: int) -> list[Step]:
    key = Step, member.id, season.id, most
    return await remembered(key, lambda: latest_steps(member, season, most))


async def _current() -> Season | None:
    return season_at(await _seasons(), current_visit().now)


async def _asked_ladder() -> Ladder | None:
    if not (asked := request.args.get("ladder")):
        return None
    ladder = next((each for each in await _ladders() if each.is_called(asked)), None)
    if ladder and current_visit().is_public and not of_ladder(await kept_seasons(), ladder.name):
        return None  # opening its first season has games replayed and counted again
    return ladder


async def _asked_season() -> Season | None:
    """By `season`, which is an id or `all`, or else the latest of `ladder`."""
    asked, ladder = request.args.get("season"), await _asked_ladder()
    if asked == ALL:
        return await _all_time(ladder.name if ladder else MAIN)
    if asked:
        return next((season for season in await kept_seasons() if str(season.id) == asked), None)
    return latest_of(await _seasons(ladder.name)) if ladder else None


async def _all_time(ladder: str) -> Season | None:
    if not current_visit().is_public:
        return await all_time_of(current_visit().guild.id, ladder)
    # Opening one replays all its games, which the public may not start.
    ready = (each for each in await kept_seasons() if each.all_time and each.generation)
    return next((each for each in ready if each.ladder == ladder), None)


async def asked_table() -> Season:
    if request.args.get("ladder") and not await _asked_ladder():
        abort(404, _("There is no such ladder."))
    season = await _asked_season()
    if season is None and request.args.get("season") == ALL:
        abort(404, _("The all-time table appears here once a member has opened it."))
    if season is None and request.args.get("season"):
        abort(404, _("There is no such season."))
    return season or latest_of(await _seasons())


async def leaderboard_page() -> Markup:
    season = await asked_table()
    in_use = {each.ladder for each in (season, *await kept_seasons())}
    ladders = [ladder for ladder in await _ladders() if ladder.name in in_use]
    everyone = await kept_standings(season)
    # Those who do not qualify follow the table, so that everyone can find themselves.
    rows = sorted(everyone, key=lambda row: row.place is None)
    page = max(1, request.args.get("page", 1, type=int))
    shown = rows[(page - 1) * PAGE : page * PAGE]
    if page > 1 and not shown:
        abort(404)
    own = row_of(rows, current_visit().member)
    first_day, last_day = season.days(await guild_zone(season.guild_id))
    return render(
        "ratings/leaderboard.html",
        season=season,
        is_current=season == await _current(),
        first_day=first_day,
        last_day=last_day,
        seasons={s.id: s.short_title for s in reversed(await _seasons(season.ladder))},
        ladders=ladders,
        taken=next(wording.games_taken(each) for each in ladders if each.name == season.ladder),
        listed=sum(row.place is not None for row in rows),
        rows=[*shown, own] if own and own not in shown else shown,
        poster=_poster(season, everyone),
        page=page,
        has_next=len(rows) > page * PAGE,
        rules=wording.entry_rules(season),
    )


async def preview() -> Response:
    season = await asked_table()
    return await poster_picture(_poster(season, await kept_standings(season)))


def _poster(season: Season, rows: list[Row]) -> Poster:
    lines = tuple(
        PosterLine(str(r.place), as_shown(r).name, r.nation, str(round(r.rating)), r.place == 1)
        for r in [row for row in rows if row.place][:POSTER_ROWS]
    )
    return Poster(current_visit().guild.name, str(_("Leaderboard")), str(season.title), lines)


async def board(_subject: None) -> Markup:
    season = await _current()
    rows, listed = await _leaders(season) if season else ([], 0)
    first, own = _as_ordered(rows)[:FIRST_ROWS], await _own_row(season)
    return render("ratings/board.html", season=season, rows=first, listed=listed, own=own)


async def _leaders(season: Season) -> tuple[list[Row], int]:
    return await remembered((leaders, season.id, _minute()), lambda: leaders(season, FIRST_ROWS))


async def board_rows() -> Markup:
    rows = [row for row in await kept_standings(await _current()) if row.place]
    return render("ratings/board_rows.html", rows=rows, own=row_of(rows, current_visit().member))


async def week_label(_member: Member) -> Markup | None:
    season = await _current()
    return escape(str(season.title)) if season else None


async def last_game(member: Member) -> Markup:
    running = [season for season in await kept_seasons() if season.holds(current_visit().now)]
    history = [each for season in running for each in await _steps(member, season, 1)]
    last = max(history, key=lambda each: each.ended_at, default=None)
    return render("ratings/last_game.html", game=last, change=last and last.change)


async def season_record(_member: Member) -> Markup | None:
    row = await _own_row(await _current())
    return render("ratings/record.html", row=row) if row else None


async def upset(period: Period) -> Markup | None:
    seasons = await _seasons()
    found = await remembered(
        (biggest_upset, period), lambda: biggest_upset(seasons, period.start, period.end)
    )
    if found is None or found[0].id in await hidden_in(seasons[0].guild_id):
        return None
    winner, win = found
    return render("ratings/upset.html", winner=winner, change=win.change, game=win)


async def _outcome(game: Game) -> Outcome | None:
    return (await remembered((Outcome, game.id), lambda: outcomes_of([game]))).get(game.id)


async def seat_changes(subject: tuple[Game, Seat]) -> Markup | None:
    game, seat = subject
    outcome = await _outcome(game)
    if outcome is None:
        return None
    changes = [
        (member, change, reason(game, outcome, change), steps(game, outcome, change))
        for member, change in changed_members(game, outcome)
        if change.seat_id == seat.id
    ]
    return render("ratings/changes.html", seat=seat, outcome=outcome, changes=changes)


async def game_season(game: Game) -> Markup | None:
    outcome, viewer = await _outcome(game), current_visit().member
    if outcome is None:
        return render("ratings/unrated.html", why=wording.NO_SIDES) if lacks_sides(game) else None
    is_unchanged = viewer and game.stays_of(viewer) and viewer.id not in outcome.changes
    why = reason_for_none(game, outcome, viewer) if viewer and is_unchanged else None
    return render("ratings/game_season.html", game=game, season=outcome.season, why=why)


async def rating_stats(member: Member) -> Markup | None:
    asked = await _asked_season()
    season = asked or await _current()
    row = await _standing(season, member)
    return render("ratings/stats.html", row=row, asked=asked) if row else None


async def seasons_played(member: Member) -> list[Season]:
    query = "SELECT season_id, generation FROM ratings_standing WHERE member_id = $1"
    found = await remembered((seasons_played, member.id), lambda: select_rows(query, member.id))
    rows = set(map(tuple, found))
    played = [season for season in await kept_seasons() if (season.id, season.generation) in rows]
    # The last of them is the one that a profile shows first.
    return sorted(played, key=lambda each: (each.ladder == MAIN, each.ladder, not each.all_time))


async def rating_history(member: Member) -> Markup | None:
    played, asked = await seasons_played(member), await _asked_season()
    if not played:
        return None
    season = asked if asked and asked in played else played[-1]
    history = await _steps(member, season, CHART_GAMES)
    if not history:
        return None
    is_cut = len(history) == CHART_GAMES
    return render("ratings/history.html", season=season, chart=rating_chart(history), cut=is_cut)


async def season_records(member: Member) -> Markup | None:
    records = [
        (season, row)
        for season in reversed(await seasons_played(member))
        if not season.all_time and (row := await _standing(season, member))
    ]
    return render("ratings/seasons.html", records=records) if records else None
