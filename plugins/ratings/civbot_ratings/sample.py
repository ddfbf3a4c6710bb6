"""Rates the sandbox's past games. A longer history gets two seasons, and a ladder for duels."""

from civbot import hookimpl
from civbot_game import Game, Mode, Status
from civbot_ratings.ladder_actions import divide
from civbot_ratings.models import Ladder, Season
from civbot_ratings.replay import rebuild
from civbot_ratings.seasons import seasons_of
from civbot_sandbox import SampleLeague

TWO_SEASONS_FROM = 30


@hookimpl
async def sample_data(league: SampleLeague) -> None:
    [first] = await seasons_of(league.guild_id)
    if league.games >= TWO_SEASONS_FROM:
        games = Game.filter(guild_id=league.guild_id, status=Status.CLOSED).order_by("ended_at")
        [turning] = await games.offset(league.games // 3).limit(1)
        await Season.filter(id=first.id).update(name="Ancient Era", ends_at=turning.ended_at)
        await Season.create(
            guild_id=league.guild_id, name="Classical Era", starts_at=turning.ended_at
        )
        await Ladder.create(guild_id=league.guild_id, name="Duels", mode=Mode.DUEL)
        await divide(league.guild_id)
        await seasons_of(league.guild_id, "Duels")
    await rebuild(league.guild_id)
