"""Hooks that need no Discord."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial

from civbot import Member, Text, emit, guild_record, hookimpl, job, only_if
from civbot_game import Game, Happening, Status, change_game, load_game
from civbot_vote import hookspecs
from civbot_vote.actions import end, is_ripe, review
from civbot_vote.models import Ballot, Motion, Outcome, Summary, Vote
from civbot_vote.queries import LAPSES_AFTER, open_vote_of
from civbot_vote.wording import headline, question


@hookimpl
async def on_vote_due(game_id: int) -> None:
    await change_game((await load_game(game_id, seats=False)).guild_id, game_id, review)


async def _has_open_vote(game_id: int) -> bool:
    summary = await guild_record((await load_game(game_id, seats=False)).guild_id, Summary)
    return summary.has_open and await Vote.exists(game_id=game_id, outcome__isnull=True)


@hookimpl
@only_if(_has_open_vote)
async def on_game_changed(game_id: int) -> None:
    """The game may be over, or have other players."""
    game = await load_game(game_id)
    if (vote := await open_vote_of(game_id)) is None:
        return
    # Asked first, since a review is a change of the game, and would bring this hook back.
    if await is_ripe(game, vote):
        await on_vote_due(game_id)
    else:
        await emit(game.guild_id, hookspecs.on_vote_changed, vote.id)


@hookimpl
async def game_rewound(game: Game) -> None:
    if vote := await open_vote_of(game.id):
        await end(game, vote, Outcome.CALLED_OFF)


@hookimpl
async def on_plugins_changed(guild_id: int, plugins: list[str], enabled: bool) -> None:
    """A rehost calls a vote off even while the plugin is off, but cannot redraw it then."""
    if enabled and "vote" in plugins:
        running = Vote.filter(game__guild_id=guild_id, game__status=Status.ONGOING)
        for vote in await running.filter(outcome=Outcome.CALLED_OFF):
            await emit(guild_id, hookspecs.on_vote_changed, vote.id)


@job(every=timedelta(hours=1))
async def drop_lapsed_ballots() -> None:
    """For a vote that cannot end, because its server switched the plugin off."""
    lapsed = Vote.filter(outcome__isnull=True, ends_at__lt=datetime.now(UTC) - LAPSES_AFTER)
    for vote in await lapsed:
        await Ballot.filter(vote_id=vote.id).delete()


@hookimpl
def journal_texts() -> dict[str, Callable[[Happening], Text]]:
    return {f"vote_{each or 'opened'}": partial(_entry, each) for each in (None, *Outcome)}


def _entry(outcome: Outcome | None, entry: Happening) -> Text:
    motion, turn = Motion(entry.details["motion"]), entry.details["turn"]
    return headline(outcome, question(motion, " + ".join(entry.player_names), turn))


@hookimpl
async def merge_users(old: Member, new: Member) -> None:
    """The two have never sat in one game, so they have no ballots in one vote."""
    await Ballot.filter(member_id=old.id).update(member_id=new.id)
    await Vote.filter(proposer_id=old.id).update(proposer_id=new.id)
    await Vote.filter(subject_id=old.id).update(subject_id=new.id)
