"""A player's profile, and their small card."""

from markupsafe import Markup
from quart import Blueprint, abort

from civbot import Member, Translator
from civbot_game import LifetimeRecord, attended_by, lifetime_record, rivalries
from civbot_overview.queries import player_with, prepared, started_games
from civbot_webui import Block, blocks, current_visit, remembered, render

_ = Translator(__name__)
routes = Blueprint("players", __name__, url_prefix="/players/<int:public_id>")

RECENT_GAMES, RIVALS, HARDEST = 10, 8, 3


@routes.get("")
async def page(public_id: int) -> Markup:
    member = await _find(public_id)
    return render(
        "overview/profile/page.html",
        member=member,
        record=(await _career(member)).record,
        head=await blocks("profile.head", member),
        main=await blocks("profile.main", member),
        side=await blocks("profile.side", member),
    )


@routes.get("/card")
async def card(public_id: int) -> Markup:
    member = await _find(public_id)
    record, more = (await _career(member)).record, await blocks("player.card", member)
    return render("overview/profile/card.html", member=member, record=record, more=more)


async def _find(public_id: int) -> Member:
    member = await player_with(current_visit().guild.id, public_id)
    return member or abort(404, _("This server has no such player."))


async def _career(member: Member) -> LifetimeRecord:
    return await remembered((LifetimeRecord, member.id), lambda: lifetime_record(member))


async def recent_games(member: Member) -> Markup:
    latest = await attended_by(started_games(member.guild_id), member).limit(RECENT_GAMES)
    [games], notes = await prepared(member.guild_id, latest)
    return render("overview/profile/games.html", member=member, games=games, notes=notes)


async def nations(member: Member) -> Markup | None:
    records = (await _career(member)).nations
    return render("overview/profile/nations.html", records=records) if records else None


async def victories(member: Member) -> Markup | None:
    counts = (await _career(member)).victories
    return render("overview/profile/victories.html", counts=counts) if counts else None


async def rivals(member: Member) -> Markup | None:
    viewer = current_visit().member
    found = await remembered(
        (rivals, member.id, viewer), lambda: rivalries(member, viewer, RIVALS, HARDEST)
    )
    if not found:
        return None
    hard = sorted((r for r in found if r.is_hard), key=lambda r: r.ahead - r.behind)[:HARDEST]
    return render("overview/profile/rivals.html", member=member, rivals=found, hardest=hard)


BLOCKS = [
    Block("profile.main", recent_games, 50),
    Block("profile.side", nations, 50),
    Block("profile.side", victories, 60),
    Block("profile.side", rivals, 70),
]
