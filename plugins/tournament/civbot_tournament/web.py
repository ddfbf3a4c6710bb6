"""The pages of tournaments, a table's note on its game's page, and a champion's mark."""

from markupsafe import Markup
from quart import Blueprint, abort, redirect, request
from quart.typing import ResponseReturnValue

from civbot import Member, Refusal, Translator, Unconfirmed, hookimpl, select, select_joined
from civbot_game import Game
from civbot_tournament import wording
from civbot_tournament.actions.entering import sign_up, withdraw
from civbot_tournament.bracket import get_bracket, table_of
from civbot_tournament.models import LIVE, Tournament
from civbot_webui import (
    Block,
    NavLink,
    current_actor,
    current_visit,
    notify,
    remembered,
    render,
    site_url,
)

_ = Translator(__name__)
routes = Blueprint("tournament", __name__, url_prefix="/tournaments")


ON_OVERVIEW = 3


async def _listed() -> list[tuple[Tournament, Member | None]]:
    """Each tournament with its champion: those under way, and then the latest."""
    guild_id = current_visit().guild.id
    rows = await select_joined(
        (Tournament, Member),
        """tournament_tournament
        LEFT JOIN tournament_entrant ON tournament_id = tournament_tournament.id AND champion
        LEFT JOIN core_member ON core_member.id = tournament_entrant.member_id
        WHERE tournament_tournament.guild_id = $1 ORDER BY tournament_tournament.id DESC""",
        guild_id,
    )
    return sorted(dict(rows).items(), key=lambda each: each[0].state not in LIVE)


@routes.get("")
async def index() -> Markup:
    return render("tournament/index.html", listed=await _listed(), wording=wording)


@routes.get("/<int:tournament_id>")
async def page(tournament_id: int) -> Markup:
    try:
        bracket = await get_bracket(current_visit().guild.id, tournament_id)
    except Refusal as refusal:
        abort(404, refusal.reason)
    return render("tournament/page.html", bracket=bracket, wording=wording)


@routes.post("/<int:tournament_id>")
async def answer(tournament_id: int) -> ResponseReturnValue:
    actor, form = await current_actor(), await request.form
    if form.get("answer") == "enter":
        bracket = await sign_up(actor, tournament_id)
    elif form.get("answer") == "leave":
        try:
            bracket = await withdraw(actor, tournament_id, form.get("agreed", ""))
        except Unconfirmed as asked:
            text = await asked.described()
            return render(
                "tournament/withdraw.html", id=tournament_id, text=text, agreed=asked.seen
            )
    else:
        abort(400)
    notify(wording.standing(bracket, actor.member))
    return redirect(f"/tournaments/{tournament_id}", 303)


async def _card(_front: object) -> Markup | None:
    listed = (await remembered("tournament.listed", _listed))[:ON_OVERVIEW]
    return render("tournament/card.html", listed=listed, wording=wording) if listed else None


async def _titles(member: Member) -> Markup | None:
    titles = "SELECT tournament_id FROM tournament_entrant WHERE member_id = $1 AND champion"
    won = await select(Tournament, f"id IN ({titles}) ORDER BY id DESC", member.id)
    return render("tournament/titles.html", won=won) if won else None


async def _table(game: Game) -> Markup | None:
    table = await table_of(game)
    return render("tournament/game.html", table=table, wording=wording) if table else None


@hookimpl
def web_blueprints() -> list[Blueprint]:
    return [routes]


@hookimpl
def nav_links() -> list[NavLink]:
    return [NavLink(_("Tournaments"), "/tournaments", "crown", 27)]


@hookimpl
def page_blocks() -> list[Block]:
    unavailable = _("Tournaments are unavailable.")
    return [
        Block("overview.side", _card, 17, unavailable),
        Block("profile.side", _titles, 5, unavailable),
        Block("game.side", _table, 12, unavailable),
    ]


@hookimpl
async def tournament_link(guild_id: int, tournament_id: int) -> str | None:
    return await site_url(guild_id, f"/tournaments/{tournament_id}")
