"""Who is who in a save, as the league knows them."""

from dataclasses import dataclass

from civ5save import Save
from civbot import Words
from civbot_game import Game, get_seat, nation
from civbot_saves import AttachedSave, plain_text, player_colours


@dataclass(frozen=True)
class Character:
    name: Words
    nation: Words
    colour: str  # for a dark ground


type Cast = dict[int, Character]  # by slot


def cast_of(save: Save, members: dict[int, str]) -> Cast:
    """A slot goes by its member's name, or else by its nickname or its nation."""
    colours = player_colours({player.slot: player.nation for player in save.players})
    cast = {}
    for player in save.players:
        land = nation(player.nation).name
        name = members.get(player.slot) or plain_text(player.nickname)[:32] or land
        cast[player.slot] = Character(name, land, colours[player.slot].on_dark)
    return cast


def members_in(game: Game, attached: AttachedSave) -> dict[int, str]:
    """Names by slot."""
    names = {seat.id: seat.player.name for seat in game.seats}
    return {slot: names[seat_id] for slot, seat_id in attached.seat_ids.items()}


def sides_in(game: Game, attached: AttachedSave) -> dict[int, int]:
    """By slot, the first slot of its side."""
    sides = {slot: get_seat(game, key).side for slot, key in attached.seat_ids.items()}
    heads = {side: slot for slot, side in reversed(sides.items())}
    return {slot: heads[side] for slot, side in sides.items() if side}


def winners_slot(game: Game, attached: AttachedSave) -> int | None:
    """By the league's result, which stands even where the save has another."""
    winners = {seat.id for seat in game.winners}
    return next((slot for slot, seat_id in attached.seat_ids.items() if seat_id in winners), None)
