"""Options that several slash commands share."""

from typing import Any

from civbot import Text, Translator
from civbot.discord import option
from civbot_game.actions import lobby, seats

_ = Translator(__name__)


def number_option() -> Any:
    """The optional `number` of a slash command, to give to `meant_game`."""
    return option(
        _("number"), _("The game's number, outside its thread"), default=None, min_value=1
    )


def size_option(**more: Any) -> Any:
    """The `players` of a slash command: how many seats a lobby has."""
    limits: dict[str, Any] = {"min_value": min(lobby.SIZES), "max_value": max(lobby.SIZES)}
    return option(
        _.pgettext("how many", "players"), _("How many players; two make a duel"), **limits, **more
    )


def turn_option(description: Text, **more: Any) -> Any:
    """The `turn` of a slash command, which is optional unless `required=True`."""
    limits: dict[str, Any] = {"min_value": 0, "max_value": seats.MAX_TURN}
    return option(_("turn"), description, default=None, **limits, **more)
