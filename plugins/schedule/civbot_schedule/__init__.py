"""Game nights that are planned ahead, and games that are paused until another evening."""

from civbot import Translator
from civbot_schedule.settings import Settings

_ = Translator(__name__)

summary = _("Game nights with sign-up and reminders, and pauses until another evening")
requires = ("game",)
optional = ("lobbies", "saves", "webui", "sandbox")

__all__ = ["Settings"]
