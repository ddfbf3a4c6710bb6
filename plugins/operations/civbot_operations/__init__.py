"""Setting up and checking an installation, backing a league up and restoring it."""

from civbot import Translator
from civbot_operations.hookspecs import Question
from civbot_operations.settings import Config

_ = Translator(__name__)

summary = _("The doctor, backups and restoring")
switchable = False
standalone_commands = ("doctor",)

__all__ = ["Config", "Question"]
