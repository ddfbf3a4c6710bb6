"""For an evening that goes wrong: a rehost, and a substitute for a player who has vanished."""

from civbot import Translator
from civbot_rescue.actions import rehost

_ = Translator(__name__)

summary = _("Rehosts, and substitutes for players who have vanished")
requires = ("game",)

__all__ = ["rehost"]
