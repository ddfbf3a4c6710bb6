"""Each player's lifetime mastery, worked out from their games whenever it is asked for."""

from civbot import Translator
from civbot_career.settings import Settings

_ = Translator(__name__)

summary = _("Lifetime mastery, levels and titles")
requires = ("game",)
optional = ("saves", "webui")

__all__ = ["Settings"]
