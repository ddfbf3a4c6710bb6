import json
import pickle
from dataclasses import replace

import pytest

from civ5save import Event, Player, Rules, Save, Section, Series, as_json, read
from civ5save.container import pack_body, unpack
from civ5save.writer import LAYOUTS, write
from civ5save.writer.encode import ints


def with_body(data, edit):
    file = unpack(data)
    return data[: file.body_at] + pack_body(edit(file.body), level=1)


@pytest.mark.parametrize("rules", Rules)
def test_each_rule_sets_layout_reads_in_full(game, rules):
    save = replace(game, rules=rules)
    assert read(write(save)) == save


@pytest.mark.parametrize(
    "change",
    [
        {"timer_bytes": 21},
        {"numbers_before_turns": (0,)},
        {"numbers_before_turns": (-1, 45, 0)},
        {"extra_tables": 3},
        {"log_version": 1000, "event_bytes": 4},
        {"event_bytes": 0},
        {"database": False},
        {"plot_flags": 5, "yields": 9},
        {"lists_before_slot": ((),)},
        {"lists_before_slot": ((0,),)},
        {"lists_before_slot": ((0, 1, 256, 0, 1, 0, 0),)},
        {"lists_before_slot": ((), (0,) * 8, (1, 0))},
        {"yield_lists": 11},
        {"yield_lists": 13, "yields": 8, "lists_before_slot": ((),)},
        {"yield_lists": 40, "yields": 24},
        {"other_list": (0, 3)},
        {"other_list": (0, 64)},
        {"other_list": (5, 22)},
        {"other_list": (10, 0)},
        {"other_list": (10, 200)},
    ],
    ids=str,
)
def test_a_mod_that_moves_fields_without_a_new_version_still_reads(conceded, change):
    assert read(write(conceded, layout=replace(LAYOUTS[Rules.LEK], **change))) == conceded


@pytest.mark.parametrize("start_turn", [0, 20, 45])
def test_a_number_before_the_turns_is_not_taken_for_one(start_turn):
    save = Save(45, (Player(0, "CIVILIZATION_ROME", 0),), start_turn=start_turn)
    layout = replace(LAYOUTS[Rules.LEK], numbers_before_turns=(0,))
    assert read(write(save, layout=layout)).start_turn == start_turn


def test_a_yield_that_equals_the_last_slots_number_is_not_taken_for_it(conceded):
    def earn(body):
        return body.replace(ints(63, 0, 7, 0), ints(63, 63, 7, 63))

    data = write(conceded)
    assert with_body(data, earn) != with_body(data, bytes)
    assert read(with_body(data, earn)) == conceded


def test_an_older_patch_is_told_from_kek_by_its_graphs(game):
    first, *others = game.players
    first = replace(first, series={"CONQUEREDCITIES": Series.of([(1, 0)])})
    assert read(write(replace(game, players=(first, *others), rules=Rules.KEK))).rules == "patch"


def test_a_mod_that_keeps_the_games_own_id_is_not_vanilla(game):
    listed = replace(game, settings=replace(game.settings, mods=("43 nations",)))
    assert read(write(listed)).rules == Rules.OTHER
    unlisted = replace(LAYOUTS[Rules.VANILLA], timer_bytes=9)
    assert read(write(game, layout=unlisted)).rules == Rules.OTHER


@pytest.mark.parametrize("section", Section)
def test_a_section_fails_alone(conceded, section):
    save = read(write(replace(conceded, unread=(section,))))

    assert save.unread == (section,)
    assert save.identity == conceded.identity
    assert [(p.nickname, p.steam_id, p.alive, p.score) for p in save.players] == [
        (p.nickname, p.steam_id, p.alive, p.score) for p in conceded.players
    ]
    intact = {
        Section.SETTINGS: save.settings == conceded.settings,
        Section.RESULT: save.result is not None,
        Section.EVENTS: save.events == conceded.events,
        Section.VOTES: save.votes == conceded.votes,
        Section.MAP: save.territory() == conceded.territory(),
        Section.PLAYERS: save.players[2].capital_lost_to is not None,
        Section.SERIES: save.players[0].series == conceded.players[0].series,
    }
    assert [name for name, kept in intact.items() if not kept] == [section]
    assert json.loads(json.dumps(as_json(save))) == as_json(save)


