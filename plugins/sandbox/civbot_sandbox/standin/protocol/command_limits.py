"""Discord's rules for application commands."""

import re
from typing import Any

from .errors import Json, expect
from .limits import check_count, check_text, check_unique
from .options import GROUP, INTEGER, NUMBER, STRING, SUBCOMMAND

LOCALES = frozenset(
    """ar bg cs da de el en-GB en-US es-419 es-ES fi fr he hi hr hu id it ja ko lt nl no pl pt-BR
    ro ru sv-SE th tr uk vi zh-CN zh-TW""".split()  # noqa: SIM905
)
CHOICE_TYPES: dict[int, tuple[type, ...]] = {STRING: (str,), INTEGER: (int,), NUMBER: (int, float)}


def check_command(command: Json) -> None:
    if (command.get("type") or 1) != 1:
        # Context menu entries are named freely and have nothing else.
        for name in _versions(command, "name"):
            check_text(name, "command name", 32, required=True)
        return
    _check_named(command, allowed=range(1, 12))
    size = _size(command)
    expect(size <= 8000, f"/{command['name']} has {size} characters, over 8000")


def check_choices(choices: Any, option_type: int | None = None) -> None:
    check_count(choices, "choices", 25)
    for choice in choices:
        for name in _versions(choice, "name"):
            check_text(name, "choice name", 100, required=True)
        value = choice["value"]
        types = CHOICE_TYPES.get(option_type, ()) if option_type else (str, int, float)
        expect(isinstance(value, types), f"the choice {value!r} does not fit its option's type")
        check_text(str(value), "choice value", 100)


def _versions(named: Json, key: str) -> list[Any]:
    translations = named.get(f"{key}_localizations") or {}
    expect(LOCALES.issuperset(translations), f"unknown locales {set(translations) - LOCALES}")
    return [named.get(key), *translations.values()]


def _check_named(named: Json, allowed: range) -> None:
    for name in _versions(named, "name"):
        valid = isinstance(name, str) and re.fullmatch(r"[\w'-]{1,32}", name)
        expect(valid and name == name.lower(), f"invalid command or option name {name!r}")
    what = repr(named["name"])
    for description in _versions(named, "description"):
        check_text(description, f"the description of {what}", 100, required=True)
    options = named.get("options") or []
    check_count(options, f"options of {what}", 25)
    nested = {option["type"] <= GROUP for option in options}
    expect(len(nested) < 2, f"{what} mixes subcommands and options")
    required = [bool(option.get("required")) for option in options]
    expect(required == sorted(required, reverse=True), f"{what}: required options go first")
    for option in options:
        kind = option["type"]
        expect(kind in allowed, f"{what} cannot have an option of type {kind}")
        _check_named(option, {GROUP: range(1, 2), SUBCOMMAND: range(3, 12)}.get(kind, range(0)))
        check_choices(option.get("choices") or [], kind)
        both = option.get("choices") and option.get("autocomplete")
        expect(not both, f"{option['name']!r} has both choices and autocomplete")
    translations = [option.get("name_localizations") or {} for option in options]
    for locale in {"", *(locale for each in translations for locale in each)}:
        names = [
            name
            for option, translated in zip(options, translations, strict=True)
            for name in {option["name"], translated.get(locale, option["name"])}
        ]
        check_unique(names, f"option names in {what}")


def _size(named: Json) -> int:
    """Of a text's translations, only the longest counts."""
    own = sum(
        max(len(text or "") for text in _versions(named, key)) for key in ("name", "description")
    )
    parts = [*(named.get("options") or []), *(named.get("choices") or [])]
    return own + len(str(named.get("value", ""))) + sum(_size(part) for part in parts)
