"""Keeps each player's rank role in step with their rating."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

import nextcord

from civbot import Refusal, Text, Translator, emit, emit_later, hookimpl, joined, select
from civbot.discord import client
from civbot_ratings import hookspecs
from civbot_ratings.models import Grant, Rank
from civbot_ratings.queries import leaderboard
from civbot_ratings.seasons import latest_of, seasons_of

_ = Translator(__name__)

ACTIVITY_CHECK = timedelta(hours=6)
# Discord lets a bot change about one role a second in a server, and a delivery has a time limit.
BATCH = 20
UNKNOWN_GUILD = 10004
TWO_FACTOR_NEEDED = 60003


@hookimpl
async def on_ranks_due(guild_id: int) -> None:
    await follow_ratings(guild_id)


@hookimpl
async def on_role_deleted(guild_id: int, role_id: int) -> None:
    if await Rank.exists(guild_id=guild_id, role_id=role_id):
        await follow_ratings(guild_id)


@hookimpl
async def member_returned(guild_id: int, user_id: int, role_ids: list[int]) -> None:
    for grant in await Grant.filter(guild_id=guild_id, user_id=user_id):
        if grant.role_id not in role_ids:
            await emit(guild_id, hookspecs.on_rank_lost, grant.id)


@hookimpl
async def on_rank_lost(grant_id: int) -> None:
    if grant := await Grant.get_or_none(id=grant_id):
        try:
            with suppress(nextcord.NotFound):  # they have left again
                await client().http.add_role(grant.guild_id, grant.user_id, grant.role_id)
        except nextcord.Forbidden as error:
            raise Refusal(_why_refused(grant.guild_id, grant.role_id, error)) from error


async def follow_ratings(guild_id: int) -> None:
    """Gives listed players their highest rank on each ladder, and takes back only what we gave."""
    ranks = await _living_ranks(guild_id)
    due: set[tuple[int, int]] = set()
    seasons = [latest_of(await seasons_of(guild_id, name)) for name in {r.ladder for r in ranks}]
    for season in seasons:
        own = [rank for rank in ranks if rank.ladder == season.ladder]
        for row in await leaderboard(season):
            rank = next((rank for rank in own if round(row.rating) >= rank.rating), None)
            if rank and row.user_id:
                due.add((row.user_id, rank.role_id))
    grants = await select(Grant, "guild_id = $1", guild_id)
    given = {(each.user_id, each.role_id): each for each in grants}
    refused: dict[int, Text] = {}  # a role that is out of reach must not hold up the others
    changed = 0
    # By player, so that a new role comes about when the old one goes.
    for user_id, role_id in sorted(given.keys() ^ due):
        if role_id in refused:
            continue
        if changed == BATCH:
            await emit(guild_id, hookspecs.on_ranks_due, guild_id)
            return
        try:
            if grant := given.get((user_id, role_id)):
                await _take_back(grant)
            else:
                await _give(guild_id, user_id, role_id)
            changed += 1
        except nextcord.Forbidden as error:
            refused[role_id] = _why_refused(guild_id, role_id, error)
    if refused:
        raise Refusal(joined(" ", list({str(why): why for why in refused.values()}.values())))
    if any(season.active_days for season in seasons):
        later = datetime.now(UTC) + ACTIVITY_CHECK
        await emit_later(later, guild_id, hookspecs.on_ranks_due, guild_id)


async def _living_ranks(guild_id: int) -> list[Rank]:
    """Highest first. Those whose role was deleted are dropped, since no command can name them."""
    ranks = await select(Rank, "guild_id = $1 ORDER BY rating DESC", guild_id)
    guild = client().get_guild(guild_id)
    if all(guild and guild.get_role(rank.role_id) for rank in ranks):
        return ranks
    # The client may only be out of date, so Discord is asked before anything is deleted.
    living = {int(role["id"]) for role in await client().http.get_roles(guild_id)}
    gone = [rank.role_id for rank in ranks if rank.role_id not in living]
    for model in (Grant, Rank):
        await model.filter(guild_id=guild_id, role_id__in=gone).delete()
    return [rank for rank in ranks if rank.role_id in living]


async def _take_back(grant: Grant) -> None:
    try:
        await client().http.remove_role(grant.guild_id, grant.user_id, grant.role_id)
    except nextcord.NotFound as error:
        if error.code == UNKNOWN_GUILD:  # the bot was removed, and may be invited again
            raise
    await grant.delete()


async def _give(guild_id: int, user_id: int, role_id: int) -> None:
    try:
        await client().http.add_role(guild_id, user_id, role_id)
    except nextcord.NotFound as error:
        if error.code == UNKNOWN_GUILD:
            raise
    # Someone who has left counts as having the role, or each game would ask Discord again.
    await Grant.create(guild_id=guild_id, user_id=user_id, role_id=role_id)


def why_out_of_reach(role: nextcord.Role) -> Text | None:
    if role.is_default() or role.managed:
        return _("I cannot give this role, since Discord does not let anyone assign it.")
    if not role.guild.me.guild_permissions.manage_roles:
        return _("I need Manage Roles to give rank roles.")
    if not role.is_assignable():
        return _("I cannot give the role “{role}”. My own role has to be above it.", role=role.name)
    return None


def _why_refused(guild_id: int, role_id: int, error: nextcord.Forbidden) -> Text:
    if error.code == TWO_FACTOR_NEEDED:
        return _(
            "This server demands two-factor authentication for moderation, so I cannot give rank "
            "roles until the owner of the bot's application switches it on for their account."
        )
    guild = client().get_guild(guild_id)
    role = guild.get_role(role_id) if guild else None
    obstacle = why_out_of_reach(role) if role else None
    return obstacle or _("Discord refused to change a rank role: {why}", why=error.text)
