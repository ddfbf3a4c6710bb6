"""A forgotten player's rating stays, under their label: the others' were won against it."""

import logging
from typing import Any

import nextcord

from civbot import ForgettingTerms, Member, Translator, emit, hookimpl, outdate_posts
from civbot.discord import Post, client, shown_keys
from civbot_ratings import hookspecs
from civbot_ratings.cog.pinned import pinned_post, pinned_prefix
from civbot_ratings.cog.podium import podium_keys, podium_post
from civbot_ratings.models import Grant, Opening, Season, Standing
from civbot_ratings.queries import history_of, live_standings

_ = Translator(__name__)
log = logging.getLogger(__name__)


@hookimpl
def forgetting_terms() -> ForgettingTerms:
    return ForgettingTerms(goes=_("The rank roles."), stays=_("Nobody else's rating moves."))


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    seasons = []
    for season in await Season.filter(guild_id=member.guild_id).order_by("id"):
        standing = live_standings(season).filter(member_id=member.id)
        for facts in await standing.values("rating", "games", "wins", "nations"):
            changes = [
                {"game_id": each.game_id, "before": own.before, "change": own.amount}
                for each in await history_of(member, season)
                for own in [each.changes[member.id]]
            ]
            seasons.append({"season": str(season.title), **facts, "changes": changes})
    grants = await Grant.filter(guild_id=member.guild_id, user_id=member.user_id or 0)
    openings = Opening.filter(member_id=member.id).values("season_id", "rating", "games", "wins")
    return {
        "seasons": seasons,
        "opening_ratings": await openings,
        "rank_roles": [str(grant.role_id) for grant in grants],
    }


@hookimpl
async def forget_user(member: Member) -> None:
    """Grants stay until after the commit: taking a role back needs the account's id."""
    await emit(member.guild_id, hookspecs.on_ratings_changed, member.guild_id)


@hookimpl
async def on_user_forgotten(guild_id: int, member_id: int) -> None:
    await _take_back_roles(guild_id)
    seasons = await Standing.filter(member_id=member_id).values_list("season_id")
    podiums = [key for (each,) in seasons for key in await podium_keys(each)]
    await outdate_posts(guild_id, [*podiums, *await shown_keys(pinned_prefix(guild_id))])


async def _take_back_roles(guild_id: int) -> None:
    """From accounts with no rating, which includes one that has come back as a newcomer."""
    standings = Standing.filter(season__guild_id=guild_id).distinct()
    rated = {user_id for (user_id,) in await standings.values_list("member__user_id")}
    for grant in await Grant.filter(guild_id=guild_id):
        if grant.user_id not in rated:
            try:
                await client().http.remove_role(guild_id, grant.user_id, grant.role_id)
            except (nextcord.NotFound, nextcord.Forbidden) as error:
                log.warning("The role %s was not taken back: %s", grant.role_id, error.text)
            await grant.delete()


@hookimpl
async def revised_post(guild_id: int, key: str) -> Post | None:
    if key.startswith(pinned_prefix(guild_id)):
        return await pinned_post(guild_id)
    season = await Season.get_or_none(id=int(key.split(":")[2]))
    return await podium_post(season) if season else None
