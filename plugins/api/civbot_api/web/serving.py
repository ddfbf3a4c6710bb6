"""What all the API's routes share: who may read them, errors, and ETags."""

import json
from collections.abc import Awaitable, Callable
from functools import cache, partial
from hashlib import sha256
from typing import Any

from pydantic import ValidationError
from quart import Blueprint, Response, abort, request
from quart_schema import RequestSchemaValidationError
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from civbot import Translator, contributions, guild_settings
from civbot_api import hookspecs
from civbot_api.actions import find_token
from civbot_api.web.describing import CONFIG, PREFIX, checked, description_of
from civbot_webui import Settings, current_visit, public, public_turn, treat_as_public

_ = Translator(__name__)

type View = Callable[..., Awaitable[Any]]


def api_blueprint() -> Blueprint:
    offered = contributions(hookspecs.api_routes)

    @cache
    def described(enabled: frozenset[str]) -> str:
        routes = (route for plugin, own in offered if plugin in enabled for route in own)
        return json.dumps(description_of(routes))

    async def description() -> str:
        return described(frozenset(current_visit().enabled))

    blueprint = Blueprint("api", __name__, url_prefix=PREFIX)
    blueprint.record_once(lambda state: state.app.config.update(CONFIG))
    blueprint.add_url_rule("/openapi.json", "openapi", _served(description))
    for plugin, own in offered:
        for route in own:
            view = _served(partial(_as_json, plugin, checked(route)))
            blueprint.add_url_rule(route.path, f"{plugin}_{route.view.__name__}", view)
    blueprint.after_request(_for_any_page)
    return blueprint


async def _as_json(plugin: str, view: View, /, **values: object) -> str:
    if plugin not in current_visit().enabled:
        abort(404, _("The plugin {name} is switched off on this server.", name=plugin))
    try:
        answer, _status, _headers = await view(**values)
    except RequestSchemaValidationError as error:
        assert isinstance(error.validation_error, ValidationError)
        names = dict.fromkeys(str(each["loc"][0]) for each in error.validation_error.errors())
        abort(400, _("Unknown parameters, or wrong values: {names}.", names=", ".join(names)))
    return str(answer.model_dump_json())


def _served(body_of: View) -> View:
    @public
    async def view(**values: object) -> Response:
        guild_id, given = current_visit().guild.id, request.authorization
        # Another scheme may be meant for a proxy in front of the site.
        secret = (given.token or "") if given and given.type == "bearer" else None
        token = await find_token(guild_id, secret) if secret else None
        async with public_turn(f"token {token.id}" if token else None):
            if secret is not None and token is None:
                raise _unauthorized(_("This token is wrong, or has been revoked."))
            if not (token or (await guild_settings(guild_id, Settings)).public):
                raise _unauthorized(_("This league is not public. Ask an admin for an API token."))
            # Neither a token nor a member's cookie shows more than the public pages do.
            await treat_as_public()
            return _unless_known(await body_of(**values))

    return view


def _unauthorized(reason: Any) -> Unauthorized:
    return Unauthorized(reason, www_authenticate=WWWAuthenticate("bearer"))


def _unless_known(body: str) -> Response:
    tag = sha256(body.encode()).hexdigest()[:32]
    is_known = request.if_none_match.contains_weak(tag)
    response = Response("", 304) if is_known else Response(body, mimetype="application/json")
    response.set_etag(tag, weak=True)  # the site may compress it
    response.vary.add("Accept-Language")
    return response


async def _for_any_page(response: Response) -> Response:
    """Scripts of other sites may read it, which is safe because no cookie opens anything here."""
    response.headers["Access-Control-Allow-Origin"] = "*"
    return response
