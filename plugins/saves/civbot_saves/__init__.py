"""Reads save files and matches their players to seats."""

from civbot import Translator
from civbot_saves.cog.cards import download_button
from civbot_saves.colours import PlayerColour, player_colours
from civbot_saves.downloads import is_loadable
from civbot_saves.files import load_save
from civbot_saves.models import AttachedSave, SavePlayer
from civbot_saves.queries import (
    attached_save,
    details_are_public,
    may_be_running,
    names_the_forgotten,
)
from civbot_saves.seam import land_of, seam_of
from civbot_saves.settings import Config, Settings
from civbot_saves.timeline import Moment, MomentKind, moments_of, plain_text
from civbot_saves.wonders import wonder_name
from civbot_saves.workers import Busy, check_size, read_save

_ = Translator(__name__)

summary = _("Reads save files: nations, players and the result")
requires = ("game",)
optional = ("webui", "sandbox", "operations")

__all__ = [
    "AttachedSave",
    "Busy",
    "Config",
    "Moment",
    "MomentKind",
    "PlayerColour",
    "SavePlayer",
    "Settings",
    "attached_save",
    "check_size",
    "details_are_public",
    "download_button",
    "is_loadable",
    "land_of",
    "load_save",
    "may_be_running",
    "moments_of",
    "names_the_forgotten",
    "plain_text",
    "player_colours",
    "read_save",
    "seam_of",
    "wonder_name",
]
