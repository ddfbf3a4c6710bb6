"""nextcord's slash command decorators, taking translated names and descriptions."""

from collections.abc import Callable, Mapping
from typing import Any

import nextcord
from nextcord import SlashApplicationCommand, SlashApplicationSubcommand

from civbot.i18n import SOURCE_LANGUAGE, Text, Words, languages


def _translations(words: Words) -> dict[nextcord.Locale | str, str]:
    if not isinstance(words, Text):
        return {}
    return {
        locale.value: words.in_language(language)
        for language in languages().keys() - {SOURCE_LANGUAGE}
        for locale in nextcord.Locale
        if language in (locale.name, locale.name.partition("_")[0])
    }


def _english(words: Words) -> str:
    return words.in_language(SOURCE_LANGUAGE) if isinstance(words, Text) else words


def _named(name: Text, description: Text) -> dict[str, Any]:
    return {
        "name": _english(name),
        "description": _english(description),
        "name_localizations": _translations(name),
        "description_localizations": _translations(description),
    }


def command(
    name: Text, description: Text, *, admin: bool = False
) -> Callable[[Callable[..., Any]], SlashApplicationCommand]:
    """A slash command for guilds. `admin` only hides it from others: the action still checks."""
    decorator: Callable[..., SlashApplicationCommand] = nextcord.slash_command(
        **_named(name, description),
        contexts=[nextcord.InteractionContextType.guild],
        integration_types=[nextcord.IntegrationType.guild_install],
        default_member_permissions=nextcord.Permissions(manage_guild=True) if admin else None,
    )
    return decorator


def subcommand(
    parent: SlashApplicationCommand | SlashApplicationSubcommand, name: Text, description: Text
) -> Callable[[Callable[..., Any]], SlashApplicationSubcommand]:
    """A subcommand of a `command`, or of another subcommand."""
    return parent.subcommand(**_named(name, description))


def suggests[F: Callable[..., Any]](
    command: SlashApplicationCommand | SlashApplicationSubcommand, parameter: str
) -> Callable[[F], F]:
    """Marks the method that autocompletes one of a command's parameters."""
    decorator: Callable[[F], F] = command.on_autocomplete(parameter)
    return decorator


def option(
    name: Text, description: Text, *, choices: Mapping[str, Words] | None = None, **more: Any
) -> Any:
    """A command's option. `choices` maps values to labels; the rest is `nextcord.SlashOption`'s."""
    if choices:
        more["choices"] = {_english(label): value for value, label in choices.items()}
        more["choice_localizations"] = {
            _english(label): _translations(label) for label in choices.values()
        }
    more.setdefault("required", "default" not in more)
    return nextcord.SlashOption(**_named(name, description), **more)
