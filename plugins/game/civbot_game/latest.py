"""The newest games of a guild or a player, in few round trips: the front page waits for each."""

from datetime import UTC, datetime
from operator import attrgetter

from civbot import Member, select
from civbot_game.models import NO_RESULT_AFTER, Game, Status
from civbot_game.tallies import showed_up

_LONG_AGO = datetime(1, 1, 2, tzinfo=UTC)
_BY_START = "ORDER BY started_at DESC, number DESC"
_ATTENDED = f"FROM game_appearance WHERE member_id = $1 AND attended {_BY_START}"
# The member's last $4 games that have ended, and the running ones that may come before those.
_LATEST = f"""SELECT game_id FROM (SELECT game_id {_ATTENDED} LIMIT $4) ended
    UNION ALL SELECT game.id
    FROM game_game game CROSS JOIN game_seat seat CROSS JOIN game_occupant stay
    WHERE game.guild_id = $2 AND game.status = 'ongoing'
        AND game.started_at >= COALESCE((SELECT started_at {_ATTENDED} LIMIT 1 OFFSET $4), $3)
        AND seat.game_id = game.id AND stay.seat_id = seat.id AND stay.member_id = $1
        AND {showed_up("stay")}"""


async def current_and_ended(guild_id: int, ended: int) -> tuple[list[Game], list[Game]]:
    """The ongoing games that are not overdue, and so many that ended last, without seats.

    The last to start, or to end, come first. A game that was cancelled after its start has ended.
    """
    games = await select(
        Game,
        f"""id IN (
            SELECT id FROM game_game
            WHERE guild_id = $1 AND status = 'ongoing' AND (started_at > $2 OR planned_for > $2)
            UNION ALL SELECT id FROM (SELECT id FROM game_game
                WHERE guild_id = $1 AND number IS NOT NULL AND ended_at IS NOT NULL
                ORDER BY ended_at DESC, id DESC LIMIT {ended:d}) ended
        ) {_BY_START}""",
        *(guild_id, datetime.now(UTC) - NO_RESULT_AFTER),
    )
    return [game for game in games if game.status is Status.ONGOING], _by_end(games)


async def latest_games(member: Member, limit: int, offset: int = 0) -> list[Game]:
    """The games `attended_by` the member that started last, the newest first, without seats."""
    return await select(
        Game,
        f"staged_for_id IS NULL AND id IN ({_LATEST}) {_BY_START} LIMIT $5 OFFSET $6",
        *(member.id, member.guild_id, _LONG_AGO, offset + limit, limit, offset),
    )


async def latest_and_results(
    member: Member, latest: int, results: int
) -> tuple[list[Game], list[Game]]:
    """So many `latest_games`, and so many from the member's `Record`, the last to end first."""
    games = await select(
        Game,
        f"""staged_for_id IS NULL AND id IN ({_LATEST} UNION ALL SELECT game_id FROM (
            SELECT game_id FROM game_appearance WHERE member_id = $1 AND counts
            ORDER BY ended_at DESC, game_id DESC LIMIT {results:d}) results
        ) {_BY_START}""",
        *(member.id, member.guild_id, _LONG_AGO, latest),
    )
    counted = [game for game in games if game.has_result and not game.voided]
    return games[:latest], _by_end(counted)[:results]


def _by_end(games: list[Game]) -> list[Game]:
    ended = (game for game in games if game.ended_at)
    return sorted(ended, key=attrgetter("ended_at", "id"), reverse=True)
