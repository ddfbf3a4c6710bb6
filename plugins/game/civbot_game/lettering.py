"""Writing on pictures."""

import unicodedata
from bisect import bisect
from functools import cache, lru_cache
from importlib.resources import files

from PIL.ImageFont import FreeTypeFont, Layout


@cache
def font(size: int, weight: str = "Regular") -> FreeTypeFont:
    """The lettering of the bot's pictures, which has Cyrillic."""
    path = files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"
    return FreeTypeFont(str(path), size, layout_engine=Layout.BASIC)


@lru_cache(maxsize=1024)
def _has_glyph(letter: str) -> bool:
    # No font has the last code point, so it gives the box that stands for a missing glyph.
    return bytes(font(24).getmask(letter)) != bytes(font(24).getmask("\U0010ffff"))


def drawable(text: object) -> str:
    """Without what the font lacks, such as emoji. Ornamental letters become plain ones."""
    letters = "".join(
        each if _has_glyph(each) else unicodedata.normalize("NFKC", each)
        for each in unicodedata.normalize("NFC", str(text))
    )
    return " ".join("".join(each for each in letters if each == " " or _has_glyph(each)).split())


def fitted(text: str, face: FreeTypeFont, width: float) -> str:
    """Cut to the width, with an ellipsis."""
    if face.getlength(text) <= width:
        return text
    kept = bisect(range(1, len(text)), width, key=lambda end: face.getlength(text[:end] + "…"))
    return text[:kept].rstrip() + "…"
