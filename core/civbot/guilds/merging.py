"""People known by name alone, and making one person out of two."""

from collections.abc import Sequence

from civbot import hookspecs
from civbot.db.guilds import lock_guild
from civbot.db.transactions import atomic
from civbot.guilds.journal import move_entries, record_change
from civbot.guilds.members import Actor, Role
from civbot.i18n import Translator
from civbot.models import Member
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


async def mergeable(actor: Actor, old_id: int, new_id: int) -> tuple[Member, Member]:
    """A moderator may link a placeholder to someone; joining two accounts takes an admin."""
    actor.require(Role.MODERATOR)
    ids = [key for key in (old_id, new_id) if 0 < key < 2**31]
    found = {m.id: m for m in await Member.filter(guild_id=actor.guild_id, id__in=ids)}
    if old_id not in found or new_id not in found:
        raise Refusal(_("This server has no such player. Pick one from the list."))
    if any(member.forgotten for member in found.values()):
        raise Refusal(_("A player who asked to be forgotten cannot be linked to anyone."))
    if old_id == new_id:
        raise Refusal(_("Choose two different players."))
    if found[old_id].user_id:
        actor.require(Role.ADMIN)
        if found[new_id].user_id is None:
            raise Refusal(_("Keep the player who has a Discord account: swap the two."))
    return found[old_id], found[new_id]


@atomic
async def merge_members(actor: Actor, old_id: int, new_id: int) -> None:
    """Gives `new` everything that was `old`'s, in every installed plugin, and deletes `old`."""
    await lock_guild(actor.guild_id)
    old, new = await mergeable(actor, old_id, new_id)
    await call(None, hookspecs.merge_users, old, new)
    kind = "core.merge" if old.user_id else "core.link"
    await record_change(actor, kind, about=new, personal={"name": old.name})
    await move_entries(old, new)
    await old.delete()
