"""The server's journal."""

from datetime import UTC, datetime
from typing import Any

from tortoise.expressions import Q
from tortoise.queryset import QuerySet

from civbot import hookspecs
from civbot.db.transactions import atomic
from civbot.guilds.members import Actor
from civbot.i18n import Text, compose
from civbot.models import Member, ServerEntry
from civbot.outbox.emitting import emit
from civbot.plugins.hooks import contributions


@atomic
async def record_change(
    actor: Actor,
    kind: str,
    /,
    *,
    about: Member | None = None,
    personal: dict[str, Any] | None = None,
    **details: Any,
) -> None:
    """Adds an entry to the server's journal, in the caller's transaction.

    `kind` starts with the plugin's name and a dot. `personal` is for whatever identifies the member
    `about`: it goes when they are forgotten.
    """
    if personal and not about:
        raise ValueError("Personal data needs the member whom it is about")
    entry = await ServerEntry.create(
        guild_id=actor.guild_id,
        at=datetime.now(UTC),
        kind=kind,
        actor_id=actor.member.id,
        about_id=about.id if about else None,
        details=details,
        personal=personal or {},
    )
    await emit(actor.guild_id, hookspecs.on_server_entry, actor.guild_id, entry.id, kind)


def server_journal(guild_id: int, naming: int | None = None) -> QuerySet[ServerEntry]:
    """The server's journal, oldest first: all entries, or those by or about this member id."""
    entries = ServerEntry.filter(guild_id=guild_id).select_related("actor", "about").order_by("id")
    return entries.filter(Q(actor_id=naming) | Q(about_id=naming)) if naming else entries


def entry_text(entry: ServerEntry) -> Text:
    """What an entry of the server's journal says, in the words of the plugin that recorded it."""
    for _plugin, texts in contributions(hookspecs.server_journal_texts):
        if entry.kind in texts:
            return texts[entry.kind](entry)
    return compose("{kind}", kind=entry.kind)  # its plugin is no longer installed


async def move_entries(old: Member, new: Member) -> None:
    await ServerEntry.filter(actor_id=old.id).update(actor_id=new.id)
    await ServerEntry.filter(about_id=old.id).update(about_id=new.id)
