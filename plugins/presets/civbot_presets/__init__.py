"""A game's map, size, speed, turn timer and house rules."""

from civbot import Translator
from civbot_presets.queries import agreed_terms
from civbot_presets.terms import Terms

_ = Translator(__name__)

summary = _("Map, speed and house rules for a game, by preset or by vote")
requires = ("game",)
optional = ("webui", "sandbox", "draft", "saves")

__all__ = ["Terms", "agreed_terms"]
