"""`/ranks`, which says what role goes with what rating."""

import nextcord
from nextcord.ext.commands import Cog

from civbot import Refusal, Role, Translator, joined
from civbot.discord import (
    Embed,
    Interaction,
    Post,
    command,
    option,
    role_mention,
    subcommand,
    suggests,
)
from civbot_ratings import actions
from civbot_ratings.cog.options import ladder_option, suggest_ladders
from civbot_ratings.cog.roles import why_out_of_reach
from civbot_ratings.division import MAIN
from civbot_ratings.models import Rank, on_its_ladder

_ = Translator(__name__)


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
        ladder: str = ladder_option(),
    ) -> None:
        interaction.actor.require(Role.ADMIN)
        await _require_safe_to_give(role)
        await actions.set_rank(interaction.actor, role.id, rating, ladder or MAIN)
        await interaction.reply(await _listing(interaction.actor.guild_id))

    @subcommand(ranks, _("remove"), _("Stop giving a role, and take it back"))
    async def remove(
        self, interaction: Interaction, role: nextcord.Role = option(_("role"), _("Which role"))
    ) -> None:
        await actions.set_rank(interaction.actor, role.id, None)
        await interaction.reply(await _listing(interaction.actor.guild_id))

    @suggests(add, "ladder")
    async def suggest_ladder(self, interaction: Interaction, typed: str) -> None:
        await suggest_ladders(interaction, typed)


async def _require_safe_to_give(role: nextcord.Role) -> None:
    rights = role.permissions
    if rights.administrator or rights.manage_guild or rights.manage_roles:
        raise Refusal(actions.NO_POWER)
    if obstacle := why_out_of_reach(role):
        raise Refusal(obstacle)


async def _listing(guild_id: int) -> Post:
    lines = [
        on_its_ladder(
            rank.ladder,
            _("{role} from {rating}", role=role_mention(rank.role_id), rating=rank.rating),
        )
        for rank in await Rank.filter(guild_id=guild_id).order_by("ladder", "-rating")
    ]
    if not lines:
        return Post(_("There are no rank roles. Add one with `/ranks set`."))
    return Post(embed=Embed(_("Rank roles"), joined("\n", lines)))
