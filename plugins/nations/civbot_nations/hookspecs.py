"""The hooks by which the statistics learn what optional plugins know."""

from collections.abc import Callable
from dataclasses import dataclass

from tortoise.queryset import QuerySet

from civbot import Words, hookspec
from civbot_game import Game


@dataclass(frozen=True)
class Season:
    id: int
    title: Words
    version: str  # changes whenever its games or their chances change wholesale
    narrow: Callable[[QuerySet[Game]], QuerySet[Game]]
    settled: bool = True  # False while a new version is being worked out


@hookspec(kind="call")
async def nation_seasons(guild_id: int) -> list[Season]:
    """The seasons that nation statistics are split by, oldest first. It only reads."""


@hookspec(kind="call")
async def offered_nations(game_ids: list[int]) -> dict[int, list[list[str]]]:
    """By game id, the nations offered to each position. It only reads."""


@hookspec(kind="call")
async def winning_chances(game_ids: list[int]) -> dict[int, float]:
    """By seat id, the chance to win that was predicted before the game. It only reads."""


@hookspec(kind="emit")
async def on_tallies_stale(guild_id: int, month: int) -> None:
    """Nation statistics have to be counted again from the start, so `month` is 0."""


@hookspec(kind="emit")
async def on_result_uncounted(guild_id: int, game_id: int, since: str) -> None:
    """This game, and those that ended since this ISO 8601 time, have to be counted again."""
