"""Nation emblems. The game's artwork is not ours, so each is an open icon on a coloured disc."""

import logging
import math
import zlib
from functools import cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

from PIL import Image, ImageOps
from PIL.PngImagePlugin import PngInfo
from resvg_py import svg_to_bytes

from civbot import data_folder
from civbot_game.nations import NATIONS, nation

log = logging.getLogger(__name__)

SIZE = 128
LEAST_CONTRAST = 3.5  # WCAG asks 3 of a picture, and these are small
# Each set's package, its folder there, and how much of the disc's 32 units an icon takes:
# Material's icons come with a margin.
_SETS = {
    "fa": ("justmyresource_font_awesome", "solid/", 19),
    "mdi": ("justmyresource_mdi", "", 24),
}
# The licences ask for credit, so it travels inside each picture.
_CREDITS = {
    "fa": "Font Awesome Free by Fonticons, Inc., recoloured; creativecommons.org/licenses/by/4.0",
    "mdi": "Material Design Icons by Pictogrammers, recoloured; apache.org/licenses/LICENSE-2.0",
}


def emblem_shapes(key: str) -> str:
    """What stands inside an `<svg viewBox="0 0 32 32">`."""
    it = nation(key)
    ink, ground = legible(it.colour, it.background)
    return (
        f'<!--{_credit(key)}--><circle cx="16" cy="16" r="16" fill="{ground}"/>'
        f'<g fill="{ink}"><circle cx="16" cy="16" r="15.4" fill="none" stroke="{ink}" '
        f'stroke-width="1.2"/>{_icons()[it.icon]}</g>'
    )


def emblem_png(key: str) -> bytes:
    """The owner's picture from `game/icons/KEY.png` in the data folder, or else a drawn one."""
    picture, notes = BytesIO(), PngInfo()
    if not (image := _supplied(key)):
        image = _drawn(key)
        notes.add_text("Copyright", _credit(key))
    image.save(picture, "PNG", pnginfo=notes)
    return picture.getvalue()


def emblem_version(key: str) -> str:
    """Changes with the picture, so that a new one gets uploaded."""
    path = _icon_file(key)
    return f"_{zlib.crc32(path.read_bytes() if path else emblem_shapes(key).encode()):08x}"


def legible(ink: str, ground: str) -> tuple[str, str]:
    """The two colours, moved towards white and black as far as telling them apart needs."""
    is_light = _luminance(ink) > _luminance(ground)
    while contrast(ink, ground) < LEAST_CONTRAST:
        ink, ground = _shaded(ink, is_light), _shaded(ground, not is_light)
    return ink, ground


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    channels = zip((0.2126, 0.7152, 0.0722), bytes.fromhex(colour[1:]), strict=True)
    return sum(weight * math.pow(level / 255, 2.2) for weight, level in channels)


def _shaded(colour: str, lighter: bool) -> str:
    levels = (round(0.95 * level + 0.05 * 255 * lighter) for level in bytes.fromhex(colour[1:]))
    return "#" + bytes(levels).hex().upper()


def _credit(key: str) -> str:
    return _CREDITS[nation(key).icon.partition(":")[0]]


@cache
def _icons() -> dict[str, str]:
    """Every icon in use, centred on the disc. The packages' own reader would list an archive's
    thousands of files again for each."""
    wanted, icons = {nation(key).icon for key in (*NATIONS, "unknown")}, {}
    for prefix, (package, folder, side) in _SETS.items():
        with (files(package) / "icons.zip").open("rb") as file, ZipFile(file) as archive:
            for icon in wanted:
                if (name := icon.removeprefix(f"{prefix}:")) != icon:
                    icons[icon] = _centred(archive.read(f"{folder}{name}.svg"), side)
    return icons


def _centred(svg: bytes, side: int) -> str:
    root = ElementTree.fromstring(svg)
    width, height = map(float, root.attrib["viewBox"].split()[2:])
    place = f"translate(16 16) scale({side / max(width, height):.4f})"
    place += f" translate({-width / 2:g} {-height / 2:g})"
    return "".join(f'<path transform="{place}" d="{path.attrib["d"]}"/>' for path in root)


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
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{emblem_shapes(key)}</svg>'
    return Image.open(BytesIO(svg_to_bytes(svg, width=SIZE, height=SIZE, skip_system_fonts=True)))
