"""Shuffling that anyone can repeat with nothing but SHA-256."""

import hashlib
import secrets
from collections.abc import Callable, Iterable


def new_seed() -> str:
    """A random seed for `shuffled`."""
    return secrets.token_hex(16)


def fingerprint(text: str) -> str:
    """The text's SHA-256, with which a seed can be published before it is revealed."""
    return hashlib.sha256(text.encode()).hexdigest()


def shuffled[T](seed: str, items: Iterable[T], name: Callable[[T], object] = str) -> list[T]:
    """The items in the order of SHA-256 of `seed:name`, whatever order they came in."""
    return sorted(items, key=lambda item: fingerprint(f"{seed}:{name(item)}"))
