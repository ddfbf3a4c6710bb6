from typing import Any

from tortoise.expressions import Q

from civbot import (
    ForgettingTerms,
    Member,
    Translator,
    hookimpl,
    id_list,
    outdate_posts,
    without_names,
)
from civbot.discord import Post, shown_keys
from civbot_game import Game, load_game
from civbot_schedule.actions.signing import strike_off
from civbot_schedule.cog.news import news_post
from civbot_schedule.cog.nights import night_post
from civbot_schedule.cog.pauses import pause_post
from civbot_schedule.models import Answer, Feed, Night, OwnZone, Pause, Signup, State
from civbot_schedule.queries import nights

_ = Translator(__name__)


@hookimpl
def forgetting_terms() -> ForgettingTerms:
    return ForgettingTerms(
        goes=_("Sign-ups for game nights and their notes, the time zone and the calendar address.")
    )


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    planned = Night.filter(author_id=member.id).order_by("id")
    return {
        "time_zone": await OwnZone.filter(member_id=member.id).values_list("name", flat=True),
        "calendar": await Feed.filter(member_id=member.id).values("language", "checked_at"),
        "nights_planned": await planned.values(
            "at", "size", "rules", "teams", "note", "weekly", "state"
        ),
        "signups": await Signup.filter(member_id=member.id).values("maybe", at="night__at"),
        "roll_calls": await Answer.filter(member_id=member.id).values("comes", at="pause__at"),
    }


@hookimpl
async def forget_user(member: Member, user_id: int | None, name: str, aliases: list[str]) -> None:
    for model in (Answer, Feed, OwnZone):
        await model.filter(member_id=member.id).delete()
    touched = set()
    noted = Night.filter(guild_id=member.guild_id).exclude(note="")
    for night_id, author_id, note in await noted.values_list("id", "author_id", "note"):
        kept = without_names(note, [name, user_id, *aliases], member.name)
        if author_id == member.id or kept != note:
            await Night.filter(id=night_id).update(note="" if author_id == member.id else kept)
            touched.add(night_id)
    touched.update(key for (key,) in await Signup.filter(member=member).values_list("night_id"))
    own = Q(id__in=id_list(touched)) | Q(author_id=member.id)
    for night in await nights().filter(own, state=State.PLANNED):
        await strike_off(night, [member])
    await Signup.filter(member_id=member.id).delete()
    await outdate_posts(member.guild_id, [f"schedule:{night_id}:post" for night_id in touched])


@hookimpl
async def on_user_forgotten(guild_id: int) -> None:
    """A ping may name someone who has left its list since. Pings last only until their evening."""
    await outdate_posts(guild_id, await _pings_in(guild_id))


async def _pings_in(guild_id: int) -> list[str]:
    keys = [key for key in await shown_keys("schedule:") if not key.endswith(":post")]
    own = {str(key) for (key,) in await Night.filter(guild_id=guild_id).values_list("id")}
    planned = Game.filter(guild_id=guild_id, planned_for__isnull=False)
    own |= {f"game{key}" for (key,) in await planned.values_list("id")}
    return [key for key in keys if key.split(":")[1] in own]


@hookimpl
async def revised_post(key: str) -> Post | None:
    _plugin, subject, kind, *rest = key.split(":")
    if kind == "pause":
        pause = await Pause.get_or_none(id=int(rest[0]))
        return await pause_post(await load_game(pause.game_id), pause) if pause else None
    night = await nights().get(id=int(subject))
    return await night_post(night) if kind == "post" else news_post(night, kind, int(rest[0]))
