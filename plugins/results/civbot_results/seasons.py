"""Hands a file's seasons to the plugin that keeps them, at once or when it is loaded again."""

from pydantic import TypeAdapter

from civbot import atomic, call, lock_guild
from civbot_results import hookspecs
from civbot_results.models import Unheard
from civbot_results.parts import Arrival, SeasonSpan

_NEWS = TypeAdapter(tuple[list[Arrival], list[SeasonSpan], bool])


async def tell_of_import(
    guild_id: int, games: list[Arrival], spans: list[SeasonSpan], first: bool, import_id: int
) -> None:
    if not await call(None, hookspecs.games_imported, guild_id, games, spans, first, import_id):
        await Unheard.create(
            guild_id=guild_id,
            import_id=import_id,
            news=_NEWS.dump_json((games, spans, first)).decode(),
        )


@atomic
async def tell_again(guild_id: int) -> None:
    await lock_guild(guild_id)
    for unheard in await Unheard.filter(guild_id=guild_id).order_by("id"):
        games, spans, first = _NEWS.validate_json(unheard.news)
        if not await call(
            None, hookspecs.games_imported, guild_id, games, spans, first, unheard.import_id
        ):
            return
        await unheard.delete()
