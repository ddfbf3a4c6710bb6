from pydantic import BaseModel

from civbot import Translator, setting
from civbot_draft.wording import KIND_CHOICES

_ = Translator(__name__)

LARGEST_HAND = 6


class Settings(BaseModel):
    """A guild's settings for the draft, which `guild_settings` reads."""

    hand_size: int = setting(3, _("Nations in a hand"), ge=1, le=LARGEST_HAND)
    kind: str = setting("open", _("Kind of draft"), choices=KIND_CHOICES)
    blind_minutes: int = setting(10, _("Minutes to pick in a blind draft"), ge=1, le=10_080)
    redeals: int = setting(0, _("Redeals that a majority may vote for in a game"), ge=0, le=5)
