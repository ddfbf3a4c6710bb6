"""The recap's picture: a heading, the final map and the score graph. Draw it in a thread."""

from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageDraw

from civ5save import Save
from civbot import Words
from civbot_game import drawable, fitted, font
from civbot_recap.cast import Cast
from civbot_recap.picture.canvas import GOLD, GROUND, MARGIN, MUTED, WIDTH
from civbot_recap.picture.graph import draw_graph
from civbot_recap.picture.world import draw_world, view_of
from civbot_recap.story import Story

HEADING_HEIGHT = 135


@dataclass(frozen=True)
class Captions:
    title: Words
    subtitle: Words


def draw_recap(save: Save, story: Story, cast: Cast, captions: Captions) -> bytes | None:
    """A JPEG of whichever parts the save has, or None if it has neither."""
    view = view_of(save.map, HEADING_HEIGHT) if save.map else None
    # Before the whole is made, so that the graph's large draft and the whole share their memory.
    graph = draw_graph(story, cast) if len(story.scores) > 1 else None
    if not view and not graph:
        return None
    graph_top = view.bottom if view else HEADING_HEIGHT
    # Unfilled, since the parts cover all of it.
    whole = Image.new("RGB", (WIDTH, graph_top + (graph.height if graph else 0)), None)
    # The map comes first, because its plots reach beyond its edges.
    if view:
        draw_world(whole, view, cast)
    _heading(whole, captions)
    if graph:
        whole.paste(graph, (0, graph_top))
    file = BytesIO()
    # Packing a PNG takes as long as all the drawing. Colour is halved only across: halving
    # it downwards too would dull the graph's lines.
    whole.save(file, "JPEG", quality=90, subsampling="4:2:2")
    return file.getvalue()


def _heading(image: Image.Image, captions: Captions) -> None:
    image.paste(GROUND, (0, 0, WIDTH, HEADING_HEIGHT))
    pen = ImageDraw.Draw(image)
    for words, face, colour, baseline in (
        (captions.title, font(52, "Bold"), GOLD, 68),
        (captions.subtitle, font(31), MUTED, 111),
    ):
        text = fitted(drawable(words), face, WIDTH - 2 * MARGIN)
        pen.text((MARGIN, baseline), text, colour, face, "ls")