def test_a_concession_survives_a_map_without_a_header(conceded):
    size = ints(1, conceded.map.width, conceded.map.height)
    save = read(with_body(write(conceded), lambda body: body.replace(size, ints(1, -5, 0), 1)))
    assert (save.unread, save.identity, save.result) == ((Section.MAP,), None, conceded.result)


def test_without_player_records_the_slot_table_names_who_played(game):
    save = read(with_body(write(game), lambda body: body[: body.index(b"REPLAYDATASET_")]))
    assert save.unread == (Section.PLAYERS, Section.SERIES)
    assert [(p.slot, p.alive) for p in save.players] == [(p.slot, p.alive) for p in game.players]


def test_a_unit_reference_that_looks_like_the_next_plot_is_passed_over(game):
    marker = ints(7, 1 << 16 | 7)  # plot (7, 1), and also a unit of player 7

    def station_unit(body):
        at = body.index(marker) - 25
        return body[: at - 4] + ints(1) + marker + body[at:]

    assert read(with_body(write(game), station_unit)) == game


@pytest.mark.parametrize(
    ("stored", "nickname", "steam_id"),
    [
        ("Їжак@дім@76561190000000001", "Їжак@дім", "76561190000000001"),
        ("Їжак@дім", "Їжак@дім", None),
        ("Vega@7656119000000000", "Vega@7656119000000000", None),
        ("Vega@765611900000000012", "Vega@765611900000000012", None),
        ("Vega@" + "٧" * 17, "Vega@" + "٧" * 17, None),
    ],
)
def test_only_a_17_digit_suffix_is_a_steam_id(stored, nickname, steam_id):
    (player,) = read(write(Save(1, (Player(0, "CIVILIZATION_NEW", 0, stored),)))).players
    assert (player.nickname, player.steam_id) == (nickname, steam_id)


def test_those_who_left_or_died_are_still_people(game):
    people = read(write(game)).people
    assert [(p.nickname, p.left, p.eliminated_turn) for p in people] == [
        ("Їжак@дім", False, None),
        ("Vega", True, None),
        ("Lyra", False, 30),
    ]


def test_a_nation_seated_past_the_22_usual_slots_is_a_player():
    players = (Player(0, "CIVILIZATION_ROME", 0), Player(30, "CIVILIZATION_INCA", 30))
    assert read(write(Save(1, players))).players == players


def test_points_left_over_from_an_earlier_game_are_dropped():
    series = {"SCORE": Series.of([(0, 9), (400, 1), (401, -2), (436, 9)])}
    save = Save(401, (Player(0, "CIVILIZATION_ROME", 0, series=series),), start_turn=400)
    assert list(read(write(save)).players[0].series["SCORE"]) == [(400, 1), (401, -2)]


@pytest.mark.parametrize(("scores", "turn"), [([5, 0, 5, 0, 0], 3), ([5, 5, 5, 5, 5], 4)])
def test_elimination_is_the_start_of_the_final_run_of_zeros(scores, turn):
    series = {"SCORE": Series.of(enumerate(scores))}
    dead = Player(0, "CIVILIZATION_ROME", 0, alive=False, series=series)
    assert read(write(Save(4, (dead,)))).players[0].eliminated_turn == turn


def test_an_event_of_a_type_that_a_mod_added_is_kept():
    events = (Event(1, 9, 0, ((1, 0),), "News"),)
    assert read(write(Save(1, (), events=events))).events == events


def test_a_save_crosses_to_another_process(conceded):
    save = read(write(conceded))
    assert pickle.loads(pickle.dumps(save)) == conceded
