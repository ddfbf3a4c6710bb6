"""Secret votes that concede, scrap or remap a game, or let an irrelevant player go."""

from civbot import Translator
from civbot_vote.settings import Settings

_ = Translator(__name__)

summary = _("Secret votes: concession, scrap, irrelevance and remap")
requires = ("game",)
optional = ("rescue", "sandbox", "saves")

__all__ = ["Settings"]
