from pydantic import BaseModel

from civbot import Translator, setting

_ = Translator(__name__)

LARGEST_HAND = 6


class Settings(BaseModel):
    """A guild's settings for the draft, which `guild_settings` reads."""

    hand_size: int = setting(3, _("Nations in a hand"), ge=1, le=LARGEST_HAND)
    redeals: int = setting(0, _("Redeals that a majority may vote for in a game"), ge=0, le=5)
