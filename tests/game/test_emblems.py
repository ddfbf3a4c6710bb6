from io import BytesIO

import pytest
from PIL import Image, ImageColor

from civbot_game import NATIONS, Rules, nation, nations_of
from civbot_game.emblems import contrast, emblem_png, emblem_shapes, legible


@pytest.mark.parametrize("rules", Rules)
def test_no_two_nations_of_one_game_share_an_icon(rules):
    icons = [nation(key).icon for key in [*nations_of(rules), "CIVILIZATION_ATLANTIS"]]
    assert len(set(icons)) == len(icons)


async def test_each_emblem_shows_its_icon_in_two_distinct_colours_and_credits_it(league):
    for key in [*NATIONS, "CIVILIZATION_ATLANTIS"]:
        colours = legible(nation(key).colour, nation(key).background)
        assert contrast(*colours) >= 3, key
        picture = Image.open(BytesIO(emblem_png(key)))
        middle = picture.convert("RGB").crop((28, 28, 100, 100))
        areas = {colour: area for area, colour in middle.getcolors(72 * 72)}
        assert all(areas.get(ImageColor.getrgb(each), 0) > 250 for each in colours), key
        assert "/licenses/" in picture.info["Copyright"]
        assert picture.info["Copyright"] in emblem_shapes(key)


def test_colours_change_only_where_the_icon_would_be_lost():
    assert legible("#92DD0A", "#1F3378") == ("#92DD0A", "#1F3378")
    ink, ground = legible("#FFFFFF", "#FF9000")
    red, green, blue = ImageColor.getrgb(ground)
    assert ink == "#FFFFFF" and 255 > red > green > blue == 0
