"""One import or undo at a time on each server."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from civbot import Busy, Refusal, Translator, atomic, ensure_guild, lock_guild, locked
from civbot_game import discard_staged
from civbot_results.models import Run

_ = Translator(__name__)

# What a run's token is, and what it becomes when the run has to stop.
RUNNING, FORGETTING, PLAYERS_CHANGED = "running", "forgetting", "players"


class Occupied(Refusal):
    """Another import or undo holds the server."""


@asynccontextmanager
async def alone(guild_id: int) -> AsyncIterator[None]:
    """The lock ends with its process, so an import that was killed blocks nothing."""
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(locked(f"import-{guild_id}", wait=False))
        except Busy:
            why = _("Another import is under way on this server. Try again when it is over.")
            raise Occupied(why) from None
        await _begin(guild_id)
        try:
            await _clear(guild_id)
            yield
        finally:
            await _clear(guild_id)
            await atomic(Run.filter(guild_id=guild_id).delete)()


@atomic
async def _begin(guild_id: int) -> None:
    await ensure_guild(guild_id)
    await lock_guild(guild_id)
    await Run.filter(guild_id=guild_id).delete()
    await Run.create(guild_id=guild_id, token=RUNNING)


async def _clear(guild_id: int) -> None:
    while await discard_staged(guild_id):
        pass


async def stop_import(guild_id: int, why: str) -> None:
    """An import under way has settled who is who, which is no longer so."""
    await Run.filter(guild_id=guild_id).update(token=why)


@atomic
async def step[T](guild_id: int, done: int, total: int, work: Callable[[], Awaitable[T]]) -> T:
    """One transaction of an import, unless that has to stop."""
    await lock_guild(guild_id)
    if await Run.filter(guild_id=guild_id, token=RUNNING).update(done=done, total=total):
        return await work()
    if await Run.exists(guild_id=guild_id, token=FORGETTING):
        raise Refusal(
            _("A player was forgotten meanwhile, so no game was imported. Start it again.")
        )
    raise Refusal(_("A player's link changed meanwhile, so no game was imported. Start it again."))
