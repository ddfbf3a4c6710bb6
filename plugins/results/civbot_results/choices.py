"""What an owner may say about a file that does not explain itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Choices:
    """How to read a file. The defaults read what is plain, and refuse what is ambiguous."""

    sheets: Sequence[str] = ()  # the names of those to read
    columns: Mapping[str, str] = field(default_factory=dict)  # meanings, by heading or by letter
    skip_bad: bool = False
    lowest_wins: bool = False
