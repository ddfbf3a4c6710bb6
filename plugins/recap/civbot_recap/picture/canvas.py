"""The picture's colours and lettering."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

from PIL import Image, ImageColor, ImageDraw
from PIL.ImageFont import FreeTypeFont, Layout

# Pillow draws no smooth lines, so everything is drawn at this width and then halved.
WIDTH, MARGIN = 2400, 64
GROUND, LINE, TEXT, MUTED, GOLD = "#151c26", "#273242", "#e7ecf3", "#98a5b8", "#e6b955"

# By default a panel is one block of some 12 MB, which fits no gap that the last picture left, so
# the process grows by as much again.
Image.core.set_block_size(2**20)  # type: ignore[attr-defined]

type Point = tuple[float, float]


def panel(height: float) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGB", (WIDTH, round(height)), GROUND)
    return image, ImageDraw.Draw(image)


@lru_cache(maxsize=1024)
def mixed(under: str, over: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(under), ImageColor.getrgb(over), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


@cache
def font(size: int, weight: str = "Regular") -> FreeTypeFont:
    path = files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"
    return FreeTypeFont(str(path), size, layout_engine=Layout.BASIC)


@lru_cache(maxsize=1024)
def _has_glyph(letter: str) -> bool:
    # No font has the last code point, so it gives the box that stands for a missing glyph.
    return bytes(font(24).getmask(letter)) != bytes(font(24).getmask("\U0010ffff"))


def drawable(text: object) -> str:
    """Without what the font lacks, such as emoji. Ornamental letters become plain ones."""
    letters = unicodedata.normalize("NFKC", str(text))
    return " ".join("".join(each for each in letters if each == " " or _has_glyph(each)).split())


def fitted(text: str, face: FreeTypeFont, width: float) -> str:
    if face.getlength(text) <= width:
        return text
    while text and face.getlength(text + "…") > width:
        text = text[:-1]
    return text.rstrip() + "…"
