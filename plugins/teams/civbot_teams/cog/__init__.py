"""Team games in Discord."""

from nextcord.ext.commands import Cog

from civbot import Actor, HelpTopic, Translator, hookimpl
from civbot.discord import Handler, Interaction, command, option
from civbot_game import Game, LobbyOption, Status, meant_game
from civbot_teams.actions import choose_method, make_teams
from civbot_teams.cog.card import game_card, player_menu
from civbot_teams.cog.panel import HANDLERS, open_panel
from civbot_teams.forming import SHAPES
from civbot_teams.models import Method
from civbot_teams.wording import METHOD_CHOICES

_ = Translator(__name__)

__all__ = ["game_card", "player_menu"]


class TeamsCog(Cog):
    @command(_("teams"), _("Make your lobby a team game, or form its sides"))
    async def teams(self, interaction: Interaction) -> None:
        await open_panel(interaction, (await meant_game(interaction, None, Status.GATHERING)).id)


@hookimpl
def cogs() -> list[Cog]:
    return [TeamsCog()]


@hookimpl
def components() -> dict[str, Handler]:
    return HANDLERS


@hookimpl
def lobby_options() -> list[LobbyOption]:
    async def set_shape(game: Game, actor: Actor, shape: str) -> None:
        await make_teams(game.id, actor, shape)

    async def set_method(game: Game, actor: Actor, method: str) -> None:
        await choose_method(game.id, actor, Method(method))

    about = _("A team game; this sets the number of players")
    shape = option(_("teams"), about, choices={name: name for name in SHAPES}, default=None)
    method = option(_("sides"), _("How sides are formed"), choices=METHOD_CHOICES, default=None)
    return [LobbyOption(str, shape, set_shape), LobbyOption(str, method, set_method)]


@hookimpl
async def help_topics() -> list[HelpTopic]:
    text = _(
        "`/game create teams:2v2` opens a team game, and `/teams` makes one of your lobby. "
        "Sides are balanced by rating, drawn by lot, picked by captains or chosen by the players. "
        "Naming one winner names their side."
    )
    return [HelpTopic(_("Team games"), text, 17)]
