"""Ending a game with buttons alone. Each step carries the earlier answers in its id."""

from nextcord import ButtonStyle

from civbot import Actor, Text, Translator, compose, joined
from civbot.discord import Button, Form, Handler, Input, Interaction, Menu, Option, Post
from civbot_game.actions import ending
from civbot_game.cog.forms import ask_again, keeping_typed
from civbot_game.cog.my_menu import refresh_menu
from civbot_game.cog.picking import seat_options
from civbot_game.cog.substitutes import turn_input, typed_turn
from civbot_game.labels import VICTORY_NAMES, game_name, side_name, side_players
from civbot_game.models import Game, Seat, Status, Victory
from civbot_game.parts import Result
from civbot_game.places import read_places
from civbot_game.queries import get_game, get_seat
from civbot_game.shown import line_up_version, result_version

_ = Translator(__name__)

WAYS_TO_WIN = {str(kind): name for kind, name in VICTORY_NAMES.items() if kind is not Victory.SCRAP}


async def _finishable(interaction: Interaction, game_id: int) -> Game:
    game = await get_game(interaction.actor.guild_id, game_id)
    ending.require_finishable(game, interaction.actor)
    return game


async def ask_winner(interaction: Interaction, game_id: int) -> None:
    game = await _finishable(interaction, game_id)
    sides = [
        Option(side_players(game, seats[0]), str(seats[0].id), side_name(side))
        for side, seats in game.sides.items()
    ]
    options, seen = sides or seat_options(game), line_up_version(game)
    menu = Menu(_("Winner"), f"game:winner:{game_id}", options, seen=seen)
    await interaction.reply(Post(_("Who won?"), rows=[menu]))


async def ask_victory(interaction: Interaction, game_id: int) -> None:
    game = await _finishable(interaction, game_id)
    winner = get_seat(game, int(interaction.values[0]))
    options = [Option(name, kind) for kind, name in WAYS_TO_WIN.items()]
    menu = Menu(
        _("Victory type"),
        f"game:victory:{game_id}:{winner.id}",
        options,
        seen=line_up_version(game),
    )
    question = _("🏆 {player}. Which victory?", player=side_players(game, winner))
    await interaction.update(Post(question, rows=[menu]))


async def ask_to_save(interaction: Interaction, game_id: int, seat_id: int) -> None:
    game = await _finishable(interaction, game_id)
    victory = Victory(interaction.values[0])
    answers, seen = f"{game_id}:{seat_id}:{victory}", line_up_version(game)
    buttons = [
        Button(_("Save the result"), f"game:result:{answers}", ButtonStyle.success, seen=seen),
        Button(_("Add places and the turn"), f"game:places:{answers}", seen=seen),
    ]
    seats = joined(
        " · ", (compose("`{n}` {name}", n=s.position, name=s.player.name) for s in game.seats)
    )
    winners = side_players(game, get_seat(game, seat_id))
    summary = joined(" · ", [compose("🏆 {names}", names=winners), VICTORY_NAMES[victory]])
    await interaction.update(Post(joined("\n", [summary, seats]), rows=[buttons]))


async def ask_places(
    interaction: Interaction, game_id: int, seat_id: int, victory: Victory
) -> None:
    game = await _finishable(interaction, game_id)
    hint = _("Seat numbers or names; = for a tie: 3, 5=6, 2")
    places = Input(_("From second place down"), "places", "", hint, required=False, max_length=500)
    form_id = f"game:result:{game_id}:{seat_id}:{victory}"
    inputs = [places, turn_input(_("The last turn"))]
    await ask_again(interaction, Form(game_name(game), form_id, inputs, line_up_version(game)))


async def save_result(
    interaction: Interaction, game_id: int, seat_id: int, victory: Victory
) -> None:
    game = await _finishable(interaction, game_id)
    places = interaction.fields.get("places", "")
    winner = get_seat(game, seat_id)
    async with keeping_typed(interaction, f"game:places:{game_id}:{seat_id}:{victory}"):
        turn = typed_turn(interaction) if interaction.fields else None
        saved = await report(game, interaction.actor, winner, victory, places, turn)
        await interaction.update(saved)


async def report(
    game: Game, actor: Actor, winner: Seat, victory: Victory, places: str, turn: int | None
) -> Text:
    await ending.finish(game.id, actor, Result(victory, read_places(game, winner, places), turn))
    if (await get_game(game.guild_id, game.id)).status is Status.CLOSED:
        return _("The result is saved, and the game is closed.")
    return _("The result is saved. The card shows what is left before it is final.")


async def confirm(interaction: Interaction, game_id: int) -> None:
    await ending.confirm(game_id, interaction.actor)
    await refresh_menu(interaction, game_id, _("Thank you, the result is confirmed."))


async def ask_reason(interaction: Interaction, game_id: int) -> None:
    game = await get_game(interaction.actor.guild_id, game_id)
    await ending.require_disputable(game, interaction.actor)
    reason = Input(_("What is wrong?"), "reason", max_length=ending.MAX_REASON)
    form_id = f"game:disputed:{game_id}"
    await interaction.ask(Form(_("Dispute the result"), form_id, [reason], result_version(game)))


async def dispute(interaction: Interaction, game_id: int) -> None:
    await ending.dispute(game_id, interaction.actor, interaction.fields["reason"])
    await refresh_menu(interaction, game_id, _("The moderators are called, and will decide."))


async def close(interaction: Interaction, game_id: int) -> None:
    await ending.close_now(game_id, interaction.actor)
    await refresh_menu(interaction, game_id)


async def reopen(interaction: Interaction, game_id: int) -> None:
    await ending.reopen(game_id, interaction.actor)
    await refresh_menu(interaction, game_id)


HANDLERS: dict[str, Handler] = {
    "finish": ask_winner,
    "winner": ask_victory,
    "victory": ask_to_save,
    "places": ask_places,
    "result": save_result,
    "confirm": confirm,
    "dispute": ask_reason,
    "disputed": dispute,
    "close": close,
    "reopen": reopen,
    "uphold": close,
    "dismiss": Interaction.dismiss,
}
