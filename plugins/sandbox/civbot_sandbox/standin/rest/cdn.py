"""Attachments, emoji images and avatars."""

import colorsys
import mimetypes
import time
import zlib
from html import escape

from aiohttp import web

from ..state import payloads
from ..state.world import World

# People's files share an origin with the chat page, so they must never run as pages.
NO_SCRIPTS = {"Content-Security-Policy": "sandbox", "X-Content-Type-Options": "nosniff"}
CACHED = NO_SCRIPTS | {"Cache-Control": "max-age=3600"}


def routes(discord: World) -> list[web.RouteDef]:
    async def attachment(request: web.Request) -> web.Response:
        id, expires = int(request.match_info["id"]), request.query.get("ex", "")
        signed = request.query.get("hm") == discord.sign(f"{id}:{expires}")
        file = discord.attachments.get(id)
        if not file or not signed or int(expires, 16) < time.time():
            raise web.HTTPNotFound(text="This content is no longer available.")
        kind = mimetypes.guess_type(file.filename)[0] or "application/octet-stream"
        return web.Response(body=file.data, content_type=kind, headers=NO_SCRIPTS)

    async def emoji(request: web.Request) -> web.Response:
        for each in discord.emojis:
            if each.id == int(request.match_info["id"]):
                return web.Response(body=each.image, content_type="image/png", headers=CACHED)
        raise web.HTTPNotFound

    async def avatar(request: web.Request) -> web.Response:
        id = int(request.match_info["id"])
        person = discord.get_person(id)
        picture = draw_avatar(person.name if person else "", id)
        return web.Response(text=picture, content_type="image/svg+xml", headers=CACHED)

    return [
        web.get(r"/cdn/attachments/{id:\d+}/{filename}", attachment),
        web.get(r"/cdn/emojis/{id:\d+}.{format}", emoji),
        web.get(r"/cdn/avatars/{id:\d+}/{hash}", avatar),
        web.get(r"/cdn/embed/avatars/{id:\d+}.png", avatar),
    ]


def avatar_path(id: int) -> str:
    return f"/cdn/avatars/{id}/{payloads.avatar_hash(id)}.png"


def draw_avatar(name: str, id: int) -> str:
    """An initial on a map hex, in colours that the name decides."""
    hue = zlib.crc32((name or str(id)).encode()) % 360 / 360
    light, dark = (
        "#" + "".join(f"{round(part * 255):02x}" for part in colorsys.hls_to_rgb(*color))
        for color in ((hue, 0.52, 0.6), ((hue + 0.09) % 1, 0.32, 0.62))
    )
    initial = next((letter.upper() for letter in name if letter.isalnum()), "")
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="128" height="128">'
        f'<linearGradient id="g" x2="1" y2="1"><stop stop-color="{light}"/>'
        f'<stop offset="1" stop-color="{dark}"/></linearGradient>'
        '<rect width="64" height="64" fill="url(#g)"/>'
        '<path d="M32 7l21.6 12.5v25L32 57 10.4 44.5v-25z" fill-opacity=".18"/>'
        '<text x="32" y="42" text-anchor="middle" font-family="system-ui,sans-serif" '
        f'font-size="28" font-weight="600" fill="#fff">{escape(initial)}</text></svg>'
    )
