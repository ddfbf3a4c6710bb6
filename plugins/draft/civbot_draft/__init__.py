"""Deals each seat a hand of nations."""

from civbot import Translator
from civbot_draft.models import Deal, Kind
from civbot_draft.queries import current_deal, offered_hands
from civbot_draft.settings import Settings

_ = Translator(__name__)

summary = _("Deals each player a hand of nations")
requires = ("game",)
optional = ("webui", "sandbox", "swap")

__all__ = ["Deal", "Kind", "Settings", "current_deal", "offered_hands"]
