"""An action applies to what its author saw.

A button, menu or form carries the `version` of the facts that it showed. Its door hands that on
as `actor.seen`, and the use-case compares it with the facts as they are, under its lock. A typed
command showed nothing, so it has no version and acts on the present state.
"""

import base64
import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from itertools import batched

from civbot.guilds.members import Actor
from civbot.i18n import Translator, Words
from civbot.refusal import Refusal

_ = Translator(__name__)

# Twelve seats' fields and the facts have to fit into a component's id of 100 characters.
FACTS_LENGTH, FIELD_LENGTH = 6, 4

_as_json = json.JSONEncoder(sort_keys=True, default=str).encode

type Now = Words | Callable[[], Words]


class Stale(Refusal):
    """What the actor saw has changed. `now` tells them how things stand.

    It may be a function that gives the words, which then cost nothing while all is well.
    """

    def __init__(self, now: Now) -> None:
        now = now() if callable(now) else now
        super().__init__(
            _("This changed after it was shown to you, so nothing was done.\n{now}", now=now)
        )


def version(facts: object, fields: Iterable[object] = ()) -> str:
    """A short mark of what a control shows, for its `seen`.

    It covers the `facts` that must still hold, and the values of editable `fields`.
    """
    return _mark(facts, FACTS_LENGTH) + "".join(_mark(each, FIELD_LENGTH) for each in fields)


def require_seen(actor: Actor, facts: object, now: Now) -> None:
    """Raises `Stale` unless these are the facts that the actor was shown."""
    if actor.seen is not None and actor.seen[:FACTS_LENGTH] != version(facts):
        raise Stale(now)


def edited[K, V](actor: Actor, current: Mapping[K, V], sent: Mapping[K, V], now: Now) -> dict[K, V]:
    """The sent fields that the actor changed, so that others' changes to the rest stand.

    `current` has the fields in the order that `version` got them. A field that the actor and
    someone else changed to different values raises `Stale`.
    """
    if actor.seen is None:
        return dict(sent)
    marks = ["".join(m) for m in batched(actor.seen[FACTS_LENGTH:], FIELD_LENGTH, strict=False)]
    if len(marks) != len(current):
        raise Stale(now)
    shown = dict(zip(current, marks, strict=True))
    edits = {key: new for key, new in sent.items() if _mark(new, FIELD_LENGTH) != shown.get(key)}
    for key, new in edits.items():
        if (
            key in current
            and new != current[key]
            and _mark(current[key], FIELD_LENGTH) != shown[key]
        ):
            raise Stale(now)
    return edits


def require_unchanged[K](
    actor: Actor, current: Mapping[K, object], keys: Iterable[K], now: Now
) -> None:
    """Raises `Stale` unless these fields still have the values that the actor was shown."""
    edited(actor, current, dict.fromkeys(keys, ...), now)


def _mark(value: object, length: int) -> str:
    # The general encoder takes longer to start than the rest does, and most fields are plain.
    text = "null" if value is None else str(value) if type(value) is int else _as_json(value)
    return base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).decode()[:length]
