"""The lobby's buttons and menus. The redrawn card is the answer to most of them."""

from civbot import Member, Refusal, Translator
from civbot.discord import Form, Handler, Input, Interaction
from civbot_game.actions import lobby
from civbot_game.actions.change import require_participant_or_moderator
from civbot_game.cog.my_menu import refresh_menu
from civbot_game.queries import get_game

_ = Translator(__name__)

NO_BOTS = _("Bots cannot play.")


async def join(interaction: Interaction, game_id: int) -> None:
    await lobby.join(game_id, interaction.actor)


async def leave(interaction: Interaction, game_id: int) -> None:
    await lobby.leave(game_id, interaction.actor)


async def ready(interaction: Interaction, game_id: int) -> None:
    await lobby.mark_ready(game_id, interaction.actor)


async def start(interaction: Interaction, game_id: int) -> None:
    await lobby.start(game_id, interaction.actor)


async def add(interaction: Interaction, game_id: int) -> None:
    chosen = await interaction.chosen_members()
    if not chosen:
        raise Refusal(NO_BOTS)
    await lobby.add_player(game_id, interaction.actor, chosen[0])
    await refresh_menu(interaction, game_id)


async def chosen_player(interaction: Interaction) -> Member:
    """The member behind the chosen option of a menu that we filled with members' ids."""
    return await Member.get(id=int(interaction.values[0]), guild_id=interaction.actor.guild_id)


async def kick(interaction: Interaction, game_id: int) -> None:
    await lobby.kick(game_id, interaction.actor, await chosen_player(interaction))
    await refresh_menu(interaction, game_id)


async def resize(interaction: Interaction, game_id: int) -> None:
    await lobby.resize(game_id, interaction.actor, int(interaction.values[0]))
    await refresh_menu(interaction, game_id)


async def set_rated(interaction: Interaction, game_id: int, rated: int) -> None:
    await lobby.set_rated(game_id, interaction.actor, bool(rated))
    await refresh_menu(interaction, game_id)


async def ask_link(interaction: Interaction, game_id: int) -> None:
    game = await get_game(interaction.actor.guild_id, game_id)
    require_participant_or_moderator(game, interaction.actor)
    link = Input(_("Link"), "link", game.steam_link, "steam://joinlobby/8930/…", required=False)
    await interaction.ask(Form(_("Steam lobby link"), f"game:linked:{game_id}", [link]))


async def set_link(interaction: Interaction, game_id: int) -> None:
    await lobby.set_steam_link(game_id, interaction.actor, interaction.fields["link"])
    await refresh_menu(interaction, game_id)


HANDLERS: dict[str, Handler] = {
    "join": join,
    "leave": leave,
    "ready": ready,
    "start": start,
    "add": add,
    "kick": kick,
    "resize": resize,
    "rated": set_rated,
    "link": ask_link,
    "linked": set_link,
}
