from pydantic import BaseModel

from civbot import Translator, setting

_ = Translator(__name__)


class Settings(BaseModel):
    """A guild's settings for game nights, which `guild_settings` reads."""

    nights_per_host: int = setting(5, _("Coming nights that one member may host"), ge=1, le=100)
