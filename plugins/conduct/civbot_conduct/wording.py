"""Words that Discord and the site share."""

from collections.abc import Callable
from datetime import datetime, tzinfo

from civbot import (
    Member,
    ServerEntry,
    Text,
    Translator,
    Words,
    compose,
    guild_zone,
    joined,
    local_date,
)
from civbot_conduct.models import Entry, Kind
from civbot_conduct.queries import Record, Suspension, suspension_of
from civbot_game import game_name

_ = Translator(__name__)

TITLE = _("Conduct")
CLEAN = _("The record is clean.")
NOTHING_WAITS = _("No report or proposed suspension is waiting.")
KINDS = {
    Kind.WARNING: _("Warning"),
    Kind.SUSPENSION: _("Suspension"),
    Kind.QUIT: _.pgettext("record", "Quit"),
    Kind.NO_SHOW: _("No-show"),
    Kind.ABSENCE: _("No-show at a ready check or roll call"),
    Kind.LIFT: _("Suspension lifted"),
    Kind.REPORT: _.pgettext("record", "Report"),
    Kind.TAKEN_BACK: _("Suspension taken back"),
}
JOURNAL: dict[str, Callable[[ServerEntry], Text]] = {
    "conduct.suspended": lambda entry: _.ngettext(
        "Suspended for {n} day: {name}",
        "Suspended for {n} days: {name}",
        entry.details["days"],
        name=_name(entry),
    ),
    "conduct.lifted": lambda entry: lifted(_name(entry)),
    "conduct.taken_back": lambda entry: _("Suspension taken back: {name}", name=_name(entry)),
    "conduct.hidden": lambda entry: hidden(_name(entry), True),
    "conduct.shown": lambda entry: hidden(_name(entry), False),
}


def _name(entry: ServerEntry) -> str:
    return entry.about.name if entry.about else ""


def lifted(name: str) -> Text:
    return _("Suspension lifted: {name}", name=name)


def hidden(name: str, is_hidden: bool) -> Text:
    if is_hidden:
        return _("Hidden from tables, podiums and ranks: {name}", name=name)
    return _("Back on tables, podiums and ranks: {name}", name=name)


def warned(name: str) -> Text:
    return _("Warned: {name}. They will be told privately when they next use the bot.", name=name)


def on_clocks(at: datetime, zone: tzinfo) -> Text:
    """A time in words, since a refusal may be shown on the site too."""
    at = at.astimezone(zone)
    return compose("{day}, {clock}", day=local_date(at), clock=f"{at:%H:%M} ({at.tzname()})")


def heading(entry: Entry) -> Text:
    return joined(" · ", [KINDS[entry.kind], game_name(entry.game) if entry.game else None])


def outcome(entry: Entry, zone: tzinfo) -> Text | None:
    if entry.waits:
        return _("waits for a moderator")
    if entry.until is None:
        ends = {Kind.REPORT: _.pgettext("report", "closed"), Kind.QUIT: _("no suspension")}
        return ends.get(entry.kind)
    until = _("until {time}", time=on_clocks(entry.until, zone))
    days = _.ngettext("suspended for {n} day", "suspended for {n} days", entry.days)
    return joined(", ", [days, _("lifted early") if entry.lifted else until])


def author(entry: Entry) -> Text | None:
    """For moderators alone."""
    if entry.author is None:
        return None
    if entry.kind is Kind.REPORT:
        return _("from: {name}", name=entry.author.name)
    return _("moderator: {name}", name=entry.author.name)


def suspended(suspension: Suspension, zone: tzinfo, other: Member | None = None) -> Text:
    """Why and until when: for the member, or for a moderator who asks about an `other`."""
    until, entry = on_clocks(suspension.until, zone), suspension.entry
    return joined(
        " ",
        [
            _("{player} is suspended until {time}.", player=other.name, time=until)
            if other
            else _("You are suspended from games until {time}.", time=until),
            _("Reason: {reason}", reason=entry.reason or heading(entry))
            if entry and (entry.reason or entry.game)
            else _("The reason was erased when the account was forgotten."),
        ],
    )


def standing(record: Record, zone: tzinfo, is_own: bool) -> list[Text]:
    other = None if is_own else record.member
    lines = [
        suspended(record.suspension, zone, other) if record.suspension else _("Not suspended."),
        _.ngettext(
            "The ladder's next step for a quit is {n} day.",
            "The ladder's next step for a quit is {n} days.",
            record.next_days,
        ),
    ]
    return [*lines, _("Hidden from tables, podiums and ranks.")] if record.is_hidden else lines


def proposal(days: int) -> Text:
    if not days:
        return _("The server's rules give no suspension for this.")
    return _.ngettext(
        "The server's rules propose {n} day.", "The server's rules propose {n} days.", days
    )


def apply_label(days: int) -> Text:
    return _.ngettext("Suspend for {n} day", "Suspend for {n} days", days)


def dismiss_label(entry: Entry) -> Text:
    return _("Close the report") if entry.kind is Kind.REPORT else _("No suspension")


def dismissed(entry: Entry) -> Text:
    if entry.kind is Kind.REPORT:
        return _("The report is closed. Moderators still see it in the player's record.")
    return _("Left with no suspension: {name}", name=entry.member.name)


def struck(entry: Entry) -> Text:
    return _("Struck from the record: {what}", what=heading(entry))


def reported(about: Words) -> Text:
    return _(
        "Your report waits for the moderators: {about}. Only they can see it, and the player is "
        "not told.",
        about=about,
    )


async def imposed(entry: Entry) -> Text:
    """The answer to the moderator who has just suspended someone."""
    zone, suspension = await guild_zone(entry.guild_id), await suspension_of(entry.member)
    is_longest = suspension is None or suspension.until == entry.until
    lines = [
        suspended(suspension, zone, entry.member) if suspension else None,
        None if is_longest else _("That earlier suspension ends later. To shorten it, lift it."),
        _("They have left their lobbies, and will be told privately when they next use the bot."),
    ]
    return joined("\n", lines)
