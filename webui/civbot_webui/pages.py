"""The site's own small pages: the landing page, search, preferences and the health check."""

from quart import Blueprint, redirect, request, session
from quart.typing import ResponseReturnValue

from civbot import choose_language, collect, health, languages
from civbot_webui import hookspecs
from civbot_webui.access import public, require_admission, serves
from civbot_webui.address import local_path
from civbot_webui.parts import Found
from civbot_webui.rendering import render
from civbot_webui.visits import current_visit

routes = Blueprint("pages", __name__)
probes = Blueprint("health", __name__)

MAX_QUERY = 100


@probes.get("/healthz")
async def healthz() -> ResponseReturnValue:
    text, status = await health()
    return text, status, {"Content-Type": "text/plain"}


async def landing() -> str | None:
    """The front page for a guest, and for everyone while no plugin has a better one."""
    visit = current_visit()
    if request.path != "/" or request.method not in ("GET", "HEAD"):
        return None
    if "webui" not in visit.enabled or ((visit.user_id or visit.is_public) and serves("/")):
        return None
    if visit.user_id:
        await require_admission()
    return render("webui/landing.html")


@routes.get("/search")
async def search() -> str:
    guild_id = current_visit().guild.id
    query = request.args.get("q", "").replace("\0", "").strip()[:MAX_QUERY]
    answers = await collect(guild_id, hookspecs.search_results, guild_id, query) if query else []
    groups: dict[str, list[Found]] = {}
    for found in (each for answer in answers for each in answer):
        groups.setdefault(str(found.group), []).append(found)
    template = "webui/found.html" if "live" in request.args else "webui/search.html"
    return render(template, query=query, groups=groups)


@routes.post("/preferences")
@public
async def preferences() -> ResponseReturnValue:
    form = await request.form
    session.permanent = True
    if (language := form.get("language")) in languages():
        if user_id := current_visit().user_id:
            await choose_language(user_id, language)
        else:
            session["language"] = language
    if (theme := form.get("theme")) in ("auto", "light", "dark"):
        session["theme"] = theme
    return redirect(local_path(form.get("next")), 303)
