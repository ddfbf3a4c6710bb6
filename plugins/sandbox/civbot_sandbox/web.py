"""The sandbox's site: closed to other computers, and marked as sample data."""

from markupsafe import Markup
from quart import Blueprint, request
from quart.blueprints import BlueprintSetupState

from civbot import current_app, hookimpl, plugin_config
from civbot_sandbox.standin import foreign_request
from civbot_sandbox.wiring import COOKIE_NAME
from civbot_webui import Block, Config, render

guard = Blueprint("sandbox", __name__)


def _is_sandbox() -> bool:
    return plugin_config(Config).cookie_name == COOKIE_NAME


async def _refuse_foreign_request() -> tuple[str, int] | None:
    reason = foreign_request(request.headers)
    return (reason, 403) if reason else None


@guard.record
def _check_before_all_else(state: BlueprintSetupState) -> None:
    # Here anyone can log in as anyone, so nothing else may answer a foreign request.
    state.app.before_request_funcs[None].insert(0, _refuse_foreign_request)


async def _sample_notice(_subject: None) -> Markup:
    api = current_app().config.discord.api_base
    return render("sandbox/notice.html", chat=f"http://{api.host}:{api.port}/")


@hookimpl
def web_blueprints() -> list[Blueprint]:
    return [guard] if _is_sandbox() else []


@hookimpl
def page_blocks() -> list[Block]:
    return [Block("overview.main", _sample_notice, order=0)] if _is_sandbox() else []
