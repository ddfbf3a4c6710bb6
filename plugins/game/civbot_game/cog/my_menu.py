"""The private "My menu": what this person can do in this game now, in their own language."""

from collections.abc import Iterator
from dataclasses import replace

from nextcord import ButtonStyle

from civbot import Actor, Refusal, Text, Translator, collect, joined
from civbot.discord import MAX_OPTIONS, Button, Embed, Interaction, Menu, Option, Post
from civbot_game import hookspecs
from civbot_game.actions.change import require_participant_or_moderator, require_status, runs_lobby
from civbot_game.actions.lobby import SIZES
from civbot_game.cog.card import result_buttons
from civbot_game.cog.layout import with_controls
from civbot_game.cog.picking import current_nation
from civbot_game.journal import Happening
from civbot_game.labels import game_title
from civbot_game.models import Game, Status
from civbot_game.parts import CardPart
from civbot_game.queries import OPEN, get_game
from civbot_game.shown import (
    line_up_version,
    open_dispute,
    result_text,
    result_version,
    verdict_version,
)

_ = Translator(__name__)


async def open_menu(interaction: Interaction, game_id: int) -> None:
    for post in await _menu(interaction.actor, game_id):
        await interaction.reply(post)


async def refresh_menu(interaction: Interaction, game_id: int) -> None:
    """After an action in the menu, shows it as the game now stands."""
    try:
        first, *rest = await _menu(interaction.actor, game_id)
    except Refusal:  # the action took the person out of the game, or ended it
        await interaction.update(_("Done."))
        return
    await interaction.update(first)
    for post in rest:
        await interaction.reply(post)


async def _menu(actor: Actor, game_id: int) -> list[Post]:
    game = await get_game(actor.guild_id, game_id)
    require_status(game, OPEN)
    require_participant_or_moderator(game, actor)
    others = await collect(game.guild_id, hookspecs.player_menu, game, actor)
    lines = []
    if seat := game.seat_of(actor.member):
        own_nation = current_nation(seat) if game.number else None
        lines.append(joined(" · ", [_("Seat {position}", position=seat.position), own_nation]))
    if game.has_result:
        lines.append(result_text(game))
    if dispute := await open_dispute(game):
        lines.append(dispute.text)
    own = CardPart(
        menus=list(_lobby_menus(game, actor) if game.number is None else _seat_menus(game, actor)),
        buttons=list(_buttons(game, actor, dispute, any(part.picks_nations for part in others))),
    )
    description = joined("\n", [*lines, *(line for part in others for line in part.lines)])
    fields = [field for part in others for field in part.fields]
    return with_controls(Post(embed=Embed(game_title(game), description, fields)), [*others, own])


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
    if not actor.is_moderator:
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


def _buttons(
    game: Game, actor: Actor, dispute: Happening | None, has_hand: bool
) -> Iterator[Button]:
    def button(label: Text, action: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(label, f"game:{action}:{game.id}", style)

    seat = game.seat_of(actor.member)
    if game.status is Status.GATHERING:
        if seat:
            yield button(_("Bans"), "bans")
        if runs_lobby(game, actor):
            label = _("Make it unrated") if game.rated else _("Make it rated")
            yield Button(label, f"game:rated:{game.id}:{int(not game.rated)}")
    elif seat and game.status is Status.ONGOING:
        label, action = (
            (_("I no longer need a substitute"), "staying")
            if seat.wants_substitute
            else (_("I need a substitute"), "substitute")
        )
        yield Button(label, f"game:{action}:{game.id}:{seat.id}", seen=line_up_version(game))
    if game.status is Status.ONGOING:
        if seat and not has_hand:
            yield button(_("Pick my nation"), "nations", ButtonStyle.primary)
        yield button(_("Finish the game"), "finish", ButtonStyle.success)
    if game.status is not Status.FINISHED:
        yield button(_("Steam lobby link"), "link")
        return
    if seat:
        yield from result_buttons(game, may_confirm=game.reported_by_id != actor.member.id)
    if actor.is_moderator:
        close = button(_("Close the game"), "close", ButtonStyle.primary)
        yield replace(close, seen=verdict_version(game, dispute))
        withdraw = button(_("Withdraw the result"), "reopen", ButtonStyle.danger)
        yield replace(withdraw, seen=result_version(game))
