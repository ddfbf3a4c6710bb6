"""The options that other plugins add to `/game create`."""

from collections.abc import Mapping
from inspect import Parameter

from nextcord import SlashApplicationSubcommand, SlashCommandOption

from civbot import Actor, Refusal, Translator, contributions, enabled_plugins
from civbot_game import hookspecs
from civbot_game.models import Game
from civbot_game.parts import LobbyOption

_ = Translator(__name__)


def _offered() -> dict[str, tuple[str, LobbyOption]]:
    return {
        f"{plugin}_{index}".replace("-", "_"): (plugin, each)
        for plugin, options in contributions(hookspecs.lobby_options)
        for index, each in enumerate(options)
    }


def add_options(create: SlashApplicationSubcommand) -> None:
    """Puts the plugins' options in place of the command's `**more`."""
    del create.options["more"]
    for key, (plugin, each) in _offered().items():
        if each.option.name in create.options:
            raise Refusal(
                _(
                    "The plugin {plugin} adds the option {name}, which `/game create` already has.",
                    plugin=plugin,
                    name=each.option.name,
                )
            )
        declared = Parameter(key, Parameter.KEYWORD_ONLY, default=each.option, annotation=each.kind)
        create.options[each.option.name] = SlashCommandOption(declared, create)


async def apply_options(game: Game, actor: Actor, values: Mapping[str, object]) -> None:
    if all(value is None for value in values.values()):
        return  # making the options means translating each into every language
    for key, (plugin, each) in _offered().items():
        if values[key] is None:
            continue
        if plugin not in await enabled_plugins(game.guild_id):
            raise Refusal(_("The plugin {name} is switched off on this server.", name=plugin))
        await each.apply(game, actor, values[key])
