"""A game's page."""

from collections.abc import Mapping
from dataclasses import dataclass

from markupsafe import Markup
from quart import Blueprint, Response, abort, request

from civbot import Member, Refusal, Translator, version
from civbot_game import (
    Game,
    Nation,
    Status,
    bans_in,
    blockers_of,
    call_version,
    in_alphabet_order,
    journal_of,
    known_nations,
    nation_choices,
    picks_version,
    result_version,
    search_nations,
)
from civbot_game.web import poster_picture
from civbot_overview.posters import game_poster
from civbot_overview.queries import Notes, game_numbered, notes_on
from civbot_webui import Block, as_shown, blocks, current_visit, render, shareable

_ = Translator(__name__)
routes = Blueprint("game_page", __name__)

# Up to this many choices are buttons in the seat's row; more need the searchable list.
HAND = 6


@dataclass(frozen=True)
class Rejected:
    """A dialog to open again, with what was typed into it."""

    typed: Mapping[str, str]
    refusal: Refusal


@routes.get("/games/<int:number>")
@shareable
async def page(number: int) -> Markup:
    return await draw(await find_game(number))


@routes.get("/games/<int:number>/preview.png")
@shareable
async def preview(number: int) -> Response:
    return await poster_picture(game_poster(await find_game(number)))


@routes.get("/games/<int:number>/version")
@shareable
async def current_version(number: int) -> dict[str, str]:
    game = await find_game(number)
    return {"version": _version(game, await _notes(game))}


async def _notes(game: Game) -> Notes:
    return await notes_on(game.guild_id, [game], current_visit().is_public)


def _version(game: Game, notes: Notes) -> str:
    """Ratings follow a result a moment later, and a game becomes overdue with no change."""
    values = [note.value for note in notes.by_subject.values()]
    return version((game.changed_at.timestamp(), game.is_overdue, game.is_paused, values))


async def find_game(number: int) -> Game:
    game = await game_numbered(current_visit().guild.id, number)
    if game is None:
        abort(404, _("This server has no game #{number}.", number=number))
    if current_visit().is_public:
        for stay in game.stays:  # blocks also put names into sentences, outside any template
            stay.member = as_shown(stay.member)
    return game


def may_dispute(game: Game, member: Member | None) -> bool:
    return game.is_disputable and member is not None and bool(game.stays_of(member))


async def draw(game: Game, rejected: Rejected | None = None) -> Markup:
    member = current_visit().member
    my_seat = game.seat_of(member) if member else None
    choices = await _choices(game) if my_seat and game.status is Status.ONGOING else {}
    lacks_nations = choices and not all(seat.nation for seat in game.seats)
    picking, typed = request.args.get("pick", type=int), request.args.get("q", "")[:100]
    notes = await _notes(game)
    return render(
        "overview/game/page.html",
        game=game,
        seats=sorted(
            game.seats, key=lambda seat: (seat.place or len(game.seats) + 1, seat.side or 0)
        ),
        my_seat=my_seat,
        choices=choices,
        hand_limit=HAND,
        taken={seat.nation: seat for seat in game.seats if seat.nation and not game.mirror},
        picking=next((seat for seat in game.seats if choices and seat.id == picking), None),
        typed_nation=typed,
        matching=search_nations(typed, known_nations()) if typed else None,
        rejected=rejected,
        may_dispute=may_dispute(game, member),
        picks_seen=picks_version(game),
        result_seen=result_version(game),
        call_version=call_version,
        blockers=[] if current_visit().is_public else await blockers_of(game),
        poster=game_poster(game),
        notes=notes,
        shown=_version(game, notes),
        more={seat.id: await blocks("game.seat", (game, seat)) for seat in game.seats},
        foot=await blocks("game.seats", game),
        main=await blocks("game.main", game),
        side=await blocks("game.side", game),
        finish_hints=await blocks("game.finish", game) if lacks_nations else "",
    )


async def _choices(game: Game) -> dict[int, list[Nation]]:
    return {seat: in_alphabet_order(keys) for seat, keys in (await nation_choices(game)).items()}


async def facts(game: Game) -> Markup:
    await game.fetch_related("host")
    return render("overview/game/facts.html", game=game)


async def bans(game: Game) -> Markup | None:
    banned = await bans_in(game)
    return render("overview/game/bans.html", bans=banned) if banned else None


async def journal(game: Game) -> Markup | None:
    entries = [entry.told_in(game) for entry in await journal_of(game)]
    corrections = [entry for entry in entries if entry.kind == "corrected"]
    return render("overview/game/journal.html", entries=entries, corrections=corrections)


BLOCKS = [
    Block("game.side", facts, 10, public=True),
    Block("game.side", bans, 70, public=True),
    Block("game.main", journal, 90),
]
