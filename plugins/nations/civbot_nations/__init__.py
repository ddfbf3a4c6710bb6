"""How often each nation is offered, picked and banned, and whether it wins more than it should."""

from civbot import Translator

_ = Translator(__name__)

summary = _("Statistics of nations: picks, bans and wins")
requires = ("game",)
optional = ("draft", "ratings", "webui", "api", "sandbox")
