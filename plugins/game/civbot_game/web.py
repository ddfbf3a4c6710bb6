"""The game on the site: emblems and labels for other plugins' templates, and Steam links."""

import asyncio

from quart import Blueprint, Response, abort, current_app, redirect
from quart.typing import ResponseReturnValue

from civbot import Translator, data_folder, hookimpl
from civbot.discord import Button
from civbot_game.actions.lobby import STEAM_LINK
from civbot_game.actions.sides import contenders
from civbot_game.emblems import emblem_png, emblem_shapes, emblem_version
from civbot_game.labels import (
    MODE_NAMES,
    RULES_NAMES,
    VICTORY_NAMES,
    game_name,
    side_name,
    side_players,
)
from civbot_game.models import Game, Status
from civbot_game.nations import NATIONS, nation
from civbot_game.outcomes import outcome
from civbot_game.parts import CardPart
from civbot_game.posters import Poster, poster_png
from civbot_webui import current_visit, public, site_url

_ = Translator(__name__)

__all__ = ["poster_picture"]


@hookimpl
def web_blueprints() -> list[Blueprint]:
    routes = Blueprint("game", __name__)
    routes.get("/nations/<key>.png")(emblem)
    routes.get("/steam/<path:ids>")(join_lobby)
    supplied = (path.stem for path in (data_folder("game") / "icons").glob("*.png"))
    names = {
        "nation": nation,
        "emblem_shapes": emblem_shapes,
        "own_icons": {key: emblem_version(key) for key in supplied if key in NATIONS},
        "outcome": outcome,
        "game_name": game_name,
        "side_name": side_name,
        "side_players": side_players,
        "contenders": contenders,
        "MODE_NAMES": MODE_NAMES,
        "RULES_NAMES": RULES_NAMES,
        "VICTORY_NAMES": VICTORY_NAMES,
    }
    routes.record_once(lambda state: state.app.jinja_env.globals.update(names))
    return [routes]


@hookimpl
async def game_card(game: Game) -> CardPart | None:
    """Discord links only to http and https, so the site passes players on to Steam."""
    link = STEAM_LINK.fullmatch(game.steam_link)
    if not link or game.status not in (Status.GATHERING, Status.ONGOING):
        return None
    url = await site_url(game.guild_id, "/steam/" + "/".join(filter(None, link.groups())))
    return CardPart(buttons=[Button(_("Join in Steam"), url=url, emoji="🎮")]) if url else None


@public
async def join_lobby(ids: str) -> ResponseReturnValue:
    link = f"steam://joinlobby/8930/{ids}"
    if not STEAM_LINK.fullmatch(link):
        abort(404)
    return redirect(link)


@public
async def emblem(key: str) -> Response:
    """Outside the public's limits, since one page asks for dozens at once."""
    if not (current_visit().user_id or current_visit().is_public):
        abort(401)
    if key not in NATIONS:
        abort(404)
    drawn = current_app.extensions.setdefault("emblems", {})
    picture = drawn[key] = drawn.get(key) or await asyncio.to_thread(emblem_png, key)
    return Response(picture, mimetype="image/png", headers={"Cache-Control": "max-age=86400"})


async def poster_picture(poster: Poster) -> Response:
    """The answer of the route that a page's `ui.preview` names."""
    return Response(await asyncio.to_thread(poster_png, poster), mimetype="image/png")
