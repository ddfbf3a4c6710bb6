from math import comb
from random import Random

import pytest

from civbot_game import NATIONS
from civbot_nations.figures import Counts, Rate, Verdict, chance_of_at_least
from civbot_nations.queries import Order, Table
from tests.nations.history import CHINA, EGYPT, INDIA, ROME


@pytest.mark.parametrize(
    ("hits", "cases", "interval"),
    [(0, 10, (0, 0.2775)), (3, 3, (0.4385, 1)), (50, 100, (0.4038, 0.5962)), (0, 0, (0, 1))],
)
def test_the_interval_is_wilsons(hits, cases, interval):
    assert Rate(hits, cases).interval == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(("hits", "cases", "p"), [(3, 3, 0.2), (9, 30, 1 / 6), (260, 500, 0.5)])
def test_the_tail_equals_the_sum_of_its_terms(hits, cases, p):
    terms = (comb(cases, k) * p**k * (1 - p) ** (cases - k) for k in range(hits, cases + 1))
    assert chance_of_at_least(hits, cases, p) == pytest.approx(sum(terms))


@pytest.mark.parametrize(
    ("won", "played", "expected", "verdict"),
    [
        (9, 9, 1.5, Verdict.TOO_FEW),
        (7, 20, 3.3, Verdict.UNCLEAR),
        (35, 100, 16.7, Verdict.ABOVE),
        (35, 100, 33, Verdict.UNCLEAR),
        (2, 100, 16.7, Verdict.BELOW),
        (10, 10, 10, Verdict.UNCLEAR),
        (9000, 50_000, 8333, Verdict.ABOVE),
    ],
)
def test_a_verdict_needs_more_than_luck_and_good_players(won, played, expected, verdict):
    assert Counts(won=won, played=played, expected=expected).verdict is verdict


@pytest.mark.parametrize("games", [12, 60, 2000])
def test_under_one_in_twenty_leagues_of_equal_nations_sees_any_trend(games):
    random = Random(games)

    def sees_a_trend():
        wins = {random.binomialvariate(games, 1 / 6) for _ in NATIONS}
        verdicts = {Counts(won=won, played=games, expected=games / 6).verdict for won in wins}
        return verdicts != {Verdict.UNCLEAR}

    assert sum(sees_a_trend() for _ in range(400)) < 20


def test_a_lucky_run_ranks_below_a_long_record_and_three_games_come_last():
    records = {ROME: (3, 3), EGYPT: (4, 10), INDIA: (60, 200), CHINA: (5, 100)}
    table = Table(
        200, {k: Counts(won=w, played=n, expected=n / 6) for k, (w, n) in records.items()}
    )
    assert [each.key for each, _ in table.rows(Order.WINS)] == [INDIA, EGYPT, CHINA, ROME]
