"""A night's reserves begin its lobby's waitlist, so that there is one line for a seat."""

from civbot import Actor, Member, hookimpl
from civbot_game import Game
from civbot_lobbies import join_or_wait


@hookimpl
async def reserve_waiting(game: Game, member: Member) -> None:
    await join_or_wait(game.id, Actor(member))
