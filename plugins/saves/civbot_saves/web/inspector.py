"""The inspector: shows any save, and keeps nothing of it."""

import asyncio

from markupsafe import Markup
from quart import Blueprint, jsonify, request
from quart.typing import ResponseReturnValue

from civ5save import Save
from civbot import Refusal, Translator
from civbot_saves.labels import SECTION_NAMES
from civbot_saves.queries import may_be_running
from civbot_saves.results import VICTORIES
from civbot_saves.web.inspector_facts import facts_of, options_of
from civbot_saves.web.replay import SHOWN_SECTIONS
from civbot_saves.web.replay_data import replay_json, shown_name
from civbot_saves.workers import MAX_BYTES, MAX_MEGABYTES, TOO_LARGE, check_size, read_save
from civbot_webui import current_visit, render, throttle

_ = Translator(__name__)
routes = Blueprint("inspector", __name__)

FILES_A_MINUTE = 10


@routes.get("/inspector")
async def page(report: Markup | None = None) -> Markup:
    limit = {"bytes": MAX_BYTES, "megabytes": MAX_MEGABYTES, "refusal": TOO_LARGE}
    return render("saves/inspector/page.html", report=report, limit=limit)


@routes.post("/inspector")
async def inspect() -> ResponseReturnValue:
    await throttle("inspector", times=FILES_A_MINUTE, seconds=60)
    file = (await request.files).get("file")
    if not file:
        raise Refusal(_("Choose a save file first."))
    check_size(file.stream.seek(0, 2))
    file.stream.seek(0)
    save = await read_save(await asyncio.to_thread(file.stream.read))
    report, headers = await _report(save, file.filename or ""), {"Cache-Control": "no-store"}
    if request.accept_mimetypes.best == "application/json":
        return jsonify(html=report), headers
    return await page(report), headers


async def _report(save: Save, filename: str) -> Markup:
    is_secret = await may_be_running(current_visit().guild.id, save)
    has_replay = not is_secret and not SHOWN_SECTIONS.issubset(save.unread)
    return render(
        "saves/inspector/report.html",
        filename=filename,
        turn=save.turn,
        is_secret=is_secret,
        # In slot order for a secret game, since the order by score is a secret too.
        players=save.players if is_secret else sorted(save.players, key=lambda p: -p.score),
        has_teams=len({player.team for player in save.players}) < len(save.players),
        result=None if is_secret else save.result,
        facts=facts_of(save),
        options=options_of(save),
        unread=[str(SECTION_NAMES[section]) for section in save.unread],
        replay=Markup(await asyncio.to_thread(replay_json, save, {})) if has_replay else None,
        shown_name=shown_name,
        VICTORIES=VICTORIES,
    )
