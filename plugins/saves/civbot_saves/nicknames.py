"""Whether a nickname in a save and a name in Discord are one person's."""

import re
import unicodedata

from rapidfuzz import fuzz

# Out of 100. A pair counts when it is alike, and every rival pair is behind it by the margin.
ALIKE = 85
MARGIN = 10
SHORTEST_WORD = 4

_LATIN = str.maketrans(
    dict(zip("абвгґдезиіклмнопрстуфцыэ", "abvhgdezyiklmnoprstufcye", strict=True))
    | {"є": "ie", "ж": "zh", "ї": "i", "й": "i", "х": "h", "ч": "ch", "ш": "sh", "щ": "shch"}
    | {"ю": "iu", "я": "ia", "ё": "e", "ь": "", "ъ": ""}
)
# People romanise one name in many ways: Їжак is Yizhak, Izhak and Jizhak.
_SPELLINGS = {"[yj]": "i", "kh|g": "h", "ts": "c", "w": "v", "ii+": "i"}
_CLAN_TAG = re.compile(r"\[.*?\]|\(.*?\)")
_HOTSEAT_DEFAULT = re.compile(r"(player|игрок|гравець) ?\d+", re.IGNORECASE)


def is_default(nickname: str) -> bool:
    return bool(_HOTSEAT_DEFAULT.fullmatch(nickname))


def likeness(nickname: str, name: str) -> float:
    if is_default(nickname):
        return 0
    ours, theirs = _words(nickname), _words(name)
    if not (ours and theirs):
        return 100 if nickname == name else 0
    whole = fuzz.ratio("".join(ours), "".join(theirs))
    shorter, longer = sorted((ours, theirs), key=len)
    is_part = set(shorter) <= set(longer) and len("".join(shorter)) >= SHORTEST_WORD
    return max(whole, ALIKE if is_part else 0)


def _words(name: str) -> list[str]:
    untagged = _CLAN_TAG.sub(" ", name).strip() or name
    latin = unicodedata.normalize("NFKC", untagged).casefold().translate(_LATIN)
    plain = "".join(c for c in unicodedata.normalize("NFD", latin) if not unicodedata.combining(c))
    for spelling, sound in _SPELLINGS.items():
        plain = re.sub(spelling, sound, plain)
    return re.findall(r"[^\W\d_]+|\d+", plain)
