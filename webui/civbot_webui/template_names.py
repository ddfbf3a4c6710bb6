"""What every template can use without being given it."""

from collections.abc import Mapping
from datetime import date, datetime
from functools import cache, lru_cache
from typing import Any
from urllib.parse import urlencode

from babel import dates, numbers
from lucide.jinja import lucide
from markupsafe import Markup, escape
from quart import request, session
from werkzeug.local import LocalProxy

from civbot import (
    Member,
    Role,
    Translator,
    contributions,
    current_language,
    languages,
    plugin_config,
)
from civbot.discord import avatar_url
from civbot_webui import hookspecs
from civbot_webui.access import login_path, serves, this_page
from civbot_webui.address import discord_api, origin_of
from civbot_webui.assets import asset
from civbot_webui.csrf import csrf_token
from civbot_webui.masking import as_shown
from civbot_webui.memory import memoised
from civbot_webui.parts import NavLink
from civbot_webui.settings import Config
from civbot_webui.visits import VISIT, current_visit

_ = Translator(__name__)


@cache
def icon(name: str) -> Markup:
    """One of Lucide's icons, as decoration."""
    return Markup(lucide(name, size=16, aria_hidden="true", **{"class": "icon"}))


def picture(member: Member) -> str:
    """The address of the member's avatar, or of Discord's default one. The public gets a letter."""
    member = as_shown(member)
    return member.avatar_url or avatar_url({"id": member.user_id or 0})


def option_tags(options: Mapping[object, object], chosen: object) -> Markup:
    # A list may have a thousand names, for which a template's loop is too slow.
    tags = (
        f'<option value="{escape(key)}"{" selected" * (str(key) == str(chosen))}>'
        f"{escape(str(label))}</option>"
        for key, label in options.items()
    )
    return Markup("".join(tags))


def navigation(account: bool = False) -> list[NavLink]:
    visit = current_visit()
    offered = contributions(hookspecs.nav_links)
    links = (link for plugin, found in offered if plugin in visit.enabled for link in found)
    role = session.get("role") or 0

    def is_shown(link: NavLink) -> bool:
        if visit.is_public and not serves(link.path):
            return False
        if link.personal:
            return account
        needs = Role.MODERATOR if link.moderator else Role.ADMIN if link.admin else None
        return not account if needs is None else account and role >= needs

    return sorted(filter(is_shown, links), key=lambda link: link.order)


def with_query(**changes: object) -> str:
    """This page's address with some parameters changed; None removes one."""
    present = {name: list(filter(None, values)) for name, values in request.args.lists()}
    query = {name: value for name, value in (present | changes).items() if value is not None}
    return f"{request.path}?{urlencode(query, doseq=True)}".removesuffix("?")


def discord_link(guild_id: int, channel_id: int) -> str:
    return f"{origin_of(discord_api())}/channels/{guild_id}/{channel_id}"


def number(value: float) -> str:
    whole = round(value)
    # A rating or a year reads better with no separator.
    return (
        str(whole)
        if abs(whole) < 10_000
        else numbers.format_decimal(whole, locale=current_language())
    )


def signed(value: float) -> str:
    whole = round(value)
    return f"{'+' if whole > 0 else '−' if whole < 0 else '±'}{number(abs(whole))}"


def percent(share: float) -> str:
    return _percent(share, current_language())


@lru_cache(1000)
def _percent(share: float, language: str) -> str:
    return numbers.format_percent(share, locale=language)


def day(when: date, skeleton: str | None = None) -> str:
    """The day on the visitor's calendar. It names the year unless that is the current one."""
    visit = current_visit()
    local = when.astimezone(visit.zone).date() if isinstance(when, datetime) else when
    skeleton = skeleton or ("MMMd" if local.year == visit.today.year else "yMMMd")
    return _spelled(local, skeleton, current_language())


@lru_cache(1000)
def _spelled(local: date, skeleton: str, language: str) -> str:
    return dates.format_skeleton(skeleton, local, locale=language)


def moment(when: datetime) -> str:
    clock = dates.format_time(when, "short", current_visit().zone, locale=current_language())
    return f"{day(when)}, {clock}"


def utc_offset(when: datetime) -> str:
    """Browsers still report some zones under outdated names, so pages show the offset."""
    offset = f"{when.astimezone(current_visit().zone):%:z}"
    return f"UTC{offset}".replace("+00:00", "").replace("-", "−")


def ago(when: datetime) -> str:
    delta = when - current_visit().now
    if abs(delta.total_seconds()) < 60:
        return str(_("just now"))
    return dates.format_timedelta(delta, threshold=1, add_direction=True, locale=current_language())


GLOBALS: dict[str, Any] = {
    "asset": asset,
    "csrf_token": csrf_token,
    "discord_link": discord_link,
    "icon": icon,
    "is_admin": lambda: session.get("role") == Role.ADMIN,
    "language": current_language,
    "languages": languages,
    "login_path": login_path,
    "is_viewer": lambda member: current_visit().is_viewer(member),
    "memoised": memoised,
    "navigation": navigation,
    "option_tags": option_tags,
    "origin": lambda: plugin_config(Config).origin,
    "picture": picture,
    "request": request,
    "serves": serves,
    "session": session,
    "this_page": this_page,
    "visit": LocalProxy(VISIT),
    "with_query": with_query,
}
FILTERS = {each.__name__: each for each in (number, signed, percent, day, moment, utc_offset, ago)}
