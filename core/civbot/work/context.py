"""The context of one piece of work: an interaction, a delivery or a web request."""

from contextvars import ContextVar

from civbot.models import Guild
from civbot.work.notes import begin_notes, notes

_subject: ContextVar[dict[str, object] | None] = ContextVar("subject", default=None)
_skipped_errors: ContextVar[list[Exception] | None] = ContextVar("skipped_errors", default=None)
# The guild that was read last. Unlike the notes, it follows the work into its tasks and threads.
guild_at_hand: ContextVar[Guild | None] = ContextVar("guild_at_hand", default=None)


def begin_work(**subject: object) -> None:
    """Begins a piece of work, such as a request, in the task that does it.

    Its lines of log will carry these fields, and it reads each guild's settings anew.
    """
    _subject.set({name: value for name, value in subject.items() if value is not None})
    _skipped_errors.set([])
    guild_at_hand.set(None)
    begin_notes()


def note_guild(guild: Guild) -> Guild:
    notes().guilds[guild.id] = guild
    guild_at_hand.set(guild)
    return guild


def skipped_errors() -> list[Exception]:
    """Timeouts and outages that made `collect` leave a part out. A retry may bring that part."""
    found = _skipped_errors.get()
    return [] if found is None else found


def log_about(**fields: object) -> None:
    """Adds fields, such as `game=12`, to the lines that the current piece of work logs."""
    # The same dictionary, so that an error which the caller logs has them too.
    if (fields_so_far := _subject.get()) is not None:
        fields_so_far.update(fields)


def subject() -> dict[str, object]:
    return _subject.get() or {}
