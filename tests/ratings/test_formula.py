from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from civbot_ratings.formula import Constants, Contest, Entrant, Form, Forms

WHEN = datetime(2026, 1, 1, tzinfo=UTC)


def changes(places, ratings=(), games=(), stays=None):
    """Each member's change; member i starts in seat i unless `stays` says otherwise."""
    forms = Forms(Constants())
    for member, rating in enumerate(ratings):
        forms[member] = Form(rating, games[member] if games else 0)
    entrants = [
        Entrant(i, place, None, (stays or {}).get(i, [(i, False)]))
        for i, place in enumerate(places)
    ]
    return {each.member_id: each.amount for each in forms.play(Contest(1, WHEN, entrants))[1]}


def rounded(*arguments, **options):
    return {key: round(amount) for key, amount in changes(*arguments, **options).items()}


def test_six_newcomers_with_places():
    assert list(rounded([1, 2, 3, 4, 5, 6]).values()) == [60, 24, 6, -12, -30, -48]


@pytest.mark.parametrize("winner", range(6))
def test_five_identical_losers_lose_the_same_whatever_the_seat_order(winner):
    found = changes([1 if seat == winner else None for seat in range(6)])
    assert found.pop(winner) == pytest.approx(60)
    assert set(found.values()) == {-12}


def test_players_with_no_place_share_one_below_the_stated_ones():
    assert changes([1, 2, None, None]) == changes([1, 2, 3, 3])


def test_losers_who_all_share_a_place_get_no_place_term():
    ratings = [1500, 1300, 1700, 1600]
    assert changes([1, 2, 2, 2], ratings) == changes([1, None, None, None], ratings)


def test_a_duel_and_the_fading_multiplier():
    assert rounded([1, 2], [1500, 1500], [0, 10]) == {0: 36, 1: -24}


def test_a_weak_player_who_ties_for_last_gains_nothing():
    assert changes([1, 2, 3, 3, 3], [1900, 1900, 1900, 1900, 1000])[4] == 0


def test_a_substitute_takes_the_gain_and_the_starter_the_loss():
    stays = {0: [(0, False), (9, False)]}
    assert rounded([1, None], stays=stays) == {9: 36, 1: -36}
    assert rounded([None, 1], stays=stays) == {0: -36, 1: 36}


def test_a_substituted_seat_is_rated_as_its_starter():
    ratings, games = [1900, 1500, 1000], [40, 0, 0]
    alone = changes([1, None], ratings, games)
    assert changes([1, None], ratings, games, {0: [(0, False), (2, False)]})[2] == alone[0]


def test_a_quitter_gains_nothing_and_pays_while_the_others_keep_their_places():
    found = rounded([1, 2, 3, 4, 5, 6], stays={1: [(1, True)], 5: [(5, True)]})
    assert list(found.values()) == [60, -15, 6, -12, -30, -63]


def test_a_quitter_pays_although_their_substitute_wins():
    assert rounded([1, None], stays={0: [(0, True), (9, False)]}) == {9: 36, 0: -15, 1: -36}


@st.composite
def tables(draw):
    size = draw(st.integers(2, 12))
    ratings = draw(st.lists(st.floats(500, 3000), min_size=size, max_size=size))
    games = draw(st.lists(st.integers(0, 300), min_size=size, max_size=size))
    losers = st.lists(st.none() | st.integers(2, size), min_size=size - 1, max_size=size - 1)
    return [1, *draw(losers)], ratings, games


@settings(max_examples=300, deadline=None)
@given(tables(), st.data())
def test_finishing_higher_never_pays_less(table, data):
    places, ratings, games = table
    player = data.draw(st.integers(1, len(places) - 1))
    rank = [place or len(places) + 1 for place in places]
    other = data.draw(st.sampled_from([i for i in range(len(places)) if rank[i] < rank[player]]))
    better = list(places)
    better[player], better[other] = places[other], places[player]
    assert changes(better, ratings, games)[player] >= changes(*table)[player] - 1e-9


@settings(max_examples=300, deadline=None)
@given(tables())
def test_of_equal_players_the_better_placed_never_earns_less(table):
    places, _ratings, _games = table
    found = changes(places)
    by_place = [found[i] for i in sorted(found, key=lambda i: places[i] or 99)]
    assert by_place == pytest.approx(sorted(by_place, reverse=True))


@settings(max_examples=300, deadline=None)
@given(tables())
def test_the_winner_never_loses_and_last_place_never_gains(table):
    found, rank = changes(*table), [place or 99 for place in table[0]]
    assert found[0] >= 0
    assert all(found[i] <= 0 for i in found if rank[i] == max(rank))
