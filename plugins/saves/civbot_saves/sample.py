"""Invented saves: for the sandbox's latest games, and to drop in a game's thread."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from random import Random
from uuid import NAMESPACE_OID, uuid5

import civ5save
from civ5save import Save
from civ5save.writer import Entrant, invent, write
from civbot import Actor, hookimpl
from civbot_game import Game, Status, Victory, change_game, game_in_thread, games_of, nations_of
from civbot_sandbox import SampleLeague
from civbot_saves.actions.attaching import attach
from civbot_saves.models import Upload
from civbot_saves.queries import OPEN
from civbot_saves.results import VICTORIES

CLOSED_GAMES = 5
RUNNING_TURN = 60
LAST_TURN = 160
# Below Steam's first real account, so that no sample id is anyone's.
FIRST_STEAM_ID = 76561190000000000

_IN_SAVES = {ours: theirs for theirs, ours in VICTORIES.items()}


@dataclass(frozen=True)
class _Story:
    entrants: tuple[Entrant, ...]
    identity: str
    rules: civ5save.Rules
    turn: int
    victory: civ5save.Victory | None
    winner: int | None


@hookimpl
async def sample_data(league: SampleLeague) -> None:
    games = games_of(league.guild_id).order_by("-id")
    for game in await games.filter(status=Status.CLOSED).limit(CLOSED_GAMES):
        await _attach(game, _story(game, is_over=True))
    for game in await games.filter(status=Status.ONGOING).limit(1):
        await _attach(game, _story(game, is_over=False))


async def _attach(game: Game, story: _Story) -> None:
    save, data = _invented(story)
    actor = Actor(game.players[0])

    async def work(locked: Game) -> None:
        at = game.ended_at or datetime.now(UTC)
        upload = await Upload.create(game=game, member=actor.member, at=at, filename=_name(story))
        await attach(locked, actor, upload, save, data)

    await change_game(game.guild_id, game.id, work)


@hookimpl
async def sample_files(guild_id: int, channel_id: int) -> dict[str, bytes]:
    game = await game_in_thread(guild_id, channel_id)
    if game is None or game.status not in OPEN:
        return {}
    stories = [_story(game, is_over=False), _story(game, is_over=True)]
    return {_name(each): (await asyncio.to_thread(_invented, each))[1] for each in stories}


def _name(story: _Story) -> str:
    return f"turn-{story.turn}-{story.victory or 'running'}.Civ5Save"


@lru_cache(maxsize=16)
def _invented(story: _Story) -> tuple[Save, bytes]:
    save = invent(
        story.entrants,
        turn=story.turn,
        victory=story.victory,
        winner=story.winner,
        identity=story.identity,
        rules=story.rules,
        name="Sample game",
    )
    return save, civ5save.redact(write(save))


def _story(game: Game, *, is_over: bool) -> _Story:
    """A game that agrees with what is known of this one: its players, nations and result."""
    identity = str(uuid5(NAMESPACE_OID, f"{game.guild_id}/{game.id}"))
    random, seats = Random(identity), list(game.seats)
    luck = {seat.id: random.random() for seat in seats}
    order = sorted(seats, key=lambda seat: (seat.place or len(seats) + 1, luck[seat.id]))
    spare = random.sample(sorted(nations_of(game.rules)), len(nations_of(game.rules)))
    spare = [key for key in spare if all(seat.nation != key for seat in seats)]
    turn = max(game.turns or LAST_TURN, RUNNING_TURN + 1) if is_over else RUNNING_TURN
    victory = (game.victory or Victory.SCIENCE) if is_over else None
    entrants = []
    for seat in seats:
        rank = order.index(seat)
        falls = is_over and rank >= max(2, len(seats) * 3 // 4)
        entrants.append(
            Entrant(
                seat.player.name,
                seat.nation or spare.pop(),
                str(FIRST_STEAM_ID + seat.player.id),
                eliminated_turn=turn * (19 - rank) // 20 if falls else None,
                score=round(turn * 7 * 0.9**rank) if is_over else None,
                team=seats.index(game.side_of(seat)[0]),
            )
        )
    winner = seats.index(order[0]) if victory not in (None, Victory.SCRAP) else None
    rules = civ5save.Rules(game.rules.value)
    if rules is civ5save.Rules.VANILLA and victory in (Victory.CONCESSION, Victory.SCRAP):
        victory = winner = None  # the unmodded game has no votes, so its save records no agreement
    kind = _IN_SAVES[victory] if victory else None
    return _Story(tuple(entrants), identity, rules, turn, kind, winner)
