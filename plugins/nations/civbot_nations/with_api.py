"""The table of nations in the API."""

from typing import Literal

from pydantic import BaseModel, Field

from civbot import hookimpl
from civbot_api import Listing, Paging, Route, paged
from civbot_game import Mode, Rules
from civbot_nations.queries import Order, table_of
from civbot_nations.web import asked_scope
from civbot_webui import remembered


class NationCounts(BaseModel):
    key: str
    name: str
    offered: int = Field(description="How often it was in a hand")
    picked: int = Field(description="How often it was then picked")
    bannable: int = Field(description="Games in which players could have banned it")
    banned: int
    played: int
    won: int
    expected: float = Field(description="The sum of its players' chances to win")
    verdict: Literal["too_few", "unclear", "above", "below"]


class Nations(Listing):
    """A page of the table of nations."""

    games: int
    items: list[NationCounts]


class NationFilters(Paging):
    season: str = Field("", description="A season's id")
    type: Rules | Literal[""] = ""
    mode: Mode | Literal[""] = ""
    order: Order = Order.PLAYED


@hookimpl
def api_routes() -> list[Route]:
    return [Route("/nations", nations, Nations, NationFilters)]


async def nations(query_args: NationFilters) -> Nations:
    """How often each nation was offered, picked, banned and played, and won."""
    scope = await asked_scope()
    table = await remembered(scope, lambda: table_of(scope))
    rows, cursor = paged(enumerate(table.rows(query_args.order)), query_args, lambda row: row[:1])
    items = [
        NationCounts(key=it.key, name=str(it.name), verdict=sums.verdict.name.lower(), **vars(sums))
        for _rank, (it, sums) in rows
    ]
    return Nations(games=table.games, items=items, next=cursor)
