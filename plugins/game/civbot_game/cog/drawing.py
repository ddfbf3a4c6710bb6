"""Makes a game's messages and thread match the database, whatever state they are in."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

import nextcord

from civbot import (
    Member,
    Refusal,
    Translator,
    collect,
    joined,
    save_rows,
    select_one,
)
from civbot.discord import (
    ChannelClosed,
    Post,
    announce,
    client,
    hide,
    mentions,
    note_posts,
    open_thread,
    recheck_posts,
    show,
    shown_keys,
    shown_message,
)
from civbot_game import hookspecs
from civbot_game.actions.change import redraw
from civbot_game.actions.seats import call_text
from civbot_game.cog.card import card, link_to_thread
from civbot_game.cog.controls import take_seat_button
from civbot_game.cog.notices import redraw_results
from civbot_game.cog.picking import nation_buttons
from civbot_game.cog.step import draw_lobby_step, draw_step, point_to_thread, step_is_last
from civbot_game.labels import game_name, game_title
from civbot_game.loading import game_with_posts
from civbot_game.models import Game, Seat, Status
from civbot_game.parts import CardPart
from civbot_game.queries import OPEN, load_game

_ = Translator(__name__)

CHECKED_FOR = timedelta(days=1)


async def draw(game_id: int) -> None:
    game, posts = await game_with_posts(game_id)
    if game.channel_id is None:
        return
    note_posts(f"game:{game.id}", posts)
    seated = [player for player in game.players if player.id == game.host_id]
    game.host = seated[0] if seated else await select_one(Member, "id = $1", game.host_id)
    parts = await collect(game.guild_id, hookspecs.game_card, game)
    if game.number is None:
        await _show_lobby(game, game.channel_id, await card(game, parts))
        await draw_lobby_step(game, game.channel_id, parts)
        await _show_beside(game, game.channel_id, parts)
    else:
        await _draw_started(game, game.channel_id, parts)


async def lower_step(game_id: int) -> None:
    """Moves the next step alone, so that the card keeps its delay."""
    if await step_is_last(game_id):  # as it mostly is, since the card has been drawn meanwhile
        return
    game = await load_game(game_id, to_show=True)
    if game.thread_id and await shown_keys(f"game:{game.id}:card:"):
        parts = await collect(game.guild_id, hookspecs.game_card, game)
        await draw_step(game, game.thread_id, parts)


async def _show_lobby(game: Game, channel_id: int, posts: list[Post]) -> int | None:
    message_id = await _show_all(game, "lobby", channel_id, posts)
    if message_id is None and game.status in (Status.GATHERING, Status.ONGOING):
        raise Refusal(
            _(
                "{game}: its channel is gone. A player or a moderator can move the game with "
                "`/game refresh` in another channel.",
                game=game_name(game),
            )
        )
    return message_id


async def _draw_started(game: Game, channel_id: int, parts: Sequence[CardPart]) -> None:
    if game.thread_id is None:
        await _open_thread(game, channel_id)
        if game.thread_id is None:
            return
    if game.status in OPEN:
        await _show_lobby(game, channel_id, [link_to_thread(game)])
    else:
        # An admin may have tidied it out of the channel, and then it stays away.
        key = f"game:{game.id}:lobby:0"
        await show(game.guild_id, key, channel_id, link_to_thread(game), edit_only=True)

    if not await shown_message(key := f"game:{game.id}:greeting"):
        lines = [mentions(game.players), *(part.greeting for part in parts)]
        greeting = Post(joined("\n", lines), pings=game.players)
        await announce(game.guild_id, key, game.thread_id, greeting)
    shown = await _show_all(game, "card", game.thread_id, await card(game, parts))
    if shown is None and game.status is Status.ONGOING and await _is_deleted(game.thread_id):
        await _start_over(game)
        await _draw_started(game, channel_id, parts)
        return
    picking = game.status is Status.ONGOING and not any(part.picks_nations for part in parts)
    await _show_all(game, "nations", game.thread_id, await nation_buttons(game) if picking else [])
    await _show_beside(game, channel_id, parts)
    # Substitutes come from outside the thread, so they are called in the channel.
    calls = {seat.id: substitute_call(game, seat) for seat in game.open_calls}
    await _show_all(game, "substitute", channel_id, calls)
    await redraw_results(game, parts)
    await draw_step(game, game.thread_id, parts)
    if game.status is Status.ONGOING:
        await point_to_thread(game, channel_id, game.thread_id)


async def _open_thread(game: Game, channel_id: int) -> None:
    title = str(game_title(game))
    # Opening it before the lobby message is edited saves editing that twice.
    if message_id := await shown_message(f"game:{game.id}:lobby:0"):
        with suppress(nextcord.NotFound, ChannelClosed, Refusal):
            game.thread_id = await open_thread(channel_id, message_id, title)
    if not game.thread_id and (
        message_id := await _show_lobby(game, channel_id, [link_to_thread(game)])
    ):
        game.thread_id = await open_thread(channel_id, message_id, title)
    if game.thread_id:
        # Not a change of the game, only of where it is drawn.
        await save_rows([game], "thread_id")


async def _show_beside(game: Game, channel_id: int, parts: Sequence[CardPart]) -> None:
    posts = {name: post for part in parts for name, post in part.posts.items()}
    await _show_all(game, "beside", channel_id, posts)


async def _show_all(
    game: Game, kind: str, channel_id: int, posts: list[Post] | dict[Any, Post]
) -> int | None:
    """Shows exactly these posts of a kind, and returns the first one's message."""
    prefix = f"game:{game.id}:{kind}:"
    numbered = posts.items() if isinstance(posts, dict) else enumerate(posts)
    wanted = {f"{prefix}{number}": post for number, post in numbered}
    earlier = await shown_keys(prefix)
    shown = [await show(game.guild_id, key, channel_id, post) for key, post in wanted.items()]
    for key in earlier:
        if key not in wanted:
            await hide(key)
    return shown[0] if shown else None


def substitute_call(game: Game, seat: Seat) -> Post:
    return Post(call_text(game, seat), rows=[[take_seat_button(game, seat)]])


async def _is_deleted(thread_id: int) -> bool:
    try:
        await client().http.get_channel(thread_id)
    except nextcord.NotFound:
        return True
    return False


async def _start_over(game: Game) -> None:
    """A message can have only one thread, so a new thread needs a new lobby message."""
    for key in await shown_keys(f"game:{game.id}:"):
        await hide(key)
    game.thread_id = None
    await Game.filter(id=game.id).update(thread_id=None)


async def move(game: Game, channel_id: int) -> None:
    """Has a game whose channel was deleted drawn anew in another."""
    await _start_over(game)
    await Game.filter(id=game.id).update(channel_id=channel_id)


async def check_recent_games(guild_id: int) -> None:
    """Finds the cards and threads that were deleted while the bot could not hear of it."""
    # Older games are left until they change, since an edit would reopen an archived thread.
    lately = datetime.now(UTC) - CHECKED_FOR
    playing = Game.filter(guild_id=guild_id, status__in=(Status.GATHERING, Status.ONGOING))
    for game in await playing.filter(changed_at__gt=lately, channel_id__isnull=False):
        await recheck_posts(f"game:{game.id}:{'card' if game.number else 'lobby'}:")
        await redraw(game)
