"""The lobby's buttons and menus. The redrawn card is the answer to most of them."""

from civbot import Actor, Member, Refusal, Text, Translator, joined, version
from civbot.discord import MAX_OPTIONS, Form, Handler, Input, Interaction, Menu, Option, Post
from civbot_game.actions import lobby
from civbot_game.actions.change import require_participant_or_moderator
from civbot_game.cog.forms import ask_again, keeping_typed
from civbot_game.cog.my_menu import refresh_menu
from civbot_game.commanding import NO_LOBBY, about
from civbot_game.labels import game_title
from civbot_game.models import Status
from civbot_game.queries import games_of, get_game

_ = Translator(__name__)

NO_BOTS = _("Bots cannot play.")


async def join(interaction: Interaction, game_id: int) -> None:
    await lobby.join(game_id, interaction.actor)
    await refresh_menu(interaction, game_id)


async def join_any(interaction: Interaction) -> None:
    """Takes a seat in the one lobby that has room, or asks in which."""
    actor = interaction.actor
    lobbies = await games_of(actor.guild_id).filter(status=Status.GATHERING).order_by("-id")
    if not lobbies:
        raise Refusal(NO_LOBBY)
    possible = [game for game in lobbies if not (game.is_full or game.seat_of(actor.member))]
    if len(possible) > 1:
        options = [
            Option(
                joined(" · ", [game_title(game), f"{len(game.seats)}/{game.size}"]),
                str(game.id),
                joined(", ", (player.name for player in game.players)),
            )
            for game in possible[:MAX_OPTIONS]
        ]
        menu = Menu(_("Choose a lobby"), "game:enter", options)
        await interaction.reply(Post(_("Which lobby do you want to join?"), rows=[menu]))
    else:
        await interaction.reply(await _enter((possible or lobbies)[0].id, actor))


async def join_chosen(interaction: Interaction) -> None:
    await interaction.update(await _enter(int(interaction.values[0]), interaction.actor))


async def _enter(game_id: int, actor: Actor) -> Text:
    await lobby.join(game_id, actor)
    return about(await get_game(actor.guild_id, game_id), _("The seat is yours."))


async def leave(interaction: Interaction, game_id: int) -> None:
    await lobby.leave(game_id, interaction.actor)
    await refresh_menu(interaction, game_id)


async def ready(interaction: Interaction, game_id: int) -> None:
    await lobby.mark_ready(game_id, interaction.actor)
    await refresh_menu(interaction, game_id)


async def start(interaction: Interaction, game_id: int) -> None:
    await lobby.start(game_id, interaction.actor)
    await refresh_menu(interaction, game_id)


async def add(interaction: Interaction, game_id: int) -> None:
    chosen = await interaction.chosen_members()
    if not chosen:
        raise Refusal(NO_BOTS)
    await lobby.add_player(game_id, interaction.actor, chosen[0])
    await refresh_menu(interaction, game_id)


async def kick(interaction: Interaction, game_id: int) -> None:
    member = await Member.get(id=int(interaction.values[0]), guild_id=interaction.actor.guild_id)
    await lobby.kick(game_id, interaction.actor, member)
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
    seen = version(game.steam_link)
    await ask_again(
        interaction, Form(_("Steam lobby link"), f"game:linked:{game_id}", [link], seen)
    )


async def set_link(interaction: Interaction, game_id: int) -> None:
    async with keeping_typed(interaction, f"game:link:{game_id}"):
        await lobby.set_steam_link(game_id, interaction.actor, interaction.fields["link"])
        await refresh_menu(interaction, game_id)


HANDLERS: dict[str, Handler] = {
    "join": join,
    "enter": join_chosen,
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
