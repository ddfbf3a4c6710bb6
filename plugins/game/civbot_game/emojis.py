"""Emblems as application emojis. Until they are uploaded, nations go by name alone."""

import asyncio
import base64
import logging
from contextlib import suppress
from typing import Any

import nextcord
from nextcord.http import Route

from civbot import Busy, Guild, Markup, Text, current_app, joined, locked, outage, plugin_config
from civbot.discord import client
from civbot_game.actions.change import redraw_open_games
from civbot_game.emblems import emblem_png, emblem_version
from civbot_game.nations import NATIONS, PREFIX, nation
from civbot_game.settings import Config

log = logging.getLogger(__name__)

FIRST_PAUSE, LONGEST_PAUSE = 0.5, 60

_emojis: dict[str, Markup] = {}


def nation_emoji(key: str) -> Markup | None:
    """The nation's emblem as a Discord emoji, once that has been uploaded."""
    return _emojis.get(key)


def nation_label(key: str) -> Text:
    """A nation for a Discord message: its emblem, if there is one, and its name."""
    return joined("\N{NO-BREAK SPACE}", [nation_emoji(key), nation(key).name])


async def upload_emblems(stop: asyncio.Event) -> None:
    _emojis.clear()
    if not plugin_config(Config).emojis:
        return
    pause = FIRST_PAUSE
    while not stop.is_set() and not await _try_uploading(stop):
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), pause)
        pause = min(pause * 2, LONGEST_PAUSE)


async def _try_uploading(stop: asyncio.Event) -> bool:
    """False if it is worth another try."""
    try:
        # The emojis are the application's, so one process uploads and the others then find them.
        async with locked("emblems", wait=False):
            try:
                await _upload_missing(stop)
            except (nextcord.HTTPException, OSError) as error:
                if outage(error):
                    raise
                log.warning("Emblems were not uploaded, so nations are shown by name: %s", error)
        await _redraw()
    except Exception as error:
        if isinstance(error, Busy) or outage(error):
            return False
        raise
    return True


async def _redraw() -> None:
    for guild in await Guild.filter(present=True):
        if current_app().config.discord.serves(guild.id):
            await redraw_open_games(guild.id)


async def _upload_missing(stop: asyncio.Event) -> None:
    http = client().http
    application = await client().fetch_application_id()

    async def request(method: str, **more: Any) -> Any:
        path = "/applications/{application}/emojis"
        return await http.request(Route(method, path, application=application), **more)

    uploaded = {emoji["name"]: emoji["id"] for emoji in (await request("GET"))["items"]}
    names = {key: f"{key.removeprefix(PREFIX).lower()}{emblem_version(key)}" for key in NATIONS}
    # Those that Discord already has come first, so that a failed upload does not hide them.
    for key, name in sorted(names.items(), key=lambda pair: pair[1] not in uploaded):
        if name not in uploaded:
            if stop.is_set():
                return
            picture = base64.b64encode(await asyncio.to_thread(emblem_png, key)).decode()
            body = {"name": name, "image": f"data:image/png;base64,{picture}"}
            uploaded[name] = (await request("POST", json=body))["id"]
        _emojis[key] = Markup(f"<:{name}:{uploaded[name]}>")
