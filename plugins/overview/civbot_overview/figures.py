"""The figures of the front page's week and month."""

from dataclasses import dataclass

from civbot import Member
from civbot_game import Record, games_and_turns, record_within, turnout
from civbot_webui import Period


@dataclass(frozen=True)
class Month:
    games: int
    turns: int
    players: int
    change: int  # in games, against the same days of the month before
    first_winner: Member | None
    newcomer: Member | None


async def month_totals(guild_id: int, month: Period, earlier: Period) -> Month:
    games, turns = await games_and_turns(guild_id, month.start, month.end)
    games_before, _turns = await games_and_turns(guild_id, earlier.start, earlier.end)
    who = await turnout(guild_id, month.start, month.end)
    return Month(games, turns, who.players, games - games_before, who.first_winner, who.newcomer)


async def week_totals(member: Member, week: Period) -> tuple[Record, int]:
    """The member's record, and how many games the whole server finished."""
    games, _turns = await games_and_turns(member.guild_id, week.start, week.end)
    return await record_within(member, week.start, week.end), games
