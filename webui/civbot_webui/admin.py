"""The settings page: plugins' switches, and forms built from their declared settings."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote

import nextcord
from markupsafe import Markup
from quart import Blueprint, abort, redirect, request
from quart.typing import ResponseReturnValue

from civbot import (
    Actor,
    Refusal,
    Role,
    Setting,
    Translator,
    Words,
    change_settings,
    current_app,
    declared_settings,
    guild_settings,
    switch_plugin,
)
from civbot.discord import client
from civbot_webui.access import current_actor
from civbot_webui.rendering import notify, render
from civbot_webui.visits import current_visit

_ = Translator(__name__)
routes = Blueprint("admin", __name__)

TEXT_CHANNELS = (nextcord.ChannelType.text.value, nextcord.ChannelType.news.value)

type Menus = dict[str, dict[str, Words]]


@dataclass(frozen=True)
class Control:
    setting: Setting
    value: str
    options: Mapping[str, Words]


@routes.get("/settings")
async def page() -> Markup:
    actor = await _admin()
    return await _page(await _guild_menus(actor.guild_id), typed={})


@routes.post("/settings/<plugin>/switch")
async def switch(plugin: str) -> ResponseReturnValue:
    actor = await _admin()
    on = (await request.form).get("on") == "true"
    if changed := ", ".join(await switch_plugin(actor, plugin, on)):
        notify(
            _("Switched on: {names}.", names=changed)
            if on
            else _("Switched off: {names}. No data was deleted.", names=changed)
        )
    return redirect(f"/settings#{plugin}", 303)


@routes.get("/settings/<plugin>")
async def section(plugin: str) -> ResponseReturnValue:
    """A form that came back to be corrected leaves this address in the browser."""
    return redirect(f"/settings#{quote(plugin)}")


@routes.post("/settings/<plugin>")
async def save(plugin: str) -> ResponseReturnValue:
    actor = await _admin()
    form = await request.form
    declared = [each for each in declared_settings().values() if each.plugin == plugin]
    if not declared:
        abort(404)
    # A switch sends "false" from a hidden field, and then "true" if it is ticked.
    typed = {each.key: form.getlist(each.key)[-1] for each in declared if each.key in form}
    menus = await _guild_menus(actor.guild_id)
    defaults = {each.key: _typed(each.default) for each in declared}
    if "defaults" in form:
        notify(_("The defaults are filled in. Press “Save” to keep them."), "warning")
        return await _page(menus, defaults)
    try:
        for each in declared:
            await _check_belongs(each, typed.get(each.key), menus)
        # A value left at its default goes on following the default, should that change.
        await change_settings(actor, {k: None if v == defaults[k] else v for k, v in typed.items()})
    except Refusal as refusal:
        notify(refusal.reason, "bad")
        return await _page(menus, typed), 400
    notify(_("Saved."))
    return redirect(f"/settings#{plugin}", 303)


async def _admin() -> Actor:
    actor = await current_actor()
    if actor.role < Role.ADMIN:
        abort(403, _("Only the server's admins can open the settings."))
    return actor


async def _check_belongs(setting: Setting, typed: str | None, menus: Menus) -> None:
    if (
        typed
        and setting.kind in menus
        and typed not in (*menus[setting.kind], await _stored(setting))
    ):
        raise setting.refusal(_("this server has no such role or channel"))


async def _guild_menus(guild_id: int) -> Menus:
    roles = sorted(await client().http.get_roles(guild_id), key=lambda role: -role["position"])
    channels = await client().http.get_all_guild_channels(guild_id)
    channels.sort(key=lambda channel: channel.get("position", 0))
    return {
        "role": {str(role["id"]): f"@{role['name'].removeprefix('@')}" for role in roles},
        "channel": {str(c["id"]): f"#{c['name']}" for c in channels if c["type"] in TEXT_CHANNELS},
    }


async def _stored(setting: Setting) -> str:
    settings = await guild_settings(current_visit().guild.id, setting.model)
    return _typed(getattr(settings, setting.name))


def _typed(value: object) -> str:
    """A value as a form's field holds it."""
    if isinstance(value, bool | float):
        return str(value).lower().removesuffix(".0")
    return "" if value is None else str(value)


async def _page(menus: Menus, typed: Mapping[str, str]) -> Markup:
    controls: dict[str, list[Control]] = {}
    for each in declared_settings().values():
        value = typed[each.key] if each.key in typed else await _stored(each)
        options = each.choices
        if each.kind in menus:
            options = {"": _("not set"), **menus[each.kind]}
            options.setdefault(value, _("deleted in Discord"))
        controls.setdefault(each.plugin, []).append(Control(each, value, options))
    return render("webui/settings.html", plugins=current_app().plugins.values(), controls=controls)
