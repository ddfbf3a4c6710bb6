"""Who votes, and how far a vote has come. Nothing here reads what a ballot says."""

from collections.abc import Collection
from datetime import timedelta

from tortoise.queryset import QuerySet

from civbot import Member, call
from civbot_game import Game
from civbot_vote import hookspecs
from civbot_vote.models import Ballot, Motion, Vote

# A vote that the bot could not count in this time, being down or switched off, is called off.
LAPSES_AFTER = timedelta(minutes=30)


def votes() -> QuerySet[Vote]:
    return Vote.all().select_related("proposer", "subject")


async def open_vote_of(game_id: int) -> Vote | None:
    return await votes().get_or_none(game_id=game_id, outcome__isnull=True)


async def still_playing(game: Game) -> list[Member]:
    """Someone who waits for a substitute still has the seat, and so a say."""
    answers = await call(game.guild_id, hookspecs.eliminated_seats, game)
    out = {seat_id for answer in answers for seat_id in answer}
    return [
        seat.player
        for seat in game.seats
        if not (seat.occupant.quit or seat.irrelevant or seat.player.forgotten or seat.id in out)
    ]


def concerned(game: Game, motion: Motion, subject: Member | None) -> list[Member]:
    """Whom a vote is about. A team game is conceded to a whole side."""
    if subject and motion is Motion.CONCEDE and (seat := game.seat_of(subject)):
        return [each.player for each in game.side_of(seat)]
    return [subject] if subject else []


async def voters_of(game: Game, motion: Motion, subject: Member | None) -> list[Member]:
    about = concerned(game, motion, subject)
    return [player for player in await still_playing(game) if player not in about]


def sides_among(game: Game, member_ids: Collection[int]) -> int:
    """How many sides these players are of. Without teams, each is a side."""
    return len({game.side_of(seat)[0] for seat in game.seats if seat.player.id in member_ids})


def ballots_of(vote: Vote, voters: list[Member]) -> QuerySet[Ballot]:
    """The ballot of someone who has left the game since does not count."""
    return Ballot.filter(vote_id=vote.id, member_id__in=[voter.id for voter in voters])
