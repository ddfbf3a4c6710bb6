"""The webhooks' part of the settings, and a page for each. All of it is for admins alone."""

import asyncio
from collections.abc import Collection

from markupsafe import Markup
from quart import Blueprint, Response, abort, redirect, request
from quart.typing import ResponseReturnValue

from civbot import Actor, Refusal, Role, Stale, Translator, hookimpl, joined, version
from civbot_webhooks import wording
from civbot_webhooks.actions import managing
from civbot_webhooks.models import Message, Webhook
from civbot_webui import Block, current_actor, current_visit, notify, render, throttle

_ = Translator(__name__)
routes = Blueprint("webhooks", __name__)

SETTINGS = "/settings#webhooks"
PAGE = "/webhooks/<int(max=2147483647):number>"
RECENT, SHOWN = 5, 100
# How long a button waits to report its delivery. The bot may be another process.
LOOKS, LOOK_SECONDS = 30, 0.1


@hookimpl
def web_blueprints() -> list[Blueprint]:
    return [routes]


@hookimpl
def page_blocks() -> list[Block]:
    return [Block("settings.webhooks", _overview)]


@routes.after_request
async def never_cached(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


async def _overview(_subject: object) -> Markup:
    webhooks = await Webhook.filter(guild_id=current_visit().guild.id)
    recent = Message.filter(webhook_id__in=[each.id for each in webhooks]).order_by("-id")
    messages = await recent.limit(RECENT)
    return render("webhooks/settings.html", webhooks=webhooks, messages=messages, wording=wording)


async def _admin() -> Actor:
    actor = await current_actor()
    if actor.role < Role.ADMIN:
        abort(403, _("Only the server's admins can open the settings."))
    return actor


async def _typed() -> tuple[str, list[str]]:
    form = await request.form
    return form.get("address", ""), form.getlist("events")


async def _page(actor: Actor, number: int, typed: tuple[str, list[str]] | None = None) -> Markup:
    webhook = await Webhook.get_or_none(id=number, guild_id=actor.guild_id)
    if webhook is None:
        abort(404, _("This webhook has been deleted."))
    address, events = typed or (webhook.address, webhook.events)
    return render(
        "webhooks/page.html",
        webhook=webhook,
        seen=version(managing.facts_of(webhook)),
        address=address,
        events=events,
        messages=await Message.filter(webhook_id=number).order_by("-id").limit(SHOWN),
        wording=wording,
    )


def _new_page(address: str, events: Collection[str]) -> Markup:
    return render("webhooks/new.html", address=address, events=events, wording=wording)


@routes.get("/webhooks/new")
async def new() -> Markup:
    await _admin()
    return _new_page("", managing.OFFERED)


@routes.post("/webhooks/new")
async def add() -> ResponseReturnValue:
    actor, typed = await _admin(), await _typed()
    try:
        webhook = await managing.add(actor, *typed)
    except Refusal as refusal:
        notify(refusal.reason, "bad")
        return _new_page(*typed), 400
    notify(_("The webhook is added. Give the receiver its secret, and send a test."))
    return redirect(f"/webhooks/{webhook.id}", 303)


@routes.get(PAGE)
async def page(number: int) -> Markup:
    return await _page(await _admin(), number)


@routes.post(PAGE)
async def edit(number: int) -> ResponseReturnValue:
    actor, typed = await _admin(), await _typed()
    try:
        await managing.edit(actor, number, *typed)
    except Refusal as refusal:
        notify(refusal.reason, "bad")
        return await _page(actor, number, None if isinstance(refusal, Stale) else typed), 400
    notify(_("Saved."))
    return redirect(f"/webhooks/{number}", 303)


@routes.post(f"{PAGE}/switch")
async def switch(number: int) -> ResponseReturnValue:
    await managing.switch(await _admin(), number, (await request.form).get("on") == "true")
    return redirect(f"/webhooks/{number}", 303)


@routes.post(f"{PAGE}/secret")
async def replace_secret(number: int) -> ResponseReturnValue:
    await managing.replace_secret(await _admin(), number)
    notify(_("The secret is replaced. The old one works for another day."))
    return redirect(f"/webhooks/{number}", 303)


@routes.post(f"{PAGE}/delete")
async def delete(number: int) -> ResponseReturnValue:
    await managing.delete(await _admin(), number)
    notify(wording.JOURNAL["webhooks.deleted"](number))
    return redirect(SETTINGS, 303)


@routes.post(f"{PAGE}/test")
async def send_test(number: int) -> ResponseReturnValue:
    actor = await _admin()
    await throttle("webhook", times=20, seconds=60)
    return await _report(await managing.send_test(actor, number))


@routes.post(f"{PAGE}/again/<int(max=2147483647):message_id>")
async def send_again(number: int, message_id: int) -> ResponseReturnValue:
    actor = await _admin()
    await throttle("webhook", times=20, seconds=60)
    return await _report(await managing.send_again(actor, number, message_id))


async def _report(message: Message) -> ResponseReturnValue:
    for _look in range(LOOKS):
        now = await Message.get_or_none(id=message.id)
        if now and now.is_delivered:
            notify(joined(". ", [_("Delivered"), wording.last_try(now)]))
            break
        if now and now.tries > message.tries:
            notify(joined(". ", [_("Not delivered"), wording.last_try(now)]), "bad")
            break
        await asyncio.sleep(LOOK_SECONDS)
    else:
        notify(_("There is no answer yet. Reload the page in a moment."), "warning")
    return redirect(f"/webhooks/{message.webhook_id}", 303)
