"""The deal as arithmetic that a player can repeat."""

from collections.abc import Collection, Iterable, Sequence

from civbot_game import fingerprint, shuffled

type Skipped = Sequence[Collection[str]]  # the nations that each seat cannot play


def deal_hands(
    seed: str, nations: Iterable[str], seats: int, hand_size: int, skipped: Skipped | None = None
) -> list[list[str]]:
    """The first seat gets the first nations of the shuffled pool, and so on.

    A seat passes over what it cannot play, and over what a later seat could not do without.
    """
    deck, skipped = shuffled(seed, nations), skipped or [()] * seats
    rivals, wanted = _rivals(skipped), [hand_size] * seats
    hands: list[list[str]] = [[] for _seat in range(seats)]

    def can_spare(key: str) -> bool:
        rest = set(deck) - {key}
        return all(len(rest - out) >= sum(wanted[s] for s in group) for out, group in rivals)

    for seat, hand in enumerate(hands):
        while wanted[seat]:
            wanted[seat] -= 1
            hand.append(next(key for key in deck if key not in skipped[seat] and can_spare(key)))
            deck.remove(hand[-1])
    return hands


def largest_hand(nations: Collection[str], skipped: Skipped) -> int:
    """It does not depend on the seed, so a refused start tells nothing of that."""
    return min(len(set(nations) - out) // len(group) for out, group in _rivals(skipped))


def _rivals(skipped: Skipped) -> list[tuple[frozenset[str], list[int]]]:
    """Each group of seats with what none of them can play.

    By Hall's theorem, hands can be dealt exactly when the rest is enough for every such group.
    """
    common: set[frozenset[str]] = {frozenset()}
    for own in map(frozenset, skipped):
        common |= {own, *(own & other for other in common)}
    return [(out, [s for s, own in enumerate(skipped) if out.issubset(own)]) for out in common]


def pick_seal(salt: str, key: str) -> str:
    """Fixes a blind pick without telling it: the salt is secret for as long as the pick is."""
    return fingerprint(f"{salt}:{key}")
