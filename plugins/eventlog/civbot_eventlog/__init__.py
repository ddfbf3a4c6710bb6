"""Posts the server's journal, and the notable entries of games' journals, to a channel."""

from pydantic import BaseModel

from civbot import ChannelId, Translator, setting

_ = Translator(__name__)

summary = _("Posts starts, swaps, results and moderators' actions to a channel")
requires = ("game",)
optional = ("sandbox",)


class Settings(BaseModel):
    channel: ChannelId | None = setting(None, _("Channel for the event log"))
