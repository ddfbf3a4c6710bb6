"""Tournaments: a final table, or rounds of tables whose best go on."""

from civbot import Translator

_ = Translator(__name__)

summary = _("Tournaments: a final table, or rounds of tables whose best go on")
requires = ("game", "lobbies")
optional = ("ratings", "webui", "sandbox")
