"""Slot swaps by mutual request."""

from civbot import Translator

_ = Translator(__name__)

summary = _("Lets two players swap slots")
requires = ("game",)
