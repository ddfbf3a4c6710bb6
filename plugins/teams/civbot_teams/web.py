"""Sides on the site: forming them in a lobby, a game's chances, and a player's teammates."""

from markupsafe import Markup
from quart import Blueprint, abort, redirect, request
from quart.typing import ResponseReturnValue

from civbot import Actor, Member, hookimpl, version
from civbot_game import Game, teammates
from civbot_teams import actions, wording
from civbot_teams.forming import SHAPES
from civbot_teams.models import Method
from civbot_teams.queries import chances, sides_shown, teams_of
from civbot_webui import Block, current_actor, current_visit, remembered, render

routes = Blueprint("teams", __name__)

SHOWN_TEAMMATES = 5


@hookimpl
def web_blueprints() -> list[Blueprint]:
    return [routes]


@hookimpl
def page_blocks() -> list[Block]:
    return [
        Block("lobby.body", in_lobby, 10),
        Block("game.side", of_game, 5, public=True),
        Block("profile.side", of_player, 75, public=True),
    ]


async def in_lobby(game: Game) -> Markup | None:
    viewer, teams = current_visit().member, await teams_of(game)
    is_host = viewer is not None and viewer.id == game.host_id
    if not (teams or is_host):
        return None
    return render(
        "teams/lobby.html",
        game=game,
        teams=teams,
        chances=await chances(game),
        is_host=is_host,
        own=viewer and game.seat_of(viewer),
        may_pick=teams and viewer and actions.may_pick(teams, Actor(viewer)),
        seen=version(sides_shown(game)),
        shapes=[name for name, shape in SHAPES.items() if shape.size >= len(game.seats)],
        wording=wording,
    )


async def of_game(game: Game) -> Markup | None:
    if not game.sides:
        return None
    return render("teams/game.html", game=game, chances=await chances(game), wording=wording)


async def of_player(member: Member) -> Markup | None:
    mates = await remembered((teammates, member.id), lambda: teammates(member, SHOWN_TEAMMATES))
    return render("teams/teammates.html", mates=mates) if mates else None


@routes.post("/teams/<int:game_id>/<action>")
async def act(game_id: int, action: str) -> ResponseReturnValue:
    actor, form = await current_actor(), await request.form
    side, players = form.get("side", 0, type=int), form.getlist("player", type=int)
    match action:
        case "shape" if form.get("shape") == "":
            await actions.drop_teams(game_id, actor)
        case "shape":
            await actions.make_teams(game_id, actor, form.get("shape", ""))
        case "method" if form.get("method") in Method:
            await actions.choose_method(game_id, actor, Method(form["method"]))
        case "captains":
            await actions.name_captains(game_id, actor, players)
        case "pick" if players:
            await actions.pick_player(game_id, actor, players[0])
        case "take":
            await actions.take_side(game_id, actor, side)
        case "put":
            await actions.put_on_side(game_id, actor, side, players)
        case _:
            abort(400)
    return redirect(f"/lobbies#lobby-{game_id}", 303)
