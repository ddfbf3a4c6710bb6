"""What the API's routes are made of."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field

from civbot import plugin_config
from civbot_webui import Config, as_shown

_NUMBER = r"-?[0-9]{1,9}(\.[0-9]{1,6})?"


class Query(BaseModel):
    """A route's parameters. An unknown one is refused, so that a typo cannot pass for a filter."""

    model_config = ConfigDict(extra="forbid")


@dataclass(frozen=True)
class Route:
    """A GET route. `view` gets the path's values, and the parameters as `query_args`.

    The view's docstring and the two models make the route's part of `openapi.json`.
    """

    path: str
    view: Callable[..., Awaitable[BaseModel]]
    answer: type[BaseModel]
    query: type[Query] = Query


class Paging(Query):
    """The parameters of a list."""

    limit: int = Field(50, ge=1, le=100)
    cursor: str = Field(
        "", pattern=rf"^({_NUMBER}(_{_NUMBER}){{0,3}})?$", description="The last page's `next`"
    )

    @property
    def after(self) -> tuple[float, ...]:
        """The key of the last item that was seen, or nothing for the first page."""
        return tuple(map(float, self.cursor.split("_"))) if self.cursor else ()


class Listing(BaseModel):
    """A page of a list. A subclass adds `items`."""

    next: str | None = Field(description="The next page's `cursor`; null on the last page")


def paged[T](
    items: Iterable[T], paging: Paging, key: Callable[[T], tuple[float, ...]]
) -> tuple[list[T], str | None]:
    """The asked page of the items, in the order of their unique keys, and the next cursor."""
    keyed = {tuple(round(part, 6) for part in key(item)): item for item in items}
    after = paging.after
    rest = sorted(each for each in keyed if each > after)
    shown = rest[: paging.limit]
    page = [keyed[each] for each in shown]
    if shown == rest:
        return page, None
    return page, "_".join(f"{part:f}".rstrip("0").removesuffix(".") for part in shown[-1])


class Player(BaseModel):
    """A player, by their number in the league. A hidden name is replaced by a label."""

    id: int
    name: str

    @classmethod
    def of(cls, member: Any) -> Self:
        return cls(id=member.id, name=as_shown(member).name)


def site_address(path: str) -> str:
    """The whole address of one of the site's pages."""
    return plugin_config(Config).origin + path
