"""Who is looking at which guild, in what language and time zone."""

from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, tzinfo
from functools import cache
from urllib.parse import unquote
from zoneinfo import ZoneInfo, available_timezones

from quart import request, session
from quart_auth import current_user, logout_user

from civbot import (
    CoreSettings,
    Guild,
    Member,
    best_language,
    enabled_plugins,
    guild_settings,
    guild_zone,
    select_one,
    set_language,
    user_language,
)
from civbot_webui.address import shown_guild
from civbot_webui.hiding import hidden_names
from civbot_webui.sessions import user_of
from civbot_webui.settings import Settings

ZONE_COOKIE = "zone"


@dataclass(frozen=True)
class Visit:
    """Who is looking at the page, at which guild, and when."""

    guild: Guild
    enabled: set[str]  # the plugins that are on in the guild
    user_id: int | None  # None for a guest
    member: Member | None  # None also for a visitor whom the bot has never seen in the guild
    zone: tzinfo
    now: datetime
    served: dict[str, bool] = field(default_factory=dict)  # what `serves` has found so far
    is_public: bool = False  # the visitor gets only what is open to the public, and is no `member`
    hidden: frozenset[int] = frozenset()  # the members whose names this visitor may not see

    @property
    def today(self) -> date:
        return self.now.astimezone(self.zone).date()

    def is_viewer(self, member: Member) -> bool:
        return self.member is not None and self.member.id == member.id


# Not Quart's `g`, which is too slow to ask once for each avatar. Each request is its own task.
VISIT: ContextVar[Visit] = ContextVar("visit")


def current_visit() -> Visit:
    """The `Visit` of the request that is being answered."""
    return VISIT.get()


async def begin_visit() -> Visit | None:
    """Sets the request's language, and its visit if there is a guild to show."""
    wishes = [session.get("language"), *request.accept_languages.values()]
    set_language(best_language(*wishes))  # for the error page, should the database fail
    token = current_user.auth_id
    user_id = await user_of(token) if token else None
    if user_id:
        set_language(await user_language(user_id, *wishes))
    elif token:
        clear_cookies()
    guild = await shown_guild()
    if guild is None:
        return None
    member = None
    if user_id:
        member = await select_one(Member, "guild_id = $1 AND user_id = $2", guild.id, user_id)
    visit = Visit(
        guild=guild,
        enabled=await enabled_plugins(guild.id),
        user_id=user_id,
        member=member,
        zone=_device_zone() or await guild_zone(guild.id),
        now=datetime.now(UTC),
    )
    VISIT.set(visit)
    if user_id is None and (await guild_settings(guild.id, Settings)).public:
        # What fetches a link's preview may name no language.
        spoken = (await guild_settings(guild.id, CoreSettings)).language
        set_language(best_language(*wishes, spoken, guild.locale))
        await treat_as_public()
    return current_visit()


async def treat_as_public() -> None:
    """From here on the request is shown what the public may see, whoever has made it."""
    if not (visit := current_visit()).is_public:
        hidden = await hidden_names(visit.guild.id)
        VISIT.set(replace(visit, member=None, is_public=True, hidden=hidden, served={}))


def clear_cookies() -> None:
    """Takes all that is about the person out of this browser's cookies."""
    for key in session.keys() - {"theme", "logins", "_permanent"}:
        del session[key]
    logout_user()


_zone_names = cache(available_timezones)


def _device_zone() -> tzinfo | None:
    name = unquote(request.cookies.get(ZONE_COOKIE, ""))
    return ZoneInfo(name) if name in _zone_names() else None
