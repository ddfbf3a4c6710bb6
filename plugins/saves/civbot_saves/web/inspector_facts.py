"""A save's lobby settings in words. The map's seed is left out: it would rebuild the map."""

from collections.abc import Mapping

from civ5save import GameType, Rules, Save, Section, Victory
from civbot import Text, Translator, Words, joined
from civbot_game import RULES_NAMES, SIZE_NAMES, SPEED_NAMES, VICTORY_NAMES
from civbot_saves.results import VICTORIES
from civbot_saves.timeline import plain_text

_ = Translator(__name__)

GAME_TYPES = {
    GameType.SINGLE: _("Single player"),
    GameType.NETWORK: _("Network game"),
    GameType.HOTSEAT: _("Hotseat"),
}
ERAS = {
    "ANCIENT": _.pgettext("era", "Ancient"),
    "CLASSICAL": _.pgettext("era", "Classical"),
    "MEDIEVAL": _.pgettext("era", "Medieval"),
    "RENAISSANCE": _.pgettext("era", "Renaissance"),
    "INDUSTRIAL": _.pgettext("era", "Industrial"),
    "MODERN": _.pgettext("era", "Modern"),
    "POSTMODERN": _.pgettext("era", "Atomic"),
    "FUTURE": _.pgettext("era", "Information"),
}
OPTIONS = {
    "SIMULTANEOUS_TURNS": _("Simultaneous turns"),
    "DYNAMIC_TURNS": _("Hybrid turns"),
    "END_TURN_TIMER_ENABLED": _("Turn timer"),
    "QUICK_COMBAT": _("Quick combat"),
    "QUICK_MOVEMENT": _("Quick movement"),
    "POLICY_SAVING": _("Policy saving"),
    "PROMOTION_SAVING": _("Promotion saving"),
    "NO_BARBARIANS": _("No barbarians"),
    "RAGING_BARBARIANS": _("Raging barbarians"),
    "NO_GOODY_HUTS": _("No ancient ruins"),
    "NO_CITY_RAZING": _("No city razing"),
    "NO_ESPIONAGE": _("No espionage"),
    "COMPLETE_KILLS": _("Complete kills"),
    "NEW_RANDOM_SEED": _("New random seed"),
}


def facts_of(save: Save) -> list[tuple[Text, Words]]:
    settings, world = save.settings, save.map
    rules = {key.value: name for key, name in RULES_NAMES.items()}
    size = [
        _named(settings.world_size, SIZE_NAMES),
        f"{world.width}×{world.height}" if world else None,
    ]
    victories = (VICTORY_NAMES[VICTORIES[v]] for v in settings.victories if v is not Victory.SCRAP)
    facts: list[tuple[Text, Words]] = [
        (_("Game"), plain_text(settings.name)),
        (_("Played as"), GAME_TYPES[save.game_type]),
        (_("Rules"), _("Another mod") if save.rules is Rules.OTHER else rules[save.rules.value]),
        (_("Speed"), _named(settings.speed, SPEED_NAMES)),
        (_("Map"), plain_text(settings.map_script)),
        (_("Map size"), joined(" · ", size)),
        (_("Starting era"), _named(settings.start_era, ERAS)),
        (_("City-states"), "" if Section.SETTINGS in save.unread else str(settings.city_states)),
        (_("Turn limit"), str(settings.turn_limit or "")),
        (_("Victories"), joined(", ", victories)),
        (_("Mods"), plain_text(", ".join(settings.mods))),
        (_("Version"), plain_text(settings.version)),
    ]
    return [(label, value) for label, value in facts if str(value)]


def options_of(save: Save) -> list[Words]:
    chosen = (key for key, value in save.settings.options.items() if value)
    return [_named(key, OPTIONS) for key in chosen if key != "GAMEOPTION_NO_TUTORIAL"]


def _named(key: str, names: Mapping[str, Words]) -> Words:
    """Our name for a key such as GAMESPEED_QUICK, or else the key made readable."""
    short = plain_text(key).split("_", 1)[-1]
    return names.get(short) or short.replace("_", " ").capitalize()
