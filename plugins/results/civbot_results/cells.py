"""The values of single cells."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from civbot import Refusal, Text, Translator, Words, languages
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
BLANKS = {"", "-", "--", "–", "—", "?", "n/a", "#n/a", "na", "null", "none", "nan", "н/д"}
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
    Victory.CONCESSION: "concede|conceded|cc|gave up|surrender|resignation|визнання|здача",
    Victory.TIME: "score|час|за очками",
}
_NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d+)*|[.,]\d+)(?:e[-+]?\d{1,2})?")
_IN_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*")


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f]", " ", unicodedata.normalize("NFC", text)).split())


def at(cells: list[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def quoted(cell: str) -> str:
    """The cell as a message shows it: short, and on one line."""
    return tidy(cell)[:40]


@lru_cache(maxsize=4096)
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


@lru_cache(maxsize=256)
def read_flag(cell: str) -> bool | None:
    word = cell and re.sub(r"[.,]0+$", "", cell)
    if is_blank(word):
        return None
    if not is_flag(word):
        raise Refusal(_("“{typed}” is neither yes nor no.", typed=quoted(cell)))
    return word.casefold() in YES


def _digits(cell: str) -> str:
    return re.sub(r"(?<=\d)[ '’](?=\d{3})|^'| ?(?:pts?|points|vp)$", "", folded(cell)).replace(
        "\N{MINUS SIGN}", "-"
    )


def is_number(cell: str) -> bool:
    try:
        read_number(cell)
    except Refusal:
        return False
    return True


def decimal_marks(cells: Iterable[str]) -> str:
    """The marks that some cell shows to be decimal, which settles whether 1,210 is a thousand."""
    numbers = (text for text in map(_digits, cells) if _NUMBER.fullmatch(text))
    sure = (re.findall("[.,]", text) for text in numbers if not _IN_THOUSANDS.fullmatch(text))
    return "".join({marks[-1] for marks in sure if marks})


def read_number(cell: str, decimal: str = "") -> float:
    text = _digits(cell)
    if (found := _IN_THOUSANDS.fullmatch(text)) and found[1] not in decimal:
        return float(text.replace(found[1], ""))
    if _NUMBER.fullmatch(text):
        *whole, last = re.split("[.,]", text)
        if all(len(group) == 3 for group in whole[1:]):
            return float(f"{''.join(whole)}.{last}" if whole else last)
    raise Refusal(_("“{typed}” is not a number.", typed=quoted(cell)))


def read_turn(cell: str) -> int | None:
    if not cell or is_blank(cell):
        return None
    text = re.sub(r"^t(?:urn)? ?| ?(?:turns|ходів|ходи|хід)$", "", folded(cell))
    if is_number(text) and (turn := read_number(text)).is_integer() and 0 <= turn <= MAX_TURN:
        return int(turn)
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
def _nation_key(cell: str) -> str | None:
    """A save's raw key is kept even if we do not know the nation."""
    if re.fullmatch(r"(?i)CIVILIZATION_\w{1,50}", cell):
        return cell.upper()
    found = find_nation(tidy(cell), NATIONS) if len(cell) > 2 else None
    return found.key if found else None


def is_nation(cell: str) -> bool:
    return folded(cell) in nation_names()


def read_nation(cell: str) -> str | None:
    """Like the readers of victories and formats, it raises `KeyError` for an unknown word."""
    if is_blank(cell):
        return None
    if key := _nation_key(cell):
        return key
    raise KeyError(cell)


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


@cache
def nation_names() -> dict[str, Words]:
    """By each spelling, the name to suggest. So are those of victories and formats."""
    names = {key: nation.name for key, nation in NATIONS.items()}
    return {word: names[key] for word, key in _spellings(names).items()}


def victory_names() -> dict[str, Words]:
    return {word: VICTORY_NAMES[kind] for word, kind in _victories().items()}


def format_names() -> dict[str, Words]:
    return {
        word: RULES_NAMES[kind] if isinstance(kind, Rules) else MODE_NAMES[kind]
        for word, kind in _formats().items()
    }


def read_victory(cell: str) -> Victory | None:
    word = folded(cell).removesuffix(" victory").removesuffix(" перемога")
    return None if is_blank(word) or is_flag(word) else _victories()[word]


def read_format(cell: str) -> Rules | Mode | None:
    """People put either in a column called "type"."""
    return None if is_blank(cell) else _formats()[folded(cell)]
