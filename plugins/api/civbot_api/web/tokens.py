"""The admins' page of tokens."""

from markupsafe import Markup
from quart import Blueprint, abort, redirect, request
from quart.typing import ResponseReturnValue

from civbot import Actor, Role, Translator, guild_settings
from civbot_api.actions import LONGEST_NAME, make_token, revoke_token
from civbot_api.models import Token
from civbot_api.parts import site_address
from civbot_api.web.describing import PREFIX
from civbot_webui import Settings, current_actor, notify, render

_ = Translator(__name__)
routes = Blueprint("api_tokens", __name__, url_prefix="/api-tokens")


@routes.get("")
async def page() -> Markup:
    return await _page(await _admin())


@routes.post("")
async def make() -> ResponseReturnValue:
    """It answers with the page, since a redirect could carry the token only in a cookie."""
    actor = await _admin()
    secret = await make_token(actor, (await request.form).get("name", ""))
    return await _page(actor, secret), {"Cache-Control": "no-store"}


@routes.post("/<int:token_id>/revoke")
async def revoke(token_id: int) -> ResponseReturnValue:
    await revoke_token(await _admin(), token_id)
    notify(_("The token is revoked."))
    return redirect("/api-tokens", 303)


async def _admin() -> Actor:
    actor = await current_actor()
    if actor.role < Role.ADMIN:
        abort(403, _("API tokens are for the server's admins."))
    return actor


async def _page(actor: Actor, secret: str | None = None) -> Markup:
    return render(
        "api/tokens.html",
        tokens=await Token.filter(guild_id=actor.guild_id).order_by("id"),
        secret=secret,
        is_open=(await guild_settings(actor.guild_id, Settings)).public,
        address=site_address(PREFIX),
        longest=LONGEST_NAME,
    )
