"""Colours, kinds of event, and the data that the replay draws from."""

import json
from collections import Counter
from dataclasses import replace
from itertools import accumulate, combinations
from random import Random

import pytest

import civ5save
from civ5save import NOBODY, Event, EventType, Series, Vote, VoteKind, VoteStatus
from civ5save.writer import invent
from civbot_game import Rules, nations_of
from civbot_saves import MomentKind, moments_of, plain_text, player_colours
from civbot_saves.colours import difference
from civbot_saves.web.replay_data import replay_json
from civbot_saves.web.replay_world import Sheet
from tests.saves.dropping import cast

CITY = (5, 5)
GAME = invent(cast(["Orion", "Vega", "Lyra"], eliminated_turn={2: 50}), turn=60)


def real(shared_data, name):
    return civ5save.read((shared_data / "saves" / f"{name}.Civ5Save").read_bytes())


def contrast(*colours):
    def luminance(colour):
        levels = [level / 255 for level in bytes.fromhex(colour[1:])]
        red, green, blue = (c / 12.92 if c < 0.04 else ((c + 0.055) / 1.055) ** 2.4 for c in levels)
        return 0.05 + 0.2126 * red + 0.7152 * green + 0.0722 * blue

    return max(map(luminance, colours)) / min(map(luminance, colours))


@pytest.mark.parametrize(("players", "gap"), [(4, 0.13), (8, 0.1), (12, 0.08), (22, 0.05)])
def test_colours_stand_apart_from_each_other_and_from_both_themes(players, gap):
    drawn = [Random(seed).sample(sorted(nations_of(Rules.LEK)), players) for seed in range(4)]
    for nations in [*drawn, ["CIVILIZATION_OF_A_MOD"] * players]:
        colours = player_colours(dict(enumerate(nations))).values()
        assert len(colours) == players
        assert min(difference(*pair) for pair in combinations(colours, 2)) >= gap
        assert min(contrast(each.on_light, "#ffffff") for each in colours) >= 3
        assert min(contrast(each.on_dark, "#151c26") for each in colours) >= 3


def test_a_nation_keeps_its_own_hue_when_it_is_free():
    keys = ["CIVILIZATION_AUSTRIA", "CIVILIZATION_CHINA", "CIVILIZATION_FRANCE"]
    colours = player_colours(dict(enumerate(keys)))
    for channel in range(3):
        levels = bytes.fromhex(colours[channel].on_dark[1:])
        assert levels[channel] == max(levels)


@pytest.mark.parametrize(
    ("text", "plots", "kind", "name"),
    [
        ("Orion completes Petra!", [CITY], MomentKind.WONDER, "Petra"),
        ("Orion completes Great Mosque of Ur!", [CITY], MomentKind.WONDER, "Great Mosque of Ur"),
        ("Orion завершує Стоунхендж!", [CITY], MomentKind.WONDER, ""),
        ("Orion completes Apollo Program!", [], MomentKind.OTHER, ""),
        ("Ur was set ablaze by Poland!!!", [CITY], MomentKind.OTHER, ""),
        ("Homer has been born in Ur.", [CITY], MomentKind.OTHER, ""),
        ("Orion declares war on Vega!", [], MomentKind.WAR, "Vega"),
        ("Orion déclare la guerre à Vega !", [], MomentKind.WAR, "Vega"),
        ("Orion erklärt Vega den Krieg!", [], MomentKind.WAR, ""),
        ("Orion has made peace with Vega!", [], MomentKind.PEACE, "Vega"),
    ],
)
def test_news_is_told_apart(text, plots, kind, name):
    founding = Event(1, EventType.CITY_FOUNDED, 0, (CITY,), "Ur is founded.")
    events = (founding, Event(2, EventType.OTHER, 0, tuple(plots), text))
    news = moments_of(replace(GAME, events=events))[1]
    assert (news.kind, news.name, news.other) == (kind, name, 1 if name == "Vega" else None)


