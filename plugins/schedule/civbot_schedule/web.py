"""The page of game nights, their card on the overview, and the calendar feed."""

import asyncio
from datetime import UTC, datetime, timedelta

from markupsafe import Markup
from quart import Blueprint, Response, abort, redirect, request
from quart.typing import ResponseReturnValue

from civbot import (
    Translator,
    hookimpl,
    plugin_config,
    speaking,
    unless_disk_is_full,
    version,
)
from civbot.discord import fetch_actor
from civbot_schedule import wording
from civbot_schedule.actions.personal import drop_feed, renew_feed
from civbot_schedule.actions.signing import sign_up, withdraw
from civbot_schedule.ical import calendar_of, entries_for
from civbot_schedule.models import Feed
from civbot_schedule.queries import coming_nights, next_nights, paused_games
from civbot_webui import (
    Block,
    Config,
    NavLink,
    current_actor,
    current_visit,
    notify,
    public,
    remembered,
    render,
    site_url,
)

_ = Translator(__name__)
routes = Blueprint("schedule", __name__, url_prefix="/schedule")

ON_OVERVIEW = 3
# How long someone who has left the server can still fetch the calendar.
MEMBERSHIP_LASTS = timedelta(hours=12)


@routes.get("")
async def page() -> Markup:
    visit = current_visit()
    feed = await Feed.get_or_none(member_id=visit.member.id) if visit.member else None
    return render(
        "schedule/page.html",
        nights=await coming_nights(visit.guild.id),
        paused=await paused_games(visit.guild.id),
        feed=feed and f"{_address()}/calendar/{feed.token}.ics",
        wording=wording,
        version=version,
    )


def _address() -> str:
    return f"{plugin_config(Config).origin}/schedule"


@routes.post("/<int:night_id>")
async def answer(night_id: int) -> ResponseReturnValue:
    actor, said = await current_actor(), (await request.form).get("answer")
    if said == "leave":
        night = await withdraw(actor, night_id)
    elif said in ("yes", "maybe"):
        night = await sign_up(actor, night_id, maybe=said == "maybe")
    else:
        abort(400)
    notify(wording.standing(night, actor.member))
    return redirect("/schedule", 303)


@routes.post("/calendar")
async def change_feed() -> ResponseReturnValue:
    actor = await current_actor()
    await (drop_feed if "off" in await request.form else renew_feed)(actor)
    return redirect("/schedule#calendar", 303)


@routes.get("/calendar/<token>.ics")
@public
async def calendar(token: str) -> Response:
    guild = current_visit().guild
    feeds = Feed.filter(member__guild_id=guild.id).select_related("member")
    is_token = token.isascii() and token.isprintable() and len(token) <= 64
    feed = await feeds.get_or_none(token=token) if is_token else None
    if feed is None or not await _is_member(feed):
        abort(404)
    with speaking(feed.language):
        entries = await entries_for(feed.member)
        data = await asyncio.to_thread(calendar_of, entries, guild.name, _address())
    return Response(data, mimetype="text/calendar", headers={"X-Robots-Tag": "noindex"})


async def _is_member(feed: Feed) -> bool:
    now = datetime.now(UTC)
    if now - feed.checked_at < MEMBERSHIP_LASTS:
        return True
    if not (feed.member.user_id and await fetch_actor(feed.member.guild_id, feed.member.user_id)):
        await feed.delete()
        return False
    with unless_disk_is_full():
        await Feed.filter(id=feed.id).update(checked_at=now)
    return True


async def _card(_front: object) -> Markup | None:
    guild_id = current_visit().guild.id
    if nights := await remembered(next_nights, lambda: next_nights(guild_id, ON_OVERVIEW)):
        return render("schedule/card.html", nights=nights, wording=wording)
    return None


@hookimpl
def web_blueprints() -> list[Blueprint]:
    return [routes]


@hookimpl
def nav_links() -> list[NavLink]:
    return [NavLink(_("Schedule"), "/schedule", "calendar-days", 22)]


@hookimpl
def page_blocks() -> list[Block]:
    return [Block("overview.side", _card, 15, _("Game nights are unavailable."))]


@hookimpl
async def schedule_link(guild_id: int) -> str | None:
    return await site_url(guild_id, "/schedule")
