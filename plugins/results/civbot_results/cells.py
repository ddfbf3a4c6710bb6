"""The values of single cells."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache

from civbot import Refusal, Text, Translator, Words, joined, languages
from civbot_game import (
    MODE_NAMES,
    NATIONS,
    RULES_NAMES,
    VICTORY_NAMES,
    Mode,
    Rules,
    Victory,
    find_nation,
)

_ = Translator(__name__)

MAX_NAME = 100
MAX_TURN = 9999
BLANKS = {"", "-", "–", "—", "?", "n/a", "#n/a", "na", "null", "none", "nan", "н/д"}
YES = {"1", "yes", "y", "true", "x", "х", "+", "✓", "✔", "✅", "w", "won", "win", "winner"} | {
    *("так", "істина", "истина", "перемога", "переможець", "виграш", "виграв", "переміг")
}
NO = {"0", "no", "n", "false", "l", "lost", "loss", "lose", "loser", "✗", "❌"} | {
    *("ні", "хибність", "ложь", "поразка", "програш", "програв")
}
MORE_VICTORIES = {
    Victory.SCIENCE: "scientific|space|наука",
    Victory.TOURISM: "culture|cultural|культурна|культура|туризм",
    Victory.DIPLOMATIC: "diplomacy|diplo|дипломатія",
    Victory.MILITARY: "domination|conquest|домінування|воєнна",
    Victory.CONCESSION: "concede|conceded|cc|визнання",
    Victory.TIME: "score|час|за очками",
}
_PLACE = re.compile(r"[t=#№]? ?(\d{1,2})(?:[.,]0*|=|st|nd|rd|th|-?[а-яє]{1,2})?(?: place| місце)?")


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f]", " ", unicodedata.normalize("NFC", text)).split())


def quoted(cell: str) -> str:
    """The cell as a message shows it: short, and on one line."""
    return tidy(cell)[:40]


def folded(name: str) -> str:
    return tidy(name).casefold()


def guarded(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the text, and us from tidying it."""
    return f"'{text}" if _needs_guard(text) else text


def _needs_guard(text: str) -> bool:
    bare = text.lstrip("'")
    return bare.startswith(tuple("=+-@＝＋－＠")) or bare != tidy(bare)


def read_name(cell: str) -> str:
    name = cell[1:] if cell.startswith("'") and _needs_guard(cell[1:]) else tidy(cell)
    if len(name) > MAX_NAME or "\n" in name:
        raise Refusal(_("A name is longer than {limit} characters.", limit=MAX_NAME))
    return name


def is_blank(cell: str) -> bool:
    return cell.casefold() in BLANKS


def is_flag(cell: str) -> bool:
    return cell.casefold() in YES or cell.casefold() in NO


def read_flag(cell: str) -> bool | None:
    word = re.sub(r"[.,]0+$", "", cell)
    if is_blank(word):
        return None
    if not is_flag(word):
        raise Refusal(_("“{typed}” is neither yes nor no.", typed=quoted(cell)))
    return word.casefold() in YES


def read_place(cell: str) -> int | None:
    if is_blank(cell):
        return None
    found = _PLACE.fullmatch(cell.casefold())
    if not found or int(found[1]) == 0:
        raise Refusal(_("“{typed}” is not a place. Write 1 for the winner.", typed=quoted(cell)))
    return int(found[1])


def read_turn(cell: str) -> int | None:
    if is_blank(cell):
        return None
    if found := re.fullmatch(r"(\d{1,4})(?:[.,]00?)?", cell):
        return int(found[1])
    raise Refusal(
        _("“{typed}” is not a turn from 0 to {limit}.", typed=quoted(cell), limit=MAX_TURN)
    )


def read_user_id(cell: str) -> int | None:
    if is_blank(cell):
        return None
    found = re.fullmatch(r"""(?:'|<@!?|=")?(\d{17,19})[>"]?""", cell)
    if found and 0 < int(found[1]) < 2**63:
        return int(found[1])
    raise Refusal(
        _(
            "“{typed}” is not a Discord id. A spreadsheet rounds long numbers, so format that "
            "column as text and enter the ids again.",
            typed=quoted(cell),
        )
    )


@lru_cache(maxsize=1024)
def read_nation(cell: str) -> str | None:
    """A save's raw key is kept even if we do not know the nation."""
    if is_blank(cell):
        return None
    if re.fullmatch(r"(?i)CIVILIZATION_\w{1,50}", cell):
        return cell.upper()
    if len(cell) > 2 and (found := find_nation(tidy(cell), NATIONS)):
        return found.key
    raise Refusal(_("“{typed}” is not a nation that I know.", typed=quoted(cell)))


def _spellings[K: str](names: Mapping[K, Words]) -> dict[str, K]:
    return {str(key): key for key in names} | {
        (name.in_language(language) if isinstance(name, Text) else name).casefold(): key
        for key, name in names.items()
        for language in languages()
    }


@cache
def _victories() -> dict[str, Victory]:
    more = {word: kind for kind, words in MORE_VICTORIES.items() for word in words.split("|")}
    return _spellings(VICTORY_NAMES) | more


@cache
def _formats() -> dict[str, Rules | Mode]:
    more: dict[str, Rules | Mode] = {"lekmod": Rules.LEK, "bnw": Rules.VANILLA}
    return {**_spellings(RULES_NAMES), **_spellings(MODE_NAMES), **more}


def read_victory(cell: str) -> Victory | None:
    word = folded(cell).removesuffix(" victory").removesuffix(" перемога")
    if is_blank(word) or word in _victories():
        return _victories().get(word)
    known = joined(", ", VICTORY_NAMES.values())
    raise Refusal(_("“{typed}” is not one of: {known}.", typed=quoted(cell), known=known))


def read_format(cell: str) -> Rules | Mode | None:
    """People put either in a column called "type"."""
    if is_blank(cell) or folded(cell) in _formats():
        return _formats().get(folded(cell))
    known = joined(", ", [*RULES_NAMES.values(), *MODE_NAMES.values()])
    raise Refusal(_("“{typed}” is not one of: {known}.", typed=quoted(cell), known=known))
