"""The API's part of the site."""

from quart import Blueprint

from civbot import Translator, hookimpl
from civbot_api.web import tokens
from civbot_api.web.serving import api_blueprint
from civbot_webui import NavLink

_ = Translator(__name__)


@hookimpl
def web_blueprints() -> list[Blueprint]:
    return [api_blueprint(), tokens.routes]


@hookimpl
def nav_links() -> list[NavLink]:
    return [NavLink(_("API tokens"), "/api-tokens", "key-round", order=90, admin=True)]
