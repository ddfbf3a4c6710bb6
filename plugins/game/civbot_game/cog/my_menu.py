"""The private "My menu": what this person can do in this game now, in their own language."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from nextcord import ButtonStyle

from civbot import Actor, Refusal, Text, Translator, collect, guild_settings, joined
from civbot.discord import MAX_OPTIONS, Button, Embed, Interaction, Menu, Option, Post
from civbot_game import hookspecs
from civbot_game.actions.change import require_status, runs_lobby
from civbot_game.actions.ending import require_disputable
from civbot_game.actions.lobby import SIZES
from civbot_game.cog.card import closing_text
from civbot_game.cog.controls import button, take_seat_button, verdict_button
from civbot_game.cog.layout import with_controls
from civbot_game.cog.picking import current_nation, waiting_for_picks
from civbot_game.journal import Happening
from civbot_game.labels import game_title
from civbot_game.models import Game, Status
from civbot_game.parts import CardPart
from civbot_game.queries import OPEN, get_game
from civbot_game.settings import Settings
from civbot_game.shown import line_up_version, open_dispute, result_text, verdict_version

_ = Translator(__name__)


async def open_menu(interaction: Interaction, game_id: int) -> None:
    posts = await _menu(interaction.actor, game_id)
    await interaction.expect_edits()  # each pick that is made in the menu redraws the card
    for post in posts:
        await interaction.reply(post)


async def refresh_menu(interaction: Interaction, game_id: int, note: Text | None = None) -> None:
    """Answers a control that may be in "My menu", which then shows the game as it now stands.

    From a public message, only the `note` is sent.
    """
    if not interaction.is_private:
        if note:
            await interaction.reply(note)
        return
    try:
        first, *rest = await _menu(interaction.actor, game_id, note)
    except Refusal:  # the action cancelled the game
        await interaction.update(note or _("Done."))
        return
    await interaction.update(first)
    for post in rest:
        await interaction.reply(post)


async def _menu(actor: Actor, game_id: int, note: Text | None = None) -> list[Post]:
    game = await get_game(actor.guild_id, game_id, to_show=True)
    actor = replace(actor, seen=None)  # the version of the control that led here
    require_status(game, [*OPEN, Status.CLOSED])
    is_involved = game.stays_of(actor.member) or runs_lobby(game, actor)
    others = await collect(game.guild_id, hookspecs.player_menu, game, actor) if is_involved else []
    dispute = await open_dispute(game)
    if game.status is Status.GATHERING:
        settings = await guild_settings(game.guild_id, Settings)
        menus, buttons = _lobby_menus(game, actor), list(_lobby_buttons(game, actor, settings))
    elif game.status is Status.ONGOING:
        has_hand = any(part.picks_nations for part in others)
        menus, buttons = _seat_menus(game, actor), list(_running_buttons(game, actor, has_hand))
    else:
        menus, buttons = _seat_menus(game, actor), await _result_buttons(game, actor, dispute)
    lines = [_standing(game, actor), await _awaited(game), dispute.text if dispute else None]
    description = joined("\n", [*lines, *(line for part in others for line in part.lines)])
    embed = Embed(game_title(game), description, [f for part in others for f in part.fields])
    own = CardPart(menus=list(menus), buttons=buttons)
    return with_controls(Post(note or "", embed), [*others, own])


def _standing(game: Game, actor: Actor) -> Text:
    if seat := game.seat_of(actor.member):
        own_nation = current_nation(seat) if game.number else None
        return joined(" · ", [_("Seat {position}", position=seat.position), own_nation])
    if game.stays_of(actor.member):
        return _("A substitute has taken over from you.")
    return _("You are not playing in this game.")


async def _awaited(game: Game) -> Text | None:
    """The next step once more, since the public one is in the server's language."""
    if game.status is Status.GATHERING:
        return _("Players: {taken} of {size}", taken=len(game.seats), size=game.size)
    if game.has_result:
        return joined("\n", [result_text(game), await closing_text(game)])
    return waiting_for_picks(game)


def _lobby_menus(game: Game, actor: Actor) -> Iterator[Menu]:
    if not runs_lobby(game, actor):
        return
    if not game.is_full:
        yield Menu(_("Add a player"), f"game:add:{game.id}", "users")
    if game.seats:
        players = [Option(game.name_of(player), str(player.id)) for player in game.players]
        yield Menu(_("Remove a player"), f"game:kick:{game.id}", players)
    sizes = [
        Option(_.ngettext("{n} player", "{n} players", size), str(size), chosen=size == game.size)
        for size in SIZES
        if size >= len(game.seats)
    ]
    yield Menu(_("Resize the lobby"), f"game:resize:{game.id}", sizes)


