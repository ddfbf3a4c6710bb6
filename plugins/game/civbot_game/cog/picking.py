"""Picking nations: a button for each of them in a game without a draft, and private menus."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import batched

from nextcord import ButtonStyle

from civbot import Refusal, Text, Translator, call, joined
from civbot.discord import Button, Handler, Interaction, Menu, Option, Post, button_rows
from civbot_game import hookspecs
from civbot_game.actions.change import require_participant_or_moderator, require_status
from civbot_game.actions.picks import free_nation, pick_nations, require_own_choice
from civbot_game.cog.layout import nation_menus
from civbot_game.emojis import nation_emoji, nation_label
from civbot_game.models import Game, Seat, Status
from civbot_game.nations import PREFIX, in_alphabet_order, nation
from civbot_game.queries import get_game, get_seat, nation_choices, require_seat, unbanned_nations
from civbot_game.shown import line_up_version, picks_version, require_line_up

_ = Translator(__name__)

BUTTONS_IN_A_MESSAGE = 20
MOST_BUTTONS = 3 * BUTTONS_IN_A_MESSAGE
MENU_LIFETIME = timedelta(seconds=60)
CLEAR = "clear"


async def nation_buttons(game: Game) -> list[Post]:
    """None for a longer list, such as Lekmod's, which is picked from by menus or search."""
    nations, taken = await unbanned_nations(game), {seat.nation for seat in game.seats}
    if len(nations) > MOST_BUTTONS:
        return []
    buttons = [
        Button(
            each.name,
            f"game:nation:{game.id}:{each.key}",
            ButtonStyle.success if each.key in taken else ButtonStyle.secondary,
            nation_emoji(each.key),
        )
        for each in in_alphabet_order(nations)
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


def waiting_for_picks(game: Game) -> Text | None:
    names = [game.name_of(seat.player) for seat in game.seats if not seat.nation]
    return _("No nation yet: {names}.", names=joined(", ", names)) if names else None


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


async def free_nations(game: Game, seat: Seat) -> set[str]:
    taken = game.taken_from(seat)
    return {key for key in (await nation_choices(game))[seat.id] if key not in taken}


async def _seat_menus(game: Game, seat: Seat, action: str) -> list[Menu]:
    require_own_choice(seat)
    if not (free := await free_nations(game, seat)):
        await call(game.guild_id, hookspecs.pick_refusing, game, seat)
        raise Refusal(_("No nation is left for your seat."))
    menus = nation_menus(free, action, chosen=[], most=1)
    return menus if len(menus) > 1 else [replace(menus[0], placeholder=_("Choose a nation"))]


async def _show_privately(interaction: Interaction, post: Post) -> None:
    await (interaction.update if interaction.is_private else interaction.reply)(post)


async def offer_nations(interaction: Interaction, game_id: int) -> None:
    game = await _ongoing_game(interaction, game_id)
    seat = require_seat(game, interaction.actor.member)
    menus = await _seat_menus(game, seat, f"game:own:{game.id}")
    await _show_privately(interaction, Post(_("Which nation do you play?"), rows=menus))


async def pick_own(interaction: Interaction, game_id: int, _menu: int) -> None:
    seat = require_seat(await _ongoing_game(interaction, game_id), interaction.actor.member)
    for key in interaction.values:
        await pick_nations(game_id, interaction.actor, {seat.id: key})
        await interaction.update(_("Your nation: {nation}", nation=nation_label(key)))


async def offer_seats(interaction: Interaction, game_id: int) -> None:
    game = await _ongoing_game(interaction, game_id)
    action, seen = f"game:seat:{game.id}", line_up_version(game)
    menu = Menu(_("Choose a player"), action, seat_options(game), seen=seen)
    text = joined("\n", [_("Whose nation do you want to pick?"), waiting_for_picks(game)])
    await _show_privately(interaction, Post(text, rows=[menu]))


async def offer_for_seat(interaction: Interaction, game_id: int) -> None:
    game = await _ongoing_game(interaction, game_id)
    require_line_up(game, interaction.actor)
    seat, seen = get_seat(game, int(interaction.values[0])), picks_version(game)
    action = f"game:theirs:{game.id}:{seat.id}"
    menus = [replace(menu, seen=seen) for menu in await _seat_menus(game, seat, action)]
    text = _("{player}: which nation?", player=game.name_of(seat.player))
    await interaction.update(Post(text, rows=menus))


async def pick_for_seat(interaction: Interaction, game_id: int, seat_id: int, _menu: int) -> None:
    """Goes on to the next player, since one person often enters everybody's nations."""
    for key in interaction.values:
        await pick_nations(game_id, interaction.actor, {seat_id: key})
        if waiting_for_picks(await get_game(interaction.actor.guild_id, game_id)):
            await offer_seats(interaction, game_id)
        else:
            await interaction.dismiss()


HANDLERS: dict[str, Handler] = {
    "nation": offer_players,
    "assign": assign,
    "nations": offer_nations,
    "own": pick_own,
    "whose": offer_seats,
    "seat": offer_for_seat,
    "theirs": pick_for_seat,
}
