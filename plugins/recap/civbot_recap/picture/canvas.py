"""The picture's colours."""

from functools import lru_cache

from PIL import Image, ImageColor, ImageDraw

# Pillow draws no smooth lines, so everything is drawn at this width and then halved.
WIDTH, MARGIN = 2400, 64
GROUND, LINE, TEXT, MUTED, GOLD = "#151c26", "#273242", "#e7ecf3", "#98a5b8", "#e6b955"

# By default a panel is one block of some 12 MB, which fits no gap that the last picture left, so
# the process grows by as much again.
Image.core.set_block_size(2**20)  # type: ignore[attr-defined]

type Point = tuple[float, float]


def panel(height: float, ground: str = GROUND) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGB", (WIDTH, round(height)), ground)
    return image, ImageDraw.Draw(image)


@lru_cache(maxsize=1024)
def mixed(under: str, over: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(under), ImageColor.getrgb(over), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
