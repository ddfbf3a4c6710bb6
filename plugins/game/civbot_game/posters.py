"""The picture that stands under a link to one of the site's pages."""

from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from civbot import version
from civbot_game.emblems import emblem_png
from civbot_game.lettering import drawable, fitted, font
from civbot_game.nations import NATIONS

WIDTH, HEIGHT, MARGIN = 1200, 630, 60
GROUND, RAISED, TEXT, MUTED, GOLD = "#111a26", "#1c2532", "#e7ecf3", "#98a5b8", "#e6b955"
TOP, IN_COLUMN, MOST_LINES = 250, 4, 12


class PosterLine(NamedTuple):
    """A line of a `Poster`, such as a place, a player, their nation's key and their rating."""

    mark: str
    text: str
    nation: str | None = None
    figure: str = ""
    stressed: bool = False


@dataclass(frozen=True)
class Poster:
    """A page in brief, in the reader's language. Its picture has room for twelve lines."""

    league: str
    title: str
    summary: str
    lines: tuple[PosterLine, ...]

    @property
    def description(self) -> str:
        lines = (" ".join(filter(None, (each.text, each.figure))) for each in self.lines)
        return " — ".join(filter(None, (self.summary, ", ".join(lines))))

    @property
    def version(self) -> str:
        """For the picture's address, since Discord keeps what it has fetched."""
        return version(repr(self))


@lru_cache(64)
def poster_png(poster: Poster) -> bytes:
    """Draws it at 1200 by 630. Call it in a thread."""
    image = Image.new("RGB", (WIDTH, HEIGHT), GROUND)
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, WIDTH, 8), GOLD)
    for y, text, face, ink in (
        (62, poster.league, font(32, "Semibold"), GOLD),
        (128, poster.title, font(72, "Bold"), TEXT),
        (200, poster.summary, font(36), MUTED),
    ):
        pen.text((MARGIN, y), fitted(drawable(text), face, WIDTH - 2 * MARGIN), ink, face, "lm")
    lines = poster.lines[:MOST_LINES]
    columns = 1 if len(lines) <= IN_COLUMN else 2
    rows = -(-len(lines) // columns)
    across, down = (WIDTH - 2 * MARGIN + 20) // columns, (HEIGHT - TOP - 30) // max(rows, IN_COLUMN)
    for index, line in enumerate(lines):
        column, row = divmod(index, rows)
        _draw_line(image, line, MARGIN + column * across, TOP + row * down, across - 20, down - 10)
    file = BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def _draw_line(
    image: Image.Image, line: PosterLine, x: int, y: int, width: int, height: int
) -> None:
    pen, middle, end = ImageDraw.Draw(image), y + height / 2, x + width - 20
    face, ink = font(min(36, height * 3 // 5), "Semibold"), GOLD if line.stressed else TEXT
    pen.rounded_rectangle((x, y, x + width, y + height), 12, RAISED)
    x += 16
    if line.mark:
        pen.text((x + 18, middle), line.mark, GOLD if line.stressed else MUTED, face, "mm")
        x += 50
    if line.nation and line.nation in NATIONS:
        side = height * 3 // 4
        emblem = Image.open(BytesIO(emblem_png(line.nation))).convert("RGBA").resize((side, side))
        image.paste(emblem, (x, y + (height - side) // 2), emblem)
        x += side + 14
    pen.text((end, middle), line.figure, MUTED, face, "rm")
    room = end - x - face.getlength(line.figure) - 16
    pen.text((x, middle), fitted(drawable(line.text), face, room) or "?", ink, face, "lm")
