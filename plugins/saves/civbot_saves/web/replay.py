"""The replay on a game's page, and the data behind it."""

import asyncio
import gzip
import hashlib
from collections import OrderedDict
from dataclasses import dataclass

from markupsafe import Markup
from quart import Blueprint, Response, abort, current_app, request

from civ5save import Save, Section
from civbot import Translator, current_language
from civbot_game import Game, Status, games_of, get_seat
from civbot_saves.files import load_save
from civbot_saves.models import AttachedSave
from civbot_saves.queries import SECRET_AFTER_CANCELLING, attached_save, details_are_public
from civbot_saves.web.replay_data import replay_json
from civbot_webui import current_visit, render

_ = Translator(__name__)
routes = Blueprint("replay", __name__)

KEPT_IN_MEMORY = 64
SHOWN_SECTIONS = {Section.MAP, Section.EVENTS, Section.SERIES}


@dataclass(frozen=True)
class Payload:
    gzipped: bytes
    tag: str


type Payloads = OrderedDict[object, asyncio.Task[Payload]]


async def replay_card(game: Game) -> Markup | None:
    attached = await AttachedSave.filter(game_id=game.id).first()
    if attached is None or SHOWN_SECTIONS.issubset(attached.unread):
        return None
    if details_are_public(game):
        return render("saves/replay/card.html", source=f"/games/{game.number}/replay.json")
    cancelled_at = game.ended_at if game.status is Status.CANCELLED else None
    opens_at = cancelled_at + SECRET_AFTER_CANCELLING if cancelled_at else None
    return render("saves/replay/hidden.html", opens_at=opens_at)


@routes.get("/games/<int:number>/replay.json")
async def data(number: int) -> Response:
    games = games_of(current_visit().guild.id)
    game = await games.filter(number=number).first() if number < 2**31 else None
    attached = await attached_save(game) if game else None
    if game is None or attached is None:
        abort(404)
    if not details_are_public(game):
        abort(403, _("The map, graphs and events open once the game is closed."))
    names = {slot: get_seat(game, seat).player.name for slot, seat in attached.seat_ids.items()}
    payload = await _payload(attached, names)
    # A browser asks again each time, so a game that is reopened is hidden again at once.
    response = Response(mimetype="application/json", headers={"Vary": "Accept-Encoding"})
    response.set_etag(payload.tag, weak=True)
    if request.if_none_match.contains_weak(payload.tag):
        response.status_code = 304
    elif request.accept_encodings["gzip"]:
        response.set_data(payload.gzipped)
        response.headers["Content-Encoding"] = "gzip"
    else:
        response.set_data(await asyncio.to_thread(gzip.decompress, payload.gzipped))
    return response


async def _payload(attached: AttachedSave, names: dict[int, str]) -> Payload:
    """Built once, however many players open a game's page at the moment when it closes."""
    kept: Payloads = current_app.extensions.setdefault("replays", OrderedDict())
    key = (attached.guild_id, attached.digest, current_language(), *names.items())
    task = kept.pop(key, None)
    if task is None or (task.done() and (task.cancelled() or task.exception())):
        task = asyncio.create_task(_build(attached, names))
    kept[key] = task
    while len(kept) > KEPT_IN_MEMORY:
        kept.popitem(last=False)
    return await asyncio.shield(task)


async def _build(attached: AttachedSave, names: dict[int, str]) -> Payload:
    return await asyncio.to_thread(_packed, await load_save(attached), names)


def _packed(save: Save, names: dict[int, str]) -> Payload:
    body = replay_json(save, names).encode()
    return Payload(gzip.compress(body, 6), hashlib.sha256(body).hexdigest()[:24])
