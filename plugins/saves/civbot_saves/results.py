"""What a save says about how its game ended."""

import math
from dataclasses import replace

import civ5save
from civ5save import Player, Save
from civbot import Text, Translator, joined
from civbot_game import (
    VICTORY_NAMES,
    Game,
    Mode,
    Result,
    Seat,
    Victory,
    contenders,
    get_seat,
    nation,
)
from civbot_saves.models import AttachedSave

_ = Translator(__name__)

VICTORIES = {
    civ5save.Victory.TIME: Victory.TIME,
    civ5save.Victory.SCIENCE: Victory.SCIENCE,
    civ5save.Victory.DOMINATION: Victory.MILITARY,
    civ5save.Victory.CULTURE: Victory.TOURISM,
    civ5save.Victory.DIPLOMACY: Victory.DIPLOMATIC,
    civ5save.Victory.CONCEDE: Victory.CONCESSION,
    civ5save.Victory.SCRAP: Victory.SCRAP,
}


def places_in(save: Save) -> dict[int, int]:
    """People's places by slot: the winner, the living by score, the fallen from the last."""
    winners = save.result.slots if save.result else ()

    def standing(player: Player) -> tuple[bool, float, int]:
        lasted = math.inf if player.alive else player.eliminated_turn or 0
        return player.slot in winners, lasted, player.score

    return {
        player.slot: 1 + sum(standing(other) > standing(player) for other in save.people)
        for player in save.people
    }


def proposal(game: Game, attached: AttachedSave) -> Result | None:
    """The result to confirm, once everyone is matched and its teams are the game's sides.

    The AI's victory gives none. A side is placed by its best player.
    """
    if (
        attached.victory is None
        or attached.unmatched
        or (game.sides and other_teams(game, attached))
    ):
        return None
    if attached.victory is Victory.SCRAP:
        return Result(Victory.SCRAP, {}, attached.victory_turn, from_save=True)
    players = {player.seat_id: player for player in attached.players}
    sides = [
        [players[s.id] for s in game.side_of(seat) if s.id in players] for seat in contenders(game)
    ]
    if not all(sides) or sum(any(player.won for player in side) for side in sides) != 1:
        return None
    best = [min(player.place for player in side) for side in sides]
    places = {
        player.seat_id: 1 + sum(other < own for other in best)
        for side, own in zip(sides, best, strict=True)
        for player in side
        if player.seat_id
    }
    return Result(attached.victory, places, attached.victory_turn, from_save=True)


def result_for(game: Game, attached: AttachedSave) -> Result | None:
    """The proposal, with the players' word where the save cannot tell."""
    result = proposal(game, attached)
    # Only the votes tell a concession from a diplomatic victory.
    is_unsure = attached.victory is Victory.DIPLOMATIC and civ5save.Section.VOTES in attached.unread
    if result and is_unsure and game.victory is Victory.CONCESSION:
        return replace(result, victory=Victory.CONCESSION)
    return result


def ending(game: Game, attached: AttachedSave) -> Text | None:
    """The save's winner and victory, in a few words."""
    if attached.victory is None:
        return None
    if attached.victory is Victory.SCRAP:
        return VICTORY_NAMES[Victory.SCRAP]
    names = [
        game.name_of(get_seat(game, player.seat_id).player)
        if player.seat_id
        else nation(player.nation).name
        for player in attached.players
        if player.won
    ]
    return joined(" · ", [joined(", ", names or [_("the AI")]), VICTORY_NAMES[attached.victory]])


def other_teams(game: Game, attached: AttachedSave) -> Text | None:
    """How the save's teams differ from the game's sides, as far as its players are matched."""
    if game.mode is Mode.TEAMS and not game.sides:
        return None
    teams: dict[int, list[Seat]] = {}
    for player in attached.players:
        if player.seat_id and player.team is not None:
            teams.setdefault(player.team, []).append(get_seat(game, player.seat_id))
    known = [seat for team in teams.values() for seat in team]
    sides = ({seat for seat in game.side_of(team[0]) if seat in known} for team in teams.values())
    if all(set(team) == side for team, side in zip(teams.values(), sides, strict=True)):
        return None
    names = (joined(" + ", (game.name_of(seat.player) for seat in team)) for team in teams.values())
    return _("The save has other teams than this game: {teams}.", teams=joined("; ", names))


def contradiction(game: Game, attached: AttachedSave) -> Text | None:
    """Why the stated winner cannot be the save's. Lower places are the players' own affair."""
    if game.has_result and game.sides and (reason := other_teams(game, attached)):
        return reason
    winners = {player.seat_id for player in attached.players if player.won}
    if not game.has_result or attached.victory is None or None in winners:
        return None
    if not winners and attached.victory is not Victory.SCRAP:
        return None  # people may well agree on a winner among themselves
    same_end = (game.victory is Victory.SCRAP) == (attached.victory is Victory.SCRAP)
    if same_end and all(seat.id in winners for seat in game.winners):
        return None
    return _("The save shows another result: {result}.", result=ending(game, attached))
