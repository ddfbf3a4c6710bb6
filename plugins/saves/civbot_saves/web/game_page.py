"""The save's card on a game's page, and its forms."""

import asyncio
from dataclasses import replace
from functools import partial

from markupsafe import Markup
from quart import Blueprint, Response, abort, jsonify, redirect, request
from quart.typing import ResponseReturnValue

from civbot import Actor, Refusal, Role, Text, Translator, joined
from civbot_game import Game, Status, games_of
from civbot_saves.actions import asking, attaching, seating, steam
from civbot_saves.actions.intake import Offer, take_save, vouch_for
from civbot_saves.answers import Verdict
from civbot_saves.downloads import download, may_download
from civbot_saves.labels import BASIS_NAMES, DOUBT, MEND_TEAMS, unread_notice
from civbot_saves.queries import OPEN, attached_save, known_steam_ids, waiting_uploads
from civbot_saves.results import contradiction, ending, other_teams, proposal
from civbot_saves.shown import matches_version, proposal_version
from civbot_saves.workers import MAX_BYTES, MAX_MEGABYTES, TOO_LARGE
from civbot_webui import current_actor, current_visit, notify, render, throttle

_ = Translator(__name__)
routes = Blueprint("saves", __name__, url_prefix="/games/<int:number>/save")

STEAM_REMEMBERED = _(
    "The Steam account is remembered for this server's later games. "
    "The command /steam in Discord unlinks it."
)


async def save_card(game: Game) -> Markup | None:
    member, attached = current_visit().member, await attached_save(game)
    own_seat = game.seat_of(member) if member else None
    values: dict[str, object] = {}
    if attached:
        known = await known_steam_ids(game.guild_id) if own_seat else {}
        values = {
            "seats": {seat.id: seat for seat in game.seats},
            "unread": unread_notice(attached),
            "ending": ending(game, attached),
            "contradiction": contradiction(game, attached),
            "other_teams": other_teams(game, attached),
            "MEND_TEAMS": MEND_TEAMS,
            "proposal": proposal(game, attached) if game.status is Status.ONGOING else None,
            "matches_seen": matches_version(game, attached),
            "proposal_seen": proposal_version(game, attached),
            "may_detach": member and attaching.may_detach(game, Actor(member), attached),
            "may_download": member and may_download(game, member, attached),
            "may_link": own_seat and steam.linkable(game, attached, own_seat.player, known),
        }
    waiting = await waiting_uploads(game) if own_seat and game.status in OPEN else []
    return render(
        "saves/game/card.html",
        questions=[await asking.question(game, upload) for upload in waiting],
        game=game,
        attached=attached,
        own_seat=own_seat,
        is_open=game.status in OPEN,
        limit={"bytes": MAX_BYTES, "megabytes": MAX_MEGABYTES, "refusal": TOO_LARGE},
        BASIS_NAMES=BASIS_NAMES,
        DOUBT=DOUBT,
        **values,
    )


async def finish_hint(game: Game) -> Markup:
    return render("saves/game/finish_hint.html", attached=await attached_save(game))


@routes.post("")
async def upload(number: int) -> ResponseReturnValue:
    await throttle("save", times=20, seconds=60)
    game, actor = await _game(number), await _player()
    file = (await request.files).get("file")
    if not file:
        raise Refusal(_("Choose a save file first."))
    size = file.stream.seek(0, 2)
    file.stream.seek(0)
    offer = Offer(file.filename or "", size, partial(asyncio.to_thread, file.stream.read))
    answer = await take_save(game.id, actor, offer)
    text = joined("\n", [joined("", [answer.title, "."]), answer.text])
    wants_json = request.accept_mimetypes.best == "application/json"
    if answer.verdict is Verdict.ASKED:  # the page asks
        return jsonify(turn=None) if wants_json else _back(number)
    if not wants_json:
        notify(text, "good" if answer.is_attached else "bad")
        return _back(number)
    if not answer.is_attached:
        return jsonify(error=str(text), misfit=answer.verdict is Verdict.MISFIT), 400
    notify(text)
    return jsonify(turn=answer.turn)


@routes.get("")
async def send_file(number: int) -> Response:
    name, data = await download((await _game(number)).id, await _player())
    response = Response(data, mimetype="application/octet-stream")
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@routes.post("/<int:upload_id>/ours")
async def vouch(number: int, upload_id: int) -> ResponseReturnValue:
    answer = await vouch_for((await _game(number)).id, await _player(), upload_id)
    return _back(number, answer.text)


@routes.post("/<int:upload_id>/foreign")
async def disown(number: int, upload_id: int) -> ResponseReturnValue:
    await asking.disown((await _game(number)).id, await _player(), upload_id)
    return _back(number)


@routes.post("/<int:upload_id>/detach")
async def detach(number: int, upload_id: int) -> ResponseReturnValue:
    await attaching.detach((await _game(number)).id, await _player(), upload_id)
    return _back(number, _("💾 Save detached"))


@routes.post("/<int:upload_id>/players/<int:slot>")
async def match(number: int, upload_id: int, slot: int) -> ResponseReturnValue:
    game, typed = await _game(number), (await request.form).get("seat", "")
    seats: dict[str, int | None] = {"": None} | {str(seat.id): seat.id for seat in game.seats}
    if typed not in seats:
        raise Refusal(_("That player is not in this game."))
    is_linked = await seating.choose_seat(game.id, await _player(), upload_id, slot, seats[typed])
    return _back(number, STEAM_REMEMBERED if is_linked else None)


@routes.post("/<int:upload_id>/result")
async def accept_result(number: int, upload_id: int) -> ResponseReturnValue:
    await seating.accept_result((await _game(number)).id, await _player(), upload_id)
    notify(_("The save's result is taken."))
    return redirect(f"/games/{number}", 303)


@routes.post("/<int:upload_id>/steam")
async def remember_steam(number: int, upload_id: int) -> ResponseReturnValue:
    await steam.link_own_account((await _game(number)).id, await _player(), upload_id)
    return _back(number, STEAM_REMEMBERED)


async def _game(number: int) -> Game:
    games = games_of(current_visit().guild.id)
    game = await games.filter(number=number).first() if number < 2**31 else None
    return game or abort(404)


async def _player() -> Actor:
    """On the site a moderator's role gives no rights in a game."""
    return replace(await current_actor(), role=Role.MEMBER)


def _back(number: int, news: Text | None = None) -> ResponseReturnValue:
    if news:
        notify(news)
    return redirect(f"/games/{number}#save", 303)
