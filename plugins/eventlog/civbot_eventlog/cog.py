from datetime import datetime

from civbot import (
    Member,
    Refusal,
    Text,
    Translator,
    Words,
    guild_settings,
    hookimpl,
    only_if,
    server_journal,
)
from civbot.discord import announce
from civbot_eventlog import Settings
from civbot_eventlog.lines import entry_parts, line, server_entry_parts
from civbot_game import Game, happening, nation

_ = Translator(__name__)


async def _has_channel(guild_id: int) -> bool:
    return bool((await guild_settings(guild_id, Settings)).channel)


@hookimpl
@only_if(_has_channel)
async def on_journal_entry(entry_id: int) -> None:
    entry = await happening(entry_id)
    game = await Game.get(id=entry.game_id)
    await _log(game.guild_id, str(entry.id), *entry_parts(game, entry))


@hookimpl
@only_if(_has_channel)
async def on_server_entry(guild_id: int, entry_id: int) -> None:
    entry = await server_journal(guild_id).get(id=entry_id)
    await _log(guild_id, f"server:{entry.id}", *server_entry_parts(entry))


@hookimpl
async def on_standing_ban(member_id: int, key: str, banned: bool, at: str) -> None:
    name = nation(key).name
    what = (
        _("Banned on this server: {nation}", nation=name)
        if banned
        else _("Server ban lifted: {nation}", nation=name)
    )
    if moderator := await Member.get_or_none(id=member_id):  # unless merged away meanwhile
        moment = datetime.fromisoformat(at)
        await _log(moderator.guild_id, f"{member_id}:{at}", what, moment, moderator.name)


async def _log(guild_id: int, key: str, what: Text, at: datetime, *context: Words | None) -> None:
    if channel_id := (await guild_settings(guild_id, Settings)).channel:
        post = line(what, at, *context)
        if not await announce(guild_id, f"eventlog:{key}", channel_id, post):
            raise Refusal(_("The event log's channel is gone. Choose another in `/setup`."))
