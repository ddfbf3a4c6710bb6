"""Writes the rows that a lobby gets only once it needs them. The game must be locked."""

from typing import Any

from civbot import Member
from civbot_game import Game
from civbot_lobbies.models import Standing, Terms


async def set_terms(game: Game, **values: Any) -> None:
    if not await Terms.filter(game_id=game.id).update(**values):
        await Terms.create(game_id=game.id, **values)


async def set_standing(game: Game, member: Member, **values: Any) -> None:
    if not await Standing.filter(game_id=game.id, member_id=member.id).update(**values):
        await Standing.create(game_id=game.id, member_id=member.id, **values)
