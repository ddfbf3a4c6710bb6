"""Saves in a game's thread: noticing them, answering them, and asking for one."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from typing import Any

import aiohttp
import nextcord
from tortoise.expressions import Q

from civ5save import holds_credentials
from civbot import (
    Actor,
    Member,
    Refusal,
    Text,
    Translator,
    current_app,
    emit,
    outage,
    remember_member,
    select_one,
)
from civbot.discord import (
    ChannelClosed,
    announce,
    avatar_url,
    client,
    fetch_actor,
    in_channel,
    show,
    shown_keys,
)
from civbot_game import Game, Status, load_game, move_step_down, rows_of
from civbot_saves import hookspecs
from civbot_saves.actions.intake import Offer, take_save
from civbot_saves.answers import Verdict
from civbot_saves.cog.cards import answer_card, attached_card, contradiction_call, unattached_card
from civbot_saves.models import Upload
from civbot_saves.queries import OPEN, attached_save
from civbot_saves.results import contradiction
from civbot_saves.workers import check_size

_ = Translator(__name__)

EXTENSION = ".civ5save"
READING, ATTACHED, NOT_ATTACHED, ASKED = "⏳", "✅", "❌", "❓"
DOWNLOAD_SECONDS = 30.0
# How far the bot looks back when it connects: abandoned games would otherwise pile up.
CATCH_UP_GAMES = timedelta(days=60)
CATCH_UP_PAGES = 5
PAGE = 100


def is_save(filename: str) -> bool:
    return filename.lower().endswith(EXTENSION)


def offer_of(attachment: Any, message_id: int | None = None) -> Offer:
    name = attachment["filename"]
    if title := attachment.get("title"):  # Discord keeps a name that is not ASCII only here
        name = title if is_save(title) else f"{title}.{name.rpartition('.')[2]}"
    # A posted file is answered from the outbox, which tries again after an outage.
    fetch = partial(_download, attachment["url"], may_retry=message_id is not None)
    return Offer(name, attachment["size"], fetch, message_id)


async def _download(url: str, may_retry: bool) -> bytes:
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            return await client().http.get_from_cdn(url)
    except TimeoutError:
        raise Refusal(_("The download took too long. Send the file again.")) from None
    except (aiohttp.ClientError, nextcord.HTTPException, RuntimeError) as error:
        if may_retry and outage(error):
            raise
        raise Refusal(_("Discord did not hand over the file. Send it again.")) from None


async def queue_message(game: Game, channel_id: int, message_id: int) -> None:
    # The mark comes first, or a quick answer could be given before it and leave it standing.
    with suppress(TimeoutError, aiohttp.ClientError, nextcord.HTTPException):
        async with asyncio.timeout(2):
            await _react(client().http.add_reaction, channel_id, message_id, READING)
    await emit(game.guild_id, hookspecs.on_save_posted, game.id, channel_id, message_id)


async def answer_message(game_id: int, channel_id: int, message_id: int) -> None:
    http, game = client().http, await load_game(game_id, seats=False)
    try:
        # Links to files expire, so the message is fetched anew.
        message = await in_channel(channel_id, lambda: http.get_message(channel_id, message_id))
    except (ChannelClosed, nextcord.NotFound):
        return
    if not (offers := [offer_of(each, message_id) for each in _saves_in(message)]):
        return
    actor = Actor(await _author(game.guild_id, message["author"]))
    first, has_credentials = await _look_through(offers)
    if game.status is Status.CLOSED:  # only then do roles matter, which a message does not have
        actor = await fetch_actor(game.guild_id, int(message["author"]["id"])) or actor
    answer = await take_save(game.id, actor, first)
    if has_credentials:  # before the card, which may fail for a long time
        posted = (channel_id, message_id, actor.member.id)
        await emit(game.guild_id, hookspecs.on_credentials_posted, *posted)
    if answer.verdict in (Verdict.ACCEPTED, Verdict.ASKED):
        await draw_cards(await load_game(game_id))
    else:
        key, card = _key(game.id, message_id), await answer_card(game, answer)
        await show(game.guild_id, key, channel_id, card, reply_to=message_id)
        await move_step_down(game)
    if answer.verdict is not Verdict.ACCEPTED:
        await emit(game.guild_id, hookspecs.on_thread_checked, game.id)
    mark = ASKED if answer.upload_id else ATTACHED if answer.is_attached else NOT_ATTACHED
    await _react(http.add_reaction, channel_id, message_id, mark)
    await _react(http.remove_own_reaction, channel_id, message_id, READING)


async def _look_through(offers: list[Offer]) -> tuple[Offer, bool]:
    """The first file, not to be fetched again, and whether any of them holds credentials."""
    first, *others = offers
    fetch = first.fetch
    first = replace(first, fetch=cache(lambda: asyncio.ensure_future(fetch())))
    for offer in (first, *others):
        with suppress(Refusal):
            check_size(offer.size)
            if holds_credentials(await offer.fetch()):
                return first, True
    return first, False


async def mark_answered(upload_id: int) -> None:
    """Replaces the question mark under a posted save."""
    upload = await Upload.get(id=upload_id)
    thread_id, http = (await Game.get(id=upload.game_id)).thread_id, client().http
    if thread_id and upload.message_id:
        mark = NOT_ATTACHED if upload.turn is None else ATTACHED
        await _react(http.add_reaction, thread_id, upload.message_id, mark)
        await _react(http.remove_own_reaction, thread_id, upload.message_id, ASKED)


def _saves_in(message: Any) -> list[Any]:
    """The files of a forwarded message are in its snapshot."""
    parts = [message, *(each["message"] for each in message.get("message_snapshots") or [])]
    return [each for part in parts for each in part["attachments"] if is_save(each["filename"])]


async def _author(guild_id: int, user: Any) -> Member:
    """A fetched message lacks the server nickname, so it must not rename someone we know."""
    user_id, name = int(user["id"]), user.get("global_name") or user["username"]
    known = await select_one(Member, "guild_id = $1 AND user_id = $2", guild_id, user_id)
    return known or await remember_member(guild_id, user_id, name, avatar_url(user))


async def _react(
    change: Callable[[int, int, str], Awaitable[None]], channel_id: int, message_id: int, mark: str
) -> None:
    # A mark may be missing, since the card says the same.
    with suppress(ChannelClosed, Refusal, nextcord.Forbidden, nextcord.NotFound):
        await in_channel(channel_id, lambda: change(channel_id, message_id, mark))


def _key(game_id: int, message_id: int | str) -> str:
    return f"saves:{game_id}:answer:{message_id}"


def card_key(upload: Upload) -> str:
    return _key(upload.game_id, upload.message_id or f"upload{upload.id}")


async def draw_cards(game: Game) -> None:
    """Each save that was ever attached or asked about has a card, whichever door it came by."""
    uploads = [each for each in await rows_of(game, Upload) if each.turn is not None or each.asked]
    if not uploads or game.thread_id is None:
        return
    attached, shown = await attached_save(game), await shown_keys(_key(game.id, ""))
    for upload in uploads:
        key = card_key(upload)
        if attached and attached.upload_id == upload.id:
            card = await attached_card(game, attached)
        elif key in shown or upload.message_id or upload.waiting:
            card = await unattached_card(game, upload)
        else:
            continue
        await show(game.guild_id, key, game.thread_id, card, reply_to=upload.message_id)
    await move_step_down(game)


async def call_moderators(game: Game) -> None:
    """Once for each save that contradicts the result: the game waits for them from then on."""
    if game.status is not Status.FINISHED or game.thread_id is None:
        return
    attached = await attached_save(game)
    if attached is None or (reason := contradiction(game, attached)) is None:
        return
    key = f"saves:{game.id}:contradiction:{attached.upload_id}"
    await announce(game.guild_id, key, game.thread_id, await contradiction_call(game, reason))
    await move_step_down(game)


async def catch_up(guild_id: int) -> None:
    """Finds the saves that were posted while the bot was away."""
    if not current_app().config.discord.message_content:
        return
    lately = datetime.now(UTC) - CATCH_UP_GAMES
    # A finished game may have been waiting for this look, however long the bot was away.
    wanted = Q(status__in=OPEN, changed_at__gt=lately) | Q(status=Status.FINISHED)
    for game in await Game.filter(wanted, guild_id=guild_id):
        if game.thread_id is None:
            continue
        answered = await shown_keys(_key(game.id, ""))
        missed = [
            int(message["id"])
            async for message in _history(game.thread_id)
            if not message["author"].get("bot")
            and _saves_in(message)
            and _key(game.id, message["id"]) not in answered
        ]
        for message_id in sorted(missed):
            await queue_message(game, game.thread_id, message_id)
        await emit(game.guild_id, hookspecs.on_thread_checked, game.id)


async def _history(thread_id: int) -> AsyncIterator[Any]:
    before = None
    with suppress(nextcord.NotFound, nextcord.Forbidden):
        for _page in range(CATCH_UP_PAGES):
            messages = await client().http.logs_from(thread_id, PAGE, before=before)
            for message in messages:
                yield message
            if len(messages) < PAGE:
                return
            before = messages[-1]["id"]


def invitation(has_site: bool, in_thread: bool = True) -> Text:
    """How to hand a save in on this server, and what for."""
    if not current_app().config.discord.message_content:
        how = _("After the game, send its save file (.Civ5Save) with `/save`.")
    elif in_thread:
        how = _("After the game, drop its save file (.Civ5Save) here.")
    else:
        how = _("After the game, drop its save file (.Civ5Save) in its thread.")
    if has_site:
        return _("{how} The site will keep the game's graphs and history.", how=how)
    return _("{how} The bot will read the nations and the result from it.", how=how)
