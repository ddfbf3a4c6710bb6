"""The open lobbies on the site."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime

from markupsafe import Markup
from quart import Blueprint, abort, redirect, request
from quart.typing import ResponseReturnValue

from civbot import Actor, Member, Text, Translator, guild_settings, hookimpl
from civbot_game import Game, leave, load_game, lobby_ids, mark_ready
from civbot_game import Settings as GameSettings
from civbot_lobbies import wording
from civbot_lobbies.actions.deadlines import keep_open
from civbot_lobbies.actions.pings import is_watching, set_watching
from civbot_lobbies.actions.waiting import join_or_wait, stop_waiting
from civbot_lobbies.queries import (
    awaited_guests,
    members_in_order,
    near_expiry,
    ready_deadline,
    terms_of,
    waitlist_of,
)
from civbot_webui import (
    Block,
    NavLink,
    blocks,
    current_actor,
    current_visit,
    notify,
    remembered,
    render,
)

_ = Translator(__name__)
routes = Blueprint("lobbies", __name__)

PAGE, ON_THE_OVERVIEW = 20, 3
ACTIONS: dict[str, tuple[Callable[[int, Actor], Awaitable[None]], Text]] = {
    "leave": (leave, _("You have left the lobby.")),
    "unwait": (stop_waiting, wording.LEFT_THE_LINE),
    "ready": (mark_ready, _("You are ready.")),
    "keep": (keep_open, wording.KEPT_OPEN),
}


@dataclass(frozen=True)
class Lobby:
    game: Game
    by_invitation: bool
    line: list[Member]
    guests: list[Member]
    ready_until: datetime | None
    expiry: datetime | None


async def _lobby(game_id: int) -> Lobby:
    game = await load_game(game_id, to_show=True)
    return Lobby(
        game,
        (await terms_of(game)).by_invitation,
        await waitlist_of(game),
        await awaited_guests(game),
        await ready_deadline(game),
        await near_expiry(game),
    )


@routes.get("/lobbies")
async def page() -> Markup:
    visit = current_visit()
    ids = await lobby_ids(visit.guild.id)
    number = max(1, request.args.get("page", 1, type=int))
    is_on = bool(visit.member and await is_watching(visit.member))
    lobbies = [await _lobby(key) for key in ids[(number - 1) * PAGE : number * PAGE]]
    hosts = await members_in_order([each.game.host_id for each in lobbies if each.game.host_id])
    return render(
        "lobbies/page.html",
        lobbies=lobbies,
        hosts={host.id: host for host in hosts},
        more={each.game.id: await blocks("lobby.body", each.game) for each in lobbies},
        page=number,
        has_next=len(ids) > number * PAGE,
        checks_ready=(await guild_settings(visit.guild.id, GameSettings)).ready_check,
        is_watching=is_on,
        watching=wording.watching(is_on),
        MIRROR=wording.MIRROR,
    )


@routes.post("/lobbies/<int:game_id>/<action>")
async def act(game_id: int, action: str) -> ResponseReturnValue:
    if action == "join":
        notify(wording.entered(await join_or_wait(game_id, await current_actor())), "good")
    else:
        work, done = ACTIONS.get(action) or abort(404)
        await work(game_id, await current_actor())
        notify(done, "good")
    return redirect("/lobbies", 303)


@routes.post("/lobbies/pings")
async def pings() -> ResponseReturnValue:
    await set_watching(await current_actor(), (await request.form).get("on") == "1")
    return redirect("/lobbies", 303)


async def _newest() -> list[Lobby]:
    ids = await lobby_ids(current_visit().guild.id)
    return [await _lobby(key) for key in ids[:ON_THE_OVERVIEW]]


async def open_lobbies(_front: object) -> Markup | None:
    lobbies = await remembered(_newest, _newest)
    return render("lobbies/overview.html", lobbies=lobbies) if lobbies else None


async def about_game(game: Game) -> Markup | None:
    if not (game.name or game.mirror):
        return None
    return render("lobbies/game.html", game=game, MIRROR=wording.MIRROR)


@hookimpl
def web_blueprints() -> list[Blueprint]:
    return [routes]


@hookimpl
def nav_links() -> list[NavLink]:
    return [NavLink(_("Lobbies"), "/lobbies", "users", personal=True)]


@hookimpl
def page_blocks() -> list[Block]:
    return [Block("overview.main", open_lobbies, 15), Block("game.side", about_game, 15)]
