"""Game nights and pauses in Discord."""

from nextcord.ext.commands import Cog

from civbot import HelpTopic, Member, Translator, emit, hookimpl, only_if
from civbot.discord import Handler, fetch_actor, recheck_posts
from civbot_schedule import hookspecs
from civbot_schedule.actions.opening import advance, open_lobby
from civbot_schedule.cog import commands, nights, pauses
from civbot_schedule.cog.news import clear_away, tell
from civbot_schedule.cog.pauses import game_card
from civbot_schedule.models import Night, Signup, State
from civbot_schedule.stages import Stage, stage_of

_ = Translator(__name__)

__all__ = ["game_card"]


@hookimpl
def cogs() -> list[Cog]:
    return [commands.ScheduleCog(), pauses.PauseCog()]


@hookimpl
def components() -> dict[str, Handler]:
    return {**commands.HANDLERS, **nights.HANDLERS, **pauses.HANDLERS}


@hookimpl
async def on_night_due(night_id: int) -> None:
    night = await Night.get(id=night_id)
    is_opening = night.state is State.PLANNED and stage_of(night.at) >= Stage.GATHERING
    gone = await _departed(night) if is_opening else []
    if due := await advance(night.guild_id, night.id, gone):
        await open_lobby(due)
    if stage_of(night.at) is Stage.PAST:
        await clear_away(night.id)


async def _departed(night: Night) -> list[Member]:
    """The bot is not told when someone leaves the server, so it asks before it seats them."""
    signed = [
        member_id for (member_id,) in await Signup.filter(night=night).values_list("member_id")
    ]
    return [
        member
        for member in await Member.filter(id__in=[*signed, night.author_id or 0])
        if not (member.user_id and await fetch_actor(night.guild_id, member.user_id))
    ]


@hookimpl
async def on_night_changed(night_id: int) -> None:
    await nights.draw(night_id)


@hookimpl
async def on_night_news(night_id: int, news: str, mark: int) -> None:
    await tell(night_id, news, mark)


@hookimpl
async def on_pause_changed(game_id: int) -> None:
    await pauses.draw(game_id)


async def _is_ours(key: str) -> bool:
    return key.startswith("schedule:")


@hookimpl
@only_if(_is_ours)
async def on_post_deleted(guild_id: int, key: str) -> None:
    _plugin, subject, kind, *_rest = key.split(":")
    if kind == "post":
        await emit(guild_id, hookspecs.on_night_changed, int(subject))
    elif kind == "pause":
        await emit(guild_id, hookspecs.on_pause_changed, int(subject.removeprefix("game")))


async def _has_nights(guild_id: int) -> bool:
    return await Night.exists(guild_id=guild_id, state=State.PLANNED)


@hookimpl
@only_if(_has_nights)
async def on_connected(guild_id: int) -> None:
    """Finds the posts that were deleted while the bot could not hear of it."""
    for night in await Night.filter(guild_id=guild_id, state=State.PLANNED):
        await recheck_posts(f"schedule:{night.id}:post")
        await emit(guild_id, hookspecs.on_night_changed, night.id)


@hookimpl
async def help_topics() -> list[HelpTopic]:
    plan = _(
        "`/schedule add` plans a game night that others sign up for, and `/schedule list` shows "
        "the coming ones. `/game pause` carries a game over to another evening."
    )
    return [HelpTopic(_("Plan ahead"), plan, 15)]
