"""Words that Discord, the site and the journals share."""

from civbot import Text, Translator, Words, compose, joined
from civbot_game import Happening, side_name
from civbot_teams.models import Method
from civbot_teams.queries import Teams

_ = Translator(__name__)

TITLE = _("Sides")
NO_TEAMS = _("No teams")
METHOD_NAMES = {
    Method.BALANCED: _("Balanced by rating"),
    Method.RANDOM: _("Drawn by lot"),
    Method.CAPTAINS: _("Picked by captains"),
    Method.CHOSEN: _("Chosen by the players"),
}
METHOD_CHOICES: dict[str, Words] = {str(method): name for method, name in METHOD_NAMES.items()}
METHOD_HINTS = {
    Method.BALANCED: _("The closest sides are formed once the lobby is full."),
    Method.RANDOM: _("The seed decides at the start."),
    Method.CAPTAINS: _("Once the lobby is full, the captains pick in turn."),
    Method.CHOSEN: _("Whoever has not chosen by the start gets a side by lot."),
}


def plan_text(shape: str, method: Method) -> Text:
    return joined(" · ", [shape, METHOD_NAMES[method]])


def obstacle(teams: Teams) -> Text | None:
    """What keeps a full lobby from starting."""
    game = teams.game
    if teams.picker:
        return _("{player} picks now.", player=game.name_of(teams.picker.player))
    for side, seats in game.sides.items():
        if len(seats) > teams.shape.each:
            return _(
                "{side} has too many players. Someone has to change sides.", side=side_name(side)
            )
    return None


def awaited(teams: Teams) -> Text | None:
    is_open = teams.free or not teams.game.is_full
    return obstacle(teams) or (METHOD_HINTS[teams.plan.method] if is_open else None)


def chance_text(chance: float) -> Text:
    return _("chance {percent}%", percent=min(99, max(1, round(100 * chance))))


def formed_text(entry: Happening) -> Text:
    """The sides as the game started with them."""
    sides = entry.details["sides"]
    named = list(zip(entry.player_names, sides, strict=True))
    lines = (
        compose(
            "{side}: {names}",
            side=side_name(side),
            names=joined(", ", (name for name, own in named if own == side)),
        )
        for side in sorted(set(sides))
    )
    return joined("; ", lines)
