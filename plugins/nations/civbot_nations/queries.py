"""Reading the tallies."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass, fields
from enum import StrEnum
from operator import add
from typing import Any

from tortoise.functions import Sum

from civbot import Translator, Words, call
from civbot_game import MODE_NAMES, RULES_NAMES, Nation, in_alphabet_order, namesakes
from civbot_nations import hookspecs
from civbot_nations.figures import Counts, Rate
from civbot_nations.hookspecs import Season
from civbot_nations.models import Tally

_ = Translator(__name__)

ALL_GAMES = ""


class Order(StrEnum):
    PLAYED = "played"
    NAME = "name"
    PICKS = "picks"
    BANS = "bans"
    WINS = "wins"


@dataclass(frozen=True)
class Scope:
    """Which games to look at. What is left empty does not narrow them."""

    guild_id: int
    season: int = 0
    rules: str = ""
    mode: str = ""


@dataclass(frozen=True)
class Table:
    games: int
    nations: dict[str, Counts]

    def rows(self, order: Order) -> list[tuple[Nation, Counts]]:
        rows = [(each, self.nations[each.key]) for each in in_alphabet_order(self.nations)]
        return sorted(rows, key=lambda row: _merit(row[1], order), reverse=True)


def _merit(counts: Counts, order: Order) -> tuple[bool, float]:
    match order:
        case Order.NAME:
            return True, 0
        case Order.PLAYED:
            return True, counts.played
        case Order.PICKS:
            return _at_least(counts.picks)
        case Order.BANS:
            return _at_least(counts.bans)
        case Order.WINS:
            return _at_least(counts.wins, counts.expected_share)


def _at_least(rate: Rate, par: float = 0) -> tuple[bool, float]:
    """Ranks by the interval's lower end, so that a short lucky run does not come first."""
    return (True, rate.interval[0] - par) if rate.is_telling else (False, rate.cases)


async def seasons_of(guild_id: int) -> list[Season]:
    """Empty without ratings."""
    answers = await call(guild_id, hookspecs.nation_seasons, guild_id)
    return [season for seasons in answers for season in seasons]


async def _sums(scope: Scope, by: str, **more: object) -> dict[Any, Counts]:
    sums = {f"all_{each.name}": Sum(each.name) for each in fields(Counts)}
    narrowed = {name: value for name, value in vars(scope).items() if value}
    rows = Tally.filter(**narrowed, **more).annotate(**sums).group_by(by)
    found: dict[Any, Counts] = {}
    for value, *counts in await rows.values_list(by, *sums):
        key = namesakes(value)[0] if by == "nation" else value
        found[key] = Counts(*map(add, counts, astuple(found.get(key, Counts()))))
    return {key: each for key, each in found.items() if each.offered or each.banned or each.played}


async def table_of(scope: Scope) -> Table:
    nations = await _sums(scope, "nation")
    return Table(nations.pop(ALL_GAMES, Counts()).played, nations)


@dataclass(frozen=True)
class Profile:
    """One nation's counts: whole, and split in each way that gives more than one part."""

    total: Counts
    splits: list[tuple[Words, list[tuple[Words, Counts]]]]


async def profile_of(scope: Scope, key: str) -> Profile:
    seasons = {each.id: each.title for each in reversed(await seasons_of(scope.guild_id))}
    ways: list[tuple[Words, str, Mapping[Any, Words]]] = [
        (_("By season"), "season", seasons),
        (_("By game type"), "rules", RULES_NAMES),
        (_("By mode"), "mode", MODE_NAMES),
    ]
    keys, splits = namesakes(key), []
    for title, column, names in ways:
        sums = await _sums(scope, column, nation__in=keys)
        parts = [(name, sums[value]) for value, name in names.items() if value in sums]
        if len(parts) > 1:
            splits.append((title, parts))
    return Profile((await _sums(scope, "nation", nation__in=keys)).get(keys[0], Counts()), splits)
