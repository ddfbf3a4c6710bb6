"""Asks in Discord about a change that was refused as `Unconfirmed`."""

from dataclasses import replace

from civbot.discord.interactions.interaction import Interaction
from civbot.discord.posts import Button, Embed, Post
from civbot.guilds.confirming import Unconfirmed


async def ask_to_confirm(
    interaction: Interaction, unconfirmed: Unconfirmed, yes: Button, typed: str = ""
) -> None:
    """Shows what an `Unconfirmed` change would do, with the button that agrees to it.

    `typed` is for words that may not fit the button's id. `carried` gives them back.
    """
    embed = Embed(description=await unconfirmed.described(), footer=typed)
    post = Post(unconfirmed.reason, embed, [[replace(yes, seen=unconfirmed.seen)]])
    was_asked = interaction.raw["data"].get("custom_id", "").startswith(f"{yes.id}:")
    await (interaction.update if was_asked else interaction.reply)(post)


def carried(interaction: Interaction) -> str:
    """The `typed` words that `ask_to_confirm` kept in the message whose button was pressed."""
    embeds = interaction.raw["message"]["embeds"]
    return "".join(each["footer"]["text"] for each in embeds if "footer" in each)
