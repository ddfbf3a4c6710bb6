"""The plugins' `static` folders, and one stylesheet made of the CSS files at their tops."""

import hashlib
import mimetypes
from dataclasses import dataclass

from quart import Blueprint, Response, abort, current_app

from civbot import Plugin
from civbot_webui.rendering import folder_of

routes = Blueprint("assets", __name__)

STYLESHEET = "site.css"
# Windows takes these from its registry, where scripts are often "text/plain".
_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


@dataclass(frozen=True)
class Assets:
    files: dict[str, bytes]
    version: str


def read_assets(plugins: dict[str, Plugin]) -> Assets:
    files = {}
    for name, plugin in sorted(plugins.items(), key=lambda each: each[0] != "webui"):
        folder = folder_of(plugin, "static")
        for path in sorted(path for path in folder.rglob("*") if path.is_file()):
            files[f"{name}/{path.relative_to(folder).as_posix()}"] = path.read_bytes()
    sheets = [data for key, data in files.items() if key.endswith(".css") and key.count("/") == 1]
    files[STYLESHEET] = b"\n".join(sheets)
    return Assets(files, hashlib.sha256(b"".join(files.values())).hexdigest()[:10])


def asset(name: str) -> str:
    """The address of `PLUGIN/FILE`. The version is a folder, so a script's imports share it."""
    return f"/static/{current_app.extensions['assets'].version}/{name}"


@routes.get("/static/<version>/<path:name>")
async def file(version: str, name: str) -> Response:
    assets: Assets = current_app.extensions["assets"]
    if name not in assets.files:
        abort(Response("Not found", 404, mimetype="text/plain"))
    kind = _TYPES.get(name.rpartition(".")[2]) or mimetypes.guess_type(name)[0]
    kept = "public, max-age=31536000, immutable" if version == assets.version else "no-cache"
    return Response(
        assets.files[name],
        mimetype=kind or "application/octet-stream",
        headers={"Cache-Control": kept},
    )
