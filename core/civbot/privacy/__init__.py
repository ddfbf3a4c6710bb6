"""A person's right to see their data and to be forgotten. These hooks are core's own part."""

import json
from typing import Any

from civbot.db.copies import sweep_copies  # noqa: F401 (a job, which is found here)
from civbot.discord.sharing import shared_naming_the_forgotten
from civbot.guilds.journal import server_journal
from civbot.markers import hookimpl
from civbot.models import Delivery, Member, Posted, ServerEntry
from civbot.privacy import compacting, posts
from civbot.privacy.names import without_names


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    journal = [
        {
            "at": entry.at,
            "kind": entry.kind,
            "by_you": entry.actor_id == member.id,
            "about_you": entry.about_id == member.id,
            "details": entry.details | (entry.personal if entry.about_id == member.id else {}),
        }
        for entry in await server_journal(member.guild_id, naming=member.id)
    ]
    return {"name": member.name, "avatar_url": member.avatar_url, "journal": journal}


@hookimpl
async def forget_user(member: Member, user_id: int | None, name: str) -> None:
    """This runs before the plugins' hooks, so deliveries that they emit with the id stay."""
    await ServerEntry.filter(about_id=member.id).update(personal={})
    # A heading may hold a name, and is needed only to find a message whose id was not stored.
    sent = Posted.filter(guild_id=member.guild_id, message_id__isnull=False)
    await sent.exclude(heading="").update(heading="")
    for delivery in await Delivery.filter(guild_id=member.guild_id):
        if user_id and str(user_id) in json.dumps(delivery.arguments):
            await delivery.delete()
        elif delivery.error:
            error = without_names(delivery.error, [name, user_id], member.name)
            await Delivery.filter(id=delivery.id).update(error=error)


@hookimpl
async def on_user_forgotten(guild_id: int) -> None:
    await posts.outdate_posts(guild_id, await shared_naming_the_forgotten(guild_id))


@hookimpl
async def on_posts_outdated(guild_id: int, keys: list[str]) -> None:
    await posts.revise(guild_id, keys)


@hookimpl
async def on_compaction_due(guild_id: int) -> None:
    await compacting.compact(guild_id)
