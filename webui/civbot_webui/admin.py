"""The settings page: plugins' switches, and forms built from their declared settings."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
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
    Stale,
    Text,
    Translator,
    Unconfirmed,
    Words,
    atomic,
    change_settings,
    collect,
    compose,
    current_app,
    declared_settings,
    edited,
    guild_settings,
    hookspecs,
    lock_guild,
    require_seen,
    switch_plugin,
    version,
)
from civbot.discord import client
from civbot_webui.access import current_actor
from civbot_webui.blocks import blocks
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


@dataclass(frozen=True)
class Section:
    """One plugin's form."""

    controls: list[Control]
    seen: str


@dataclass(frozen=True)
class Question:
    """What a plugin's form would do, and has to be confirmed first."""

    plugin: str
    unconfirmed: Unconfirmed
    effects: Text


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
    declared = _by_plugin().get(plugin) or abort(404)
    # A switch sends "false" from a hidden field, and then "true" if it is ticked.
    typed = {each.key: form.getlist(each.key)[-1] for each in declared if each.key in form}
    menus = await _guild_menus(actor.guild_id)
    if "defaults" in form:
        notify(_("The defaults are filled in. Press “Save” to keep them."), "warning")
        return await _page(menus, {each.key: _typed(each.default) for each in declared})
    try:
        await _store_edits(actor, declared, typed, menus, form.get("agreed", ""))
    except Unconfirmed as unconfirmed:
        question = Question(plugin, unconfirmed, await unconfirmed.described())
        return await _page(menus, _uncontested(actor, await _stored(declared), typed), question)
    except Refusal as refusal:
        notify(refusal.reason, "bad")
        return await _page(menus, _uncontested(actor, await _stored(declared), typed)), 400
    notify(_("Saved."))
    return redirect(f"/settings#{plugin}", 303)


@atomic
async def _store_edits(
    actor: Actor, declared: list[Setting], typed: dict[str, str], menus: Menus, agreed: str
) -> None:
    """Stores the fields that the admin changed, so that others' changes to the rest stand."""
    await lock_guild(actor.guild_id)
    stored = await _stored(declared)
    require_seen(actor, list(stored), _("The form now has other settings."))
    changes: dict[str, str | None] = {}
    for each in declared:
        key, old = each.key, stored[each.key]
        shown = _options(each, old, menus).get(old, old) or _("not set")
        now = compose("{label}: {value}", label=each.label, value=shown)
        if key in typed and edited(actor, stored, {key: typed[key]}, now):
            if each.kind in menus and typed[key] not in _options(each, old, menus):
                raise each.refusal(_("this server has no such role or channel"))
            # A value set to its default goes on following the default, should that change.
            changes[key] = None if typed[key] == _typed(each.default) else typed[key]
    await change_settings(actor, changes, agreed=agreed)


def _uncontested(actor: Actor, stored: dict[str, str], typed: dict[str, str]) -> dict[str, str]:
    """The edits that a refused form keeps. Its other fields show what is stored now."""
    edits: dict[str, str] = {}
    for key, value in typed.items():
        with suppress(Stale):
            edits |= edited(actor, stored, {key: value}, "")
    return edits


async def _admin() -> Actor:
    actor = await current_actor()
    if actor.role < Role.ADMIN:
        abort(403, _("Only the server's admins can open the settings."))
    return actor


def _by_plugin() -> dict[str, list[Setting]]:
    found: dict[str, list[Setting]] = {}
    for each in declared_settings().values():
        found.setdefault(each.plugin, []).append(each)
    return found


def _options(setting: Setting, value: str, menus: Menus) -> Mapping[str, Words]:
    if setting.kind == "choice" and value not in setting.choices:  # such as a zone's old name
        return {value: value, **setting.choices}
    if setting.kind not in menus:
        return setting.choices
    options: dict[str, Words] = {"": _("not set"), **menus[setting.kind]}
    options.setdefault(value, _("deleted in Discord"))
    return options


async def _guild_menus(guild_id: int) -> Menus:
    roles = sorted(await client().http.get_roles(guild_id), key=lambda role: -role["position"])
    channels = await client().http.get_all_guild_channels(guild_id)
    channels.sort(key=lambda channel: channel.get("position", 0))
    return {
        "role": {str(role["id"]): f"@{role['name'].removeprefix('@')}" for role in roles},
        "channel": {str(c["id"]): f"#{c['name']}" for c in channels if c["type"] in TEXT_CHANNELS},
    }


async def _stored(declared: list[Setting]) -> dict[str, str]:
    """One plugin's values by key, as its form holds them."""
    settings = await guild_settings(current_visit().guild.id, declared[0].model)
    return {each.key: _typed(getattr(settings, each.name)) for each in declared}


def _typed(value: object) -> str:
    """A value as a form's field holds it."""
    if isinstance(value, bool | float):
        return str(value).lower().removesuffix(".0")
    return "" if value is None else str(value)


async def _page(menus: Menus, typed: Mapping[str, str], question: Question | None = None) -> Markup:
    sections = {}
    for plugin, declared in _by_plugin().items():
        stored = await _stored(declared)
        shown = {**stored, **typed}
        controls = [Control(s, shown[s.key], _options(s, shown[s.key], menus)) for s in declared]
        sections[plugin] = Section(controls, version(list(stored), stored.values()))
    guild_id = current_visit().guild.id
    return render(
        "webui/settings.html",
        notes=chain(*await collect(guild_id, hookspecs.settings_notes, guild_id)),
        plugins=current_app().plugins.values(),
        sections=sections,
        extras={name: await blocks(f"settings.{name}") for name in current_app().plugins},
        question=question,
    )
