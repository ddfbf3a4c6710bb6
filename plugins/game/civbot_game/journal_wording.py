"""The words for the game's own journal entries. Who acted is shown beside them."""

from collections.abc import Callable

from civbot import Text, Translator, joined
from civbot_game.journal import Happening
from civbot_game.labels import VICTORY_NAMES
from civbot_game.models import Victory
from civbot_game.nations import nation

_ = Translator(__name__)


def _nations(entry: Happening) -> Text:
    keys = entry.details["nations"]
    return joined(", ", (nation(key).name for key in keys)) if keys else _("none")


def _result(entry: Happening) -> Text:
    victory = VICTORY_NAMES[Victory(entry.details["victory"])]
    return _(
        "🏆 Result: {result}", result=joined(" · ", [*(p.name for p in entry.players), victory])
    )


def _substitution(entry: Happening) -> Text:
    leaving, joining = (player.name for player in entry.players)
    turn = entry.details["turn"]
    return joined(
        ", ",
        [
            _("🔁 Substitution: {leaving} → {joining}", leaving=leaving, joining=joining),
            None if turn is None else _("turn {turn}", turn=turn),
        ],
    )


WORDING: dict[str, Callable[[Happening], Text]] = {
    "created": lambda _entry: _("Lobby opened"),
    "joined": lambda entry: _("Took a seat: {names}", names=entry.names),
    "left": lambda entry: _("Gave up a seat: {names}", names=entry.names),
    "added": lambda entry: _("Added to the lobby: {names}", names=entry.names),
    "kicked": lambda entry: _("Removed from the lobby: {names}", names=entry.names),
    "resized": lambda entry: _("Seats: {size}", size=entry.details["size"]),
    "linked": lambda _entry: _("Steam lobby link changed"),
    "rated": lambda _entry: _("Marked as rated"),
    "unrated": lambda _entry: _("Marked as unrated"),
    "banned": lambda entry: _("Bans: {nations}", nations=_nations(entry)),
    "expired": lambda _entry: _("The lobby expired"),
    "started": lambda entry: _("▶️ Game started: {names}", names=entry.names),
    "picked": lambda entry: _(
        "Nation for {names}: {nations}", names=entry.names, nations=_nations(entry)
    ),
    "substitute_wanted": lambda entry: _("🔁 Substitute wanted for {names}", names=entry.names),
    "substitute_withdrawn": lambda entry: _("No substitute needed for {names}", names=entry.names),
    "substituted": _substitution,
    "quit": lambda entry: _("🚪 Marked as a quit: {names}", names=entry.names),
    "unquit": lambda entry: _("Quit mark removed: {names}", names=entry.names),
    "finished": _result,
    "confirmed": lambda _entry: _("Result confirmed"),
    "disputed": lambda entry: _("⚠️ Result disputed: {reason}", reason=entry.details["reason"]),
    "reopened": lambda _entry: _("↩️ Result withdrawn; the game goes on"),
    "closed": lambda _entry: _("🔒 Game closed"),
    "cancelled": lambda _entry: _("🚫 Game cancelled"),
    "restored": lambda _entry: _("↩️ Cancellation undone"),
}
