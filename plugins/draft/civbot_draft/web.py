"""A lobby's kind of draft, the hands, a blind pick, one's DLC, and the lists of nations."""

from markupsafe import Markup
from quart import Blueprint, abort, redirect, request
from quart.typing import ResponseReturnValue

from civbot import Refusal, Translator, hookimpl
from civbot_draft.actions.blind import pick_in_secret
from civbot_draft.actions.deals import choose_kind
from civbot_draft.actions.lacks import set_lacked
from civbot_draft.actions.nation_list import LONGEST_NAME, add_nation, remove_nation
from civbot_draft.dlc import PACKS, nations_needing
from civbot_draft.models import Kind
from civbot_draft.queries import (
    current_deal,
    lacked_packs,
    picks_due,
    planned_kind,
    secret_picks,
    server_nations,
)
from civbot_draft.wording import KIND_HINTS, KIND_NAMES, lack_summary, nation_names
from civbot_game import (
    RULES_NAMES,
    Game,
    Rules,
    Seat,
    Status,
    get_game,
    in_alphabet_order,
    nation,
    nations_of,
)
from civbot_webui import Block, NavLink, current_actor, current_visit, notify, render

_ = Translator(__name__)
routes = Blueprint("draft", __name__)


@hookimpl
def web_blueprints() -> list[Blueprint]:
    return [routes]


@hookimpl
def nav_links() -> list[NavLink]:
    return [
        NavLink(_("My DLC"), "/dlc", "package", 70, personal=True),
        NavLink(_("Lists of nations"), "/nation-list", "list", 60, moderator=True),
    ]


@hookimpl
def page_blocks() -> list[Block]:
    return [
        Block("game.side", hands, order=60),
        Block("game.seat", own_hand, order=10),
        Block("lobby.body", in_lobby, order=60),
    ]


async def in_lobby(game: Game) -> Markup | None:
    viewer, kind = current_visit().member, await planned_kind(game)
    is_host = viewer is not None and viewer.id == game.host_id
    hint = None if kind is Kind.OPEN else KIND_HINTS[kind]
    if not (hint or is_host):
        return None
    return render(
        "draft/lobby.html", game=game, kind=kind, hint=hint, is_host=is_host, KIND_NAMES=KIND_NAMES
    )


@routes.post("/draft/<int:game_id>/kind")
async def save_kind(game_id: int) -> ResponseReturnValue:
    if (kind := (await request.form).get("kind", "")) not in Kind:
        abort(400)
    await choose_kind(game_id, await current_actor(), Kind(kind))
    return redirect(f"/lobbies#lobby-{game_id}", 303)


async def hands(game: Game) -> Markup | None:
    if not (deal := await current_deal(game)):
        return None
    title = _("Draft") if deal.kind is Kind.OPEN else KIND_NAMES[deal.kind]
    picked = set(await secret_picks(game, deal)) if deal.is_secret else set()
    due = await picks_due(game, deal)
    return render("draft/hands.html", game=game, deal=deal, title=title, picked=picked, due=due)


async def own_hand(subject: tuple[Game, Seat]) -> Markup | None:
    """In a blind draft, for the seat's own player alone."""
    (game, seat), viewer = subject, current_visit().member
    if game.status is not Status.ONGOING or seat.nation or seat.player != viewer:
        return None
    if not (deal := await current_deal(game)) or not deal.is_secret:
        return None
    pick = (await secret_picks(game, deal)).get(seat.id)
    return render("draft/secret.html", game=game, seat=seat, deal=deal, own=pick and pick.nation)


@routes.post("/draft/<int:game_id>/<int:round>/pick")
async def pick(game_id: int, round: int) -> ResponseReturnValue:
    actor = await current_actor()
    await pick_in_secret(game_id, actor, round, (await request.form).get("nation", ""))
    return redirect(f"/games/{(await get_game(actor.guild_id, game_id)).number}", 303)


@routes.get("/dlc")
async def dlc_page() -> Markup:
    member = current_visit().member
    lacked = await lacked_packs(member) if member else []
    nations = {pack: nation_names(nations_needing([pack])) for pack in PACKS}
    return render("draft/dlc.html", PACKS=PACKS, nations=nations, lacked=lacked)


@routes.post("/dlc")
async def save_dlc() -> ResponseReturnValue:
    packs = await set_lacked(await current_actor(), (await request.form).getlist("pack"))
    notify(lack_summary(packs), "good")
    return redirect("/dlc", 303)


def _rules() -> Rules:
    if (typed := request.args.get("type", Rules.LEK)) not in Rules:
        abort(404)
    return Rules(typed)


@routes.get("/nation-list")
async def list_page(name: str = "", key: str = "", refusal: Refusal | None = None) -> Markup:
    actor, rules = await current_actor(), _rules()
    listed, usual = await server_nations(actor.guild_id, rules), nations_of(rules)
    return render(
        "draft/nation_list.html",
        rules=rules,
        listed=in_alphabet_order(listed),
        added=in_alphabet_order(listed - usual),
        removed=in_alphabet_order(usual - listed),
        may_edit=actor.is_moderator,
        typed={"name": name, "key": key},
        refusal=refusal,
        LONGEST_NAME=LONGEST_NAME,
    )


@routes.post("/nation-list")
async def edit_list() -> ResponseReturnValue:
    actor, rules, form = await current_actor(), _rules(), await request.form
    if not actor.is_moderator:
        abort(403)
    if "remove" in form:
        key = await remove_nation(actor, rules, form["remove"])
        done = _("Removed from {type}: {nation}", type=RULES_NAMES[rules], nation=nation(key).name)
    else:
        name, key = form.get("name", ""), form.get("key", "")
        try:
            key = await add_nation(actor, rules, name, key)
        except Refusal as refusal:
            return await list_page(name, key, refusal), 400
        await server_nations(actor.guild_id, rules)  # reads the new name
        done = _("Added to {type}: {nation}", type=RULES_NAMES[rules], nation=nation(key).name)
    notify(done, "good")
    return redirect(f"/nation-list?type={rules}", 303)
