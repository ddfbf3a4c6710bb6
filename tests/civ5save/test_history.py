from dataclasses import replace

import pytest

from civ5save import NOBODY, Event, EventType, Victory, read
from civ5save.history import city_names
from civ5save.writer import Entrant, invent, write


def test_an_earlier_turn_equals_that_turns_own_save(entrants, game):
    earlier = invent(entrants, turn=25)
    assert earlier.identity == game.identity
    assert game.territory(25) == earlier.territory() != game.territory()
    assert set(game.cities(25)) == set(earlier.cities())


def test_a_captured_capital_changes_owner_and_keeps_its_founder(game):
    def capital(turn):
        return next(city for city in game.cities(turn) if city.founder == 2 and city.capital)

    assert capital(29).owner == 2
    assert capital(30) == replace(capital(29), owner=game.players[2].capital_lost_to)


def test_a_razed_city_is_gone_until_its_plot_is_settled_again(game):
    plot = ((3, 3),)
    events = (
        Event(1, EventType.CITY_FOUNDED, 0, plot, "Antium is founded."),
        Event(1, EventType.PLOTS_CHANGED, 0, (*plot, (999, 999))),
        Event(2, EventType.CITY_RAZED, 1, plot),
        Event(3, EventType.CITY_FOUNDED, 0, plot, "Cumae is founded."),
        Event(4, EventType.PLOTS_CHANGED, NOBODY, plot),
    )
    save = replace(game, events=events)
    names = [[city.name for city in save.cities(turn)] for turn in range(5)]
    assert names == [[], ["Antium"], [], ["Cumae"], []]


@pytest.mark.parametrize(
    "names",
    [
        {"Rio de Janeiro is founded.": "Rio de Janeiro", "Pékin\xa0fondée !": "Pékin"},
        {"Засновано місто Київ.": "Київ", "Засновано місто Канів.": "Канів"},
        {"基輔被建立了。": "基輔", "羅茲被建立了。": "羅茲"},
    ],
)
def test_a_citys_name_is_found_in_any_language(names):
    assert city_names(names) == names


def test_neighbours_follow_the_shift_of_odd_rows_and_wrap(game):
    world = game.map
    assert world.neighbours(5, 3) == [(6, 4), (6, 3), (6, 2), (5, 2), (4, 3), (5, 4)]
    assert world.neighbours(0, 0) == [(0, 1), (1, 0), (world.width - 1, 0), (world.width - 1, 1)]


def test_a_seed_always_invents_the_same_game_and_another_seed_another(entrants, game):
    assert write(invent(entrants, turn=45)) == write(game)
    other = invent(entrants, turn=45, seed=1)
    assert other.identity != game.identity
    assert other.map.terrain != game.map.terrain


def test_an_invented_winner_leads_unless_given_a_score():
    entrants = [Entrant(f"P{slot}", "CIVILIZATION_ROME") for slot in range(3)]
    entrants.append(Entrant("P3", "CIVILIZATION_INCA", score=7))
    save = read(write(invent(entrants, turn=30, victory=Victory.TIME, winner=1)))
    assert max(save.players, key=lambda player: player.score).slot == 1
    assert save.players[3].score == save.players[3].series["SCORE"].last == 7


@pytest.mark.parametrize(
    "ending", [{"victory": Victory.TIME}, {"winner": 0}, {"victory": Victory.SCRAP, "winner": 0}]
)
def test_an_impossible_ending_is_not_invented(entrants, ending):
    with pytest.raises(ValueError, match="go together"):
        invent(entrants, **ending)
