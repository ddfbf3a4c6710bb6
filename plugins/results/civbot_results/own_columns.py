"""Finds the players in a header that gives each a column: "Orion", or "Orion Place, Orion Civ"."""

from collections.abc import Callable, Sequence

from civbot import Refusal, Translator
from civbot_results import cells as read
from civbot_results.columns import OF_A_SEAT, Heading, Weight, bare, fact_and_owner, heading_of
from civbot_results.places import TICKS, is_absent, is_place, is_ranking, read_place

_ = Translator(__name__)

NO_NAMES = {"winning", "losing", "final", "high", "highest", "top", "best", "low", "lowest"} | {
    *("margin", "difference", "diff", "gap", "by", "rate", "переможця")
}

type Owners = dict[str, dict[str, int]]  # by player, the column of each fact


def has_played(cell: str) -> bool:
    return not (read.is_blank(cell) or is_absent(cell))


def own_columns(
    header: list[str], heads: list[Heading], values: list[list[str]], *, has_winner: bool
) -> Owners:
    owners: Owners = {}
    spelt: dict[str, str] = {}
    unknown, chosen = {}, ""
    for index, (text, head) in enumerate(zip(header, heads, strict=True)):
        name = fact_and_owner(text)[1] if head.meaning in OF_A_SEAT else ""
        if not name and head.meaning in OF_A_SEAT and head.weight is Weight.CHOSEN:
            name, chosen = text, head.meaning
        if name and (chosen or _may_be_a_name(name)):
            owners.setdefault(spelt.setdefault(read.folded(name), name), {})[head.meaning] = index
        elif not head.meaning and text and not read.is_number(text):
            unknown[index] = text
    # Beside full groups, a bare heading is a player's only if it has a group: "Orion, Orion Civ".
    are_whole = len(owners) > 1 and not chosen
    named = {i: text for i, text in unknown.items() if not are_whole or read.folded(text) in spelt}
    for index, fact in _facts(named, values, chosen, has_winner).items():
        name = spelt.setdefault(read.folded(header[index]), header[index])
        if owners.setdefault(name, {}).setdefault(fact, index) != index:
            raise Refusal(_("{player} has two columns. Join them into one.", player=name))
    return owners if len(owners) > 1 else {}


def _may_be_a_name(owner: str) -> bool:
    """ "Total score" and "Win %" are nobody's."""
    word = bare(owner)
    is_heading = heading_of(owner).meaning not in ("", "player")
    return bool(word) and not (word.isdecimal() or word in NO_NAMES or is_heading)


def _mostly(is_so: Callable[[str], object], cells: Sequence[str]) -> bool:
    """One slip in a column is for the error about its row."""
    filled = [cell for cell in cells if has_played(cell)]
    return 3 * sum(bool(is_so(cell)) for cell in filled) >= 2 * len(filled)


def is_result(cell: str) -> bool:
    return read.is_number(cell) or is_place(cell) or cell.casefold() in TICKS


def _facts(
    named: dict[int, str], values: list[list[str]], chosen: str, has_winner: bool
) -> dict[int, str]:
    """What the columns that are headed by a bare name hold."""
    results = [index for index in named if _mostly(is_result, values[index])]
    nations = [i for i in named if i not in results and _mostly(read.is_nation, values[i])]
    filled = [index for index in results if any(map(has_played, values[index]))]
    if len(nations) > 1 and has_winner and len(filled) < 2:
        return dict.fromkeys({*nations, *results} - {*filled}, "nation")
    if chosen or len(filled) < 2:
        return dict.fromkeys(results, chosen) if chosen else {}
    rows = zip(*(values[index] for index in filled), strict=True)
    games = [own for row in rows if (own := [cell for cell in row if has_played(cell)])]
    if _most_are_ranked(games):
        return dict.fromkeys(results, "place")
    if has_winner or not any(read.is_number(cell) for game in games for cell in game):
        has_numbers = any(read.is_number(cell) for game in games for cell in game)
        return dict.fromkeys(results, "score" if has_numbers else "place")
    # Zeros may be the absent, or the last of 2, 1 and 0 points; text may be the real players.
    could_be_places = 2 * sum(any(map(_is_first, game)) for game in games) > len(games)
    are_wins = all(read.is_flag(cell) for game in games for cell in game)
    if (could_be_places and not are_wins) or len(results) < len(named):
        why = _(
            "It is not clear what the columns hold. If “{heading}” is a player, say which with "
            '--column "{heading}=place" or --column "{heading}=score". Name any other column in '
            "the same way, as game, date, player or ignore.",
            heading=named[filled[0]],
        )
        raise Refusal(why)
    return dict.fromkeys(results, "score")


def _is_first(cell: str) -> bool:
    return is_place(cell) and read_place(cell) == 1


def _most_are_ranked(games: list[list[str]]) -> bool:
    def is_ranked(game: list[str]) -> bool:
        cells = [cell for cell in game if cell.casefold() not in TICKS]
        places = [read_place(cell) for cell in cells if is_place(cell)]
        return len(places) == len(cells) and is_ranking(places) and set(places) != {1}

    return 2 * sum(map(is_ranked, games)) > len(games)
