"""The overview's part of the site."""

import re

from quart import Blueprint

from civbot import Translator, hookimpl, languages
from civbot_game import MODE_NAMES, RULES_NAMES, Game, game_name
from civbot_overview.players import players_called
from civbot_overview.queries import started_games
from civbot_overview.web import changes, front, game, games, profile
from civbot_webui import Block, Found, NavLink, picture, site_url

_ = Translator(__name__)

PLAYERS_FOUND = 10


@hookimpl
def web_blueprints() -> list[Blueprint]:
    return [front.routes, games.routes, game.routes, changes.routes, profile.routes]


@hookimpl
def nav_links() -> list[NavLink]:
    return [
        NavLink(_("Overview"), "/", "layout-dashboard", order=10),
        NavLink(_("Games"), "/games", "swords", order=20),
    ]


@hookimpl
def page_blocks() -> list[Block]:
    return [*front.BLOCKS, *game.BLOCKS, *profile.BLOCKS]


@hookimpl
async def game_link(game: Game) -> str | None:
    return await site_url(game.guild_id, f"/games/{game.number}")


@hookimpl
async def search_results(guild_id: int, query: str) -> list[Found]:
    found = []
    words = "|".join(re.escape(_("Game").in_language(code)) for code in languages())
    if number := re.fullmatch(rf"(?i)(?:{words})?\s*[#№]?\s*([0-9]{{1,9}})", query):
        for each in await started_games(guild_id).filter(number=int(number[1])):
            detail = f"{MODE_NAMES[each.mode]} · {RULES_NAMES[each.rules]}"
            path = f"/games/{each.number}"
            found.append(Found(_("Game"), game_name(each), path, detail, icon="swords"))
    for member in await players_called(query.removeprefix("@") or query, PLAYERS_FOUND):
        path = f"/players/{member.public_id}"
        found.append(Found(_("Players"), member.name, path, picture=picture(member)))
    return found
