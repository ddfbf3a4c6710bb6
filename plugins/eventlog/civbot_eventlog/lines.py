"""The log's lines."""

from datetime import datetime

from civbot import ServerEntry, Text, Words, compose, entry_text, joined
from civbot.discord import Post, channel_mention, timestamp
from civbot_game import Game, Happening, game_name


def entry_parts(game: Game, entry: Happening) -> tuple[Text, datetime, Words | None, Words | None]:
    what = compose("**{game}** · {what}", game=game_name(game), what=entry.text)
    who = entry.actor.name if entry.actor else None
    return what, entry.at, who, channel_mention(game.thread_id) if game.thread_id else None


def server_entry_parts(entry: ServerEntry) -> tuple[Text, datetime, Words | None]:
    return entry_text(entry), entry.at, entry.actor.name if entry.actor else None


def line(what: Text, at: datetime, *context: Words | None) -> Post:
    small_print = joined(" · ", [timestamp(at, "f"), *context])
    return Post(compose("{what}\n-# {context}", what=what, context=small_print))
