"""The queue's page."""

from markupsafe import Markup
from quart import Blueprint, abort, request

from civbot import Translator, hookimpl
from civbot_moderation.queries import queue_for
from civbot_moderation.wording import ADVICE, EMPTY, TITLE
from civbot_webui import NavLink, current_actor, render

_ = Translator(__name__)
routes = Blueprint("moderation", __name__)

PAGE = 25


@routes.get("/queue")
async def page() -> Markup:
    actor = await current_actor()
    if not actor.is_moderator:
        abort(403, _("The queue is for moderators."))
    queue = await queue_for(actor, request.args.get("page", 1, type=int), PAGE)
    return render("moderation/page.html", queue=queue, ADVICE=ADVICE, EMPTY=EMPTY, TITLE=TITLE)


@hookimpl
def web_blueprints() -> list[Blueprint]:
    return [routes]


@hookimpl
def nav_links() -> list[NavLink]:
    return [NavLink(TITLE, "/queue", "inbox", moderator=True)]
