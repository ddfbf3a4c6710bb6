"""The admins' page for import and export."""

import asyncio
from dataclasses import replace
from pathlib import Path

from markupsafe import Markup
from quart import Blueprint, Response, abort, redirect, request
from quart.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from civbot import Actor, Role, Translator, hookimpl, version
from civbot_results import uploads
from civbot_results.attempts import Attempt, Outcome, carry_out
from civbot_results.choices import Choices
from civbot_results.dates import DateOrder
from civbot_results.export import Format, export_results
from civbot_results.models import Run
from civbot_results.outline import MEANINGS
from civbot_results.undoing import latest_undo, undo_import, undone_text
from civbot_results.web import players
from civbot_webui import NavLink, current_actor, current_visit, notify, render, throttle

_ = Translator(__name__)

ORDERS = {
    DateOrder.DMY: _("day, month, year (dmy)"),
    DateOrder.MDY: _("month, day, year (mdy)"),
    DateOrder.YMD: _("year, month, day (ymd)"),
}
MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@hookimpl
def web_blueprints() -> list[Blueprint]:
    routes = Blueprint("results", __name__)
    routes.get("/import")(page)
    routes.post("/import")(upload)
    routes.get("/import/progress")(progress)
    routes.get("/export.<any(csv, xlsx):kind>")(download)
    routes.get("/import/undo")(undo_page)
    routes.post("/import/undo")(undo)
    routes.get("/import/players")(players.players_page)
    routes.post("/import/players")(players.link)
    routes.post("/import/players/unlink")(players.undo_link)
    return [routes]


@hookimpl
def nav_links() -> list[NavLink]:
    return [
        NavLink(_("Import and export"), "/import", "file-spreadsheet", admin=True),
        NavLink(_("Imported players"), "/import/players", "link", moderator=True),
    ]


async def _admin() -> Actor:
    actor = await current_actor()
    if actor.role < Role.ADMIN:
        abort(403, _("Only the server's admins can import and export results."))
    return actor


def _page(outcome: Outcome) -> Markup:
    return render("results/page.html", outcome=outcome, orders=ORDERS)


async def page() -> Markup:
    await _admin()
    return _page(Outcome())


async def upload() -> ResponseReturnValue:
    actor = await _admin()
    await throttle("import", times=40, seconds=600)
    form, file = await request.form, (await request.files).get("file")
    name = await asyncio.to_thread(uploads.keep, file.stream) if file else form.get("upload", "")
    if not (path := uploads.kept(name)):
        why = uploads.GONE if "upload" in form else _("Choose a file.")
        return _page(Outcome(problems=[why])), 400
    attempt = _attempt(path, form)
    # Choices that changed since the preview get a preview of their own.
    if not file and form.get("checked") != _mark(attempt):
        attempt = replace(attempt, dry_run=True, update="")
    outcome = await carry_out(attempt, actor)
    status = 400 if outcome.problems else 200
    if not outcome.outline:
        path.unlink(missing_ok=True)
        return _page(outcome), status
    return _preview(attempt, outcome), status


def _attempt(file: Path, form: MultiDict[str, str]) -> Attempt:
    sheets, order = form.getlist("sheet"), form.get("order", "")
    columns = {
        name.removeprefix("column:"): meaning
        for name, meaning in form.items()
        # The menus were drawn for the columns of the sheets that were ticked then.
        if name.startswith("column:") and meaning and sheets[:1] == form.getlist("drawn")[:1]
    }
    choices = Choices(sheets, columns, "skip_bad" in form, "lowest_wins" in form)
    return Attempt(
        file,
        "dry_run" in form,
        DateOrder(order) if order in ORDERS else None,
        choices,
        "" if "dry_run" in form else form.get("update", ""),
    )


def _mark(attempt: Attempt) -> str:
    return version(repr(replace(attempt, dry_run=True, update="")))


def _preview(attempt: Attempt, outcome: Outcome) -> Markup:
    assert outcome.outline
    ticked = [name for name, is_read in outcome.outline.sheets.items() if is_read]
    return render(
        "results/preview.html",
        outcome=outcome,
        attempt=attempt,
        checked=_mark(replace(attempt, choices=replace(attempt.choices, sheets=ticked))),
        orders=ORDERS,
        meanings=MEANINGS,
    )


async def undo_page() -> Markup:
    found = await latest_undo((await _admin()).guild_id)
    return render("results/undo.html", undo=found, seen=found and version(found.facts))


async def undo() -> ResponseReturnValue:
    done = await undo_import(await _admin())
    notify(undone_text(len(done.game_ids), len(done.revisions)), "good")
    return redirect("/import", 303)


async def progress() -> dict[str, int]:
    run = await Run.get_or_none(guild_id=current_visit().guild.id)
    return {"done": run.done if run else 0, "total": run.total if run else 0}


async def download(kind: Format) -> Response:
    actor = await _admin()
    await throttle("export", times=10, seconds=600)
    data, _games = await export_results(actor.guild_id, kind)
    disposition = f'attachment; filename="results-{current_visit().today}.{kind}"'
    return Response(data, mimetype=MEDIA_TYPES[kind], headers={"Content-Disposition": disposition})
