"""How well the ratings foretold a guild's own winners."""

from dataclasses import dataclass
from math import log
from statistics import fmean

from civbot_game import Mode
from civbot_ratings.formula import SeatTerms
from civbot_ratings.queries import live_games
from civbot_ratings.seasons import every_season


@dataclass(frozen=True)
class Evaluation:
    games: int
    log_loss: float
    chance: float  # the log loss of giving every seat the same chance


async def evaluate(guild_id: int) -> Evaluation | None:
    """Over the later half of the games without teams, since the first half is spent on learning."""
    rows = [
        row
        for season in await every_season(guild_id)
        if not season.all_time
        for row in await live_games(season)
        .exclude(game__mode=Mode.TEAMS)
        .values_list("ended_at", "game_id", "seats")
    ]
    later = [[SeatTerms(*each) for each in row[2]] for row in sorted(rows)[len(rows) // 2 :]]
    if not later:
        return None
    return Evaluation(
        len(later),
        fmean(-log(seat.chance) for seats in later for seat in seats if seat.won),
        fmean(log(len(seats)) for seats in later),
    )
