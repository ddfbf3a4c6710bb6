import os

from pydantic import BaseModel, Field

from civbot import Translator, setting

_ = Translator(__name__)


class Config(BaseModel):
    """The section `[plugins.saves]` of `config.toml`."""

    # One core is left for the bot, and a worker can take 300 MB.
    workers: int = Field(1 if (os.process_cpu_count() or 1) <= 2 else 2, ge=1, le=64)
    queue: int = Field(10, ge=0, le=1000)
    # A download, a wait and a read must all fit into one delivery of the outbox.
    seconds: float = Field(30, gt=0, le=40)


class Settings(BaseModel):
    """A guild's settings for saves, which `guild_settings` reads."""

    wait_hours: int = setting(72, _("Hours that a finished game waits for a save"), ge=0, le=720)