def test_a_capture_names_the_loser_whatever_the_order_within_its_turn():
    events = (
        Event(1, EventType.CITY_FOUNDED, 0, (CITY,), "Ur is founded."),
        Event(5, EventType.PLOTS_CHANGED, 1, (CITY,)),  # a gift
        Event(9, EventType.PLOTS_CHANGED, 2, (CITY,)),
        Event(9, EventType.OTHER, 2, (CITY,), "Ур захоплено!"),
        Event(9, EventType.CITY_CAPTURED, 2, (CITY,)),
    )
    vote = Vote(20, VoteKind.IRRELEVANT, VoteStatus.PASSED, 0, 1)
    moments = moments_of(replace(GAME, events=events, votes=(vote,)))
    assert [(each.turn, each.kind, each.player, each.other, each.name) for each in moments] == [
        (1, "founded", 0, None, "Ur"),
        (9, "captured", 2, 1, "Ur"),
        (20, "irrelevant", 1, None, ""),
        (50, "eliminated", 2, None, ""),
    ]


def test_a_log_in_chinese_is_sorted_like_any_other(shared_data):
    save = real(shared_data, "bnw-zh-t512-won")
    kinds = Counter(moment.kind for moment in moments_of(save))
    assert kinds["wonder"] == sum(bool(e.plots) and "已完成" in e.text for e in save.events) > 0
    assert kinds["war"] == sum("宣戰" in event.text for event in save.events) > 0
    assert (kinds["eliminated"], kinds["victory"]) == (5, 1)


def test_the_games_markup_goes_and_a_clan_tag_stays():
    text = "[UA]Vega: [COLOR_POSITIVE_TEXT]+1[ENDCOLOR] [ICON_FOOD] Food[NEWLINE]now\u202e"
    assert plain_text(text) == "[UA]Vega: +1 Food now"


def assert_replays_exactly(save):
    world, sheet = json.loads(replay_json(save, {}))["world"], Sheet.of(save.map)
    for turn in [*range(save.start_turn, save.turn, 1 + save.turn // 12), save.turn]:
        owners = [NOBODY] * len(world["terrain"])
        for _turn, owner, *tiles in (claim for claim in world["claims"] if claim[0] <= turn):
            for tile in tiles:
                owners[tile] = owner
        standing = {
            (city["tile"], city["name"])
            for city in world["cities"]
            if city["since"] <= turn < (city["until"] or turn + 1)
        }
        assert owners == sheet.laid_out(save.territory(turn))
        assert standing == {(sheet.tile((c.x, c.y)), c.name) for c in save.cities(turn)}


@pytest.mark.parametrize(
    "name", ["bnw-hotseat-8h-t164-2dead", "bnw-hotseat-5h-t179-latestart", "bnw-zh-t512-won"]
)
def test_borders_and_cities_are_the_readers_at_every_stage_of_a_real_game(shared_data, name):
    assert_replays_exactly(real(shared_data, name))


def test_without_a_log_the_last_turn_still_has_its_borders_and_cities():
    nameless = tuple(replace(city, name="") for city in GAME.map.cities)
    assert_replays_exactly(replace(GAME, events=(), map=replace(GAME.map, cities=nameless)))


def test_graphs_keep_their_gaps_and_a_mods_keys_become_readable():
    series = {
        "NUMTIMESOPENEDDEMOGRAPHICS": Series.of([(1, 5), (2, -3), (9, 7)]),
        "GPTDEALS": Series.of([(1, 0)]),
        "SCORE": Series.of([(0, 4)]),
    }
    save = replace(GAME, players=(replace(GAME.players[0], series=series),))
    score, modded = json.loads(replay_json(save, {}))["graphs"]
    assert (score["name"], modded["name"]) == ("Score", "Times opened demographics")
    runs = [(first, list(accumulate(changes))) for first, *changes in modded["lines"][0]]
    assert runs == [(1, [5, -3]), (9, [7])]
