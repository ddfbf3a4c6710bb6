"""Words that Discord, the site, the calendar and the journals share."""

from datetime import datetime

from civbot import Member, Text, Translator, compose, guild_zone, joined, local_date
from civbot_game import RULES_NAMES
from civbot_schedule.models import Night, State

_ = Translator(__name__)

TITLE = _("Game nights")
EMPTY = _("No game night is planned.")


def night_title(night: Night) -> Text:
    size = night.teams or _.ngettext("{n} player", "{n} players", night.size)
    return joined(" · ", [_("Game night"), size, RULES_NAMES[night.rules]])


def turnout(night: Night) -> Text:
    if night.state is State.OPENED:  # the lobby knows who is still there
        return _("The lobby has opened.")
    reserves, undecided = len(night.reserves), len(night.undecided)
    counts = [
        _("Players: {taken} of {size}", taken=len(night.players), size=night.size),
        _("reserves: {n}", n=reserves) if reserves else None,
        _("maybe: {n}", n=undecided) if undecided else None,
    ]
    return joined(" · ", counts)


def standing(night: Night, member: Member) -> Text:
    """Where the member stands, as the answer to their press."""
    if member in night.players:
        return _("You are signed up. The lobby opens 30 minutes before, with a seat for you.")
    if member in night.reserves:
        place = night.reserves.index(member) + 1
        return _("The seats are taken, so you are reserve number {n}.", n=place)
    if member in night.undecided:
        return _("You are down as a maybe. That gets you the reminders, but no seat.")
    if night.state is State.CANCELLED:
        return _("You were the last on the list, so the night is cancelled.")
    return _("You are off the list.")


async def on_server_clocks(guild_id: int, at: datetime) -> str:
    """A time for a journal. The site shows those too, so a Discord timestamp will not do."""
    return at.astimezone(await guild_zone(guild_id)).isoformat()


def written(stored: str) -> Text:
    at = datetime.fromisoformat(stored)
    return compose(
        "{day}, {clock}", day=local_date(at, "d MMMM"), clock=f"{at:%H:%M} ({at.tzname()})"
    )
