"""The pings about a night. Each is sent once, and only while it is still true."""

from civbot import Text, Translator, joined
from civbot.discord import Post, announce, hide, mentions, shown_keys, shown_message, timestamp
from civbot_schedule.cog.nights import channels_for, night_buttons, when
from civbot_schedule.models import Night, State
from civbot_schedule.queries import nights
from civbot_schedule.stages import Stage, stage_of

_ = Translator(__name__)


async def tell(night_id: int, news: str, mark: int) -> None:
    night = await nights().get(id=night_id)
    if (post := news_post(night, news, mark)) is None:
        return
    key = f"schedule:{night.id}:{news}:{mark}"
    about = await shown_message(f"schedule:{night.id}:post")
    for channel_id in await channels_for(night):
        if await announce(night.guild_id, key, channel_id, post, reply_to=about):
            return


async def clear_away(night_id: int) -> None:
    for key in await shown_keys(f"schedule:{night_id}:"):
        if not key.endswith(":post"):
            await hide(key)


def news_post(night: Night, news: str, mark: int) -> Post | None:
    post = _post(night, news, mark) if stage_of(night.at) < Stage.PAST else None
    return post if post and post.pings else None


def _roster(night: Night) -> list[Text | None]:
    free, away = night.size - len(night.players), night.turned_away
    return [
        _("Playing: {names}", names=mentions(night.players)) if night.players else None,
        _("Reserves: {names}", names=mentions(night.reserves)) if night.reserves else None,
        _("Maybe: {names}", names=mentions(night.undecided)) if night.undecided else None,
        _("Not seated: {names}. **Join** tells you why.", names=mentions(away)) if away else None,
        _.ngettext("{n} seat is free.", "{n} seats are free.", free) if free else None,
    ]


def _post(night: Night, news: str, mark: int) -> Post | None:
    everyone = [each.member for each in night.signups]
    is_current = night.state is State.PLANNED and mark == night.moves
    one = [member for member in night.players if member.id == mark]
    lines: list[Text | None]
    match news:
        case "reminder" if is_current and stage_of(night.at) is Stage.EVE:
            lines = [_("⏰ **A game night is coming:** {when}", when=when(night)), *_roster(night)]
        case "moved" if is_current:
            lines = [_("🗓️ **The game night has moved:** {when}", when=when(night)), *_roster(night)]
        case "opened":
            text = _("🎲 **The lobby is open.** The game begins {when}.", when=timestamp(night.at))
            return Post(joined("\n", [text, *_roster(night)]), pings=everyone)
        case "cancelled":
            text = _("❌ **The game night is cancelled:** {when}", when=timestamp(night.at, "F"))
            return Post(joined("\n", [text, mentions(everyone)]), pings=everyone)
        case "unopened":
            text = _(
                "The game night's lobby did not open, since nobody on the list can host it now. "
                "Anyone else can open one with `/game create`."
            )
            return Post(joined("\n", [text, mentions(everyone)]), pings=everyone)
        case "promoted" if night.state is State.PLANNED:
            text = _("{names}, a seat is now yours: {when}", names=mentions(one), when=when(night))
            return Post(text, pings=one)
        case _:
            return None
    return Post(joined("\n", lines), rows=[night_buttons(night)], pings=everyone)
