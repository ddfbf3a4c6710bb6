"""What people call a game's facts."""

from civbot import Text, Translator, Words, joined
from civbot_game.models import Game, Mode, Rules, Seat, Status, Victory

_ = Translator(__name__)

STATUS_NAMES = {
    Status.GATHERING: _("Gathering"),
    Status.ONGOING: _("In progress"),
    Status.FINISHED: _("Finished"),
    # Discord and the site name the same four states, and say beside one that a result is final.
    Status.CLOSED: _("Finished"),
    Status.CANCELLED: _("Cancelled"),
}
"""What people call each `Status`."""
MODE_NAMES: dict[Mode, Words] = {Mode.FFA: "FFA", Mode.DUEL: _("Duel"), Mode.TEAMS: _("Teams")}
"""What people call each `Mode`."""
RULES_NAMES: dict[Rules, Words] = {
    Rules.VANILLA: _("Vanilla"),
    Rules.PATCH: _("Patch"),
    Rules.KEK: "KEK",
    Rules.LEK: "LEK",
}
"""What people call each of the `Rules`."""
SIZE_NAMES: dict[str, Words] = {
    "DUEL": _.pgettext("map size", "Duel"),
    "TINY": _.pgettext("map size", "Tiny"),
    "SMALL": _.pgettext("map size", "Small"),
    "STANDARD": _.pgettext("map size", "Standard"),
    "LARGE": _.pgettext("map size", "Large"),
    "HUGE": _.pgettext("map size", "Huge"),
}
"""What people call each map size, by the game's own key without WORLDSIZE_."""
SPEED_NAMES: dict[str, Words] = {
    "QUICK": _.pgettext("speed", "Quick"),
    "STANDARD": _.pgettext("speed", "Standard"),
    "EPIC": _.pgettext("speed", "Epic"),
    "MARATHON": _.pgettext("speed", "Marathon"),
}
"""What people call each speed, by the game's own key without GAMESPEED_."""
VICTORY_NAMES = {
    Victory.SCIENCE: _("Science"),
    Victory.TOURISM: _("Tourism"),
    Victory.DIPLOMATIC: _("Diplomatic"),
    Victory.MILITARY: _("Military"),
    Victory.CONCESSION: _("Concession"),
    Victory.TIME: _("Time"),
    Victory.SCRAP: _("Scrapped"),
}
"""What people call each `Victory`."""
SIDE_MARKS = "🔵🔴🟢🟡🟣🟠"


def side_name(side: int) -> Text:
    """“🔵 Side 1”."""
    mark = SIDE_MARKS[(side - 1) % len(SIDE_MARKS)]
    return joined(" ", [mark, _("Side {n}", n=side)])


def side_players(game: Game, seat: Seat) -> Text:
    """The names of the seat's player and their teammates."""
    return joined(" + ", (game.name_of(each.player) for each in game.side_of(seat)))


def game_name(game: Game) -> Text:
    """“Game #12”, or “Lobby” before the start."""
    return _("Game #{number}", number=game.number) if game.number else _("Lobby")


def game_title(game: Game) -> Text:
    """The game's name, mode and rules in one line."""
    name = game.name if game.name and not game.number else game_name(game)
    return joined(" · ", [name, MODE_NAMES[game.mode], RULES_NAMES[game.rules]])
