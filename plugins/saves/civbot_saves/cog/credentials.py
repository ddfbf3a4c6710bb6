"""A posted save is anyone's to download, so one with a password or an address must not stay."""

from contextlib import suppress

import nextcord

from civbot import Member, Refusal, Translator, joined
from civbot.discord import ChannelClosed, Post, announce, client, in_channel, mention

_ = Translator(__name__)


def notice_prefix(member_id: int) -> str:
    return f"saves:credentials:{member_id}:"


async def withdraw_message(channel_id: int, message_id: int, sender: Member) -> None:
    why = _(
        "🔒 {sender}, your save holds a password or an e-mail address in clear text, "
        "which anyone who downloads it can read.",
        sender=mention(sender),
    )
    if await _delete(channel_id, message_id):
        what = _("So I have deleted your message.")
    else:
        what = _(
            "**Delete your message now.** I could not: I need the permission Manage Messages here."
        )
    more = _("If you forwarded it, the original has to go too.")
    post = Post(joined(" ", [why, what, more]), pings=[sender])
    key = f"{notice_prefix(sender.id)}{message_id}"
    await announce(sender.guild_id, key, channel_id, post)


async def _delete(channel_id: int, message_id: int) -> bool:
    try:
        with suppress(nextcord.NotFound):
            await in_channel(
                channel_id, lambda: client().http.delete_message(channel_id, message_id)
            )
    except (ChannelClosed, Refusal, nextcord.Forbidden):
        return False
    return True
