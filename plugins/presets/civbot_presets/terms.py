"""A game's settings as plain data, and their words."""

from dataclasses import dataclass

from civbot import Text, Translator, Words, joined
from civbot_game import SIZE_NAMES, SPEED_NAMES
from civbot_presets.maps import map_name

_ = Translator(__name__)

LABELS = {
    "name": _("Name"),
    "map": _("Map"),
    "size": _("Map size"),
    "speed": _("Speed"),
    "timer": _("Turn timer"),
    "house_rules": _("House rules"),
}
LONGEST = {"name": 40, "map": 60, "timer": 60, "house_rules": 800}


@dataclass(frozen=True)
class Terms:
    """A named set of settings for a game. An empty one is left open."""

    name: str
    map: str = ""  # a script's name, as in saves
    size: str = ""  # such as SMALL
    speed: str = ""  # such as QUICK
    timer: str = ""
    house_rules: str = ""


def value_name(field: str, value: str) -> Words:
    if field == "map":
        return map_name(value)
    return {"size": SIZE_NAMES, "speed": SPEED_NAMES}.get(field, {}).get(value, value)


def facts(terms: Terms) -> list[tuple[Text, Words]]:
    """Each short setting that is given, with its label."""
    given = {field: getattr(terms, field) for field in ("map", "size", "speed", "timer")}
    return [(LABELS[field], value_name(field, value)) for field, value in given.items() if value]


def summary(terms: Terms) -> Text:
    return joined(" · ", (joined(": ", fact) for fact in facts(terms)))
