"""Lobbies in Discord."""

from nextcord.ext.commands import Cog

from civbot import Actor, HelpTopic, Translator, hookimpl
from civbot.discord import Handler
from civbot_game import CardPart, Game, LobbyOption, Status
from civbot_lobbies.cog import card, commands, controls, news

_ = Translator(__name__)


@hookimpl
def cogs() -> list[Cog]:
    return [commands.LobbyCog()]


@hookimpl
def lobby_options() -> list[LobbyOption]:
    return commands.OPTIONS


@hookimpl
def components() -> dict[str, Handler]:
    return controls.HANDLERS


@hookimpl
async def game_card(game: Game) -> CardPart:
    is_lobby = game.status is Status.GATHERING
    return await (card.lobby_part if is_lobby else card.later_part)(game)


@hookimpl
async def player_menu(game: Game, actor: Actor) -> CardPart | None:
    return card.menu_part(game, actor) if game.status is Status.GATHERING else None


@hookimpl
async def on_lobby_short(game_id: int) -> None:
    await news.ping_watchers(game_id)


@hookimpl
async def on_seat_given(game_id: int, member_id: int, at: str) -> None:
    await news.tell_seated(game_id, member_id, at)


@hookimpl
async def on_invited(game_id: int, member_ids: list[int], at: str) -> None:
    await news.tell_invited(game_id, member_ids, at)


@hookimpl
async def help_topics() -> list[HelpTopic]:
    text = _(
        "In a full lobby, press **Waitlist** to take the next freed seat. With `/lobby pings` "
        "you are called when a lobby lacks one or two players."
    )
    return [HelpTopic(_("Waitlist"), text, 15)]
