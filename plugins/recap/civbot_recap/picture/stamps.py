"""Shapes and words that are drawn once and then stamped wherever they are needed."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil, cos, floor, radians, sin

from PIL import Image, ImageDraw
from PIL.ImageFont import FreeTypeFont

from civbot_recap.picture.canvas import Point

# Pillow draws no smooth edges, so a shape is drawn this much larger and then shrunk.
ZOOM = 4


@dataclass(frozen=True)
class Stamp:
    mask: Image.Image
    left: int
    top: int

    def put(self, pen: ImageDraw.ImageDraw, at: Point, colour: str) -> None:
        pen.bitmap((round(at[0]) + self.left, round(at[1]) + self.top), self.mask, colour)


def ring(radius: float, corners: int = 36) -> list[Point]:
    """Points around (0, 0), clockwise from the top."""
    angles = (radians(360 / corners * n) for n in range(corners))
    return [(radius * sin(angle), -radius * cos(angle)) for angle in angles]


def shape(corners: list[Point]) -> Stamp:
    across, down = zip(*corners, strict=True)
    left, top = floor(min(across)), floor(min(down))
    large = Image.new("L", (ZOOM * ceil(max(across) - left), ZOOM * ceil(max(down) - top)))
    ImageDraw.Draw(large).polygon([(ZOOM * (x - left), ZOOM * (y - top)) for x, y in corners], 255)
    return Stamp(large.reduce(ZOOM), left, top)


# Labels, figures, nations and a league's names come back in picture after picture.
@lru_cache(maxsize=256)
def words(text: str, face: FreeTypeFont, anchor: str, outline: float = 0) -> Stamp:
    box = face.getbbox(text, anchor=anchor, stroke_width=ceil(outline))
    left, top, right, bottom = map(int, box)
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, face, anchor, stroke_width=outline)
    return Stamp(mask, left, top)
