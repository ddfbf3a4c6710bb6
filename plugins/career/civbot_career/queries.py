"""Reading a career, in a fixed number of queries."""

from typing import Any

from tortoise.expressions import Subquery

from civbot import Member, guild_settings, id_list
from civbot_career.careers import Career, Tally
from civbot_career.credits import Played, Stay
from civbot_career.models import Adjustment, Empire, KeptLevel, KnownRates, SavedGame
from civbot_career.settings import Settings
from civbot_game import Mode, Occupant, Seat, Status

OVER = (Status.CLOSED, Status.CANCELLED)

_GAME_FACTS = (
    *("number", "status", "rules", "victory", "rated"),
    *("voided", "turns", "started_at", "ended_at"),
)


async def career_of(member: Member) -> Career:
    rates = await guild_settings(member.guild_id, Settings)
    games, adjustment = await games_played(member), await adjustment_of(member)
    levels = [await kept_level(member, games, adjustment)]
    # After a change of rates, these are the old ones until `keep_levels` has run.
    if (known := await known_rates(member.guild_id)) != rates:
        levels.append(Tally(games, adjustment, known).level)
    return Career(Tally(games, adjustment, rates), max(levels))


async def kept_level(member: Member, games: list[Played], adjustment: int) -> int:
    kept = await KeptLevel.get_or_none(member_id=member.id)
    if kept is None:
        return 1
    return min(kept.level, Tally(games, adjustment, Settings(**kept.rates)).level)


async def known_rates(guild_id: int) -> Settings:
    known = await KnownRates.get_or_none(guild_id=guild_id)
    return Settings(**known.rates) if known else Settings()


async def adjustment_of(member: Member) -> int:
    return sum(each.amount for each in await Adjustment.filter(member_id=member.id))


async def games_played(member: Member) -> list[Played]:
    """The member's games that are over, latest first. A placeholder has none."""
    if member.user_id is None:
        return []
    own = Occupant.filter(member_id=member.id).order_by()
    seat_ids, game_ids = Subquery(own.values("seat_id")), Subquery(own.values("seat__game_id"))
    stays = await _stays(member, seat_ids)
    # A seat may also have become the member's since the query above.
    seats = [seat for seat in await _past_seats(member, seat_ids) if seat["id"] in stays]
    saves = {save.game_id: save for save in await SavedGame.filter(game_id__in=game_ids)}
    shared = [seat["game_id"] for seat in seats if len(stays[seat["id"]]) > 1]
    empires = await _empires(game_ids, shared)
    games = []
    for seat in seats:
        seat["rated"] = seat["rated"] and seat["mode"] != Mode.TEAMS
        nation = seat["from_save"] or seat["picked"]
        namesakes = empires.get((seat["game_id"], nation), [])
        if len(namesakes) > 1:
            namesakes = [empire for empire in namesakes if empire.seat_id == seat["id"]]
        games.append(
            Played(
                **{fact: seat[fact] for fact in _GAME_FACTS},
                nation=nation,
                stays=stays[seat["id"]],
                save=saves.get(seat["game_id"]),
                empire=next(iter(namesakes), None),
            )
        )
    return games


async def _past_seats(member: Member, seat_ids: Subquery) -> list[dict[str, Any]]:
    facts = {fact: f"game__{fact}" for fact in ("guild_id", "mode", *_GAME_FACTS)}
    seats = Seat.filter(id__in=seat_ids).order_by("-game__ended_at", "-id")
    # Given these conditions in SQL, SQLite would try every seat against every game of the guild.
    # The games of an import that is under way have no guild yet.
    return [
        seat
        for seat in await seats.values("id", "game_id", "picked", "from_save", **facts)
        if seat["guild_id"] == member.guild_id and seat["number"] and seat["status"] in OVER
    ]


async def _stays(member: Member, seat_ids: Subquery) -> dict[int, list[Stay]]:
    """By seat, from its starter on. A seat in which the member was a no-show is left out."""
    stays: dict[int, list[Stay]] = {}
    columns = ("seat_id", "member_id", "from_turn", "quit")
    occupants = Occupant.filter(seat_id__in=seat_ids).order_by("id")
    for seat_id, member_id, from_turn, quit in await occupants.values_list(*columns):
        if from_turn == 0:  # as `Seat.starter` has it
            stays.pop(seat_id, None)
        stays.setdefault(seat_id, []).append(Stay(member_id == member.id, from_turn, quit))
    return {key: each for key, each in stays.items() if any(stay.is_own for stay in each)}


async def _empires(game_ids: Subquery, shared: list[int]) -> dict[tuple[int, str], list[Empire]]:
    """By game and nation. `by_turn` is long, so only games with a shared seat load it."""
    brief = ("id", "game_id", "nation", "seat_id", "eliminated_turn", "production")
    empires: dict[tuple[int, str], list[Empire]] = {}
    for empire in [
        *await Empire.filter(game_id__in=id_list(shared)),
        *await Empire.filter(game_id__in=game_ids)
        .exclude(game_id__in=id_list(shared))
        .only(*brief),
    ]:
        empires.setdefault((empire.game_id, empire.nation), []).append(empire)
    return empires
