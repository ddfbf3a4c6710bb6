"""The texts that Discord and the site share."""

from datetime import timedelta

from civbot import Text, Translator, local_number
from civbot_career.careers import Career
from civbot_career.credits import Played
from civbot_career.levels import LEVELS
from civbot_game import Status

_ = Translator(__name__)

KEPT = _("This level was reached at earlier rates, and stays.")


def level_text(career: Career) -> Text:
    return _("Level {level} of {levels}", level=career.level.number, levels=len(LEVELS))


def next_text(career: Career) -> Text:
    if career.level.next is None:
        return _("The highest level")
    left = local_number(career.to_next)
    return _("{mastery} more to {level}", mastery=left, level=career.level.next.name)


def time_text(time: timedelta) -> Text:
    hours, minutes = divmod(round(time.total_seconds() / 60), 60)
    if hours >= 10:
        return _("{hours} h", hours=hours)
    return _("{hours} h {minutes} min", hours=hours, minutes=minutes)


def why_no_mastery(game: Played) -> Text | None:
    if game.earns:
        return None
    if game.status is Status.CANCELLED:
        return _("Cancelled")
    if game.voided:
        return _("Voided")
    return _("Quit mark") if game.is_quit else _("Unrated")
