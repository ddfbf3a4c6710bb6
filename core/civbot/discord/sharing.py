"""Shows a private answer to the whole channel, at its reader's wish."""

from collections.abc import Iterable
from dataclasses import replace

from tortoise.exceptions import IntegrityError

from civbot.db.guilds import guild_language
from civbot.discord.board import announce, shown_keys
from civbot.discord.interactions.interaction import Interaction
from civbot.discord.posts import Button, Post
from civbot.i18n import Translator, speaking
from civbot.models import Member
from civbot.refusal import Refusal

_ = Translator(__name__)

THREADS = (10, 11, 12)


def share_button(custom_id: str) -> Button:
    """The button “Show to everyone”, whose handler is to call `share`."""
    return Button(_("Show to everyone"), custom_id, emoji="📣")


async def share(interaction: Interaction, post: Post, naming: Iterable[int] = ()) -> None:
    """Posts the embed in the channel, in the guild's language, and removes the private answer.

    `naming` has the ids of up to 15 more members whom it names. Forgetting one deletes the post.
    """
    actor, rights = interaction.actor, interaction.permissions
    in_thread = interaction.raw.get("channel", {}).get("type") in THREADS
    if not (rights.send_messages_in_threads if in_thread else rights.send_messages):
        raise Refusal(_("You cannot write in this channel, so I cannot show it here for you."))
    named = ".".join(f"{key:x}" for key in sorted({actor.member.id, *filter(None, naming)}))
    # The private answer's id is in the key, so that a second press posts nothing.
    key = f"{_prefix(actor.guild_id)}{interaction.raw['message']['id']}:{named}"
    public = replace(post, content=_("-# Shown by {name}", name=actor.member.name), rows=())
    try:
        with speaking(await guild_language(actor.guild_id)):
            is_sent = await announce(actor.guild_id, key, interaction.channel_id, public)
    except IntegrityError:
        return  # another press is posting it right now
    if not is_sent:
        raise Refusal(_("This thread is locked, so I cannot show it here."))
    await interaction.dismiss()


def _prefix(guild_id: int) -> str:
    return f"core:shared-{guild_id}:"


async def shared_naming_the_forgotten(guild_id: int) -> list[str]:
    """A member who was merged away counts too, since they may have become the forgotten one."""
    known = await Member.filter(guild_id=guild_id, forgotten=False).values_list("id")
    present = {f"{key:x}" for (key,) in known}
    keys = await shown_keys(_prefix(guild_id))
    return [key for key in keys if not present.issuperset(key.rpartition(":")[2].split("."))]
