"""The picture's colours."""

from functools import lru_cache

from PIL import Image, ImageColor

WIDTH, MARGIN = 1200, 32
GROUND, LINE, TEXT, MUTED, GOLD = "#151c26", "#273242", "#e7ecf3", "#98a5b8", "#e6b955"

# By default a picture is one block of some 6 MB, which fits no gap that the last picture left, so
# the process grows by as much again.
Image.core.set_block_size(2**20)  # type: ignore[attr-defined]

type Point = tuple[float, float]


@lru_cache(maxsize=1024)
def mixed(under: str, over: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(under), ImageColor.getrgb(over), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
