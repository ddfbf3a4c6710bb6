"""A moderator's changes to a game that already has a result."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from civbot import Actor, Refusal, Role, Text, Translator, collect, require_seen, version
from civbot_game import hookspecs
from civbot_game.actions.change import game_action, require_status
from civbot_game.actions.deadlines import publish_result
from civbot_game.actions.ending import MAX_REASON, checked_places
from civbot_game.actions.save_result import confirming_result, take_places
from civbot_game.actions.seats import publish_marks, require_bound_to_stay
from civbot_game.actions.sides import contenders, require_one_winner
from civbot_game.journal import record
from civbot_game.journal_wording import differences_text
from civbot_game.models import Game, Mode, Seat, Victory
from civbot_game.queries import WITH_RESULT, get_game, get_seat, listed_nations
from civbot_game.shown import line_up, result_text

_ = Translator(__name__)


@dataclass(frozen=True)
class Correction:
    """What should be true of the game. Whatever is left out stays as it is."""

    victory: Victory | None = None
    places: Mapping[int, int] | None = None  # all stated places, by seat id
    nations: Mapping[int, str] = field(default_factory=dict)  # by seat id
    quits: Mapping[int, bool] = field(default_factory=dict)  # by member id
    voided: bool | None = None
    from_save: bool = False  # then the places follow the save's players
    sides: Mapping[int, int] = field(default_factory=dict)  # every seat's, by its id


@dataclass(frozen=True)
class Preview:
    game: Game
    differences: Text
    effects: list[Text]
    seen: str


async def preview_correction(game_id: int, actor: Actor, correction: Correction) -> Preview:
    """What the correction would change, in the game and in other plugins. It writes nothing."""
    game = await get_game(actor.guild_id, game_id)
    require_correctable(game, replace(actor, seen=None))
    seen = version(_shown(game))
    differences = await _apply(game, correction)
    effects = await collect(game.guild_id, hookspecs.correction_effects, game)
    names = [game.name_of(member) for member in game.everyone]
    return Preview(game, differences_text(differences, names), effects, seen)


@game_action(*WITH_RESULT)
async def correct(game: Game, actor: Actor, correction: Correction, reason: str) -> None:
    """A moderator changes a game that has a result. The reason goes into its journal."""
    require_correctable(game, actor)
    reason = " ".join(reason.split())
    if not 0 < len(reason) <= MAX_REASON:
        raise Refusal(_("Give a reason, in at most {limit} characters.", limit=MAX_REASON))
    differences = await _apply(game, correction)
    for seat in game.seats:
        await seat.save()
        for stay in seat.occupants:
            await stay.save()
    if is_decisive(differences):
        game.disputed = False  # this is the moderator's answer
    facts: dict[str, Any] = {"reason": reason, "differences": differences}
    await record(game, actor, "corrected", game.everyone, notable=True, tell=True, **facts)
    marked = [each["player"] for each in differences if each["what"] == "quit" and each["now"]]
    await publish_marks(game, actor, quitters=[game.everyone[index] for index in marked])
    await publish_result(game)


def is_decisive(differences: list[dict[str, Any]]) -> bool:
    """Whether a correction changes the result itself."""
    return any(each["what"] in ("voided", "victory", "place", "side") for each in differences)


def require_correctable(game: Game, actor: Actor) -> None:
    actor.require(Role.MODERATOR)
    require_status(game, WITH_RESULT)
    require_seen(actor, _shown(game), result_text(game))


def places_with_winner(game: Game, winner: Seat) -> dict[int, int]:
    """The game's places, with the new winner and the old one in each other's."""
    places = {seat.id: winner.place if seat.place == 1 else seat.place for seat in game.seats}
    first = {seat.id: 1 for seat in game.side_of(winner)}
    return {key: place for key, place in (places | first).items() if place}


def regroup(game: Game, sides: Mapping[int, int]) -> None:
    """Changes the sides in memory. Each takes its best player's place; sides of one are none."""
    if set(sides) != {seat.id for seat in game.seats} or len(set(sides.values())) < 2:
        raise Refusal(_("Name every player once, with = between teammates: `1=2, 3=4`."))
    is_alone = len(set(sides.values())) == len(sides)
    game.mode = (Mode.DUEL if len(sides) == 2 else Mode.FFA) if is_alone else Mode.TEAMS
    for seat in game.seats:
        seat.side, seat.placed_by_save = None if is_alone else sides[seat.id], False
    best = {
        seat: min((mate.place for mate in game.side_of(seat) if mate.place), default=None)
        for seat in contenders(game)
    }
    for seat, place in best.items():
        for mate in game.side_of(seat):
            mate.place = place and 1 + sum(bool(o and o < place) for o in best.values())


