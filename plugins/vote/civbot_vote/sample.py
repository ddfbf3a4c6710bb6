"""The sandbox's votes, in a game that is being played."""

from datetime import UTC, datetime

from civbot import Actor, Member, atomic, bot_actor, hookimpl
from civbot_game import Game, Status, games_of, mark_irrelevant
from civbot_sandbox import SampleLeague
from civbot_vote.actions import note
from civbot_vote.models import Motion, Outcome, Vote
from civbot_vote.thresholds import ALL


@hookimpl
@atomic
async def sample_data(league: SampleLeague) -> None:
    for game in await games_of(league.guild_id).filter(status=Status.ONGOING, size__gt=4).limit(1):
        first, *_others, last = [seat for seat in game.seats if not seat.occupant.quit]
        await _held(game, Motion.REMAP, 4, None, Outcome.FAILED)
        await _held(game, Motion.IRRELEVANT, 88, last.player, Outcome.PASSED)
        await mark_irrelevant(game.id, bot_actor(game.guild_id), last.id)
        await _held(game, Motion.CONCEDE, 112, first.player, Outcome.FAILED)


async def _held(
    game: Game, motion: Motion, turn: int, subject: Member | None, outcome: Outcome
) -> None:
    facts = {"motion": motion, "turn": turn, "threshold": ALL, "ends_at": datetime.now(UTC)}
    vote = Vote(game_id=game.id, proposer=game.players[1], subject=subject, **facts)
    await note(game, Actor(vote.proposer), vote, tell=False)
    vote.outcome = outcome
    await note(game, None, vote, tell=False)
    await vote.save()
