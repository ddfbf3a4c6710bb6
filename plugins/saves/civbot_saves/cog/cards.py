"""The cards that answer a save. The attached save's card follows the game from then on."""

from collections.abc import Iterator
from itertools import groupby

from nextcord import ButtonStyle

from civbot import CoreSettings, Text, Translator, collect, compose, guild_settings, joined
from civbot.discord import MAX_ROWS, Button, Embed, Field, Menu, Option, Post, role_mention
from civbot_game import Game, Result, Status, game_url, get_seat, nation
from civbot_saves import hookspecs
from civbot_saves.actions.asking import question
from civbot_saves.actions.steam import linkable
from civbot_saves.answers import Answer, Verdict, accepted
from civbot_saves.downloads import is_loadable
from civbot_saves.labels import MEND_TEAMS, player_label, unread_notice
from civbot_saves.models import AttachedSave, SavePlayer, Upload
from civbot_saves.queries import known_steam_ids
from civbot_saves.results import contradiction, ending, other_teams, proposal
from civbot_saves.shown import matches_version, proposal_version, roster

_ = Translator(__name__)

COLOURS = {
    Verdict.ACCEPTED: 0x3BA55D,
    Verdict.ASKED: 0xE67E22,
    Verdict.DUPLICATE: 0x3498DB,
    Verdict.MISFIT: 0xED4245,
    Verdict.NOT_ATTACHED: 0xE67E22,
    Verdict.REFUSED: 0xED4245,
}
NOBODY = "nobody"


async def answer_card(game: Game, answer: Answer) -> Post:
    buttons = await _game_link(game)
    if answer.upload_id:
        buttons[:0] = vouching_buttons(game, answer.upload_id)
    if answer.verdict in (Verdict.MISFIT, Verdict.ASKED):
        urls = await collect(game.guild_id, hookspecs.inspector_link, game.guild_id)
        buttons += [Button(_("Save inspector"), url=url) for url in urls]
    embed = Embed(answer.title, answer.text, colour=COLOURS[answer.verdict])
    return Post(embed=embed, rows=[buttons])


async def unattached_card(game: Game, upload: Upload) -> Post:
    if upload.turn is None:
        return await answer_card(game, await question(game, upload))
    text = _("This save is no longer attached: it was replaced or detached.")
    return await answer_card(game, Answer(Verdict.ACCEPTED, text, turn=upload.turn))


async def attached_card(game: Game, attached: AttachedSave) -> Post:
    answer = accepted(attached.turn)
    lines = [answer.text, unread_notice(attached), roster(game, attached, plain=False)]
    buttons, menus = [], []
    if game.status is not Status.CANCELLED:  # a closed game's are for the moderators
        # As these are matched, the next ones take their rows.
        menus = [seat_menu(game, attached, p, "seat") for p in attached.unmatched[: MAX_ROWS - 1]]
        buttons = [*result_button(game, attached), players_button(game)]
    known = await known_steam_ids(game.guild_id)
    if any(linkable(game, attached, member, known) for member in game.players):
        buttons.append(steam_button(game, attached))
    if is_loadable(attached):
        buttons.append(download_button(game))
    embed = Embed(
        answer.title,
        joined("\n\n", lines),
        list(_next_steps(game, attached)),
        COLOURS[answer.verdict],
        footer=joined(" · ", [attached.upload.filename, attached.upload.member.name]),
    )
    return Post(embed=embed, rows=[*menus, buttons + await _game_link(game)])


async def contradiction_call(game: Game, reason: Text) -> Post:
    role = (await guild_settings(game.guild_id, CoreSettings)).moderator_role
    text = _(
        "⚠️ {moderators}, this game needs your decision. {reason}\n"
        "Take the save's result on its card, or use **My menu** to withdraw the result, "
        "detach the save or close the game.",
        moderators=role_mention(role) if role else _("Moderators"),
        reason=reason,
    )
    return Post(text, role_pings=[role] if role else [])


def _next_steps(game: Game, attached: AttachedSave) -> Iterator[Field]:
    if summary := ending(game, attached):
        result = proposal(game, attached)
        places = _places(game, result) if result else None
        yield Field(_("Result in the save"), joined("\n", [summary, places]))
    if game.status is Status.CANCELLED:
        return
    if attached.unmatched:
        yield Field(_("What next"), _("Say in the menus below who played the remaining nations."))
    elif reason := contradiction(game, attached):
        yield Field(_("What next"), joined(" ", [reason, _("A moderator will decide.")]))
    elif teams := other_teams(game, attached):
        yield Field(
            _("What next"), joined(" ", [compose("⚠️ {warning}", warning=teams), MEND_TEAMS])
        )
    elif game.status is Status.ONGOING and not proposal(game, attached):
        text = _("The save names no winning player. When the game is over, use `/game finish`.")
        yield Field(_("What next"), text)


def _places(game: Game, result: Result) -> Text | None:
    in_order = sorted(result.places, key=result.places.__getitem__)
    lines = [
        compose(
            "`{place:>2}` {names}",
            place=place,
            names=joined(", ", [game.name_of(get_seat(game, each).player) for each in seat_ids]),
        )
        for place, seat_ids in groupby(in_order, result.places.__getitem__)
    ]
    return joined("\n", lines) if lines else None


def seat_menu(game: Game, attached: AttachedSave, player: SavePlayer, action: str) -> Menu:
    """Free seats come first. Choosing a taken one moves its player out."""
    options = [
        Option(
            game.name_of(seat.player),
            str(seat.id),
            _("now: {nation}", nation=nation(seat.from_save).name) if seat.from_save else None,
        )
        for seat in sorted(game.seats, key=lambda seat: bool(seat.from_save))
    ]
    if player.seat_id:
        options.append(Option(_("Nobody for now"), NOBODY))
    question = _("Who played {player}?", player=player_label(player))
    menu_id = f"saves:{action}:{game.id}:{attached.upload_id}:{player.slot}"
    return Menu(question, menu_id, options, seen=matches_version(game, attached))


def result_button(game: Game, attached: AttachedSave) -> list[Button]:
    action, seen = f"saves:result:{game.id}:{attached.upload_id}", proposal_version(game, attached)
    if proposal(game, attached) and game.status is Status.ONGOING:
        return [Button(_("Confirm the save's result"), action, ButtonStyle.success, seen=seen)]
    if proposal(game, attached) and contradiction(game, attached):
        return [Button(_("Use the save's result"), action, ButtonStyle.primary, seen=seen)]
    return []


def vouching_buttons(game: Game, upload_id: int) -> list[Button]:
    about = f"{game.id}:{upload_id}"
    return [
        Button(_("Yes, attach it"), f"saves:ours:{about}", ButtonStyle.success),
        Button(_("No, it is another game's"), f"saves:foreign:{about}"),
    ]


def players_button(game: Game, style: ButtonStyle = ButtonStyle.secondary) -> Button:
    return Button(_("Match players"), f"saves:players:{game.id}", style)


def download_button(game: Game) -> Button:
    """A button that gives the attached save, privately, to a player of the game."""
    return Button(_("Download the save"), f"saves:download:{game.id}")


def steam_button(game: Game, attached: AttachedSave) -> Button:
    action = f"saves:steam:{game.id}:{attached.upload_id}"
    return Button(_("Remember my Steam"), action, seen=matches_version(game, attached))


async def _game_link(game: Game) -> list[Button]:
    url = await game_url(game)
    return [Button(_("Open the game"), url=url)] if url else []
