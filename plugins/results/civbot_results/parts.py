"""The plain data in which seasons pass between a file and the plugin that keeps them."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from civbot import Words
from civbot_game import Mode, PastGame, Rules


class Candidate(NamedTuple):
    """A game that an import is about to add."""

    ended_at: datetime
    season: str  # empty if the file names none for it
    ladder: str = ""  # likewise
    mode: Mode = Mode.FFA
    rules: Rules = Rules.VANILLA
    started_at: datetime | None = None


class Arrival(NamedTuple):
    """A game that an import has added."""

    game_id: int
    ended_at: datetime
    season: str  # empty if the file names none for it
    ladder: str = ""  # likewise
    mode: Mode = Mode.FFA
    rules: Rules = Rules.VANILLA
    started_at: datetime | None = None


class Opening(NamedTuple):
    """The rating with which a player began a season, and their record until then."""

    season: str
    member_id: int
    rating: float
    games: int | None  # None if the table gave no count
    wins: int
    at: datetime | None


@dataclass(frozen=True)
class SeasonSpan:
    """A season as a file names it. A missing start or end means that it has none."""

    name: str
    starts_at: datetime | None
    ends_at: datetime | None
    rules: str = ""  # where it differs from the server's settings, as "start=1000 min_games=3"
    ladder: str = ""  # empty if the file names none for it
    ladder_rules: str = ""  # the ladder's games and settings, as "mode=duel start=1000"


@dataclass(frozen=True)
class SeasonsOfGames:
    """A guild's seasons, and the season of each of its games, for an export."""

    spans: list[SeasonSpan]
    names: dict[int, str]  # by game id; a game outside every season is left out
    openings: list[Opening] = field(default_factory=list)  # all on the first span's ladder
    ladders: dict[int, str] = field(default_factory=dict)  # by game id


class Prospect(NamedTuple):
    """A game that an import would add. A player who is no member yet has a negative id."""

    game: PastGame
    season: str  # empty if the file names none for it
    ladder: str = ""  # likewise


class ForecastRow(NamedTuple):
    """A player's line in a `Forecast`."""

    member_id: int
    rating: float
    today: float | None  # None for a player who has no rating there yet
    games: int


class Forecast(NamedTuple):
    """A season's table as an import would leave it, best first."""

    season: Words
    rows: list[ForecastRow]
