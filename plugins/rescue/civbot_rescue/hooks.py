"""Hooks that need no Discord."""

from collections.abc import Callable

from civbot import Actor, Text, Translator, hookimpl
from civbot_game import Game, Happening, Seat
from civbot_rescue.actions import report_absence

_ = Translator(__name__)


@hookimpl
async def substitute_asked(game: Game, actor: Actor, seat: Seat, turn: int | None) -> Text | None:
    return await report_absence(game, actor, seat, turn) if game.seat_of(actor.member) else None


@hookimpl
def journal_texts() -> dict[str, Callable[[Happening], Text]]:
    return {
        "rehosted": lambda entry: (
            _("🔄 The game starts again, and the nations are picked anew")
            if entry.details["new_deal"]
            else _("🔄 The game starts again, with the same nations")
        ),
        "rehost_asked": lambda _entry: _("Asked to start the game again"),
        "rehost_withdrawn": lambda _entry: _("No longer asks to start the game again"),
        "absence_reported": lambda entry: _("Reported as missing: {names}", names=entry.names),
        "absence_confirmed": lambda entry: _("Confirmed as missing: {names}", names=entry.names),
        "present": lambda entry: _("👋 Still here: {names}", names=entry.names),
    }
