"""Tools for writing a plugin."""

from civbot import Translator

_ = Translator(__name__)

summary = _("Writes new plugins, migrations and translation files")
switchable = False
standalone_commands = ("plugins new",)
