"""The pre-game block: the lobby's settings, with private fields strewn among them."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from civ5save.cursor import I32, SLOTS, Cursor, Span, expect
from civ5save.header import Header
from civ5save.model import Settings
from civ5save.outcome import VICTORIES

VERSION = 6
COMPRESSED = 2


@dataclass(frozen=True, slots=True)
class Pregame:
    settings: Settings
    human_handicaps: tuple[int, ...]  # by slot; -1 where no person was recorded
    city_states: tuple[str, ...]
    colors: tuple[str, ...]
    private: tuple[Span, ...]  # where the private strings are; their values are not kept
    has_credentials: bool  # whether one of those is a password or an e-mail address
    nicknames: tuple[Span, ...]  # by slot
    script_path: Span
    end: int


def read_pregame(data: bytes, header: Header) -> Pregame:
    cursor = Cursor(data, header.end)
    private: list[Span] = []
    credentials: list[Span] = []

    def personal() -> None:
        private.append(cursor.span())

    def secret() -> None:
        credentials.append(cursor.span())

    def secrets() -> None:
        credentials.extend(cursor.spans())

    def past(*fields: int | Callable[[], object]) -> None:
        """Steps over fields, each given as its size in bytes or as what reads it."""
        for field in fields:
            if isinstance(field, int):
                cursor.skip(field)
            else:
                field()

    def options() -> dict[str, int]:
        return {cursor.text(): cursor.i32() for _ in range(cursor.count())}

    texts, ints, bools, info = cursor.texts, cursor.int_list, cursor.bool_list, cursor.info

    expect(cursor.i32() == VERSION)
    past(4, secret, 4, personal, ints)  # active player, admin password, alias, art styles
    past(17, info, texts, texts)  # calendar, custom adjectives and descriptions
    past(secrets, texts)  # slot passwords, custom short names
    past(4, info, 44, 4, secrets)  # climate, era, e-mail addresses
    past(4, texts, bools, 4)  # timer, flag decals, switches, game mode
    name = cursor.text()
    past(9, 5, 4, ints)  # speed and turn, game and map type, update time, handicaps
    human_handicaps = ints()
    past(2, texts, personal, secret, 1)  # custom leader names, loaded save's path, local e-mail
    map_seed = cursor.u32()
    past(2)
    script_path = cursor.span()
    _elimination_limit, turn_limit, city_state_count = cursor.ints(3)
    city_states = texts()
    past(bools, 1, bools, ints)  # flags, network ids
    nicknames = cursor.spans()
    past(4)
    turn_timer = cursor.i32()
    past(bools)
    colors = texts()
    past(10, bools, 4, info, 5)  # lobby switches, ready flags, sea level
    past(ints, ints, personal, 8, ints, 1)  # claims, statuses, mail server, sync seed, teams
    past(info, 21)  # kind of turn timer
    enabled = bools()
    past(bools, 4, info, 80)  # white flags, world size
    game_options, map_options = options(), options()
    past(cursor.text, bools, bools, secrets)  # build, turn notifications and their addresses
    end = cursor.at
    expect(cursor.i32() == COMPRESSED)
    expect(len(human_handicaps) == len(city_states) == len(colors) == SLOTS)

    settings = replace(
        header.settings,
        name=name,
        map_seed=map_seed,
        turn_limit=turn_limit,
        turn_timer=turn_timer,
        city_states=city_state_count,
        victories=tuple(kind for kind, on in zip(VICTORIES, enabled, strict=False) if on),
        options=game_options,
        map_options=map_options,
    )
    return Pregame(
        settings,
        human_handicaps,
        city_states,
        colors,
        private=(*private, *credentials),
        has_credentials=any(stop - start > I32.size for start, stop in credentials),
        nicknames=nicknames,
        script_path=script_path,
        end=end,
    )
