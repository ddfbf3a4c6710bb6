from typing import Any

from civbot import hookimpl, only_if
from civbot_ratings import Season, leaderboard
from civbot_webhooks.actions.messages import is_wanted, publish
from civbot_webhooks.models import Event
from civbot_webhooks.payloads import moment, player
from civbot_webui import hidden_names

TOP = 10


async def _is_wanted(guild_id: int) -> bool:
    return await is_wanted(guild_id, Event.SEASON_ENDED)


@hookimpl
@only_if(_is_wanted)
async def on_season_ended(guild_id: int, season_id: int) -> None:
    if (season := await Season.get_or_none(id=season_id)) and season.ends_at:
        at = season.ends_at
        await publish(guild_id, Event.SEASON_ENDED, str(season_id), at, subject_id=season_id)


@hookimpl
async def season_payload(season_id: int) -> dict[str, Any] | None:
    if not (season := await Season.get_or_none(id=season_id)):
        return None
    rows, hidden = await leaderboard(season), await hidden_names(season.guild_id)
    rows.sort(key=lambda row: (-row.rating, row.id))  # not by name, which may be hidden
    return {
        "id": season.id,
        "name": season.name or None,
        "ladder": season.ladder,
        "starts_at": moment(season.starts_at),
        "ends_at": moment(season.ends_at),
        "players": len(rows),
        "top": [
            {
                "place": row.place,
                "player": player(row.id, row.name, hidden),
                "rating": row.rating,
                "games": row.games,
                "wins": row.wins,
            }
            for row in rows[:TOP]
        ],
    }
