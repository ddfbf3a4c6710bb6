"""The career page. It takes no player: a visitor sees only their own."""

from itertools import batched

from markupsafe import Markup
from quart import Blueprint

from civbot import Translator, guild_settings, hookimpl
from civbot_career import wording
from civbot_career.careers import Career, Tally
from civbot_career.levels import LEVELS, STEPS
from civbot_career.queries import career_of
from civbot_career.settings import Settings
from civbot_webui import NavLink, current_visit, render, site_url

_ = Translator(__name__)
routes = Blueprint("career", __name__)

PATH = "/career"
LADDER = list(batched(LEVELS, len(STEPS), strict=True))


@routes.get(PATH)
async def page() -> Markup:
    visit = current_visit()
    if visit.member:
        career = await career_of(visit.member)
    else:
        career = Career(Tally([], 0, await guild_settings(visit.guild.id, Settings)))
    return render("career/page.html", career=career, ladder=LADDER, wording=wording)


@hookimpl
def web_blueprints() -> list[Blueprint]:
    return [routes]


@hookimpl
def nav_links() -> list[NavLink]:
    return [NavLink(_("Career"), PATH, icon="medal", button=True, key="k")]


@hookimpl
async def career_link(guild_id: int) -> str | None:
    return await site_url(guild_id, PATH)
