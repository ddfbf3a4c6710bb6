"""Rank roles: `/ranks`, and keeping each player's role in step with their rating."""

from datetime import UTC, datetime, timedelta

import nextcord
from nextcord.ext.commands import Cog

from civbot import Refusal, Role, Translator, emit_later, guild_settings, joined
from civbot.discord import (
    Embed,
    Interaction,
    Post,
    client,
    command,
    option,
    role_mention,
    subcommand,
)
from civbot_ratings import actions, hookspecs
from civbot_ratings.models import Grant, Rank
from civbot_ratings.queries import leaderboard
from civbot_ratings.seasons import find_season
from civbot_ratings.settings import Settings

_ = Translator(__name__)

ACTIVITY_CHECK = timedelta(hours=6)
UNKNOWN_GUILD = 10004
UNKNOWN_ROLE = 10011


class RanksCog(Cog):
    @command(_("ranks"), _("Roles that follow the rating"), admin=True)
    async def ranks(self, interaction: Interaction) -> None: ...

    @subcommand(ranks, _("list"), _("Show the rank roles"))
    async def show(self, interaction: Interaction) -> None:
        await interaction.reply(await _listing(interaction.actor.guild_id))

    @subcommand(ranks, _("set"), _("Give a role to players from a rating up"))
    async def add(
        self,
        interaction: Interaction,
        role: nextcord.Role = option(_("role"), _("Which role")),
        rating: int = option(_("rating"), _("The lowest rating"), min_value=0, max_value=100_000),
    ) -> None:
        interaction.actor.require(Role.ADMIN)
        await _require_safe_to_give(role)
        await actions.set_rank(interaction.actor, role.id, rating)
        await interaction.reply(await _listing(interaction.actor.guild_id))

    @subcommand(ranks, _("remove"), _("Stop giving a role, and take it back"))
    async def remove(
        self, interaction: Interaction, role: nextcord.Role = option(_("role"), _("Which role"))
    ) -> None:
        await actions.set_rank(interaction.actor, role.id, None)
        await interaction.reply(await _listing(interaction.actor.guild_id))


async def _require_safe_to_give(role: nextcord.Role) -> None:
    rights = role.permissions
    if rights.administrator or rights.manage_guild or rights.manage_roles:
        raise Refusal(actions.NO_POWER)
    if not (role.is_assignable() and role.guild.me.guild_permissions.manage_roles):
        raise Refusal(
            _("I cannot give this role. I need Manage Roles, and my own role has to be above it.")
        )


async def _listing(guild_id: int) -> Post:
    lines = [
        _("{role} from {rating}", role=role_mention(rank.role_id), rating=rank.rating)
        for rank in await Rank.filter(guild_id=guild_id).order_by("-rating")
    ]
    if not lines:
        return Post(_("There are no rank roles. Add one with `/ranks set`."))
    return Post(embed=Embed(_("Rank roles"), joined("\n", lines)))


async def follow_ratings(guild_id: int) -> None:
    """Gives each listed player their highest rank, and takes back only what we gave."""
    ranks = await Rank.filter(guild_id=guild_id).order_by("-rating")
    due: set[tuple[int, int]] = set()
    for row in await leaderboard(await find_season(guild_id, None)) if ranks else []:
        rank = next((rank for rank in ranks if round(row.rating) >= rank.rating), None)
        if rank and row.user_id:
            due.add((row.user_id, rank.role_id))
    given = {(each.user_id, each.role_id): each for each in await Grant.filter(guild_id=guild_id)}
    refused = False
    for user_id, role_id in [*(given.keys() - due), *(due - given.keys())]:
        try:
            if grant := given.get((user_id, role_id)):
                await _take_back(grant)
            else:
                await _give(guild_id, user_id, role_id)
        except nextcord.Forbidden:  # one role that is out of reach must not hold up the others
            refused = True
    if refused:
        raise Refusal(
            _("I cannot give a rank role. I need Manage Roles, and my own role has to be above it.")
        )
    if ranks and (await guild_settings(guild_id, Settings)).active_days:
        later = datetime.now(UTC) + ACTIVITY_CHECK
        await emit_later(later, guild_id, hookspecs.on_ranks_due, guild_id)


async def _take_back(grant: Grant) -> None:
    try:
        await client().http.remove_role(grant.guild_id, grant.user_id, grant.role_id)
    except nextcord.NotFound as error:
        if error.code == UNKNOWN_GUILD:
            raise
    await grant.delete()


async def _give(guild_id: int, user_id: int, role_id: int) -> None:
    try:
        await client().http.add_role(guild_id, user_id, role_id)
    except nextcord.NotFound as error:
        if error.code == UNKNOWN_GUILD:  # the bot was removed, and may be invited again
            raise
        # Someone who has left counts as having the role, or each game would ask Discord again.
        if error.code == UNKNOWN_ROLE:
            await Rank.filter(guild_id=guild_id, role_id=role_id).delete()
    await Grant.create(guild_id=guild_id, user_id=user_id, role_id=role_id)
