"""A queue of the games that wait for a moderator, with one reminder after a day."""

from civbot import Translator

_ = Translator(__name__)

summary = _("The moderators' queue of disputes, substitutions and overdue games")
requires = ("game",)
optional = ("webui",)
