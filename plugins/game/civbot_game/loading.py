"""A game comes in one query, and one that is to be shown brings every plugin's rows along."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from tortoise import Model
from tortoise.exceptions import NoValuesFetched

from civbot import Member, Posted, contributions, marks, select, select_along
from civbot_game import hookspecs
from civbot_game.models import Game
from civbot_game.seating import SEATING, SEATS, give_seats

_SEATS = SEATING, f"{SEATS} = game_game.id"


async def select_games(
    condition: str,
    *values: object,
    lock: bool = False,
    to_show: bool = False,
    also: Sequence[type[Model]] = (),
) -> list[Game]:
    """Games with their seats, given the SQL that follows WHERE."""
    offered = contributions(hookspecs.game_tables) if to_show else []
    tables = [model for _plugin, models in offered for model in models]
    tables += also
    related = (_SEATS, *map(_along, tables))
    found = await select_along(Game, related, condition, *values, lock=lock)
    for game, (seats, *others) in found:
        give_seats([game], seats)
        if to_show:
            game.noted = {
                model: sorted((each for (each,) in rows), key=lambda each: each.pk)
                for model, rows in zip(tables, others, strict=True)
            }
    return [game for game, _related in found]


async def game_with_posts(game_id: int) -> tuple[Game, list[Posted]]:
    """A game to show, and the messages that it has in Discord."""
    [game] = await select_games("id = $1", game_id, to_show=True, also=[Posted])
    assert game.noted
    return game, game.noted.pop(Posted)


def _is_by_game(model: type[Model]) -> bool:
    return "game_id" in model._meta.db_fields


@cache
def _along(model: type[Model]) -> tuple[tuple[type[Model]], str]:
    if model is Posted:
        return (model,), "core_posted WHERE topic = 'game:' || game_game.id"
    own = "game_id = game_game.id" if _is_by_game(model) else "guild_id = game_game.guild_id"
    return (model,), f"{model._meta.db_table} WHERE {own}"


async def rows_of[M: Model](game: Game, model: type[M]) -> list[M]:
    """The game's rows of your table, by their key; without a `game_id` column, its guild's.

    For a card or a menu they cost no query, if you name the table in `game_tables`.
    """
    column, value = ("game_id", game.id) if _is_by_game(model) else ("guild_id", game.guild_id)
    condition = f"{column} = $1 ORDER BY {model._meta.db_pk_column}"
    return list(await once(game, model, lambda: select(model, condition, value)))


async def once[T](game: Game, key: object, read: Callable[[], Awaitable[T]]) -> T:
    """Reads it only the first time, for a game that is being shown."""
    noted: dict[Any, T] = {} if game.noted is None else game.noted
    if key not in noted:
        noted[key] = await read()
    return noted[key]


async def members_by_id(game: Game | None, ids: Collection[int | None]) -> dict[int, Member]:
    """At least these members. Those who play in the game cost no query."""
    known = {}
    with suppress(NoValuesFetched):  # the game came without its seats
        known = {member.id: member for member in game.everyone} if game and ids else {}
    if others := {each for each in ids if each} - known.keys():
        known |= {m.id: m for m in await select(Member, f"id IN ({marks(others)})", *others)}
    return known
