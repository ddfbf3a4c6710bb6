from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from civbot_draft.dealing import deal_hands, largest_hand
from civbot_draft.dlc import PACKS, nations_needing
from civbot_game import Rules, nations_of, shuffled

POOL = nations_of(Rules.VANILLA)


def test_with_every_dlc_the_hands_are_the_deck_in_order():
    deck = shuffled("seed", POOL)
    assert deal_hands("seed", POOL, 3, 2) == [deck[:2], deck[2:4], deck[4:6]]


def test_a_seat_passes_over_what_it_lacks_and_the_next_seat_gets_that():
    a, b, c, d, *_rest = shuffled("seed", POOL)
    assert deal_hands("seed", POOL, 2, 2, [[a], []]) == [[b, c], [a, d]]


def test_a_seat_leaves_what_a_later_one_cannot_do_without():
    a, b = shuffled("seed", "xy")
    assert deal_hands("seed", "xy", 2, 1, [[], [b]]) == [[b], [a]]


def test_the_packs_leave_the_nations_of_the_base_game_and_brave_new_world():
    assert len(POOL - nations_needing(PACKS)) == 18 + 9 + 1  # with Ethiopia
    assert nations_needing(["spain"]) == {"CIVILIZATION_INCA"}
    assert "CIVILIZATION_SPAIN" in nations_needing(["spain", "gods"])


@given(st.text(), st.lists(st.sets(st.sampled_from("abcdef")), min_size=1, max_size=3))
def test_the_largest_hand_can_be_dealt_from_any_seed_and_no_larger_one_exists(seed, skipped):
    seats = range(len(skipped))
    takers = [[s for s in seats if key not in skipped[s]] or [None] for key in "abcdef"]
    size = largest_hand("abcdef", skipped)
    assert size == max(min(way.count(seat) for seat in seats) for way in product(*takers))
    hands = deal_hands(seed, "abcdef", len(skipped), size, skipped)
    assert len({key for hand in hands for key in hand}) == size * len(skipped)
    assert not any(own.intersection(hand) for own, hand in zip(skipped, hands, strict=True))
