"""A game's settings in Discord."""

from nextcord.ext.commands import Cog

from civbot import Actor, HelpTopic, Translator, hookimpl
from civbot.discord import Handler, option
from civbot_game import Game, LobbyOption
from civbot_presets.actions.agreeing import choose_preset
from civbot_presets.cog.card import game_card, player_menu
from civbot_presets.cog.choosing import HANDLERS
from civbot_presets.cog.commands import PresetCog, suggest_presets
from civbot_presets.queries import require_preset
from civbot_presets.wording import TITLE

_ = Translator(__name__)

__all__ = ["game_card", "player_menu"]


@hookimpl
def cogs() -> list[Cog]:
    return [PresetCog()]


@hookimpl
def components() -> dict[str, Handler]:
    return HANDLERS


@hookimpl
def lobby_options() -> list[LobbyOption]:
    async def apply(game: Game, actor: Actor, name: str) -> None:
        await choose_preset(game.id, actor, (await require_preset(game.guild_id, name)).id)

    about = _("The map, speed and house rules")
    preset = option(_("preset"), about, default=None, autocomplete_callback=suggest_presets)
    return [LobbyOption(str, preset, apply)]


@hookimpl
async def help_topics() -> list[HelpTopic]:
    text = _(
        "The host gives a game its map, speed and house rules in **My menu** → **Game settings**, "
        "or opens a vote there. `/preset list` shows the server's presets."
    )
    return [HelpTopic(TITLE, text, 15)]
