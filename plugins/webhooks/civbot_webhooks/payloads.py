"""What a receiver gets. Each field is named here, so nothing new in a model can slip out."""

import json
from datetime import UTC, datetime
from typing import Any

from civbot import call
from civbot_game import Game, game_url, games_of
from civbot_webhooks import hookspecs
from civbot_webhooks.models import Event, Message
from civbot_webui import hidden_names, is_withheld


def moment(at: datetime | None) -> str | None:
    return f"{at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}" if at else None


def player(member_id: int, name: str, hidden: frozenset[int]) -> dict[str, Any]:
    """A receiver may publish what it gets, so it counts as the public."""
    return {"id": member_id, "name": None if is_withheld(member_id, name, hidden) else name}


async def body_of(guild_id: int, message: Message) -> bytes | None:
    """None if the game or the season is no more."""
    if (data := await _data(guild_id, message)) is None:
        return None
    whole = {"type": message.event, "timestamp": moment(message.at), "data": data}
    return json.dumps(whole, ensure_ascii=False, separators=(",", ":")).encode()


async def _data(guild_id: int, message: Message) -> dict[str, Any] | None:
    if message.subject_id is None:
        return {"webhook": message.webhook_id}
    if message.event is Event.SEASON_ENDED:
        return next(iter(await call(guild_id, hookspecs.season_payload, message.subject_id)), None)
    game = await games_of(guild_id).get_or_none(id=message.subject_id)
    return await _game(game) if game else None


async def _game(game: Game) -> dict[str, Any]:
    hidden = await hidden_names(game.guild_id)
    return {
        "number": game.number,
        "url": await game_url(game),
        "status": game.status,
        "mode": game.mode,
        "rules": game.rules,
        "rated": game.rated,
        "voided": game.voided,
        "victory": game.victory,
        "turns": game.turns,
        "started_at": moment(game.started_at),
        "ended_at": moment(game.ended_at),
        "closed_at": moment(game.closed_at),
        "seats": [
            {
                "position": seat.position,
                "side": seat.side,
                "nation": seat.nation,
                "place": seat.place,
                "player": player(seat.player.id, seat.player.name, hidden),
                "replaced": [
                    player(s.member_id, s.member.name, hidden) for s in [*seat.occupants][:-1]
                ],
            }
            for seat in game.seats
        ],
    }
