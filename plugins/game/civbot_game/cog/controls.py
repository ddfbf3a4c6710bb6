"""The game's buttons, which the card, the next step and "My menu" each offer some of."""

from collections.abc import Iterator

from nextcord import ButtonStyle

from civbot import Text, Translator
from civbot.discord import Button
from civbot_game.actions.seats import call_version
from civbot_game.journal import Happening
from civbot_game.models import Game, Seat, Status
from civbot_game.shown import lobby_version, result_version, verdict_version

_ = Translator(__name__)

_BUTTONS: dict[str, tuple[Text, ButtonStyle]] = {
    "join": (_("Join"), ButtonStyle.success),
    "ready": (_("Ready"), ButtonStyle.success),
    "start": (_("Start without a nation draft"), ButtonStyle.primary),
    "bans": (_("Bans"), ButtonStyle.secondary),
    "leave": (_("Leave"), ButtonStyle.secondary),
    "link": (_("Steam lobby link"), ButtonStyle.secondary),
    "nations": (_("Pick my nation"), ButtonStyle.primary),
    "whose": (_("Pick for another player"), ButtonStyle.secondary),
    "finish": (_("Finish the game"), ButtonStyle.success),
    "confirm": (_("Confirm the result"), ButtonStyle.success),
    "dispute": (_("Dispute"), ButtonStyle.danger),
    "reopen": (_("Withdraw the result"), ButtonStyle.danger),
    "cancel": (_("Cancel the game"), ButtonStyle.danger),
    "restore": (_("Undo the cancellation"), ButtonStyle.secondary),
    "menu": (_("My menu"), ButtonStyle.secondary),
}
_VERSIONS = {
    "start": lobby_version,
    "confirm": result_version,
    "dispute": result_version,
    "reopen": result_version,
}


def button(game: Game, action: str) -> Button:
    label, style = _BUTTONS[action]
    seen = _VERSIONS[action](game) if action in _VERSIONS else None
    return Button(label, f"game:{action}:{game.id}", style, seen=seen)


def result_buttons(game: Game) -> Iterator[Button]:
    if game.status is Status.FINISHED and not game.confirmed:
        yield button(game, "confirm")
    if game.is_disputable:
        yield button(game, "dispute")


def verdict_button(game: Game, dispute: Happening | None) -> Button:
    seen = verdict_version(game, dispute)
    return Button(_("Let the result stand"), f"game:uphold:{game.id}", seen=seen)


def take_seat_button(game: Game, seat: Seat) -> Button:
    label = _("Substitute for {player}", player=game.name_of(seat.player))
    action = f"game:take:{game.id}:{seat.id}"
    return Button(label, action, ButtonStyle.primary, seen=call_version(seat))
