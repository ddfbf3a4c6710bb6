"""Pings for a lobby that lacks one or two players."""

from datetime import UTC, datetime, timedelta

from tortoise.expressions import Q

from civbot import Actor, Member, atomic, emit_later, lock_guild
from civbot_game import Game, Status, games_of, journal_of, load_game, rows_of
from civbot_lobbies import hookspecs
from civbot_lobbies.actions.admission import seatable
from civbot_lobbies.models import Standing, Watcher
from civbot_lobbies.queries import members_in_order, terms_of

FEW = (1, 2)
EVENING = timedelta(hours=12)
# A lobby that fills by itself should not use up everybody's one ping.
PATIENCE = timedelta(seconds=30)
MOST_PINGED = 80  # so many mentions fit a message


async def is_watching(member: Member) -> bool:
    return await Watcher.exists(member_id=member.id)


@atomic
async def set_watching(actor: Actor, on: bool) -> None:
    await lock_guild(actor.guild_id)
    await Watcher.filter(member_id=actor.member.id).delete()
    if on:
        await Watcher.create(guild_id=actor.guild_id, member_id=actor.member.id)


def lacking(game: Game) -> int:
    return game.size - len(game.seats)


async def ping_soon(game: Game) -> None:
    await emit_later(PATIENCE, game.guild_id, hookspecs.on_lobby_short, game.id)


async def ping_if_short(game: Game) -> None:
    if lacking(game) in FEW and await Watcher.exists(guild_id=game.guild_id):
        await ping_soon(game)


@atomic
async def choose_pinged(guild_id: int, game_id: int) -> Game | None:
    """Marks whom to ping now, and returns the lobby if it still lacks one or two."""
    await lock_guild(guild_id)
    game, now = await load_game(game_id), datetime.now(UTC)
    if game.status is not Status.GATHERING or lacking(game) not in FEW:
        return None
    standings = {each.member_id: each for each in await rows_of(game, Standing)}
    lately = Standing.filter(game__guild_id=guild_id, pinged_at__gt=now - EVENING)
    spared = {member_id for (member_id,) in await lately.values_list("member_id")}
    spared |= {game.host_id, *(player.id for player in game.players), *await _playing(guild_id)}
    spared |= {each.member_id for each in standings.values() if each.removed}
    spared |= {player.id for entry in await journal_of(game, "left") for player in entry.players}
    watchers = await Watcher.filter(guild_id=guild_id).order_by("id").values_list("member_id")
    due = [member_id for (member_id,) in watchers if member_id not in spared]
    if (await terms_of(game)).by_invitation:
        due = [key for key in due if key in standings and standings[key].invited]
    able = await seatable(await members_in_order(due), now)
    if due := [member.id for member in able[:MOST_PINGED]]:
        await Standing.bulk_create(
            [Standing(game_id=game.id, member_id=key) for key in due if key not in standings]
        )
        await Standing.filter(game_id=game.id, member_id__in=due).update(pinged_at=now)
    return game


async def _playing(guild_id: int) -> set[int]:
    since = datetime.now(UTC) - EVENING
    tonight = Q(started_at__gt=since) | Q(planned_for__gt=since)
    games = await games_of(guild_id).filter(tonight, status=Status.ONGOING)
    return {player.id for game in games if not game.is_paused for player in game.players}
