"""Deals each seat a hand of nations."""

from civbot import Translator
from civbot_draft.models import Deal
from civbot_draft.queries import current_deal
from civbot_draft.settings import Settings

_ = Translator(__name__)

summary = _("Deals each player a hand of nations")
requires = ("game",)
optional = ("webui", "sandbox")

__all__ = ["Deal", "Settings", "current_deal"]
