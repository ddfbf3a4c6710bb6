"""How ratings read, in Discord and on the site alike."""

from collections.abc import Iterable
from functools import cache

from babel.numbers import format_decimal, format_percent

from civbot import Text, Translator, Words, compose, current_language, joined
from civbot.discord import timestamp
from civbot_game import MODE_NAMES, RULES_NAMES, Game, Mode, Rules
from civbot_ratings.division import MAIN, TEAMS
from civbot_ratings.formula import Change
from civbot_ratings.models import Ladder, Season

_ = Translator(__name__)

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
NO_GAMES = _("No rated games this season yet.")
NO_SIDES = _("Unrated: the sides of this team game are not known.")
MOST_AWAITED = 30


def signed(amount: float) -> str:
    whole = round(amount)
    return f"{'+' if whole > 0 else '−' if whole < 0 else '±'}{abs(whole)}"


def percent(share: float) -> Text:
    return Text(lambda: _whole_percent(round(share * 100), current_language()), {})


@cache  # Babel is slow, and each card asks for every seat
def _whole_percent(hundredths: int, language: str) -> str:
    return format_percent(hundredths / 100, locale=language)


def decimal(value: float, pattern: str = "+0.0;−0.0") -> Text:
    return Text(lambda: format_decimal(value + 0.0, pattern, locale=current_language()), {})


def movement(change: Change) -> Text:
    return compose("{before} → {after}", before=round(change.before), after=round(change.after))


def record(games: int, wins: int) -> list[Text]:
    return [_.ngettext("{n} game", "{n} games", games), _.ngettext("{n} win", "{n} wins", wins)]


def move_lines(
    moves: Iterable[tuple[str, float | None, float | None]], start: float, most: int
) -> list[Text]:
    """Names with a rating before and after, the largest moves first. None is off the table."""

    def shown(rating: float | None) -> str:
        return "—" if rating is None else str(round(rating))

    def distance(old: float | None, new: float | None) -> int:
        return round(start if new is None else new) - round(start if old is None else old)

    moved = [each for each in moves if shown(each[1]) != shown(each[2])]
    lines = []
    for name, old, new in sorted(moved, key=lambda each: -abs(distance(*each[1:])))[:most]:
        line = compose("{name}: {a} → {b}", name=name, a=shown(old), b=shown(new))
        by = None if None in (old, new) else compose("({by})", by=signed(distance(old, new)))
        lines.append(joined(" ", [line, by]))
    if more := len(moved) - len(lines):
        lines.append(_.ngettext("and {n} more player", "and {n} more players", more))
    return lines


def entry_rules(season: Season) -> list[Text]:
    """What it takes to be on the leaderboard, beyond one rated game."""
    rules = []
    if (games := season.min_games) > 1:
        rules.append(_.ngettext("at least {n} game", "at least {n} games", games))
    if days := season.active_days:
        rules.append(_.ngettext("a game in the last {n} day", "a game in the last {n} days", days))
    return rules


def games_taken(ladder: Ladder) -> Words:
    if ladder.name == MAIN:
        return _("games that no other ladder takes")
    if ladder.name == TEAMS:
        return _("team games")
    mode = MODE_NAMES[Mode(ladder.mode)] if ladder.mode else None
    return joined(" · ", [mode, RULES_NAMES[Rules(ladder.rules)] if ladder.rules else None])


def awaited_line(season: Season, games: list[Game]) -> Text:
    numbers = [_("#{place}", place=game.number) for game in games[:MOST_AWAITED]]
    return _(
        "Still running: {games}. A game that is finished by {time} counts in this season, and "
        "the podium waits for it.",
        games=joined(", ", [*numbers, "…" * (len(games) > MOST_AWAITED)]),
        time=timestamp(season.grace_until, "f") if season.grace_until else "",
    )
