"""What an owner may say about a file that does not explain itself."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from civbot import Refusal, Translator

_ = Translator(__name__)


@dataclass(frozen=True)
class Choices:
    """How to read a file. The defaults read what is plain, and refuse what is ambiguous."""

    sheets: Sequence[str] = ()  # the names of those to read
    columns: Mapping[str, str] = field(default_factory=dict)  # meanings, by heading or by letter
    skip_bad: bool = False
    lowest_wins: bool = False


def meanings_of(options: Iterable[str]) -> dict[str, str]:
    """The meanings that `--column "HEADING=meaning"` options give, by heading."""
    meanings = {}
    for typed in options:
        heading, _sign, meaning = (part.strip() for part in typed.rpartition("="))
        if not (heading and meaning):
            raise Refusal(_('Write --column "HEADING=meaning", not “{typed}”.', typed=typed))
        meanings[heading] = meaning
    return meanings
