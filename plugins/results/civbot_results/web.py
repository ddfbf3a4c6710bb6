"""The admins' page for import and export."""

from markupsafe import Markup
from quart import Blueprint, Response, abort, request
from quart.typing import ResponseReturnValue

from civbot import Actor, Refusal, Role, Translator, hookimpl
from civbot_results.actions import Report, import_results
from civbot_results.dates import DateOrder
from civbot_results.export import Format, export_results
from civbot_results.models import Run
from civbot_results.problems import BadRows
from civbot_webui import NavLink, current_actor, current_visit, render, throttle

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
    return [routes]


@hookimpl
def nav_links() -> list[NavLink]:
    return [NavLink(_("Import and export"), "/import", "file-spreadsheet", admin=True)]


async def _admin() -> Actor:
    actor = await current_actor()
    if actor.role < Role.ADMIN:
        abort(403, _("Only the server's admins can import and export results."))
    return actor


def _page(report: Report | None = None, refusal: Refusal | None = None, order: str = "") -> Markup:
    problems = (
        refusal.lines if isinstance(refusal, BadRows) else [refusal.reason] if refusal else []
    )
    return render("results/page.html", report=report, problems=problems, orders=ORDERS, order=order)


async def page() -> Markup:
    await _admin()
    return _page()


async def upload() -> ResponseReturnValue:
    actor = await _admin()
    await throttle("import", times=20, seconds=600)
    form, file = await request.form, (await request.files).get("file")
    order = form.get("order", "")
    try:
        if not file:
            raise Refusal(_("Choose a file."))
        report = await import_results(
            actor.guild_id,
            file.read(),
            dry_run="dry_run" in form,
            order=DateOrder(order) if order in ORDERS else None,
            actor=actor,
        )
    except Refusal as refusal:
        return _page(refusal=refusal, order=order), 400
    return _page(report, order=order)


async def progress() -> dict[str, int]:
    run = await Run.get_or_none(guild_id=current_visit().guild.id)
    return {"done": run.done if run else 0, "total": run.total if run else 0}


async def download(kind: Format) -> Response:
    actor = await _admin()
    await throttle("export", times=10, seconds=600)
    data, _games = await export_results(actor.guild_id, kind)
    disposition = f'attachment; filename="results-{current_visit().today}.{kind}"'
    return Response(data, mimetype=MEDIA_TYPES[kind], headers={"Content-Disposition": disposition})
