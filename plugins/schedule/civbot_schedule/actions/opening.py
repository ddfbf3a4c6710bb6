"""What happens to a night by itself: the reminder, and the lobby."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from tortoise.expressions import Q

from civbot import Actor, Member, Refusal, atomic, call, emit, guild_settings, lock_guild
from civbot_game import Game, Status, change_game, create_game, games_of, join, plan_for
from civbot_game import Settings as GameSettings
from civbot_schedule import hookspecs
from civbot_schedule.actions.planning import conclude, set_timer
from civbot_schedule.actions.signing import strike_off
from civbot_schedule.models import Night, Signup, State
from civbot_schedule.queries import get_night
from civbot_schedule.stages import Stage, stage_of

# A game that began so lately is surely still being played. An older one may only lack its result.
STILL_PLAYING = timedelta(hours=3)


@atomic
async def advance(guild_id: int, night_id: int, gone: list[Member]) -> Night | None:
    """Does what is due, short of opening the lobby. Returns the night if that is due."""
    await lock_guild(guild_id)
    night = await get_night(guild_id, night_id)
    if gone and night.state is State.PLANNED:
        night = await strike_off(night, gone)
    if night.state is not State.PLANNED:
        return None
    match stage_of(night.at):
        case Stage.PAST:
            await conclude(night, State.MISSED)
            return None
        case Stage.GATHERING:
            return night
        case Stage.EVE if not night.reminded:
            night.reminded = True
            await night.save()
            await emit(guild_id, hookspecs.on_night_news, night.id, "reminder", night.moves)
    await set_timer(night)
    return None


async def open_lobby(night: Night) -> None:
    """The first in line who may host it does. Each try is a transaction, which a refusal undoes."""
    for signup in await _line(night):
        with suppress(Refusal):
            return await _open(night, signup)
    return await _open(night, None)


@atomic
async def _open(shown: Night, host: Signup | None) -> None:
    await lock_guild(shown.guild_id)
    night = await get_night(shown.guild_id, shown.id)
    if night.state is not State.PLANNED or night.moves != shown.moves:
        return
    if [each.id for each in night.coming] != [each.id for each in shown.coming]:
        await set_timer(night)  # someone pressed just now, so begin again
        return
    if host:
        channel_id = (await guild_settings(night.guild_id, GameSettings)).channel
        night.channel_id, night.host_id = channel_id or night.channel_id, host.member_id

        async def prepare(game: Game, actor: Actor) -> None:
            if night.teams:
                await call(game.guild_id, hookspecs.team_night_opening, game, actor, night.teams)

        night.game_id = await create_game(
            Actor(host.member), night.channel_id, night.size, night.rules, prepare=prepare
        )
        await Signup.filter(id=host.id).update(seated=True)

        async def fill(game: Game) -> None:
            plan_for(game, night.at)
            await _seat(game, [each for each in await _line(night) if each.id != host.id])

        await change_game(night.guild_id, night.game_id, fill)
    await conclude(night, State.OPENED if host else State.MISSED)
    news = "opened" if host else "unopened"
    await emit(night.guild_id, hookspecs.on_night_news, night.id, news, night.moves)


async def _seat(game: Game, line: list[Signup]) -> None:
    for signup in line:
        try:
            if game.is_full:
                await call(game.guild_id, hookspecs.reserve_waiting, game, signup.member)
                continue
            await join(game.id, Actor(signup.member))
        except Refusal:  # `player_seating` says no before anything is written
            pass
        await Signup.filter(id=signup.id).update(seated=bool(game.seat_of(signup.member)))


async def _line(night: Night) -> list[Signup]:
    """Whoever is at another table right now lets the reserves go first."""
    busy = await _playing(night)
    return sorted(night.coming, key=lambda each: each.member_id in busy)


async def _playing(night: Night) -> set[int]:
    since = datetime.now(UTC) - STILL_PLAYING
    lately = Q(started_at__gt=since) | Q(planned_for__gt=since)
    games = await games_of(night.guild_id).filter(lately, status=Status.ONGOING)
    return {player.id for game in games if not game.is_paused for player in game.players}
