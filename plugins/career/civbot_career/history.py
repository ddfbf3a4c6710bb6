"""Reading a player's games."""

from collections.abc import Collection
from typing import Any

from civbot import Member, id_list
from civbot_career.credits import Played, Stay
from civbot_career.models import Empire, SavedGame
from civbot_game import Mode, Occupant, Seat, Status

OVER = (Status.CLOSED, Status.CANCELLED)

_GAME_FACTS = (
    *("number", "status", "rules", "victory", "rated"),
    *("voided", "turns", "started_at", "ended_at"),
)


async def games_played(member: Member, seat_ids: Collection[int]) -> list[Played]:
    """The games of these seats of the member's, as far as they are over."""
    stays = await _stays(member, seat_ids)
    seats = [seat for seat in await _past_seats(member, seat_ids) if seat["id"] in stays]
    game_ids = [seat["game_id"] for seat in seats]
    saves = {save.game_id: save for save in await SavedGame.filter(game_id__in=id_list(game_ids))}
    shared = [seat["game_id"] for seat in seats if len(stays[seat["id"]]) > 1]
    empires = await _empires(game_ids, shared)
    games = []
    for seat in seats:
        seat["rated"] = seat["rated"] and (seat["mode"] != Mode.TEAMS or bool(seat["side"]))
        nation = seat["from_save"] or seat["picked"]
        namesakes = empires.get((seat["game_id"], nation), [])
        if len(namesakes) > 1:
            namesakes = [empire for empire in namesakes if empire.seat_id == seat["id"]]
        games.append(
            Played(
                **{fact: seat[fact] for fact in _GAME_FACTS},
                seat_id=seat["id"],
                nation=nation,
                stays=stays[seat["id"]],
                save=saves.get(seat["game_id"]),
                empire=next(iter(namesakes), None),
            )
        )
    return games


async def _past_seats(member: Member, seat_ids: Collection[int]) -> list[dict[str, Any]]:
    facts = {fact: f"game__{fact}" for fact in ("guild_id", "mode", *_GAME_FACTS)}
    seats = Seat.filter(id__in=id_list(seat_ids)).order_by()
    # Given these conditions in SQL, SQLite would try every seat against every game of the guild.
    # The games of an import that is under way have no guild yet.
    return [
        seat
        for seat in await seats.values("id", "game_id", "side", "picked", "from_save", **facts)
        if seat["guild_id"] == member.guild_id and seat["number"] and seat["status"] in OVER
    ]


async def _stays(member: Member, seat_ids: Collection[int]) -> dict[int, list[Stay]]:
    """By seat, from its starter on. A seat in which the member was a no-show is left out."""
    stays: dict[int, list[Stay]] = {}
    columns = ("seat_id", "member_id", "from_turn", "quit")
    occupants = Occupant.filter(seat_id__in=id_list(seat_ids)).order_by("id")
    for seat_id, member_id, from_turn, quit in await occupants.values_list(*columns):
        if from_turn == 0:  # as `Seat.starter` has it
            stays.pop(seat_id, None)
        stays.setdefault(seat_id, []).append(Stay(member_id == member.id, from_turn, quit))
    return {key: each for key, each in stays.items() if any(stay.is_own for stay in each)}


async def _empires(game_ids: list[int], shared: list[int]) -> dict[tuple[int, str], list[Empire]]:
    """By game and nation. `by_turn` is long, so only games with a shared seat load it."""
    brief = ("id", "game_id", "nation", "seat_id", "eliminated_turn", "production")
    empires: dict[tuple[int, str], list[Empire]] = {}
    for empire in [
        *await Empire.filter(game_id__in=id_list(shared)),
        *await Empire.filter(game_id__in=id_list(set(game_ids) - set(shared))).only(*brief),
    ]:
        empires.setdefault((empire.game_id, empire.nation), []).append(empire)
    return empires
