"""The deal as arithmetic that a player can repeat."""

from collections.abc import Iterable

from civbot_game import shuffled


def deal_hands(seed: str, nations: Iterable[str], seats: int, hand_size: int) -> list[list[str]]:
    """The first seat gets the first nations of the shuffled pool, and so on."""
    deck = shuffled(seed, nations)
    return [deck[seat * hand_size : (seat + 1) * hand_size] for seat in range(seats)]
