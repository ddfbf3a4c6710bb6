"""Substitutions and quit marks."""

from civbot import Member, Refusal, Text, Translator
from civbot.discord import Form, Handler, Input, Interaction
from civbot_game.actions import seats
from civbot_game.cog.my_menu import refresh_menu
from civbot_game.labels import game_name
from civbot_game.queries import get_game

_ = Translator(__name__)


def turn_input(label: Text) -> Input:
    return Input(label, "turn", required=False, max_length=4)


def typed_turn(interaction: Interaction) -> int | None:
    typed = interaction.fields["turn"].strip()
    if typed and not typed.isdecimal():
        raise Refusal(_("A turn is a number from 0 to {limit}.", limit=seats.MAX_TURN))
    return int(typed) if typed else None


async def ask_turn(interaction: Interaction, game_id: int, seat_id: int) -> None:
    seats.require_running(await get_game(interaction.actor.guild_id, game_id))
    turn = turn_input(_("The turn at which the substitute comes in"))
    form_id = f"game:leaving:{game_id}:{seat_id}"
    await interaction.ask(Form(_("Substitution"), form_id, [turn], interaction.actor.seen))


async def withdraw(interaction: Interaction, game_id: int, seat_id: int) -> None:
    await seats.withdraw_substitution(game_id, interaction.actor, seat_id)
    await refresh_menu(interaction, game_id)


async def open_or_withdraw(interaction: Interaction, game_id: int) -> None:
    seat_id, opens = map(int, interaction.values[0].split(":"))
    await (ask_turn if opens else withdraw)(interaction, game_id, seat_id)


async def open_at_turn(interaction: Interaction, game_id: int, seat_id: int) -> None:
    await seats.open_substitution(game_id, interaction.actor, seat_id, typed_turn(interaction))
    await refresh_menu(interaction, game_id)


async def take(interaction: Interaction, game_id: int, seat_id: int) -> None:
    await seats.take_substitution(game_id, interaction.actor, seat_id)
    game = await get_game(interaction.actor.guild_id, game_id)
    await refresh_menu(interaction, game_id, _("{game}: the seat is yours.", game=game_name(game)))


async def undo(interaction: Interaction, game_id: int) -> None:
    await seats.undo_substitution(game_id, interaction.actor, int(interaction.values[0]))
    await refresh_menu(interaction, game_id)


async def mark_quit(interaction: Interaction, game_id: int) -> None:
    member_id, quit = map(int, interaction.values[0].split(":"))
    member = await Member.get(id=member_id, guild_id=interaction.actor.guild_id)
    await seats.mark_quit(game_id, interaction.actor, member, bool(quit))
    await refresh_menu(interaction, game_id)


HANDLERS: dict[str, Handler] = {
    "substitute": ask_turn,
    "staying": withdraw,
    "substitutes": open_or_withdraw,
    "leaving": open_at_turn,
    "take": take,
    "untake": undo,
    "quit": mark_quit,
}