def _seat_menus(game: Game, actor: Actor) -> Iterator[Menu]:
    """An option's value says what it will do, so that an old menu never does the opposite."""
    if not actor.is_moderator or game.status not in OPEN:
        return
    seen = line_up_version(game)
    if game.status is Status.ONGOING:
        seats = [
            Option(
                game.name_of(seat.player),
                f"{seat.id}:{int(not seat.wants_substitute)}",
                _("🔁 needs a substitute") if seat.wants_substitute else None,
            )
            for seat in game.seats
        ]
        title = _("Open or withdraw a substitution")
        yield Menu(title, f"game:substitutes:{game.id}", seats, seen=seen)
    taken = [Option(game.name_of(s.player), str(s.id)) for s in game.seats if len(s.occupants) > 1]
    if taken:
        yield Menu(_("Undo a substitution"), f"game:untake:{game.id}", taken, seen=seen)
    quitters = {stay.member_id for stay in game.stays if stay.quit}
    people = [
        Option(
            game.name_of(member),
            f"{member.id}:{int(member.id not in quitters)}",
            _("🚪 quit") if member.id in quitters else None,
        )
        for member in game.everyone
    ]
    # Past 25 people, which takes over a dozen substitutions, `/game quit` reaches the rest.
    yield Menu(_("Mark or unmark a quit"), f"game:quit:{game.id}", people[:MAX_OPTIONS])


def _lobby_buttons(game: Game, actor: Actor, settings: Settings) -> Iterator[Button]:
    seat, is_host = game.seat_of(actor.member), runs_lobby(game, actor)
    if not (seat or game.is_full):
        yield button(game, "join")
    if seat and game.is_full and settings.ready_check and not seat.occupant.ready:
        yield button(game, "ready")
    if (seat or is_host) and game.is_full:
        yield button(game, "start")
    if seat and settings.bans_per_player:
        yield button(game, "bans")
    if is_host:
        label = _("Make it unrated") if game.rated else _("Make it rated")
        yield Button(label, f"game:rated:{game.id}:{int(not game.rated)}")
    if seat or is_host:
        yield button(game, "link")
    if seat:
        yield button(game, "leave")
    if is_host:
        yield button(game, "cancel")


def _running_buttons(game: Game, actor: Actor, has_hand: bool) -> Iterator[Button]:
    seat = game.seat_of(actor.member)
    if seat is None:
        # Someone who has played here can only return to the same seat.
        played = {stay.seat_id for stay in game.stays_of(actor.member)}
        yield from (take_seat_button(game, s) for s in game.open_calls if played <= {s.id})
        if not actor.is_moderator:
            return
    if all(each.nation for each in game.seats):
        yield button(game, "finish")
    if seat and not (has_hand or seat.from_save):
        yield button(game, "nations")
    if any(each is not seat and not each.from_save for each in game.seats):
        yield button(game, "whose")
    if seat and not seat.irrelevant:
        label, action = (
            (_("I no longer need a substitute"), "staying")
            if seat.wants_substitute
            else (_("I need a substitute"), "substitute")
        )
        yield Button(label, f"game:{action}:{game.id}:{seat.id}", seen=line_up_version(game))
    yield button(game, "link")
    yield button(game, "cancel")


async def _result_buttons(game: Game, actor: Actor, dispute: Happening | None) -> list[Button]:
    buttons, is_open = [], game.status is Status.FINISHED
    is_second = game.seat_of(actor.member) and game.reported_by_id != actor.member.id
    if is_open and is_second and not game.confirmed:
        buttons.append(button(game, "confirm"))
    with suppress(Refusal):
        await require_disputable(game, actor)
        buttons.append(button(game, "dispute"))
    if actor.is_moderator and is_open:
        label, seen = _("Close the game"), verdict_version(game, dispute)
        close = Button(label, f"game:close:{game.id}", ButtonStyle.primary, seen=seen)
        buttons += [close, button(game, "reopen")]
    elif actor.is_moderator and dispute:
        buttons.append(verdict_button(game, dispute))
    return buttons
