"""Taking a person out of what somebody typed."""

import re
from collections.abc import Iterable


def without_names(text: str, names: Iterable[str | int | None], label: str) -> str:
    """Puts the label in place of each name or id that stands as a word, in any letter case."""
    wanted = sorted({str(name) for name in names if name}, key=len, reverse=True)
    if not wanted:
        return text
    words = "|".join(map(re.escape, wanted))
    pattern = rf"<@!?(?:{words})>|(?<![^\W_])(?:{words})(?![^\W_])"
    return re.sub(pattern, lambda _match: label, text, flags=re.IGNORECASE)
