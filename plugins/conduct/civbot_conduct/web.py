"""Records on the site: a member's own, and for moderators everyone's and what waits."""

from markupsafe import Markup
from quart import Blueprint, abort, redirect, request, session
from quart.typing import ResponseReturnValue

from civbot import Actor, Member, Refusal, Role, Translator, guild_record, hookimpl, version
from civbot_conduct import wording
from civbot_conduct.actions import marks, reports, sanctions
from civbot_conduct.actions.entries import LONGEST_REASON
from civbot_conduct.actions.telling import mark_told
from civbot_conduct.models import Summary
from civbot_conduct.queries import (
    matters_for,
    may_judge,
    member_with,
    proposed_days,
    record_of,
    running_in,
    seen_by,
)
from civbot_conduct.settings import MOST_DAYS
from civbot_webui import Block, NavLink, current_actor, current_visit, notify, render

_ = Translator(__name__)
routes = Blueprint("conduct", __name__)

PAGE = 25


@hookimpl
def web_blueprints() -> list[Blueprint]:
    return [routes]


@hookimpl
def nav_links() -> list[NavLink]:
    return [NavLink(wording.TITLE, "/conduct", "scale", 60, personal=True)]


@hookimpl
def page_blocks() -> list[Block]:
    return [Block("profile.side", on_profile, 90)]


async def on_profile(member: Member) -> Markup | None:
    """It holds nothing of the record, whose page asks Discord who may see it."""
    visit = current_visit()
    if visit.user_id is None or member.forgotten:
        return None
    is_own = visit.is_viewer(member)
    return render(
        "conduct/profile.html",
        member=member,
        may_read=is_own or (session.get("role") or 0) >= Role.MODERATOR,
        may_report=not is_own,
        words=wording,
        LONGEST_REASON=LONGEST_REASON,
    )


@routes.get("/conduct")
async def page() -> Markup:
    actor = await current_actor()
    if not actor.is_moderator:
        return await _record(actor, actor.member)
    number = min(max(1, request.args.get("page", 1, type=int)), 2**20)
    latest = await seen_by(actor).filter(waits=False).offset((number - 1) * PAGE).limit(PAGE + 1)
    # The one that ends last is written last, and so stands for its member.
    suspended = {each.member_id: each for each in reversed(await running_in(actor.guild_id))}
    hidden = (await guild_record(actor.guild_id, Summary)).hidden
    return render(
        "conduct/all.html",
        matters=[(each, await proposed_days(each)) for each in await matters_for(actor)],
        suspended=list(suspended.values()),
        hidden=await Member.filter(id__in=hidden).order_by("folded_name"),
        latest=latest[:PAGE],
        page=number,
        has_next=len(latest) > PAGE,
        words=wording,
        version=version,
    )


@routes.get("/conduct/players/<int:member_id>")
async def record_page(member_id: int) -> Markup:
    actor = await current_actor()
    if not (actor.is_moderator or member_id == actor.member.id):
        abort(403, _("You can see only your own record."))
    return await _record(actor, await _member(actor, member_id))


async def _member(actor: Actor, member_id: int) -> Member:
    try:
        return await member_with(actor.guild_id, member_id)
    except Refusal:
        abort(404)


async def _record(actor: Actor, member: Member) -> Markup:
    record = await record_of(actor, member)
    await mark_told(actor.member, record.entries)
    return render(
        "conduct/record.html",
        record=record,
        is_moderator=actor.is_moderator,
        may_judge=may_judge(actor, member.id),
        words=wording,
        LONGEST_REASON=LONGEST_REASON,
        MOST_DAYS=MOST_DAYS,
    )


@routes.post("/conduct/players/<int:member_id>/<action>")
async def judge(member_id: int, action: str) -> ResponseReturnValue:
    actor, form = await current_actor(), await request.form
    member, reason = await _member(actor, member_id), form.get("reason", "")
    match action:
        case "report":
            await reports.report(actor, member, reason)
            notify(wording.reported(member.name), "good")
            return redirect(f"/players/{member.public_id}", 303)
        case "suspend":
            entry = await sanctions.suspend(actor, member, form.get("days", 0, type=int), reason)
            done = await wording.imposed(entry)
        case "warn":
            await sanctions.warn(actor, member, reason)
            done = wording.warned(member.name)
        case "lift":
            await sanctions.lift(actor, member, reason)
            done = wording.lifted(member.name)
        case "hide" | "show":
            await sanctions.hide(actor, member, action == "hide")
            done = wording.hidden(member.name, action == "hide")
        case _other:
            abort(404)
    notify(done, "good")
    return redirect(f"/conduct/players/{member.id}", 303)


@routes.post("/conduct/entries/<int:entry_id>/<action>")
async def answer(entry_id: int, action: str) -> ResponseReturnValue:
    actor = await current_actor()
    if action == "apply":
        notify(await wording.imposed(await marks.apply(actor, entry_id)), "good")
    elif action == "dismiss":
        notify(wording.dismissed(await marks.dismiss(actor, entry_id)), "good")
    elif action == "strike":
        entry = await marks.strike(actor, entry_id)
        notify(wording.struck(entry), "good")
        return redirect(f"/conduct/players/{entry.member_id}", 303)
    else:
        abort(404)
    return redirect("/conduct", 303)
