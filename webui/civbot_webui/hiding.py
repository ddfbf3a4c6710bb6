"""Hiding one's name from the public."""

from civbot import Member, Text, Translator, atomic, enrol, lock_guild, select_rows
from civbot_webui.models import HiddenName

_ = Translator(__name__)


@atomic
async def hide_name(member: Member, hidden: bool) -> Text:
    """The door makes sure that the member is who asks. Returns what to tell them."""
    await lock_guild(member.guild_id)
    if not hidden:
        await HiddenName.filter(member_id=member.id).delete()
        return _("If the site is public, anyone can see your name there.")
    await HiddenName.get_or_create(member_id=(await enrol(member)).id)
    return _("Your name is hidden from the public. Members of the server still see it.")


async def hidden_names(guild_id: int) -> frozenset[int]:
    """The ids of the members who hide their names from people outside the server."""
    rows = await select_rows(
        """SELECT member_id FROM webui_hidden_name CROSS JOIN core_member member
        WHERE member.id = member_id AND member.guild_id = $1""",
        guild_id,
    )
    return frozenset(row[0] for row in rows)
