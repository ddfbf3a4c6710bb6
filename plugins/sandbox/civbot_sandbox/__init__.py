"""A local stand-in for Discord, to try and to test the bot."""

from civbot import Translator
from civbot_sandbox.hookspecs import SampleLeague

_ = Translator(__name__)

summary = _("A local stand-in for Discord")
optional = ("webui",)
switchable = False
extension = "sample"

__all__ = ["SampleLeague"]
