from pydantic import BaseModel

from civbot import Translator, setting

_ = Translator(__name__)


class Settings(BaseModel):
    """A guild's settings for lobbies, which `guild_settings` reads."""

    ready_minutes: int = setting(5, _("Minutes to answer a ready check (0: no limit)"), ge=0, le=60)
