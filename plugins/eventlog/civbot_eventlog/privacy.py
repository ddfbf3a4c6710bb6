from civbot import Member, hookimpl, outdate_posts, server_journal
from civbot.discord import Post, shown_keys
from civbot_eventlog.lines import entry_parts, line, server_entry_parts
from civbot_game import Game, entries_naming, happening


@hookimpl
async def on_user_forgotten(guild_id: int, member_id: int) -> None:
    entries = await entries_naming(await Member.get(id=member_id))
    keys = [f"eventlog:{entry.id}" for entry in entries if entry.notable]
    keys += [f"eventlog:server:{each.id}" for each in await server_journal(guild_id, member_id)]
    await outdate_posts(guild_id, [*keys, *await shown_keys(f"eventlog:{member_id}:")])


@hookimpl
async def on_reason_erased(guild_id: int, entry_id: int) -> None:
    await outdate_posts(guild_id, [f"eventlog:{entry_id}"])


@hookimpl
async def revised_post(guild_id: int, key: str) -> Post | None:
    if key.startswith("eventlog:server:"):
        change = await server_journal(guild_id).get(id=int(key.rpartition(":")[2]))
        return line(*server_entry_parts(change))
    _plugin, entry_id, *moment = key.split(":")
    if moment:
        return None  # a server ban, of which nothing is stored to write the line from
    entry = await happening(int(entry_id))
    return line(*entry_parts(await Game.get(id=entry.game_id), entry))