def _shown(game: Game) -> list[object]:
    return [line_up(game), *_facts(game).values()]


def _facts(game: Game) -> dict[tuple[str, int | None], Any]:
    """All that a correction can change. A player is an index into `game.everyone`."""
    index = {member.id: position for position, member in enumerate(game.everyone)}
    facts: dict[tuple[str, int | None], Any] = {
        ("voided", None): game.voided,
        ("victory", None): game.victory,
    }
    for seat in game.seats:
        facts["side", index[seat.player.id]] = seat.side
        facts["place", index[seat.player.id]] = seat.place
        facts["nation", index[seat.player.id]] = seat.nation
    for member in game.everyone:
        facts["quit", index[member.id]] = any(stay.quit for stay in game.stays_of(member))
    return facts


async def _apply(game: Game, correction: Correction) -> list[dict[str, Any]]:
    """Changes the game in memory, and returns the differences as the journal keeps them."""
    before = _facts(game)
    if correction.voided is not None:
        game.voided = correction.voided
    if correction.sides:
        regroup(game, correction.sides)
    _set_result(game, correction)
    for seat_id, key in correction.nations.items():
        await _set_nation(game, get_seat(game, seat_id), key)
    # Correcting nations rematches the save's players, so the places from the save move too.
    follows_save = correction.nations and any(seat.placed_by_save for seat in game.seats)
    if correction.places and any(seat.irrelevant for seat in game.seats):
        take_places(game, await confirming_result(game))
    elif follows_save and (saved := await confirming_result(game)):
        take_places(game, saved)
    for member_id, quit in correction.quits.items():
        stays = [stay for stay in game.stays if stay.member_id == member_id]
        if not stays:
            raise Refusal(_("That player is not in this game."))
        if quit:
            require_bound_to_stay(stays)
        for stay in stays:
            stay.quit = quit
    differences = [
        {"what": what, "player": player, "was": before[what, player], "now": now}
        for (what, player), now in _facts(game).items()
        if now != before[what, player]
    ]
    if not differences:
        raise Refusal(_("This would change nothing."))
    return differences


def _set_result(game: Game, correction: Correction) -> None:
    game.victory = correction.victory or game.victory
    places = correction.places
    if game.victory is Victory.SCRAP:
        if places:
            raise Refusal(_("A scrapped game has no winner and no places."))
        places = {}
    if places is not None:
        places = checked_places(game, places)
        for seat in game.seats:
            seat.place, seat.placed_by_save = places.get(seat.id), correction.from_save
    is_shared = game.mode is Mode.TEAMS and not game.sides and game.winners
    if game.victory is not Victory.SCRAP and not is_shared:
        require_one_winner(game, {seat.id: seat.place for seat in game.seats})


async def _set_nation(game: Game, seat: Seat, key: str) -> None:
    """A seat that had this nation gets the other's, since a mix-up is the usual mistake."""
    if key not in await listed_nations(game) | {other.nation for other in game.seats}:
        raise Refusal(_("This game's rules have no such nation."))
    if key == seat.nation:
        return
    # A seat that is matched to a save's player stays so, though the save has another nation.
    from_save = key if seat.from_save else None
    if key in game.taken_from(seat):
        other = next(each for each in game.seats if each.nation == key)
        # The save's nations are swapped too, so that its players stay matched to seats.
        from_save = other.from_save
        other.picked, other.from_save = seat.nation, seat.from_save
    seat.picked, seat.from_save = key, from_save
