from dataclasses import replace
from io import BytesIO
from math import dist
from random import Random

import pytest
from PIL import Image, ImageColor

import civ5save
import civbot
from civ5save import NOBODY, Relief, Terrain
from civ5save.writer import Entrant, invent
from civbot_game import NATIONS, drawable, fitted, font
from civbot_recap.cast import cast_of
from civbot_recap.picture import Captions, draw_recap
from civbot_recap.picture.world import OCEAN, TERRAIN, draw_world, view_of
from civbot_recap.story import story_of


@pytest.fixture(autouse=True)
def catalogues():
    civbot.load(civbot.Config())


def invented(players, **story):
    return invent([Entrant("Ї" * 32, key) for key in list(NATIONS)[:players]], **story)


def wilderness(width, height, terrains, wraps_x):
    plots = width * height
    return replace(
        invented(2, turn=1).map,
        width=width,
        height=height,
        owner=(NOBODY,) * plots,
        terrain=bytes(Random(1).choices(terrains, k=plots)),
        relief=bytes([Relief.FLAT] * plots),
        cities=(),
        wraps_x=wraps_x,
    )


def drawn(save):
    data = draw_recap(save, story_of(save, 0), cast_of(save, {}), Captions("Щ" * 99, "хід"))
    return data and Image.open(BytesIO(data))


def test_the_font_has_all_of_ukrainian_and_what_it_lacks_is_left_out():
    letters = "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"
    assert drawable(f"{letters} {letters.upper()} ’·×") == f"{letters} {letters.upper()} ’·×"
    assert drawable("🔥 𝓛𝔂𝓻𝓪 漢字") == "Lyra"


def test_a_long_text_keeps_as_many_letters_as_fit():
    face, text = font(25), "Щедрий вечір"
    assert fitted(text, face, face.getlength(text)) == text
    for cut in ("…", "Щ…", "Щедрий…", "Щедрий в…"):
        assert fitted(text, face, face.getlength(cut)) == cut
    assert fitted(text, face, 0) == "…"


@pytest.mark.parametrize("players", [2, 22])
def test_every_players_colour_is_on_the_map_and_in_the_graph(players):
    save = invented(players, turn=30)
    picture = drawn(save)
    colours = {ImageColor.getrgb(each.colour) for each in cast_of(save, {}).values()}
    seam = picture.height - 500
    for part in ((0, 140, picture.width, seam), (0, seam, picture.width, picture.height)):
        found = [colour for _count, colour in picture.crop(part).getcolors(10**6)]
        assert all(any(dist(colour, each) < 5 for each in found) for colour in colours)


@pytest.mark.parametrize(("width", "height"), [(20, 12), (40, 24), (66, 42), (80, 52), (128, 80)])
def test_no_sea_shows_between_plots_of_land(width, height):
    world = wilderness(width, height, [Terrain.GRASS], wraps_x=False)
    view = view_of(world, 0)
    picture = Image.new("RGB", (1200, view.bottom))
    draw_world(picture, view, {})
    inland = picture.crop((*view.centre(0, height - 1), *view.centre(width - 1, 0)))
    assert [colour for _n, colour in inland.getcolors()] == [
        ImageColor.getrgb(TERRAIN[Terrain.GRASS])
    ]


@pytest.mark.parametrize("wraps_x", [False, True])
@pytest.mark.parametrize(("width", "height"), [(1, 1), (9, 31), (44, 28), (128, 20), (128, 80)])
def test_every_plot_is_in_its_place_and_the_map_leaves_nothing_bare(width, height, wraps_x):
    world = wilderness(width, height, [Terrain.GRASS, Terrain.DESERT, Terrain.OCEAN], wraps_x)
    view = view_of(world, 0)
    picture = Image.new("RGB", (1200, view.bottom), "white")
    draw_world(picture, view, {})
    assert max(brightest for _darkest, brightest in picture.getextrema()) < 100
    for at, terrain in enumerate(world.terrain):
        found = picture.getpixel(view.centre(at % width, at // width))
        assert found == ImageColor.getrgb(TERRAIN.get(terrain, OCEAN))


def test_a_player_of_whom_no_letter_can_be_drawn_keeps_their_place():
    save = invented(2, turn=20)
    cast = {slot: replace(who, name="🔥", nation="漢") for slot, who in cast_of(save, {}).items()}
    data = draw_recap(save, story_of(save, 0), cast, Captions("🔥", ""))
    assert Image.open(BytesIO(data)).size == drawn(save).size


def test_a_save_gives_a_picture_of_whichever_parts_it_has():
    save = invented(2, turn=20)
    no_graphs = replace(save, players=tuple(replace(p, series={}) for p in save.players))
    assert drawn(save).height > drawn(no_graphs).height
    assert drawn(save).height > drawn(replace(save, map=None)).height
    assert drawn(replace(no_graphs, map=None)) is None


@pytest.mark.parametrize(
    "name",
    ["bnw-hotseat-a-t001-password", "bnw-hotseat-5h-t179-latestart", "edited-lek-t050-scrap"],
)
def test_real_saves_are_drawn(shared_data, name):
    picture = drawn(civ5save.read((shared_data / f"saves/{name}.Civ5Save").read_bytes()))
    assert picture.width == 1200 and 400 < picture.height < 1300
