"""What a save says about how its game ended."""

import math
from dataclasses import replace

import civ5save
from civ5save import Player, Save
from civbot import Text, Translator, joined
from civbot_game import VICTORY_NAMES, Game, Result, Victory, get_seat, nation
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


def proposal(attached: AttachedSave) -> Result | None:
    """The result to confirm, once everyone is matched. The AI's or a team's victory gives none."""
    if attached.victory is None or attached.unmatched:
        return None
    if attached.victory is Victory.SCRAP:
        return Result(Victory.SCRAP, {}, attached.victory_turn, from_save=True)
    if sum(player.won for player in attached.players) != 1:
        return None
    places = {player.seat_id: player.place for player in attached.players if player.seat_id}
    return Result(attached.victory, places, attached.victory_turn, from_save=True)


def result_for(game: Game, attached: AttachedSave) -> Result | None:
    """The proposal, with the players' word where the save cannot tell."""
    result = proposal(attached)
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


def contradiction(game: Game, attached: AttachedSave) -> Text | None:
    """Why the stated winner cannot be the save's. Lower places are the players' own affair."""
    winners = {player.seat_id for player in attached.players if player.won}
    if not game.has_result or attached.victory is None or None in winners:
        return None
    if not winners and attached.victory is not Victory.SCRAP:
        return None  # people may well agree on a winner among themselves
    same_end = (game.victory is Victory.SCRAP) == (attached.victory is Victory.SCRAP)
    if same_end and all(seat.id in winners for seat in game.winners):
        return None
    return _("The save shows another result: {result}.", result=ending(game, attached))
