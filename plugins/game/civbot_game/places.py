"""Reads the finishing order as a player types it: `3, Vega = 5, 2`."""

import re
from collections.abc import Iterable

from civbot import Member, Refusal, Translator, joined
from civbot_game.models import Game, Seat
from civbot_game.queries import require_seat

_ = Translator(__name__)


def read_places(game: Game, winner: Seat, typed: str) -> dict[int, int]:
    """Places by seat id. Commas separate places after the winner's, and `=` joins a tie."""
    places = {winner.id: 1}
    groups = _groups(game, typed)
    if groups and [seat.id for seat in groups[0]] == [winner.id]:
        del groups[0]  # people often start the list with the winner
    for group in groups:
        place = len(places) + 1
        for seat in group:
            if seat.id in places:
                raise Refusal(_("{player} is given two places.", player=seat.player.name))
            places[seat.id] = place
    return places


def read_team_places(game: Game, typed: str) -> dict[int, int]:
    """Like `read_places`, for a list that starts with the winners."""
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
