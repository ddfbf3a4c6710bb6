"""A player's profile, and their small card."""

from markupsafe import Markup
from quart import Blueprint, Response, abort, redirect, request
from quart.typing import ResponseReturnValue

from civbot import Member, Translator
from civbot_game import Game, LifetimeRecord, latest_games, lifetime_record, rivalries
from civbot_game.web import poster_picture
from civbot_overview.players import player_with
from civbot_overview.posters import profile_poster
from civbot_overview.queries import Notes, prepare
from civbot_webui import Block, blocks, current_visit, remembered, render, shareable

_ = Translator(__name__)
routes = Blueprint("players", __name__, url_prefix="/players/<int:public_id>")

RECENT_GAMES, RIVALS, HARDEST = 10, 8, 3


@routes.get("")
@shareable
async def page(public_id: int) -> ResponseReturnValue:
    member = await find_player(public_id)
    if current_visit().is_public and public_id != member.id:  # a member has shared their link
        return redirect(
            request.full_path.removesuffix("?").replace(str(public_id), str(member.id), 1)
        )
    career = await career_of(member)
    return render(
        "overview/profile/page.html",
        member=member,
        record=career.record,
        poster=profile_poster(member, career),
        head=await blocks("profile.head", member),
        main=await blocks("profile.main", member),
        side=await blocks("profile.side", member),
    )


@routes.get("/preview.png")
@shareable
async def preview(public_id: int) -> Response:
    member = await find_player(public_id)
    return await poster_picture(profile_poster(member, await career_of(member)))


@routes.get("/card")
@shareable
async def card(public_id: int) -> Markup:
    member = await find_player(public_id)
    record, more = (await career_of(member)).record, await blocks("player.card", member)
    return render("overview/profile/card.html", member=member, record=record, more=more)


async def find_player(public_id: int) -> Member:
    member = await player_with(public_id)
    if member is None and current_visit().is_public:
        abort(404, _("There is no public profile here. A player gets one with their first game."))
    return member or abort(404, _("This server has no such player."))


async def career_of(member: Member) -> LifetimeRecord:
    return await remembered((LifetimeRecord, member.id), lambda: lifetime_record(member))


async def recent_games(member: Member) -> Markup:
    async def read() -> tuple[list[Game], Notes]:
        latest = await latest_games(member, RECENT_GAMES)
        return latest, await prepare(member.guild_id, latest, public=public)

    public = current_visit().is_public
    games, notes = await remembered((recent_games, member.id, public), read)
    return render("overview/profile/games.html", member=member, games=games, notes=notes)


async def nations(member: Member) -> Markup | None:
    records = (await career_of(member)).nations
    return render("overview/profile/nations.html", records=records) if records else None


async def victories(member: Member) -> Markup | None:
    counts = (await career_of(member)).victories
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
    Block("profile.main", recent_games, 50, public=True),
    Block("profile.side", nations, 50, public=True),
    Block("profile.side", victories, 60, public=True),
    Block("profile.side", rivals, 70, public=True),
]
