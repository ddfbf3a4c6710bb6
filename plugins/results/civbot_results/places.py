"""Places as people write them, and the places that scores and ties come to."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import inf

from civbot import Refusal, Translator
from civbot_results.cells import NO, YES, folded, is_blank, quoted

_ = Translator(__name__)

OUT = inf  # did not finish, and so stands behind all who did
_ENGLISH = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_STEMS = "перш друг трет четверт пят шост сьом восьм девят десят одинадцят дванадцят"
ORDINALS = {word: place for place, word in enumerate(_ENGLISH.split(), 1)} | {
    stem + ending: place
    for place, stem in enumerate(_STEMS.split(), 1)
    for ending in (("є", "ій", "я") if place == 3 else ("е", "ий", "а"))
}
MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3}
_WORDS: dict[str, float] = {
    word: place
    for place, words in {
        1: "🥇|🏆|👑|gold|золото|i|і",
        2: "🥈|silver|срібло|runner-up|runner up|ii|іі",
        3: "🥉|bronze|бронза|iii|ііі",
        OUT: "dnf|did not finish|dq|dsq|out|eliminated|dead|killed|quit|left|resigned|last|вибув"
        "|вибула|вибули|вибуло|вийшов|вийшла|здався|здалася|знищено|не дограв|не дограла|останнє"
        "|останній|остання|💀",
    }.items()
    for word in words.split("|")
} | {word: place for place, word in enumerate(("iv", "v", "vi", "vii", "viii"), 4)}
_ABSENT = {"dnp", "dns", "did not play", "absent", "не грав", "не грала", "не грали", "відсутній"}
TICKS = {"x", "х", "+", "✓", "✔", "✅"}
_NUMBER = re.compile(
    r"(?:t-?|[=#№] ?|tied? )?(\d{1,2}(?:[.,]50*)?)(?:[.,]0*|=|st|nd|rd|th|-?[а-яє]{1,2})?"
    r"(?: ?\(tied?\))?"
)
_SHARED = re.compile(r"(\d{1,2}) ?[-–] ?(\d{1,2})")


def is_absent(cell: str) -> bool:
    return folded(cell) in _ABSENT or folded(cell) == "відсутня"


@lru_cache(maxsize=1024)
def read_place(cell: str) -> float | None:
    """A whole number, a half for an averaged tie, `OUT`, or None for a player with no place."""
    word = re.sub("['’ʼ\ufe0f]| place$| місце$", "", folded(cell))
    if is_blank(word) or (word in NO and word != "0"):
        return None
    if word in YES - TICKS:
        return 1
    if re.fullmatch(r"\d(?:\.\d+)?e\+0[01]", word):
        word = f"{float(word):g}"
    if found := _NUMBER.fullmatch(word.strip("🥇🥈🥉🏆 ")):
        place = float(found[1].replace(",", "."))
    elif (found := _SHARED.fullmatch(word)) and int(found[1]) < int(found[2]):
        place = int(found[1])
    else:
        place = ORDINALS.get(word) or _WORDS.get(word, 0)
    if place < 1:
        raise Refusal(_("“{typed}” is not a place. Write 1 for the winner.", typed=quoted(cell)))
    return place


def is_place(cell: str) -> bool:
    try:
        read_place(cell)
    except Refusal:
        return False
    return True


def settled(places: Sequence[float | None]) -> list[int | None]:
    """Whole places: an averaged tie takes the best of those that it spans."""
    known = [place for place in places if place]
    if any(place != OUT and place % 1 for place in known):
        for place in set(known) - {OUT}:
            if place != sum(other < place for other in known) + (known.count(place) + 1) / 2:
                typed = f"{place:g}"
                why = _("The place {typed} does not fit the other places.", typed=typed)
                raise Refusal(why)
        places = ranked([place and -place for place in places])
    # Having no place counts as coming last, so nobody can stand behind such a player.
    last = len(known) - known.count(OUT) + 1 if len(known) == len(places) else None
    last = last if last != 1 else None
    return [last if place == OUT else int(place) if place else None for place in places]


def ranked(scores: Sequence[float | None]) -> list[float | None]:
    """The highest score is first, and equal scores share a place."""
    known = [score for score in scores if score is not None]
    return [
        None if score is None else OUT if score == -OUT else 1 + sum(s > score for s in known)
        for score in scores
    ]


def is_ranking(places: Sequence[float | None]) -> bool:
    """Whether these could be the places of one whole game."""
    try:
        known = sorted(place for place in settled(places) if place)
    except Refusal:
        return False
    return len(places) > 1 and bool(known) and all(p <= n for n, p in enumerate(known, 1))
