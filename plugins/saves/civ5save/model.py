"""What a save holds, as plain frozen data. A slot number is a player's id everywhere."""

import struct
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from itertools import starmap

from civ5save import history
from civ5save.world import City, Event, Map

POINT = struct.Struct("<ii")

STANDARD_SERIES = (
    *("SCORE", "PRODUCTIONPERTURN", "TOTALGOLD", "GOLDPERTURN", "CITYCOUNT", "TECHSKNOWN"),
    *("SCIENCEPERTURN", "TOTALCULTURE", "CULTUREPERTURN", "EXCESSHAPINESS", "HAPPINESS"),
    *("UNHAPPINESS", "GOLDENAGETURNS", "POPULATION", "FOODPERTURN", "TOTALLAND"),
    *("GPTCITYCONNECTIONS", "GPTINTERNATIONALTRADE", "GPTDEALS", "UNITMAINTENANCE"),
    *("BUILDINGMAINTENANCE", "IMPROVEMENTMAINTENANCE", "NUMBEROFPOLICIES", "NUMBEROFWORKERS"),
    *("IMPROVEDTILES", "WORKEDTILES", "MILITARYMIGHT"),
)
"""The graphs of the unmodded game; mods add more. HAPINESS is the game's own spelling."""


class GameType(StrEnum):
    """Whether one person played, several over a network, or several at one computer."""

    SINGLE = "single"
    NETWORK = "network"
    HOTSEAT = "hotseat"


class Rules(StrEnum):
    """The rule set. Patch and KEK share an id, so telling those two apart is only a hint."""

    VANILLA = "vanilla"
    LEK = "lek"
    PATCH = "patch"
    KEK = "kek"
    OTHER = "other"


class Victory(StrEnum):
    """The way in which a game was won, conceded or scrapped."""

    TIME = "time"
    SCIENCE = "science"
    DOMINATION = "domination"
    CULTURE = "culture"
    DIPLOMACY = "diplomacy"
    CONCEDE = "concede"
    SCRAP = "scrap"


class Section(StrEnum):
    """A part of the file that can fail without taking the others along."""

    SETTINGS = "settings"
    RESULT = "result"
    EVENTS = "events"
    VOTES = "votes"
    MAP = "map"
    PLAYERS = "players"
    SERIES = "series"


class VoteKind(IntEnum):
    """What a `Vote` proposes."""

    IRRELEVANT = 0  # the subject leaves the game
    CONCEDE = 1  # all concede to the subject
    SCRAP = 2
    REMAP = 3


class VoteStatus(IntEnum):
    """How a `Vote` stands."""

    INVALID = -1
    OPEN = 0
    PASSED = 1
    FAILED = 2


@dataclass(frozen=True)
class Series:
    """One graph: iterate for `(turn, value)` in turn order. Kept packed, so it pickles as bytes."""

    packed: bytes = field(default=b"", repr=False)

    @classmethod
    def of(cls, points: Iterable[tuple[int, int]]) -> "Series":
        return cls(b"".join(starmap(POINT.pack, points)))

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return POINT.iter_unpack(self.packed)

    def __len__(self) -> int:
        return len(self.packed) // POINT.size

    @property
    def last(self) -> int | None:
        """The latest value."""
        return POINT.unpack(self.packed[-POINT.size :])[1] if self.packed else None


@dataclass(frozen=True)
class Player:
    """A major nation that took part."""

    slot: int
    nation: str  # CIVILIZATION_*, possibly one that a mod added
    team: int
    nickname: str = ""
    steam_id: str | None = None
    human: bool = True  # a person played it, even if they have left since
    left: bool = False  # the AI has taken over from that person
    alive: bool = True
    eliminated_turn: int | None = None
    score: int = 0  # 0 once dead
    leader: str = ""  # LEADER_*
    color: str = ""  # PLAYERCOLOR_*, not always the nation's own
    handicap: int = 3  # 0 Settler to 7 Deity; 8 is the AI's
    capital_lost_to: int | None = None
    series: Mapping[str, Series] = field(default_factory=dict, repr=False, hash=False)


@dataclass(frozen=True)
class CityState:
    """A city-state that took part."""

    slot: int
    key: str  # MINOR_CIV_*; empty when the settings are unread
    alive: bool = True


@dataclass(frozen=True)
class Result:
    """How the game ended, and on which turn."""

    victory: Victory
    slots: tuple[int, ...]  # the whole winning team; nobody after a scrap
    turn: int


@dataclass(frozen=True)
class Vote:
    """A proposal that the players of a modded game voted on. Players are given as slots."""

    turn: int
    kind: VoteKind
    status: VoteStatus
    proposer: int
    subject: int | None = None
    eligible: tuple[int, ...] = ()
    yes: tuple[int, ...] = ()
    no: tuple[int, ...] = ()


@dataclass(frozen=True)
class Settings:
    """The lobby. The fields from `name` on keep their defaults when the section is unread."""

    version: str = "1.0.3.279 (403694)"
    speed: str = "GAMESPEED_QUICK"
    world_size: str = "WORLDSIZE_SMALL"
    map_script: str = "Pangaea"  # without folder and extension
    start_era: str = "ERA_ANCIENT"
    era: str = "ERA_ANCIENT"
    dlc: tuple[str, ...] = ()
    mods: tuple[str, ...] = ()  # from the Mods menu; a mod installed as DLC is in neither list
    name: str = ""
    map_seed: int = 0
    turn_limit: int = 0  # 0 is none
    turn_timer: int = 0  # 0 is not set
    city_states: int = 0
    victories: tuple[Victory, ...] = ()  # those enabled
    options: Mapping[str, int] = field(default_factory=dict, hash=False)  # GAMEOPTION_*
    map_options: Mapping[str, int] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Save:
    """All that `read` has found in a file. Players are referred to by their slots."""

    turn: int
    players: tuple[Player, ...]  # by slot
    game_type: GameType = GameType.NETWORK
    rules: Rules = Rules.VANILLA
    identity: str | None = None  # the map's GUID: never in two games, but a resync changes it
    start_turn: int = 0
    settings: Settings = field(default_factory=Settings)
    result: Result | None = None
    city_states: tuple[CityState, ...] = ()
    events: tuple[Event, ...] = field(default=(), repr=False)
    votes: tuple[Vote, ...] = ()
    map: Map | None = None
    unread: tuple[Section, ...] = ()
    fingerprint: str | None = None  # the same in every save of one game; None without a map seed

    @property
    def people(self) -> tuple[Player, ...]:
        """The players who are, or were, people."""
        return tuple(player for player in self.players if player.human)

    def territory(self, turn: int | None = None) -> tuple[int, ...]:
        """Each plot's owner (-1 for nobody) at the end of `turn`, by default now."""
        if self.map is None:
            return ()
        if turn is None or turn >= self.turn:
            return self.map.owner
        return history.territory(self.map, self.events, turn)

    def cities(self, turn: int | None = None) -> tuple[City, ...]:
        """The cities standing at the end of `turn`, by default now."""
        if self.map is None:
            return ()
        if turn is None or turn >= self.turn:
            return self.map.cities
        return history.cities(self.map, self.events, turn)
