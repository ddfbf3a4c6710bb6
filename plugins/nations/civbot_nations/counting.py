"""Counts games into tallies, so that no page or command has to read the games."""

from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import batched
from typing import Any

from tortoise.expressions import Q
from tortoise.queryset import QuerySet

from civbot import atomic, call, ensure_guild
from civbot_game import Ban, Game, Rules, Seat, Status, Victory, nations_of
from civbot_nations import hookspecs
from civbot_nations.figures import Counts
from civbot_nations.hookspecs import Season
from civbot_nations.models import Basis, Tally
from civbot_nations.queries import ALL_GAMES, seasons_of

# So many games are read before anything else gets its turn.
BATCH = 400

type Kind = tuple[int, Rules, str]  # season, rules and mode


@dataclass
class _Sheet:
    """What is counted for one kind of game."""

    nations: defaultdict[str, Counts] = field(default_factory=lambda: defaultdict(Counts))
    games_with_bans: int = 0
    standing_bans: Counter[str] = field(default_factory=Counter)

    def add_seats(
        self, seats: Sequence[Any], hands: Sequence[Sequence[str]], chances: dict[int, float]
    ) -> None:
        winners = sum(place == 1 for *_seat, place in seats)
        for seat_id, position, from_save, picked, place in seats:
            key = from_save or picked
            for offered in hands[position - 1] if hands else ():
                self.nations[offered].offered += 1
                self.nations[offered].picked += offered == key
            if key:
                counts = self.nations[key]
                counts.played += 1
                counts.won += place == 1
                counts.expected += chances.get(seat_id, winners / len(seats))

    def add_bans(self, bans: Sequence[Any]) -> None:
        """A game with no player's ban, such as an imported one, says nothing about bans."""
        if any(member_id for _key, member_id in bans):
            self.games_with_bans += 1
            for key, member_id in bans:
                if member_id:
                    self.nations[key].banned += 1
                else:
                    self.standing_bans[key] += 1

    def totals(self, rules: Rules) -> dict[str, Counts]:
        for key in nations_of(rules) if self.games_with_bans else ():
            self.nations[key].bannable = self.games_with_bans - self.standing_bans[key]
        return self.nations


def month_of(moment: datetime) -> int:
    utc = moment.astimezone(UTC)
    return utc.year * 12 + utc.month - 1


def _start_of(month: int) -> datetime:
    return datetime(month // 12, month % 12 + 1, 1, tzinfo=UTC)


def _versions(seasons: list[Season]) -> str:
    return "; ".join(f"{each.id} {each.version}" for each in seasons)


async def ensure_counted(guild_id: int) -> None:
    """Counts everything if that was never done, or if seasons were replayed or moved since."""
    if not await Basis.exists(guild_id=guild_id, seasons=_versions(await seasons_of(guild_id))):
        await recount(guild_id)


async def recount(guild_id: int, since: int = 0) -> None:
    """Later months too, because one result changes the ratings that later games began with.

    Each month is replaced at once, so readers always see whole tallies.
    """
    seasons = await seasons_of(guild_id)
    if not all(season.settled for season in seasons):
        return  # counting would slow the replay, whose new version calls for a full count anyway
    games = Game.filter(guild_id=guild_id, voided=False).exclude(
        status__in=(Status.GATHERING, Status.ONGOING, Status.CANCELLED)
    )
    games = games.filter(Q(victory__isnull=True) | Q(victory__not=Victory.SCRAP))
    month, counted = since, []
    while True:
        later = games.filter(ended_at__gte=_start_of(month)) if month else games
        first = await later.order_by("ended_at").first()
        if first is None or first.ended_at is None:
            break
        month = month_of(first.ended_at)
        span = {"ended_at__gte": _start_of(month), "ended_at__lt": _start_of(month + 1)}
        await _replace(guild_id, month, await _count(guild_id, games.filter(**span), seasons))
        counted.append(month)
        month += 1
    await _finish(guild_id, since, counted, seasons)


async def _count(guild_id: int, games: QuerySet[Game], seasons: list[Season]) -> dict[Kind, _Sheet]:
    season_of = {
        game_id: season.id
        for season in seasons
        for (game_id,) in await season.narrow(games).values_list("id")
    }
    sheets: defaultdict[Kind, _Sheet] = defaultdict(_Sheet)
    for batch in batched(await games.values_list("id", "rules", "mode"), BATCH, strict=False):
        ids = [game[0] for game in batch]
        seats = await _by_game(Seat, ids, "id", "position", "from_save", "picked", "place")
        bans = await _by_game(Ban, ids, "nation", "member_id")
        hands = await _ask(guild_id, hookspecs.offered_nations, ids)
        chances = await _ask(guild_id, hookspecs.winning_chances, ids)
        for game_id, rules, mode in batch:
            if any(place == 1 for *_seat, place in seats[game_id]):
                sheet = sheets[season_of.get(game_id, 0), rules, mode]
                sheet.nations[ALL_GAMES].played += 1
                sheet.add_seats(seats[game_id], hands.get(game_id, ()), chances)
                sheet.add_bans(bans[game_id])
    return sheets


async def _by_game(model: type[Seat | Ban], ids: list[int], *columns: str) -> dict[int, list[Any]]:
    """Plain values, since a model instance costs more than counting it."""
    found: dict[int, list[Any]] = {game_id: [] for game_id in ids}
    for game_id, *values in await model.filter(game_id__in=ids).values_list("game_id", *columns):
        found[game_id].append(values)
    return found


async def _ask[T](
    guild_id: int, spec: Callable[[list[int]], Awaitable[dict[int, T]]], ids: list[int]
) -> dict[int, T]:
    return {key: value for each in await call(guild_id, spec, ids) for key, value in each.items()}


@atomic
async def _replace(guild_id: int, month: int, sheets: dict[Kind, _Sheet]) -> None:
    await Tally.filter(guild_id=guild_id, month=month).delete()
    await Tally.bulk_create(
        Tally(
            guild_id=guild_id,
            month=month,
            season=season,
            rules=rules.value,
            mode=str(mode),
            nation=key,
            **vars(counts),
        )
        for (season, rules, mode), sheet in sheets.items()
        for key, counts in sheet.totals(rules).items()
    )


@atomic
async def _finish(guild_id: int, since: int, counted: list[int], seasons: list[Season]) -> None:
    await Tally.filter(guild_id=guild_id, month__gte=since).exclude(month__in=counted).delete()
    if not since:
        await ensure_guild(guild_id)
        await Basis.update_or_create({"seasons": _versions(seasons)}, guild_id=guild_id)
