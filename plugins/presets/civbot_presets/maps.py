"""Map scripts: what people call them, and whether a save's is the one that was agreed."""

import re

from civbot import Text, Translator, Words, languages

_ = Translator(__name__)

# By the script's file name.
MAPS: dict[str, Text] = {
    "Pangaea": _("Pangaea"),
    "PangaeaPlus": _("Pangaea Plus"),
    "Continents": _("Continents"),
    "ContinentsPlus": _("Continents Plus"),
    "SmallContinents": _("Small Continents"),
    "Fractal": _("Fractal"),
    "Oval": _("Oval"),
    "Archipelago": _("Archipelago"),
    "TinyIslands": _("Tiny Islands"),
    "InlandSea": _("Inland Sea"),
    "Lakes": _("Lakes"),
    "Highlands": _("Highlands"),
    "Great_Plains": _("Great Plains"),
    "Terra": _("Terra"),
    "Earth": _("Earth"),
}
# The Earth has a file for each size.
_SIZE_SUFFIX = re.compile(r"_(duel|tiny|small|standard|large|huge)$", re.IGNORECASE)


def _folded(name: str) -> str:
    return re.sub(r"[\W_]", "", _SIZE_SUFFIX.sub("", name).casefold())


def known_map(name: str) -> str | None:
    """The script that has this name, as a file or in any language."""
    for script, label in MAPS.items():
        if _folded(name) in {_folded(label.in_language(language)) for language in languages()}:
            return script
    return None


def map_name(script: str) -> Words:
    return MAPS.get(known_map(script) or "", script)


def is_same_map(agreed: str, script: str) -> bool:
    """A mod's script has its family and version in its name, so there parts of it are enough."""
    if known := known_map(script):
        return known == agreed
    return all(_folded(word) in _folded(script) for word in agreed.split())
