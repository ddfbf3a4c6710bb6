"""Reading the queue. It is worked out from the games, so what is settled leaves it by itself."""

from dataclasses import dataclass
from datetime import datetime
from math import ceil

from civbot import Actor, Role, Text
from civbot_game import NO_RESULT_AFTER, Game, StuckGame, Trouble, journal_of, stuck_games

# The journal's entries from the last of which a trouble counts.
_BEGUN_BY = {
    Trouble.DISPUTED: ("disputed",),
    Trouble.HELD: ("finished", "corrected", "substituted", "save_attached"),
    Trouble.SUBSTITUTE: ("substitute_wanted", "reopened", "restored"),
    Trouble.OVERDUE: ("reopened", "restored"),
}


@dataclass(frozen=True)
class Matter:
    """One trouble of one game."""

    trouble: Trouble
    text: Text
    since: datetime


@dataclass(frozen=True)
class Queue:
    """A page of it."""

    games: list[tuple[Game, list[Matter]]]
    total: int
    page: int
    pages: int


async def queue_for(actor: Actor, page: int, size: int) -> Queue:
    """A page that is out of range gives the nearest one."""
    actor.require(Role.MODERATOR)
    stuck = await stuck_games(actor.guild_id)
    pages = max(1, ceil(len(stuck) / size))
    page = min(max(page, 1), pages)
    shown = stuck[(page - 1) * size : page * size]
    return Queue([(each.game, await matters_of(each)) for each in shown], len(stuck), page, pages)


async def matters_of(stuck: StuckGame) -> list[Matter]:
    game, matters = stuck.game, []
    started = game.started_at or game.changed_at
    overdue = (game.planned_for or started) + NO_RESULT_AFTER
    for trouble, text in stuck.troubles.items():
        since = overdue if trouble is Trouble.OVERDUE else started
        # A league may have hundreds of abandoned games, whose journals have nothing to add.
        is_abandoned = trouble is Trouble.OVERDUE and game.changed_at < since
        if entries := [] if is_abandoned else await journal_of(game, *_BEGUN_BY[trouble]):
            since = max(since, entries[-1].at)
            text = entries[-1].text if trouble is Trouble.DISPUTED else text
        matters.append(Matter(trouble, text, since))
    return matters
