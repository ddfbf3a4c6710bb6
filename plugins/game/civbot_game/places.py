"""Reads the finishing order as a player types it: `3, Vega = 5, 2`."""

import re
from collections.abc import Iterable
from itertools import groupby

from civbot import Member, Refusal, Translator, joined
from civbot_game.models import Game, Seat
from civbot_game.queries import require_seat

_ = Translator(__name__)


def read_places(game: Game, winner: Seat, typed: str) -> dict[int, int]:
    """Places by seat id. Commas separate places after the winner's, and `=` joins a tie."""
    winner = game.side_of(winner)[0]
    places = {winner.id: 1}
    groups = _by_side(game, _groups(game, typed))
    if groups and [seat.id for seat in groups[0]] == [winner.id]:
        del groups[0]  # people often start the list with the winner
    for group in groups:
        place = len(places) + 1
        for seat in group:
            if seat.id in places:
                raise Refusal(_("{player} is given two places.", player=seat.player.name))
            places[seat.id] = place
    return places


def _by_side(game: Game, groups: list[list[Seat]]) -> list[list[Seat]]:
    """One seat stands for each side, whether one of its players is named or all in a row."""
    if not game.sides:
        return groups
    heads = [list(dict.fromkeys(game.side_of(seat)[0] for seat in group)) for group in groups]
    return [group for group, _repeats in groupby(heads)]


def first_of_all(game: Game, typed: str) -> Seat | None:
    """Who stands first in a list that names every side, and so begins with the winner."""
    named = [seat for group in _groups(game, typed) for seat in group]
    return named[0] if game.sides and {seat.side for seat in named} == set(game.sides) else None


def read_sides(game: Game, typed: str) -> dict[int, int]:
    """Sides by seat id, from `1=2, 3=4` or `1+2, 3+4`."""
    groups = _groups(game, re.sub(r"(?<=[\d>\s])\+(?=[\d<\s])", "=", typed))
    sides = {seat.id: side for side, group in enumerate(groups, 1) for seat in group}
    if len(groups) < 2 or not sum(map(len, groups)) == len(sides) == len(game.seats):
        raise Refusal(_("Name every player once, with = between teammates: `1=2, 3=4`."))
    return sides


def read_team_places(game: Game, typed: str) -> dict[int, int]:
    """Like `read_places`, from the winners down, for a team game whose sides are unknown."""
    groups = enumerate(_groups(game, typed), 1)
    return {seat.id: place for place, group in groups for seat in group}


def _groups(game: Game, typed: str) -> list[list[Seat]]:
    # Names may hold commas and equals signs themselves, so they are matched before splitting.
    names = sorted((re.escape(player.name) for player in game.players), key=len, reverse=True)
    word = re.compile(rf"<@!?\d+>|@?(?:{'|'.join(names)})(?![^\s,;=])|[^\s,;=]+|=", re.IGNORECASE)
    groups: list[list[Seat]] = []
    tied = False
    for token in word.findall(typed):
        if token != "=":
            if not (tied and groups):
                groups.append([])
            groups[-1].append(seat_called(game, token))
        tied = token == "="
    return groups


def seat_called(game: Game, token: str) -> Seat:
    return require_seat(game, member_called(game, token, game.players))


def member_called(game: Game, token: str, among: Iterable[Member]) -> Member:
    """By name, mention or seat number, or by the `#id` that a suggestion fills in."""

    def words_for(member: Member) -> list[str]:
        seat, name = game.seat_of(member), member.folded_name
        mentions = [f"<@{member.user_id}>", f"<@!{member.user_id}>"]
        return [
            name,
            f"@{name}",
            f"#{member.id}",
            *mentions,
            *([str(seat.position)] if seat else []),
        ]

    found = [member for member in among if token.strip().casefold() in words_for(member)]
    if len(found) > 1:
        raise Refusal(
            _(
                "“{token}” could mean several players: {names}. Mention the one you mean, or give "
                "their seat number.",
                token=token,
                names=joined(", ", map(game.name_of, found)),
            )
        )
    if not found:
        raise Refusal(
            _(
                "I cannot tell who “{token}” is. Give seat numbers or names from second place "
                "down, with = for a tie: `3, 5=6, 2`.",
                token=token,
            )
        )
    return found[0]
