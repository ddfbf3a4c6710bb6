"""Guild settings: a plugin declares them, and core stores, checks and describes them."""

import re
from dataclasses import dataclass
from typing import Any, Literal, NewType, get_args
from zoneinfo import ZoneInfo

from annotated_types import Ge, Le
from pydantic import BaseModel, Field, ValidationError, field_validator

from civbot.app import current_app
from civbot.db.guilds import known_guild
from civbot.guilds.zones import zone_choices, zone_name
from civbot.i18n import Text, Translator, Words, joined, languages
from civbot.refusal import Refusal
from civbot.validation import explain

_ = Translator(__name__)

RoleId = NewType("RoleId", int)
"""The type of a setting that holds a role. Doors then offer a menu of the guild's roles."""
ChannelId = NewType("ChannelId", int)
"""The type of a setting that holds a channel. Doors then offer a menu of the guild's channels."""

type Kind = Literal["switch", "integer", "number", "text", "choice", "role", "channel"]

_KINDS: dict[object, Kind] = {
    RoleId: "role",
    ChannelId: "channel",
    bool: "switch",
    int: "integer",
    float: "number",
}
SWITCH_CHOICES: dict[str, Words] = {"true": _("yes"), "false": _("no")}
# No refusal can list more choices than these, so a longer list is left to the field's own check.
MOST_LISTED = 25


@dataclass(frozen=True, eq=False)
class _Wording:
    label: Text
    choices: dict[str, Words]


def setting(
    default: Any, label: Text, *, choices: dict[str, Words] | None = None, **limits: Any
) -> Any:
    """Declares a field of a plugin's `Settings`. The limits are pydantic's: `ge`, `le`…"""
    field = Field(default, **limits)
    field.metadata.append(_Wording(label, choices or {}))
    return field


@dataclass(frozen=True)
class Setting:
    """All that a door needs in order to show one setting and to ask for its value."""

    plugin: str
    name: str
    label: Words
    kind: Kind
    default: Any
    choices: dict[str, Words]
    minimum: Any
    maximum: Any
    model: type[BaseModel]

    @property
    def key(self) -> str:
        return f"{self.plugin}.{self.name}"

    def parse(self, typed: str) -> Any:
        """The value to store for what a person typed. Nothing, or "-", means none."""
        value: Any = typed.strip()
        if 0 < len(self.choices) <= MOST_LISTED:
            value = self._chosen(value)
        elif value in ("", "-"):
            value = "" if isinstance(self.default, str) else None
        elif self.kind in ("role", "channel"):
            value = re.sub(r"^<(?:@&|#)(\d+)>$", r"\1", value)
        elif self.kind == "number":
            value = value.replace(",", ".")
        try:
            checked = self.model.model_validate({self.name: value})
        except ValidationError as invalid:
            raise self.refusal(explain(invalid.errors()[0])) from None
        return checked.model_dump(mode="json")[self.name]

    def _chosen(self, typed: str) -> str:
        for value, label in self.choices.items():
            spellings = [
                label.in_language(language) if isinstance(label, Text) else label
                for language in languages()
            ]
            if typed.casefold() in map(str.casefold, (value, *spellings)):
                return value
        raise self.refusal(
            _("it must be one of: {choices}", choices=joined(", ", self.choices.values()))
        )

    def refusal(self, why: Text) -> Refusal:
        return Refusal(_("“{setting}” was not changed: {why}.", setting=self.label, why=why))


def declared_settings() -> dict[str, Setting]:
    """Every loaded plugin's guild settings, by key."""
    found = (
        _describe(name, plugin.settings, field)
        for name, plugin in current_app().plugins.items()
        if plugin.settings
        for field in plugin.settings.model_fields
    )
    return {each.key: each for each in found}


def _describe(plugin: str, model: type[BaseModel], name: str) -> Setting:
    field = model.model_fields[name]
    notes = {type(note): note for note in field.metadata}
    wording = notes.get(_Wording)
    choices = wording.choices if wording else {}
    types = get_args(field.annotation) or (field.annotation,)
    kind: Kind = next((_KINDS[each] for each in types if each in _KINDS), "text")
    return Setting(
        plugin=plugin,
        name=name,
        label=wording.label if wording else name,
        kind="choice" if choices else kind,
        default=field.default,
        choices=SWITCH_CHOICES if kind == "switch" else choices,
        minimum=getattr(notes.get(Ge), "ge", None),
        maximum=getattr(notes.get(Le), "le", None),
        model=model,
    )


async def guild_settings[S: BaseModel](guild_id: int, declared: type[S]) -> S:
    """A plugin's settings in one guild, given its `Settings` class."""
    plugin = current_app().owner(declared.__module__).name
    stored = (await known_guild(guild_id)).settings.get(plugin, {})
    try:
        return declared.model_validate(stored)
    except ValidationError as invalid:
        # A newer plugin may have narrowed a limit; that one value falls back to its default.
        outdated = {error["loc"][0] for error in invalid.errors() if error["loc"]}
        return declared.model_validate({k: v for k, v in stored.items() if k not in outdated})


class Settings(BaseModel):
    """Core's own guild settings, which `guild_settings` reads."""

    language: str = setting(
        "auto",
        _("Language of shared messages"),
        choices={"auto": _("As set in Discord"), **languages()},
    )
    time_zone: str = setting("UTC", _("Time zone"), choices=zone_choices())
    moderator_role: RoleId | None = setting(None, _("Moderator role"))

    _is_a_zone = field_validator("time_zone")(zone_name)


async def guild_zone(guild_id: int) -> ZoneInfo:
    """The zone of the guild's days, and of the times that its members type."""
    return ZoneInfo((await guild_settings(guild_id, Settings)).time_zone)
