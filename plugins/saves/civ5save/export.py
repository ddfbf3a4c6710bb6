"""A save as JSON-ready data."""

from dataclasses import asdict
from typing import Any

from civ5save.model import STANDARD_SERIES, Player, Result, Save, Settings, Vote
from civ5save.world import Event, Map

type Json = dict[str, Any]


def as_json(save: Save) -> Json:
    """The save as plain dicts, lists, strings and numbers, Steam ids and the map included."""
    return {
        "turn": save.turn,
        "start_turn": save.start_turn,
        "game_type": save.game_type.value,
        "rules": save.rules.value,
        "identity": save.identity,
        "fingerprint": save.fingerprint,
        "settings": _settings(save.settings),
        "result": _result(save.result) if save.result else None,
        "players": [_player(player) for player in save.players],
        "city_states": [asdict(city_state) for city_state in save.city_states],
        "events": [_event(event) for event in save.events],
        "votes": [_vote(vote) for vote in save.votes],
        "map": _map(save.map) if save.map else None,
        "unread": [section.value for section in save.unread],
    }


def _settings(settings: Settings) -> Json:
    return asdict(settings) | {
        "dlc": list(settings.dlc),
        "mods": list(settings.mods),
        "victories": [victory.value for victory in settings.victories],
    }


def _result(result: Result) -> Json:
    return {"victory": result.victory.value, "slots": list(result.slots)}


def _player(player: Player) -> Json:
    names = dict.fromkeys((*STANDARD_SERIES, *player.series))
    return {
        "slot": player.slot,
        "nickname": player.nickname,
        "steam_id": player.steam_id,
        "nation": player.nation,
        "leader": player.leader,
        "team": player.team,
        "human": player.human,
        "left": player.left,
        "alive": player.alive,
        "eliminated_turn": player.eliminated_turn,
        "score": player.score,
        "series": {name: list(map(list, player.series.get(name, ()))) for name in names},
    }


def _event(event: Event) -> Json:
    return {
        "turn": event.turn,
        "type": int(event.type),
        "player": event.player,
        "plots": list(map(list, event.plots)),
        "text": event.text,
    }


def _vote(vote: Vote) -> Json:
    return asdict(vote) | {
        "kind": vote.kind.name.lower(),
        "status": vote.status.name.lower(),
        "eligible": list(vote.eligible),
        "yes": list(vote.yes),
        "no": list(vote.no),
    }


def _map(world: Map) -> Json:
    return {
        "width": world.width,
        "height": world.height,
        "owner": list(world.owner),
        "terrain": list(world.terrain),
        "relief": list(world.relief),
        "cities": [asdict(city) for city in world.cities],
    }
