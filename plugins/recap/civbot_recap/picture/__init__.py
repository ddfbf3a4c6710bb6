"""The recap's picture: a heading, the final map and the score graph. Draw it in a thread."""

from dataclasses import dataclass
from io import BytesIO

from PIL import Image

from civ5save import Save
from civbot import Words
from civbot_game import drawable, fitted, font
from civbot_recap.cast import Cast
from civbot_recap.picture.canvas import GOLD, MARGIN, MUTED, WIDTH, panel
from civbot_recap.picture.graph import draw_graph
from civbot_recap.picture.world import draw_world
from civbot_recap.story import Story


@dataclass(frozen=True)
class Captions:
    title: Words
    subtitle: Words


def draw_recap(save: Save, story: Story, cast: Cast, captions: Captions) -> bytes | None:
    """A JPEG of whichever parts the save has, or None if it has neither."""
    # Each part is halved at once, so that only one at a time takes its full size in memory.
    parts = [
        *([draw_world(save.map, cast).reduce(2)] if save.map else []),
        *([draw_graph(story, cast).reduce(2)] if len(story.scores) > 1 else []),
    ]
    if not parts:
        return None
    parts.insert(0, _heading(captions).reduce(2))
    whole = Image.new("RGB", (parts[0].width, sum(part.height for part in parts)))
    top = 0
    for part in parts:
        whole.paste(part, (0, top))
        top += part.height
    file = BytesIO()
    # Packing a PNG takes as long as all the drawing. Subsampling would blur thin coloured lines.
    whole.save(file, "JPEG", quality=90, subsampling=0)
    return file.getvalue()


def _heading(captions: Captions) -> Image.Image:
    image, pen = panel(270)
    for words, face, colour, baseline in (
        (captions.title, font(104, "Bold"), GOLD, 136),
        (captions.subtitle, font(62), MUTED, 222),
    ):
        text = fitted(drawable(words), face, WIDTH - 2 * MARGIN)
        pen.text((MARGIN, baseline), text, colour, face, "ls")
    return image
