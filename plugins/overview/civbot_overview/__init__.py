"""The site's overview, list of games, game pages and profiles."""

from civbot import Translator

_ = Translator(__name__)

summary = _("The site's overview, games and profiles")
requires = ("game", "webui")
optional = ("api",)
