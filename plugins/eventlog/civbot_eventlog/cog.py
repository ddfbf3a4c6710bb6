from civbot import compose, guild_settings, hookimpl, joined
from civbot.discord import Post, announce, channel_mention, timestamp
from civbot_eventlog import Settings
from civbot_game import Game, game_name, happening


@hookimpl
async def on_journal_entry(entry_id: int) -> None:
    entry = await happening(entry_id)
    game = await Game.get(id=entry.game_id)
    channel_id = (await guild_settings(game.guild_id, Settings)).channel
    if channel_id is None:
        return
    context = [
        timestamp(entry.at, "f"),
        entry.actor.name if entry.actor else None,
        channel_mention(game.thread_id) if game.thread_id else None,
    ]
    text = compose(
        "**{game}** · {what}\n-# {context}",
        game=game_name(game),
        what=entry.text,
        context=joined(" · ", context),
    )
    await announce(game.guild_id, f"eventlog:{entry.id}", channel_id, Post(text))
