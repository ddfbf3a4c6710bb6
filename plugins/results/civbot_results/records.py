"""A file's games, read and checked, with their players still known by name."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from civbot import Text
from civbot_game import PastGame
from civbot_results.parts import Candidate, SeasonSpan
from civbot_results.problems import Where


class Person(NamedTuple):
    """Who a row says that someone is. Rows that agree on all three mean one person."""

    folded_name: str
    user_id: int | None = None
    namesake: str = ""  # tells apart two people with one name and no Discord id


@dataclass(frozen=True, slots=True)
class Record:
    where: Where
    label: str  # the game's id in the file
    day: str  # as written, so that a change of the server's zone leaves it; empty if none is
    season: str
    game: PastGame  # its member ids are indexes into `History.people`
    ladder: str = ""

    @property
    def candidate(self) -> Candidate:
        game = self.game
        kind = game.mode, game.rules
        return Candidate(game.ended_at, self.season, self.ladder, *kind, game.started_at)


class OpeningRow(NamedTuple):
    """A player's rating before a season's first game."""

    person: int  # an index into `History.people`
    rating: float
    games: int | None
    wins: int
    season: str = ""
    at: datetime | None = None


@dataclass
class History:
    records: list[Record] = field(default_factory=list)  # by date, then in the file's order
    people: dict[Person, int] = field(default_factory=dict)
    # For each person, the name as first written, and where.
    mentions: list[tuple[str, Where]] = field(default_factory=list)
    spans: dict[tuple[str, str], SeasonSpan] = field(default_factory=dict)  # by ladder and name
    openings: list[OpeningRow] = field(default_factory=list)  # only an export has any
    is_export: bool = False  # it has the columns of one, from this server or another
    notes: list[Text] = field(default_factory=list)  # how it was read, and what was left out

    def index_of(self, person: Person, name: str, where: Where) -> int:
        if person not in self.people:
            self.people[person] = len(self.mentions)
            self.mentions.append((name, where))
        return self.people[person]
