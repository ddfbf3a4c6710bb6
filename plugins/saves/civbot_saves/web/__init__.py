"""Saves on the site."""

from quart import Blueprint

from civbot import Translator, hookimpl
from civbot_saves.web import game_page, inspector, replay
from civbot_webui import Block, NavLink, site_url

_ = Translator(__name__)


@hookimpl
def web_blueprints() -> list[Blueprint]:
    return [game_page.routes, replay.routes, inspector.routes]


@hookimpl
def nav_links() -> list[NavLink]:
    return [NavLink(_("Save inspector"), "/inspector", "scan-search", 40)]


@hookimpl
def page_blocks() -> list[Block]:
    return [
        Block("game.main", replay.replay_card, 25, _("The replay is unavailable right now.")),
        Block("game.main", game_page.save_card, 30, _("The save is unavailable right now.")),
        Block("game.finish", game_page.finish_hint),
    ]


@hookimpl
async def inspector_link(guild_id: int) -> str | None:
    return await site_url(guild_id, "/inspector")
