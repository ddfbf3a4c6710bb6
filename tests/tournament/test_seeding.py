import pytest

from civbot_tournament.seeding import deal, quota


def test_tables_are_dealt_back_and_forth_and_the_best_get_the_smaller_ones():
    assert deal(range(1, 13), 6) == [[1, 4, 5, 8, 9, 12], [2, 3, 6, 7, 10, 11]]
    assert deal(range(1, 8), 6) == [[1, 4, 5], [2, 3, 6, 7]]


def test_a_knockout_has_all_its_byes_in_the_first_round():
    assert deal(range(1, 7), 2) == [[1], [2], [3, 6], [4, 5]]


@pytest.mark.parametrize("size", range(2, 13))
def test_any_field_comes_down_to_one_final_and_nobody_is_lost(size):
    for entrants in range(2, 65):
        for advance in (None, *range(1, size)):
            left = entrants
            while len(tables := deal(range(left), size)) > 1:
                sizes = [len(table) for table in tables]
                assert sorted(each for table in tables for each in table) == list(range(left))
                assert max(sizes) <= min(size, min(sizes) + 1)
                before, left = left, sum(quota(n, len(tables), size, advance) for n in sizes)
                assert 2 <= left < before
