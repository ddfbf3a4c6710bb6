from pydantic import BaseModel

from civbot import Translator, setting

_ = Translator(__name__)


class Settings(BaseModel):
    """A guild's rates of mastery, which `guild_settings` reads."""

    per_turn: int = setting(10, _("Mastery for a turn"), ge=0, le=1000)
    # An empire averages some 33 production a turn over a whole game, so this adds a twentieth.
    per_1000_production: int = setting(15, _("Mastery for 1000 production"), ge=0, le=10_000)
    unknown_turns: int = setting(100, _("Turns in a game of unknown length"), ge=0, le=1500)
    most_turns: int = setting(500, _("The most turns that one game counts for"), ge=1, le=1500)
