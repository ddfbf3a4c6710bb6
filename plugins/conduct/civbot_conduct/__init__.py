"""Suspensions and warnings, a ladder for quits, hidden players, and private reports."""

from civbot import Translator
from civbot_conduct.settings import Settings

_ = Translator(__name__)

summary = _("Suspensions, warnings, a ladder for quits, and private reports")
requires = ("game",)
optional = ("webui", "sandbox")

__all__ = ["Settings"]
