"""Team games: forming the sides of a lobby."""

from civbot import Translator
from civbot_teams.actions import make_teams
from civbot_teams.models import Method
from civbot_teams.settings import Settings

_ = Translator(__name__)

summary = _("Team games, with sides by rating, by lot, by captains or by choice")
requires = ("game",)
optional = ("webui", "sandbox", "ratings", "draft", "lobbies", "schedule")

__all__ = ["Method", "Settings", "make_teams"]
