"""The steps of a vote, as players take them."""

from civbot_game import journal_of
from civbot_vote.models import Ballot, Vote


async def propose(table, motion, turn=60, player=None, by=None):
    """Opens a vote, and returns its message."""
    answer = await ask(table, motion, turn, player, by)
    assert "The vote is open" in answer
    return next(m for m in reversed(table.thread.messages) if "Secret vote" in m.text)


async def ask(table, motion, turn=60, player=None, by=None):
    options = {"turn": turn} | ({"player": player} if player else {})
    return (await (by or table.host).command(f"vote {motion}", table.thread, **options)).text


async def answer(message, yes=(), no=()):
    for label, people in (("Yes", yes), ("No", no)):
        for person in people:
            assert "secret ballot" in (await person.press(message, label)).text


async def passed(table, motion, turn=60, player=None, gone=()):
    voters = [each for each in table.players if each is not player and each not in gone]
    message = await propose(table, motion, turn, player, voters[0])
    await answer(message, voters)
    assert "The vote passed" in message.text


async def outcomes():
    """Each vote's outcome. No ballot outlives its vote."""
    assert not await Ballot.exists(vote__outcome__isnull=False)
    return [vote.outcome for vote in await Vote.all().order_by("id")]


async def times(table, kind):
    return len(await journal_of(await table.game(), kind))
