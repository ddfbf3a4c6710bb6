"""Seasons and their tables in the API."""

from datetime import datetime

from pydantic import BaseModel, Field
from quart import abort

from civbot import Member, Translator, hookimpl
from civbot_api import Listing, Paging, Player, Route, paged
from civbot_game import Game
from civbot_ratings.ladders import find_ladder
from civbot_ratings.models import Season
from civbot_ratings.queries import Row, standing_of
from civbot_ratings.seasons import ladder_of
from civbot_ratings.web import asked_table, kept_seasons, kept_standings, seasons_played
from civbot_webui import current_visit

_ = Translator(__name__)


class SeasonFacts(BaseModel):
    id: int
    name: str
    ladder: str
    starts_at: datetime | None
    ends_at: datetime | None = Field(description="The first moment that is not part of it")
    current: bool


class Seasons(Listing):
    """A page of seasons."""

    items: list[SeasonFacts]


class Figures(BaseModel):
    place: int | None = Field(description="Null for someone with too few recent games")
    rating: float = Field(description="Not rounded")
    games: int
    wins: int


class TableRow(Figures):
    player: Player


class Table(Listing):
    """A page of a season's table."""

    season: SeasonFacts
    items: list[TableRow]


class SeasonRecord(Figures):
    season: SeasonFacts


class Records(Listing):
    """A page of one player's seasons."""

    items: list[SeasonRecord]


class OfLadder(Paging):
    ladder: str = Field("", description="A ladder's name, such as `main` or `teams`")


class OfSeason(OfLadder):
    season: str = Field("", description="A season's id, or `all`. The default is the latest")


@hookimpl
def api_routes() -> list[Route]:
    return [
        Route("/leaderboard", leaderboard, Table, OfSeason),
        Route("/seasons", seasons, Seasons, OfLadder),
        Route("/players/<int:player_id>/ratings", player_ratings, Records, Paging),
    ]


@hookimpl
async def game_ladders(games: list[Game]) -> dict[int, str]:
    everything = await kept_seasons()
    return {game.id: ladder_of(game, everything) for game in games}


async def leaderboard(query_args: OfSeason) -> Table:
    """A season's table, the best first. Those who have no place follow the others."""
    season = await asked_table()
    rows, cursor = paged(
        await kept_standings(season), query_args, lambda row: (not row.place, -row.rating, row.id)
    )
    items = [TableRow(player=Player.of(row), **_figures(row)) for row in rows]
    return Table(season=_facts(season), items=items, next=cursor)


async def seasons(query_args: OfLadder) -> Seasons:
    """The seasons of one ladder or of all, in the order in which they were made."""
    found = [each for each in await kept_seasons() if not each.all_time]
    if query_args.ladder:
        ladder = await find_ladder(current_visit().guild.id, query_args.ladder)
        found = [each for each in found if each.ladder == ladder.name]
    page, cursor = paged(found, query_args, lambda season: (season.id,))
    return Seasons(items=list(map(_facts, page)), next=cursor)


async def player_ratings(player_id: int, query_args: Paging) -> Records:
    """A player's place and rating in each season that they have played."""
    members = Member.filter(guild_id=current_visit().guild.id)
    member = await members.filter(id=player_id).first() if player_id < 2**31 else None
    played = [each for each in await seasons_played(member) if not each.all_time] if member else []
    if not (member and played):
        abort(404, _("No player with this id has a rating."))
    page, cursor = paged(played, query_args, lambda season: (season.id,))
    rows = [(season, await standing_of(season, member)) for season in page]
    items = [SeasonRecord(season=_facts(season), **_figures(row)) for season, row in rows if row]
    return Records(items=items, next=cursor)


def _figures(row: Row) -> dict[str, object]:
    return {name: getattr(row, name) for name in Figures.model_fields}


def _facts(season: Season) -> SeasonFacts:
    return SeasonFacts(
        id=season.id,
        name=str(season.short_title),
        ladder=season.ladder,
        starts_at=season.starts_at,
        ends_at=season.ends_at,
        current=season.holds(current_visit().now),
    )
