"""People known by name alone, and making one person out of two."""

from collections.abc import Collection, Sequence

from tortoise import Model, Tortoise

from civbot import hookspecs
from civbot.db.guilds import lock_guild
from civbot.db.sql import id_list, select_rows
from civbot.db.tables import columns_pointing_at, connection, quoted
from civbot.db.transactions import atomic
from civbot.guilds.journal import move_entries, record_change
from civbot.guilds.members import Actor, Role
from civbot.i18n import Translator
from civbot.models import Member, ServerEntry
from civbot.plugins.hooks import call
from civbot.refusal import Refusal

_ = Translator(__name__)


@atomic
async def add_placeholders(guild_id: int, names: Sequence[str]) -> list[Member]:
    """New members with no Discord account, such as the players of an imported history."""
    return [
        await Member.create(guild_id=guild_id, name=name, folded_name=name.casefold())
        for name in names
    ]


@atomic
async def remove_unused(
    guild_id: int, member_ids: Collection[int], despite: Collection[type[Model]] = ()
) -> None:
    """Deletes those of the members at whom no table points, of any plugin, loaded or not.

    Rows of the tables in `despite` go with them, as do journal entries about a placeholder.
    """
    await lock_guild(guild_id)
    unused = Member.filter(guild_id=guild_id, id__in=id_list(member_ids))
    accounts = {member.id for member in await unused if member.user_id}
    ignored = {model._meta.db_table for model in despite}
    for table, column in await columns_pointing_at(connection(), Member._meta.db_table):
        if table not in ignored:
            rows = await select_rows(
                f"""SELECT id FROM core_member WHERE guild_id = $1
                AND id IN (SELECT {quoted(column)} FROM {quoted(table)})""",
                guild_id,
            )
            used = {row[0] for row in rows}
            is_journal = table == ServerEntry._meta.db_table
            unused = unused.exclude(id__in=id_list(used & accounts if is_journal else used))
    await unused.delete()


async def mergeable(actor: Actor, old_id: int, new_id: int | Member) -> tuple[Member, Member]:
    """The two members, if the actor may merge them; otherwise it refuses.

    A moderator may link a placeholder to someone; joining two accounts takes an admin.
    A preview gives the member who stays in place of an id, since they may not be stored yet.
    """
    actor.require(Role.MODERATOR)
    old = await _member(actor, old_id)
    new = new_id if isinstance(new_id, Member) else await _member(actor, new_id)
    if old.forgotten or new.forgotten:
        raise Refusal(_("A player who asked to be forgotten cannot be linked to anyone."))
    if old.id == new.id:
        raise Refusal(_("Choose two different players."))
    if old.user_id:
        actor.require(Role.ADMIN)
        if new.user_id is None:
            raise Refusal(_("Keep the player who has a Discord account: swap the two."))
    if tables := await _unreached_tables(old):
        raise Refusal(
            _(
                "A plugin that is not loaded has data of this player, which would be lost: "
                "{tables}. Ask the bot's owner to load it first.",
                tables=", ".join(tables),
            )
        )
    return old, new


async def _unreached_tables(member: Member) -> list[str]:
    loaded = {model._meta.db_table for app in Tortoise.apps.values() for model in app.values()}
    return sorted(
        {
            table
            for table, column in await columns_pointing_at(connection(), Member._meta.db_table)
            if table not in loaded
            and await select_rows(
                f"SELECT 1 FROM {quoted(table)} WHERE {quoted(column)} = $1 LIMIT 1", member.id
            )
        }
    )


async def _member(actor: Actor, key: int) -> Member:
    if 0 < key < 2**31 and (found := await Member.get_or_none(guild_id=actor.guild_id, id=key)):
        return found
    raise Refusal(_("This server has no such player. Pick one from the list."))


@atomic
async def merge_members(actor: Actor, old_id: int, new_id: int) -> None:
    """Gives `new` everything that was `old`'s, in every installed plugin, and deletes `old`."""
    await lock_guild(actor.guild_id)
    old, new = await mergeable(actor, old_id, new_id)
    await call(None, hookspecs.merge_users, old, new)
    kind = "core.merge" if old.user_id else "core.link"
    account = {"user_id": str(old.user_id)} if old.user_id else {}
    await record_change(actor, kind, about=new, personal={"name": old.name, **account})
    await move_entries(old, new)
    await old.delete()
