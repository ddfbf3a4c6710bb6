"""Adds closed games in which given nations win, without playing them."""

from datetime import UTC, datetime, timedelta

from civbot_game import PastGame, PastSeat, PastStay, Victory, admit_staged, stage_games
from civbot_nations.queries import Scope, table_of

ROME, EGYPT, INDIA, CHINA = KEYS = [
    f"CIVILIZATION_{name}" for name in ("ROME", "EGYPT", "INDIA", "CHINA")
]


async def add_games(league, winners, *, nations=KEYS, days_ago=1, rotate=True, **facts):
    """A game for each winning nation. With `rotate`, players take turns at the nations."""
    members = [(await league.actor(person)).member for person in league.players]
    start = datetime.now(UTC) - timedelta(days=days_ago)
    games = [
        PastGame(
            start + timedelta(seconds=index),
            [
                PastSeat(
                    [PastStay(members[(seat + index * rotate) % len(members)].id)],
                    1 if key == winner else None,
                    key,
                )
                for seat, key in enumerate(nations)
            ],
            **{"victory": Victory.SCIENCE} | facts,
        )
        for index, winner in enumerate(winners)
    ]
    await stage_games(league.guild.id, games)
    await admit_staged(league.guild.id)
    await league.settle()


async def counted(league, **scope):
    return await table_of(Scope(league.guild.id, **scope))
