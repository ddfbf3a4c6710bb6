"""Tells other programs about games and seasons, as Standard Webhooks describes."""

from civbot import Translator
from civbot_webhooks.addresses import Config

_ = Translator(__name__)

summary = _("Webhooks that tell other programs about games and seasons")
requires = ("game", "webui")
optional = ("ratings", "sandbox")

__all__ = ["Config"]
