from typing import Any

from civbot import ForgettingTerms, Member, Translator, hookimpl, outdate_posts, without_names
from civbot.discord import Post, shown_keys
from civbot_tournament.actions.entering import strike_off
from civbot_tournament.bracket import get_bracket
from civbot_tournament.cog.posts import posts_of
from civbot_tournament.models import LIVE, Entrant, State, Tournament

_ = Translator(__name__)


@hookimpl
def forgetting_terms() -> ForgettingTerms:
    return ForgettingTerms(
        goes=_("Entries for tournaments that have not started."),
        stays=_("Tournament rounds and titles, with no name."),
    )


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    entries = Entrant.filter(member_id=member.id).order_by("id")
    return {
        "entries": await entries.values("seed", "withdrawn", "champion", name="tournament__name")
    }


@hookimpl
async def forget_user(member: Member, user_id: int | None, name: str, aliases: list[str]) -> None:
    entries = await Entrant.filter(member_id=member.id).select_related("tournament")
    await strike_off(member.guild_id, [e for e in entries if e.tournament.state in LIVE])
    unplayed = [each.id for each in entries if each.tournament.state is State.ENTERING]
    await Entrant.filter(id__in=unplayed).delete()
    touched = {each.tournament_id for each in entries}
    for each in await Tournament.filter(guild_id=member.guild_id):
        if (kept := without_names(each.name, [name, user_id, *aliases], "…")) != each.name:
            await Tournament.filter(id=each.id).update(name=kept)
            touched.add(each.id)
    for key in touched:
        await outdate_posts(member.guild_id, await shown_keys(f"tournament:{key}:"))


@hookimpl
async def revised_post(guild_id: int, key: str) -> Post | None:
    return (await posts_of(await get_bracket(guild_id, int(key.split(":")[1])))).get(key)
