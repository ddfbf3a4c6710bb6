"""The server's figures in the front page's week and month."""

from dataclasses import dataclass
from datetime import date, tzinfo

from civbot import Member
from civbot_game import games_and_turns, turnout
from civbot_overview import periods


@dataclass(frozen=True)
class Totals:
    """All but the first are the month's."""

    week_games: int
    games: int
    turns: int
    players: int
    change: int  # in games, against the same days of the month before
    first_winner: Member | None
    newcomer: Member | None


async def totals(guild_id: int, today: date, zone: tzinfo) -> Totals:
    week, month = periods.week_so_far(today, zone), periods.month_so_far(today, zone)
    earlier = periods.same_days_of_last_month(today, zone)
    (week_games, _), (games, turns), (before, _) = await games_and_turns(
        guild_id, *((each.start, each.end) for each in (week, month, earlier))
    )
    who = await turnout(guild_id, month.start, month.end)
    return Totals(
        week_games, games, turns, who.players, games - before, who.first_winner, who.newcomer
    )
