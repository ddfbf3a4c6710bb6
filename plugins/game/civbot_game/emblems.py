"""Nation emblems. The game's artwork is not ours, so they are drawn from each nation's colours."""

import logging
import zlib
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps

from civbot import data_folder
from civbot_game.nations import NATIONS, PREFIX, nation

log = logging.getLogger(__name__)

SIZE = 128
# Names whose first three letters are another nation's too, or spell an insult.
_MONOGRAMS = {
    "ASSYRIA": "ASR",
    "AUSTRALIA": "AUS",
    "AUSTRIA": "AUT",
    "CHILE": "CHL",
    "CHINA": "CHN",
    "FRANKS": "FRK",
    "HUNS": "HNS",
    "INDONESIA": "IDN",
    "JAPAN": "JPN",
    "NORMANDY": "NMD",
    "POLYNESIA": "PLN",
    "ROMANIA": "ROU",
}


def monogram(key: str) -> str:
    short = key.removeprefix(PREFIX)
    return _MONOGRAMS.get(short, short[:3])


def emblem_png(key: str) -> bytes:
    """The owner's picture from `game/icons/KEY.png` in the data folder, or else a drawn one."""
    picture = BytesIO()
    (_supplied(key) or _drawn(key)).save(picture, "PNG")
    return picture.getvalue()


def emblem_version(key: str) -> str:
    """Changes with the owner's picture, so that a new one gets uploaded. Empty for a drawn one."""
    path = _icon_file(key)
    return f"_{zlib.crc32(path.read_bytes()):08x}" if path else ""


def _icon_file(key: str) -> Path | None:
    path = data_folder("game") / "icons" / f"{key}.png"
    return path if key in NATIONS and path.is_file() else None


def _supplied(key: str) -> Image.Image | None:
    path = _icon_file(key)
    if path is None:
        return None
    try:
        with Image.open(path) as icon:
            return ImageOps.pad(icon.convert("RGBA"), (SIZE, SIZE))
    except OSError as error:
        log.warning("%s is not a picture, so a drawn emblem is used: %s", path, error)
        return None


def _drawn(key: str) -> Image.Image:
    ink, ground = nation(key).colour, nation(key).background
    side = 2 * SIZE  # drawn large and then reduced, which smooths the edges
    image = Image.new("RGBA", (side, side), ground + "00")
    draw = ImageDraw.Draw(image)
    draw.ellipse((0, 0, side - 1, side - 1), fill=ground)
    draw.ellipse((10, 10, side - 11, side - 11), outline=ink, width=10)
    font = ImageFont.load_default(84)
    draw.text((side / 2, side / 2), monogram(key), ink, font, anchor="mm", stroke_width=2)
    return image.reduce(2)
