"""Tells a closed game's story in its thread, from its save."""

from civbot import Translator

_ = Translator(__name__)

summary = _("Tells a closed game's story, with its graph and map")
requires = ("game", "saves")
optional = ("ratings", "sandbox")
