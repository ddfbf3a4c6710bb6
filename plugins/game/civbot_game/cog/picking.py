"""Picking without a draft: a button for each nation, and private menus."""

from datetime import UTC, datetime, timedelta
from itertools import batched

from nextcord import ButtonStyle

from civbot import Refusal, Text, Translator
from civbot.discord import Button, Handler, Interaction, Menu, Option, Post, button_rows
from civbot_game.actions.change import require_participant_or_moderator, require_status
from civbot_game.actions.picks import free_nation, pick_nations, require_own_choice
from civbot_game.cog.layout import nation_menus
from civbot_game.emojis import nation_emoji, nation_label
from civbot_game.models import Game, Seat, Status
from civbot_game.nations import PREFIX, in_alphabet_order, nation
from civbot_game.queries import get_game, nation_choices, require_seat, unbanned_nations
from civbot_game.shown import picks_version

_ = Translator(__name__)

BUTTONS_IN_A_MESSAGE = 20
MENU_LIFETIME = timedelta(seconds=60)
CLEAR = "clear"


async def nation_buttons(game: Game) -> list[Post]:
    taken = {seat.nation for seat in game.seats}
    buttons = [
        Button(
            each.name,
            f"game:nation:{game.id}:{each.key}",
            ButtonStyle.success if each.key in taken else ButtonStyle.secondary,
            nation_emoji(each.key),
        )
        for each in in_alphabet_order(await unbanned_nations(game))
    ]
    title = _("🎯 **Nation assignment** — press a nation to choose its player")
    return [
        Post("" if index else title, rows=button_rows(some))
        for index, some in enumerate(batched(buttons, BUTTONS_IN_A_MESSAGE, strict=False))
    ]


def current_nation(seat: Seat) -> Text:
    if seat.nation:
        return _("Now: {nation}", nation=nation(seat.nation).name)
    return _("No nation picked")


def seat_options(game: Game) -> list[Option]:
    return [Option(game.name_of(s.player), str(s.id), current_nation(s)) for s in game.seats]


async def _ongoing_game(interaction: Interaction, game_id: int) -> Game:
    game = await get_game(interaction.actor.guild_id, game_id)
    require_status(game, [Status.ONGOING])
    require_participant_or_moderator(game, interaction.actor)
    return game


async def offer_players(interaction: Interaction, game_id: int, key: str) -> None:
    game = await _ongoing_game(interaction, game_id)
    options = [Option(_("❌ Clear the pick"), CLEAR), *seat_options(game)]
    action = f"game:assign:{game.id}:{key.removeprefix(PREFIX)}"  # an id has 100 characters
    menu = Menu(_("Choose a player"), action, options, seen=picks_version(game))
    await interaction.reply(
        Post(_("{nation}: who plays it?", nation=nation_label(key)), rows=[menu])
    )


async def assign(interaction: Interaction, game_id: int, short_key: str) -> None:
    assert interaction.message
    if datetime.now(UTC) - interaction.message.created_at > MENU_LIFETIME:
        await interaction.update(_("This menu has expired. Press the nation's button again."))
        return
    [chosen], key = interaction.values, PREFIX + short_key
    if chosen == CLEAR:
        await free_nation(game_id, interaction.actor, key)
    else:
        await pick_nations(game_id, interaction.actor, {int(chosen): key}, take_over=True)
    await interaction.dismiss()


async def offer_nations(interaction: Interaction, game_id: int) -> None:
    game = await _ongoing_game(interaction, game_id)
    seat = require_seat(game, interaction.actor.member)
    require_own_choice(seat)
    taken = {other.nation for other in game.seats if other is not seat}
    free = (await nation_choices(game))[seat.id] - taken
    if not free:
        raise Refusal(_("No nation is left for your seat."))
    menus = nation_menus(free, f"game:own:{game.id}", chosen=[], most=1)
    await interaction.update(Post(_("Which nation do you play?"), rows=menus))


async def pick_own(interaction: Interaction, game_id: int, _menu: int) -> None:
    seat = require_seat(await _ongoing_game(interaction, game_id), interaction.actor.member)
    for key in interaction.values:
        await pick_nations(game_id, interaction.actor, {seat.id: key})
        await interaction.update(_("Your nation: {nation}", nation=nation_label(key)))


HANDLERS: dict[str, Handler] = {
    "nation": offer_players,
    "assign": assign,
    "nations": offer_nations,
    "own": pick_own,
}
