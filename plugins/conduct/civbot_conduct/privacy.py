"""A forgotten member's record goes, but neither their suspension nor an unanswered report."""

from typing import Any

from civbot import ForgettingTerms, Member, Translator, guild_record, hookimpl
from civbot_conduct.actions.entries import sum_up
from civbot_conduct.bars import bar_of, mark_of
from civbot_conduct.models import Bar, Briefing, Entry, Kind, Summary
from civbot_conduct.queries import running_in
from civbot_game import any_form_of

_ = Translator(__name__)


@hookimpl
def forgetting_terms() -> ForgettingTerms:
    return ForgettingTerms(
        goes=_("The record of conduct."),
        stays=_(
            "A running suspension is not lifted: only a keyed hash of the account is kept, until "
            "it ends. Unanswered reports stay, without the name."
        ),
    )


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    """Reports about the member are left out, since their words would show who wrote them."""
    own = Entry.filter(member_id=member.id, kind__not=Kind.REPORT).order_by("id")
    sent = Entry.filter(author_id=member.id, kind=Kind.REPORT).order_by("id")
    facts, bar = ("at", "game_id", "reason", "waits"), await bar_of(member)
    return {
        "record": await own.values("kind", *facts, "since", "until", "lifted", "voided"),
        "reports_sent": await sent.values(*facts),
        "hidden": member.id in (await guild_record(member.guild_id, Summary)).hidden,
        "suspended_from_before_forgetting_until": bar.until if bar else None,
    }


@hookimpl
async def forget_user(member: Member, user_id: int | None, name: str, aliases: list[str]) -> None:
    guild_id = member.guild_id
    if user_id and (last := await running_in(guild_id).filter(member_id=member.id).first()):
        earlier = await bar_of(member, user_id)
        until = max(filter(None, [last.until, earlier.until if earlier else None]))
        mark = mark_of(guild_id, user_id)
        await Bar.update_or_create({"guild_id": guild_id, "until": until}, mark=mark)
    await Briefing.filter(member_id=member.id).delete()
    own = Entry.filter(member_id=member.id)
    changed = await own.filter(kind__not=Kind.REPORT).delete()
    changed += await own.filter(waits=False).delete()
    naming = any_form_of([name, *aliases, *([str(user_id)] if user_id else [])])
    typed = Entry.filter(guild_id=guild_id, reason__not="")
    for entry_id, reason in await typed.values_list("id", "reason"):
        if naming.search(reason):
            await Entry.filter(id=entry_id).update(reason=naming.sub("…", reason))
    if changed:
        await sum_up(guild_id)
