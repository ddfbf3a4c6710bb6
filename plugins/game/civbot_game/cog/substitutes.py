"""Substitutions and quit marks."""

from civbot import Refusal, Text, Translator
from civbot.discord import Form, Handler, Input, Interaction
from civbot_game.actions import seats
from civbot_game.cog.lobby import chosen_player
from civbot_game.cog.my_menu import refresh_menu
from civbot_game.labels import game_name
from civbot_game.queries import get_game, get_seat

_ = Translator(__name__)


def turn_input(label: Text) -> Input:
    return Input(label, "turn", required=False, max_length=4)


def typed_turn(interaction: Interaction) -> int | None:
    typed = interaction.fields["turn"].strip()
    if typed and not typed.isdecimal():
        raise Refusal(_("A turn is a number from 0 to {limit}.", limit=seats.MAX_TURN))
    return int(typed) if typed else None


async def toggle(interaction: Interaction, game_id: int, seat_id: int) -> None:
    game = await get_game(interaction.actor.guild_id, game_id)
    if get_seat(game, seat_id).wants_substitute:
        await seats.withdraw_substitution(game_id, interaction.actor, seat_id)
        await refresh_menu(interaction, game_id)
    else:
        turn = turn_input(_("The turn at which the substitute comes in"))
        await interaction.ask(Form(_("Substitution"), f"game:leaving:{game_id}:{seat_id}", [turn]))


async def toggle_chosen(interaction: Interaction, game_id: int) -> None:
    await toggle(interaction, game_id, int(interaction.values[0]))


async def open_at_turn(interaction: Interaction, game_id: int, seat_id: int) -> None:
    await seats.open_substitution(game_id, interaction.actor, seat_id, typed_turn(interaction))
    await refresh_menu(interaction, game_id)


async def take(interaction: Interaction, game_id: int, seat_id: int) -> None:
    await seats.take_substitution(game_id, interaction.actor, seat_id)
    game = await get_game(interaction.actor.guild_id, game_id)
    await interaction.reply(_("{game}: the seat is yours.", game=game_name(game)))


async def undo(interaction: Interaction, game_id: int) -> None:
    await seats.undo_substitution(game_id, interaction.actor, int(interaction.values[0]))
    await refresh_menu(interaction, game_id)


async def toggle_quit(interaction: Interaction, game_id: int) -> None:
    game = await get_game(interaction.actor.guild_id, game_id)
    member = await chosen_player(interaction)
    marked = any(stay.quit for stay in game.stays_of(member))
    await seats.mark_quit(game_id, interaction.actor, member, not marked)
    await refresh_menu(interaction, game_id)


HANDLERS: dict[str, Handler] = {
    "substitute": toggle,
    "substitutes": toggle_chosen,
    "leaving": open_at_turn,
    "take": take,
    "untake": undo,
    "quit": toggle_quit,
}
