"""Exporting and forgetting. The door makes sure that the person, or the owner, is who asks."""

import logging
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from pydantic import JsonValue, TypeAdapter
from tortoise import Model

from civbot import hookspecs
from civbot.app import Plugin, current_app
from civbot.db.guilds import lock_guild
from civbot.db.tables import connection
from civbot.db.transactions import atomic
from civbot.db.upgrade import applied_migrations
from civbot.guilds.anonymous import free_label
from civbot.i18n import Text, Translator, joined
from civbot.models import Guild, Member, User
from civbot.outbox.emitting import emit
from civbot.plugins.hooks import call, contributions, listeners
from civbot.privacy.compacting import compact_later
from civbot.refusal import Refusal

_ = Translator(__name__)
log = logging.getLogger(__name__)

EXPORT_FORMAT = 1
_ANYTHING = TypeAdapter[Any](Any)


async def memberships(user_id: int, guild_id: int | None = None) -> list[Member]:
    """The account's member in each guild that knows it, or in this guild alone."""
    members = Member.filter(user_id=user_id).order_by("guild_id")
    return await (members.filter(guild_id=guild_id) if guild_id else members)


async def export_person(user_id: int | None, members: Sequence[Member]) -> bytes:
    """A JSON file with all that is kept about the account and its members, or a `Refusal`."""
    user = await User.get_or_none(id=user_id) if user_id else None
    whole = {
        "format": EXPORT_FORMAT,
        "exported_at": datetime.now(UTC),
        # Ids are text, because many readers of JSON would round them.
        "discord_id": str(user_id) if user_id else None,
        "language": user.language if user else None,
        "servers": [await _export_member(member) for member in members],
        "plugins_not_reached": await unreached_plugins(),
    }
    return _ANYTHING.dump_json(whole, indent=2)


async def _export_member(member: Member) -> dict[str, Any]:
    parts: dict[str, dict[str, JsonValue]] = {}
    for listener in await listeners(None, hookspecs.export_user.__name__):
        try:
            part = _ANYTHING.dump_python(await listener({"member": member}), mode="json")
            parts.setdefault(listener.plugin, {}).update(part or {})
        except Exception as error:
            log.exception("%s failed in export_user, guild %s", listener.plugin, member.guild_id)
            raise Refusal(
                _(
                    "The plugin {name} failed to give its part, so nothing was exported. "
                    "Tell the bot's owner.",
                    name=listener.plugin,
                )
            ) from error
    guild = await Guild.get(id=member.guild_id)
    return {"id": str(guild.id), "name": guild.name, "data": parts}


@atomic
async def forget_person(user_id: int | None, members: Sequence[Member]) -> None:
    """Forgets all of these members or none. The language goes with the account's last one."""
    for member in sorted(members, key=lambda member: member.guild_id):
        await lock_guild(member.guild_id)
        if current := await Member.get_or_none(id=member.id):  # unless merged away meanwhile
            await _forget_member(current)
    if user_id and not await Member.exists(user_id=user_id):
        await User.filter(id=user_id).delete()


async def _forget_member(member: Member) -> None:
    user_id, name = member.user_id, member.name
    aliases = [each for some in await call(None, hookspecs.aliases_of, member) for each in some]
    if not member.forgotten:  # a second time is for plugins that the first did not reach
        member.name = await free_label(member.guild_id)
        member.folded_name, member.forgotten = member.name.casefold(), True
        member.user_id = member.avatar_url = None
        await member.save()
    await call(None, hookspecs.forget_user, member, user_id, name, aliases)
    await emit(member.guild_id, hookspecs.on_user_forgotten, member.guild_id, member.id)
    await compact_later(member.guild_id)


async def unreached_plugins() -> list[str]:
    """Plugins that may hold a person's data and cannot be asked about it.

    They have tables and are not loaded, or their tables point at members and they lack a hook.
    """
    app = current_app()
    absent = {each.plugin for each in await applied_migrations(connection())} - app.plugins.keys()
    hooks = (hookspecs.export_user.__name__, hookspecs.forget_user.__name__)
    answering = set.intersection(*({each.plugin for each in app.listeners[h]} for h in hooks))
    holding = {name for name, plugin in app.plugins.items() if _points_at_members(plugin)}
    return sorted(absent | (holding - answering))


def _points_at_members(plugin: Plugin) -> bool:
    module = plugin.module("models")
    return any(
        getattr(field, "model_name", None) in ("core.Member", Member)
        for model in (vars(module).values() if module else ())
        if isinstance(model, type) and issubclass(model, Model) and model._meta.app == plugin.name
        for field in model._meta.fields_map.values()
    )


async def terms_of_forgetting() -> list[tuple[Text, Text]]:
    """What forgetting does, as headings with their texts, to show before asking to confirm."""
    parts = [part for _plugin, part in contributions(hookspecs.forgetting_terms) if part]
    goes = [
        _("The Discord id, name and picture."),
        *(part.goes for part in parts),
        _(
            "The bot edits or deletes its messages that name them. The chosen "
            "language goes once no server knows the account."
        ),
    ]
    stays = [*(part.stays for part in parts), _("Whoever plays again starts as a newcomer.")]
    terms = [
        (_("What goes"), joined(" ", goes)),
        (_("What stays"), joined(" ", stays)),
        (
            _("What the bot cannot remove"),
            _(
                "Messages and files that people posted in Discord, the bot's messages in locked "
                "threads, and the owner's old backups and logs."
            ),
        ),
    ]
    if names := ", ".join(await unreached_plugins()):
        text = _("These plugins may keep data: {names}. Ask the bot's owner.", names=names)
        terms.append((_("Out of reach"), text))
    return terms
