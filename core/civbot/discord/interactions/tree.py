"""All plugins' slash commands as Discord sees them, and whose each one is."""

from typing import Any

from nextcord import ApplicationCommandOptionType, BaseApplicationCommand

from civbot.app import CORE, current_app
from civbot.discord.posts import MAX_OPTIONS, Json
from civbot.i18n import Translator
from civbot.refusal import Refusal

_ = Translator(__name__)

_NESTED = (ApplicationCommandOptionType.sub_command, ApplicationCommandOptionType.sub_command_group)


class CommandTree:
    """A plugin may add subcommands to core's commands, or to those of one that it requires.

    It repeats the command's name.
    """

    def __init__(self) -> None:
        self.payloads: dict[str, Any] = {}
        self._owners: dict[str, tuple[str, BaseApplicationCommand]] = {}

    def add(self, plugin: str, command: BaseApplicationCommand) -> None:
        payload, name = command.get_payload(None), str(command.name)
        first = self.payloads.setdefault(name, payload)
        paths = _subcommands(payload)
        if first is payload or not (
            paths
            and _subcommands(first)
            and self._owners[name][0] in (CORE, *current_app().plugins[plugin].requires)
        ):
            paths = [name, *paths]
        for path in paths:
            if path in self._owners:
                raise Refusal(
                    _(
                        "The plugins {first} and {second} both have the command /{name}.",
                        first=self._owners[path][0],
                        second=plugin,
                        name=path,
                    )
                )
            self._owners[path] = plugin, command
        if first is not payload:
            first["options"] += payload["options"]
        if len(_subcommands(first)) > MAX_OPTIONS:
            raise Refusal(
                _(
                    "The plugin {plugin} gives /{name} more subcommands than Discord's {limit}.",
                    plugin=plugin,
                    name=name,
                    limit=MAX_OPTIONS,
                )
            )

    def find(self, data: Json) -> tuple[str, BaseApplicationCommand] | None:
        """The plugin and the command that answer an interaction with this data."""
        return self._owners.get(next(iter(_subcommands(data)), data["name"]))


def _subcommands(command: Json) -> list[str]:
    options = command.get("options", ())
    return [f"{command['name']} {each['name']}" for each in options if each["type"] in _NESTED]
