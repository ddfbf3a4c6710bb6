"""The visitor's own data. Someone who has left the server can still get here."""

from quart import Blueprint, abort, redirect, request
from quart.typing import ResponseReturnValue

from civbot import (
    Actor,
    Refusal,
    Translator,
    export_person,
    forget_person,
    memberships,
    require_seen,
    terms_of_forgetting,
    version,
)
from civbot_webui.access import login_path, public
from civbot_webui.hiding import hidden_names, hide_name
from civbot_webui.limits import throttle
from civbot_webui.rendering import notify, render
from civbot_webui.sessions import end_all_sessions, sessions_of
from civbot_webui.visits import clear_cookies, current_visit

_ = Translator(__name__)
routes = Blueprint("privacy", __name__, url_prefix="/privacy")


@routes.get("")
@public
async def page() -> ResponseReturnValue:
    if (user_id := current_visit().user_id) is None:
        return redirect(login_path())
    members, terms = await memberships(user_id), await terms_of_forgetting()
    elsewhere = any(member.guild_id != current_visit().guild.id for member in members)
    seen = version([member.guild_id for member in members])
    return render(
        "webui/privacy.html",
        servers=len(members),
        elsewhere=elsewhere,
        terms=terms,
        seen=seen,
        hidden=await hidden_names(current_visit().guild.id),
        sessions=await sessions_of(user_id),
    )


@routes.post("/name")
@public
async def name() -> ResponseReturnValue:
    member = current_visit().member or abort(401)
    notify(await hide_name(member, (await request.form).get("hidden") == "true"))
    return redirect("/privacy", 303)


@routes.post("/export")
@public
async def export() -> ResponseReturnValue:
    user_id = current_visit().user_id or abort(401)
    await throttle("own data", times=5, seconds=60)
    return await export_person(user_id, await memberships(user_id)), {
        "Content-Type": "application/json",
        "Content-Disposition": 'attachment; filename="my-data.json"',
        "Cache-Control": "no-store",
    }


@routes.post("/forget")
@public
async def forget() -> ResponseReturnValue:
    visit, form = current_visit(), await request.form
    user_id = visit.user_id or abort(401)
    if not form.get("sure"):
        raise Refusal(_("Tick the box to confirm. Nothing was changed."))
    everywhere = form.get("scope") == "everywhere"
    members = await memberships(user_id, None if everywhere else visit.guild.id)
    if everywhere and members:
        now = _("Servers that know you now: {n}.", n=len(members))
        servers = [member.guild_id for member in members]
        require_seen(Actor(members[0], seen=form.get("seen")), servers, now)
    await forget_person(user_id, members)
    await end_all_sessions(user_id)  # also for a visitor whom no server knows
    clear_cookies()
    notify(
        _("You are forgotten on all servers, and logged out.")
        if everywhere
        else _("You are forgotten on this server, and logged out.")
    )
    return redirect("/", 303)
