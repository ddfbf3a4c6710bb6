from pydantic import BaseModel

from civbot import Translator, setting
from civbot_teams.wording import METHOD_CHOICES

_ = Translator(__name__)


class Settings(BaseModel):
    """A guild's settings for team games, which `guild_settings` reads."""

    sides: str = setting("balanced", _("How sides are formed"), choices=METHOD_CHOICES)
