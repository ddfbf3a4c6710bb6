"""The words for the game's own journal entries. Who acted is shown beside them."""

from collections.abc import Callable, Sequence
from typing import Any

from civbot import Text, Translator, compose, joined
from civbot_game.journal import Happening
from civbot_game.labels import RULES_NAMES, VICTORY_NAMES, side_name
from civbot_game.models import Rules, Victory
from civbot_game.nations import nation

_ = Translator(__name__)


def _nations(entry: Happening) -> Text:
    keys = entry.details["nations"]
    return joined(", ", (nation(key).name for key in keys)) if keys else _("none")


def _assignments(entry: Happening) -> Text:
    pairs = zip(entry.player_names, entry.details["nations"], strict=True)
    picks = (
        compose("{who} – {what}", who=name, what=nation(key).name if key else _("none"))
        for name, key in pairs
    )
    return _("Nations: {picks}", picks=joined(", ", picks))


def _result(entry: Happening) -> Text:
    victory = VICTORY_NAMES[Victory(entry.details["victory"])]
    return _("🏆 Result: {result}", result=joined(" · ", [*entry.player_names, victory]))


def _substitution(entry: Happening) -> Text:
    leaving, joining = entry.player_names
    turn = entry.details["turn"]
    return joined(
        ", ",
        [
            _("🔁 Substitution: {leaving} → {joining}", leaving=leaving, joining=joining),
            None if turn is None else _("turn {turn}", turn=turn),
        ],
    )


def differences_text(
    differences: Sequence[dict[str, Any]], players: Sequence[str], separator: str = "\n"
) -> Text:
    """What a correction changes. Each difference names its player by an index into `players`."""
    return joined(separator, (_difference(players, **each) for each in differences))


def _difference(players: Sequence[str], what: str, player: int | None, was: Any, now: Any) -> Text:
    def shift(name: Callable[[Any], object]) -> Text:
        return compose("{a} → {b}", a=name(was) if was else "—", b=name(now) if now else "—")

    if what == "voided":
        return _("the game is voided") if now else _("the game counts again")
    if what == "rated":
        return _("the game is rated") if now else _("the game is unrated")
    if what == "teams":
        return _("it is a team game") if now else _("it is not a team game")
    if what == "date":
        return _("date: {shift}", shift=shift(lambda at: f"{at[:10]} {at[11:16]} UTC"))
    if what == "turns":
        return _("last turn: {shift}", shift=shift(int))
    if what == "rules":
        return _("type: {shift}", shift=shift(lambda key: RULES_NAMES[Rules(key)]))
    if what == "player":
        old, new = ("—" if index is None else players[index] for index in (was, now))
        return _("player: {shift}", shift=compose("{a} → {b}", a=old, b=new))
    if player is None:
        return _("victory: {shift}", shift=shift(lambda kind: VICTORY_NAMES[Victory(kind)]))
    name = players[player]
    if what == "side":
        return compose("{player}: {shift}", player=name, shift=shift(side_name))
    if what == "place":
        return _("{player}: place {shift}", player=name, shift=shift(int))
    if what == "from_turn":
        old, new = ("—" if turn is None else turn for turn in (was, now))
        return _(
            "{player}: from turn {shift}", player=name, shift=compose("{a} → {b}", a=old, b=new)
        )
    if what == "nation":
        return compose("{player}: {shift}", player=name, shift=shift(lambda key: nation(key).name))
    if now:
        return _("{player}: marked as a quit", player=name)
    return _("{player}: quit mark removed", player=name)


def _correction(entry: Happening) -> Text:
    return _(
        "✏️ Corrected: {differences}. Reason: {reason}",
        differences=differences_text(entry.details["differences"], entry.player_names, "; "),
        reason=entry.details["reason"],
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
    "moved_on": lambda entry: _(
        "Left the lobby for game #{number}: {names}",
        number=entry.details["number"],
        names=entry.names,
    ),
    "expired": lambda _entry: _("The lobby expired"),
    "started": lambda entry: _("▶️ Game started: {names}", names=entry.names),
    "picked": lambda entry: _(
        "Nation for {names}: {nations}", names=entry.names, nations=_nations(entry)
    ),
    "assigned": _assignments,
    "substitute_wanted": lambda entry: _("🔁 Substitute wanted for {names}", names=entry.names),
    "substitute_withdrawn": lambda entry: _("No substitute needed for {names}", names=entry.names),
    "substituted": _substitution,
    "unsubstituted": lambda entry: _(
        "↩️ Substitution undone: {names}", names=joined(" → ", entry.player_names)
    ),
    "quit": lambda entry: _("🚪 Marked as a quit: {names}", names=entry.names),
    "unquit": lambda entry: _("Quit mark removed: {names}", names=entry.names),
    "irrelevant": lambda entry: _(
        "🏳️ Irrelevant, and free to leave with no quit mark: {names}", names=entry.names
    ),
    "relevant": lambda entry: _("No longer irrelevant: {names}", names=entry.names),
    "finished": _result,
    "victory_from_save": lambda entry: _(
        "💾 The victory type is now the save's: {victory}",
        victory=VICTORY_NAMES[Victory(entry.details["victory"])],
    ),
    "confirmed": lambda _entry: _("Result confirmed"),
    "reason_erased": lambda _entry: _("A reason was erased"),
    "disputed": lambda entry: _("⚠️ Result disputed: {reason}", reason=entry.details["reason"]),
    "reopened": lambda _entry: _("↩️ Result withdrawn; the game goes on"),
    "corrected": _correction,
    "revised": lambda entry: _(
        "✏️ Corrected by an import or its undoing: {differences}",
        differences=differences_text(entry.details["differences"], entry.player_names, "; "),
    ),
    "closed": lambda _entry: _("🔒 Game closed"),
    "upheld": lambda _entry: _("⚖️ The dispute is over, and the result stands"),
    "cancel_asked": lambda entry: _(
        "🚫 For cancelling the game: {n} of the {needed} needed",
        n=entry.details["n"],
        needed=entry.details["needed"],
    ),
    "cancel_withdrawn": lambda _entry: _("A wish to cancel the game was taken back"),
    "cancelled": lambda _entry: _("🚫 Game cancelled"),
    "restored": lambda _entry: _("↩️ Cancellation undone"),
}
