"""The presets that a server keeps."""

from collections.abc import Mapping
from dataclasses import asdict

from civbot import (
    Actor,
    Refusal,
    Role,
    Translator,
    atomic,
    joined,
    lock_guild,
    record_change,
    require_seen,
)
from civbot_game import SIZE_NAMES, SPEED_NAMES
from civbot_presets.maps import known_map
from civbot_presets.models import Preset
from civbot_presets.queries import find_preset, require_preset
from civbot_presets.terms import LABELS, LONGEST, Terms

_ = Translator(__name__)

MOST_PRESETS = 24  # a menu has 25 options, and one of them is "No preset"


@atomic
async def save_preset(actor: Actor, name: str, typed: Mapping[str, str]) -> Terms:
    """Makes a preset, or changes the given settings of the one that has this name."""
    await _lock(actor)
    given = {field: _checked(field, value) for field, value in {**typed, "name": name}.items()}
    if not given["name"]:
        raise Refusal(_("A preset needs a name."))
    preset = await find_preset(actor.guild_id, given["name"])
    now = _("The preset “{name}” has just been made, changed or deleted.", name=given["name"])
    require_seen(actor, preset and preset.values, now)
    if preset is None:
        if await Preset.filter(guild_id=actor.guild_id).count() >= MOST_PRESETS:
            raise Refusal(_("A server has at most {n} presets. Delete one first.", n=MOST_PRESETS))
        preset = Preset(guild_id=actor.guild_id, values={})
    preset.values = asdict(Terms(**preset.values | given))
    await preset.save()
    await record_change(actor, "presets.saved", name=given["name"])
    return preset.terms


@atomic
async def delete_preset(actor: Actor, name: str) -> None:
    """Games and votes that have it keep their copies."""
    await _lock(actor)
    preset = await require_preset(actor.guild_id, name)
    await preset.delete()
    await record_change(actor, "presets.deleted", name=preset.terms.name)


@atomic
async def set_default(actor: Actor, name: str | None) -> None:
    """Names the preset that new lobbies start with, or none."""
    await _lock(actor)
    preset = await require_preset(actor.guild_id, name) if name else None
    await Preset.filter(guild_id=actor.guild_id).update(is_default=False)
    if preset:
        await Preset.filter(id=preset.id).update(is_default=True)
    await record_change(actor, "presets.default", name=preset and preset.terms.name)


async def _lock(actor: Actor) -> None:
    actor.require(Role.MODERATOR)
    await lock_guild(actor.guild_id)


def _checked(field: str, typed: str) -> str:
    """Only house rules have several lines. A dash leaves a setting open."""
    lines = typed.splitlines() if field == "house_rules" else [typed]
    value = "\n".join(" ".join(line.replace("\0", "").split()) for line in lines).strip()
    if value in ("", "-"):
        return ""
    if choices := {"size": SIZE_NAMES, "speed": SPEED_NAMES}.get(field):
        if value not in choices:
            names = joined(", ", choices.values())
            raise Refusal(_("{what}: choose one of {names}.", what=LABELS[field], names=names))
    elif len(value) > LONGEST[field]:
        raise Refusal(
            _("{what}: too long. The most characters: {n}.", what=LABELS[field], n=LONGEST[field])
        )
    return (known_map(value) or value) if field == "map" else value
