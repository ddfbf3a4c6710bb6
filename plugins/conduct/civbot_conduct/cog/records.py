"""A member's record, in pages."""

from datetime import tzinfo
from math import ceil

from civbot import Member, Text, Translator, guild_zone, joined, local_date
from civbot.discord import Button, Embed, Field, Interaction, Menu, Option, Post, timestamp
from civbot_conduct import wording
from civbot_conduct.actions import marks
from civbot_conduct.actions.telling import mark_told
from civbot_conduct.models import Entry, Kind
from civbot_conduct.queries import may_judge, member_with, record_of

_ = Translator(__name__)

PAGE = 5  # so many fit a message, even with the longest reasons


def entry_field(entry: Entry, zone: tzinfo, for_moderator: bool = False) -> Field:
    author = wording.author(entry) if for_moderator else None
    facts = joined(" · ", [timestamp(entry.at, "D"), wording.outcome(entry, zone), author])
    return Field(wording.heading(entry), joined("\n", [entry.reason, facts]))


async def show_record(
    interaction: Interaction, member: Member, page: int = 1, note: Text | None = None
) -> None:
    actor = interaction.actor
    record, zone = await record_of(actor, member), await guild_zone(actor.guild_id)
    pages = max(1, ceil(len(record.entries) / PAGE))
    page = min(max(page, 1), pages)
    shown = record.entries[(page - 1) * PAGE : page * PAGE]
    lines = wording.standing(record, zone, member.id == actor.member.id)
    embed = Embed(
        joined(" · ", [wording.TITLE, member.name]),
        joined("\n", [*lines, None if shown or record.suspension else wording.CLEAN]),
        [entry_field(each, zone, actor.is_moderator) for each in shown],
        footer=_("page {page} of {pages}", page=page, pages=pages) if pages > 1 else "",
    )
    buttons = [
        Button(label, f"conduct:page:{member.id}:{target}", disabled=not 1 <= target <= pages)
        for label, target in ((_("Previous"), page - 1), (_("Next"), page + 1))
        if pages > 1
    ]
    options = [
        Option(wording.heading(each), str(each.id), each.reason or local_date(each.at))
        for each in shown
        if each.kind is not Kind.REPORT and may_judge(actor, member.id)
    ]
    menu = Menu(_("Strike a mistaken entry"), "conduct:strike", options)
    post = Post(note or "", embed, [menu if options else [], buttons])
    await (interaction.update if interaction.message else interaction.reply)(post)
    await mark_told(actor.member, shown)


async def turn_page(interaction: Interaction, member_id: int, page: int) -> None:
    await show_record(interaction, await member_with(interaction.actor.guild_id, member_id), page)


async def strike(interaction: Interaction) -> None:
    entry = await marks.strike(interaction.actor, int(interaction.values[0]))
    await show_record(interaction, entry.member, note=wording.struck(entry))
