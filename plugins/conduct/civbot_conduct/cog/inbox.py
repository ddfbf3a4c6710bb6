"""What waits for a moderator, one matter at a time, in a message that only they see."""

from nextcord import ButtonStyle

from civbot import Actor, Stale, Text, Translator, guild_record, joined, version
from civbot.discord import Button, Embed, Interaction, Post, channel_mention, mention, timestamp
from civbot_conduct import wording
from civbot_conduct.actions import marks
from civbot_conduct.actions.telling import mark_briefed
from civbot_conduct.models import Entry, Kind, Summary
from civbot_conduct.queries import matters_for, proposed_days

_ = Translator(__name__)


async def _matter(actor: Actor, entry_id: int = 0) -> Post | None:
    """This matter if it still waits, or else the newest."""
    matters = await matters_for(actor)
    if not matters:
        return None
    index = next((index for index, each in enumerate(matters) if each.id == entry_id), 0)
    entry = matters[index]
    days, place = await proposed_days(entry), entry.game and entry.game.thread_id
    facts = [timestamp(entry.at), wording.author(entry), channel_mention(place) if place else None]
    lines = [
        mention(entry.member),
        entry.reason if entry.kind is Kind.REPORT else wording.proposal(days),
        joined(" · ", facts),
    ]
    footer = _("Waiting: {place} of {total}", place=index + 1, total=len(matters))
    title = joined(" · ", [entry.member.name, wording.heading(entry)])
    buttons = _answers(entry, days)
    if len(matters) > 1:
        buttons.append(Button(_("Next"), f"conduct:open:{matters[(index + 1) % len(matters)].id}"))
    return Post(embed=Embed(title, joined("\n", lines), footer=footer), rows=[buttons])


def _answers(entry: Entry, days: int) -> list[Button]:
    label, seen = wording.apply_label(days), version(days)
    suspend = Button(label, f"conduct:apply:{entry.id}", ButtonStyle.danger, seen=seen)
    decline = Button(wording.dismiss_label(entry), f"conduct:dismiss:{entry.id}")
    return [suspend, decline] if days else [decline]


async def show_inbox(interaction: Interaction, entry_id: int = 0, unasked: bool = False) -> None:
    actor = interaction.actor
    newest = (await guild_record(actor.guild_id, Summary)).newest_waiting
    post = await _matter(actor, entry_id)
    if post or not unasked:
        in_place = interaction.is_private and not unasked
        await (interaction.update if in_place else interaction.reply)(post or wording.NOTHING_WAITS)
    await mark_briefed(actor, newest)


async def open_matter(interaction: Interaction, entry_id: int) -> None:
    await show_inbox(interaction, entry_id)


async def apply(interaction: Interaction, entry_id: int) -> None:
    try:
        entry = await marks.apply(interaction.actor, entry_id)
    except Stale:
        await show_inbox(interaction, entry_id)  # so that pressing again works
        raise
    await _answered(interaction, await wording.imposed(entry))


async def dismiss(interaction: Interaction, entry_id: int) -> None:
    entry = await marks.dismiss(interaction.actor, entry_id)
    await _answered(interaction, wording.dismissed(entry))


async def _answered(interaction: Interaction, text: Text) -> None:
    """The next matter takes a press of its own, or a double click would answer it unread."""
    has_more = await matters_for(interaction.actor).exists()
    buttons = [Button(_("Next"), "conduct:open:0")] if has_more else []
    await interaction.update(Post(text, rows=[buttons]))
