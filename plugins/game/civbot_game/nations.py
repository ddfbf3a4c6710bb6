"""Nations: their names and colours, which rules have them, and finding one by name."""

import colorsys
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from civbot import Text, alphabetical, compose, languages, record_at_hand
from civbot_game.models import Rules
from civbot_game.nation_list import BRAVE_NEW_WORLD, LEKMOD
from civbot_game.own_list import NationEdits

PREFIX = "CIVILIZATION_"
_VENICE = (PREFIX + "VENICE", PREFIX + "VENEZ")


@dataclass(frozen=True)
class Nation:
    """A civilization, with its two colours as `#RRGGBB` and the name of its emblem's icon."""

    key: str
    name: Text
    colour: str
    background: str
    icon: str = "fa:flag"


def _derived_colours(key: str) -> tuple[str, str]:
    """A light colour on a dark one, always the same for a key."""
    code = zlib.crc32(key.encode())
    hue, turn = code % 360 / 360, (code >> 12) % 4 / 6

    def hexed(hue: float, lightness: float, saturation: float) -> str:
        channels = colorsys.hls_to_rgb(hue % 1, lightness, saturation)
        return "#" + "".join(f"{round(255 * each):02X}" for each in channels)

    return hexed(hue + turn, 0.85, 0.9), hexed(hue, 0.27, 0.65)


NATIONS = {
    PREFIX + key: Nation(PREFIX + key, *facts) for key, facts in (LEKMOD | BRAVE_NEW_WORLD).items()
}
"""Every `Nation` of any rules, by its key, such as `CIVILIZATION_POLAND`."""


def nation(key: str) -> Nation:
    """The nation for a key. A server names those that it added; any other shows its raw key."""
    if known := NATIONS.get(key):
        return known
    name = record_at_hand(NationEdits).names.get(key, key)
    return Nation(key, compose("{name}", name=name), *_derived_colours(key))


def known_nations() -> set[str]:
    """The keys of `NATIONS`, and of all that the server whose work is running has ever added."""
    return set(NATIONS).union(*record_at_hand(NationEdits).removed_at.values())


@cache
def nations_of(rules: Rules) -> frozenset[str]:
    """The keys of the nations that these rules have, before a server's edits."""
    if rules is Rules.LEK:
        return frozenset(NATIONS.keys() - {PREFIX + "VENICE"})
    return frozenset(PREFIX + key for key in BRAVE_NEW_WORLD)


def namesakes(key: str) -> tuple[str, ...]:
    """Every key that this nation has under any rules. Lists of all rules go by the first."""
    return _VENICE if key in _VENICE else (key,)


def in_alphabet_order(keys: Iterable[str]) -> list[Nation]:
    """The nations with these keys, sorted by name in the reader's language."""
    return sorted(map(nation, keys), key=lambda each: alphabetical(_folded(str(each.name))))


def search_nations(typed: str, among: Iterable[str], *, whole: bool = False) -> list[Nation]:
    """Nations whose name in any language has the text: whole names first, then beginnings.

    With `whole`, only those whose name it is.
    """
    wanted = _folded(typed)
    among = [key for key in among if not whole or wanted in _spellings(key)]
    found = in_alphabet_order(key for key in among if any(wanted in s for s in _spellings(key)))
    return sorted(
        found,
        key=lambda each: (
            wanted not in _spellings(each.key),
            not any(spelling.startswith(wanted) for spelling in _spellings(each.key)),
        ),
    )


def find_nation(typed: str, among: Iterable[str]) -> Nation | None:
    """The one nation meant by a key, a name or an unambiguous part of a name."""
    keys = set(among)
    if typed in keys:
        return nation(typed)
    found = search_nations(typed, keys)
    if len(found) == 1 or (found and _folded(typed) in _spellings(found[0].key)):
        return found[0]
    return None


def _folded(name: str) -> str:
    return name.strip().casefold().replace("’", "'").replace("ʼ", "'").removeprefix("the ")


def _spellings(key: str) -> tuple[str, ...]:
    return _known_spellings(key) if key in NATIONS else (_folded(str(nation(key).name)),)


@cache
def _known_spellings(key: str) -> tuple[str, ...]:
    return tuple(_folded(nation(key).name.in_language(language)) for language in languages())
