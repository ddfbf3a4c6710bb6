"""`/players`: linking a placeholder to a member, and merging two accounts."""

from typing import Any

import nextcord
from nextcord import ButtonStyle
from nextcord.ext.commands import Cog

from civbot import Member, Refusal, Role, Translator, joined, merge_members, mergeable
from civbot.discord import (
    MAX_OPTIONS,
    Button,
    Handler,
    Interaction,
    Post,
    command,
    fetch_actor,
    look_up,
    option,
    subcommand,
    suggests,
)
from civbot_game.actions.merging import require_never_met
from civbot_game.cog.lobby import NO_BOTS
from civbot_game.models import Game
from civbot_game.queries import played_by

_ = Translator(__name__)


def _keeper_option() -> Any:
    return option(_("member"), _("The account that stays"))


class PlayersCog(Cog):
    @command(_.pgettext("command", "players"), _("Put a player's games under one account"))
    async def players(self, interaction: Interaction) -> None: ...

    @subcommand(players, _.pgettext("players", "link"), _("Moderators: link an imported name"))
    async def link(
        self,
        interaction: Interaction,
        name: str = option(_("name"), _("The name in the imported games")),
        member: nextcord.User = _keeper_option(),
    ) -> None:
        interaction.actor.require(Role.MODERATOR)
        await _propose(interaction, name, member, placeholders=True)

    @subcommand(players, _("merge"), _("Admins: move an old account's games to a new one"))
    async def merge(
        self,
        interaction: Interaction,
        old: str = option(_("old"), _("The old account's name or id")),
        member: nextcord.User = _keeper_option(),
    ) -> None:
        interaction.actor.require(Role.ADMIN)
        await _propose(interaction, old, member, placeholders=False)

    @suggests(link, "name")
    async def suggest_placeholders(self, interaction: Interaction, typed: str) -> None:
        await _suggest(interaction, typed, placeholders=True)

    @suggests(merge, "old")
    async def suggest_accounts(self, interaction: Interaction, typed: str) -> None:
        await _suggest(interaction, typed, placeholders=False)


async def _suggest(interaction: Interaction, typed: str, placeholders: bool) -> None:
    members = Member.filter(guild_id=interaction.actor.guild_id, user_id__isnull=placeholders)
    found = members.filter(
        forgotten=False, folded_name__contains=typed.strip().casefold()
    ).order_by("folded_name")
    await interaction.suggest(
        (joined(" · ", [each.name, str(each.user_id or "")]), f"#{each.id}")
        for each in await found.limit(MAX_OPTIONS)
    )


async def _propose(
    interaction: Interaction, typed: str, user: nextcord.User, placeholders: bool
) -> None:
    actor = interaction.actor
    if user.bot:
        raise Refusal(NO_BOTS)
    keeper = await look_up(actor.guild_id, user)
    wanted = typed.strip().casefold()
    known = await Member.filter(guild_id=actor.guild_id, user_id__isnull=placeholders)
    named = [m for m in known if wanted in (f"#{m.id}", m.folded_name, str(m.user_id or m.name))]
    # The new account often has the old one's name.
    named = [member for member in named if member.id != keeper.id] or named
    old, new = await mergeable(actor, named[0].id if len(named) == 1 else 0, keeper)
    await require_never_met(old, new)
    question = _.ngettext(
        "Move {n} game from **{old}** to **{new}**?",
        "Move {n} games from **{old}** to **{new}**?",
        await played_by(Game.filter(guild_id=actor.guild_id, number__isnull=False), old).count(),
        old=old.name,
        new=new.name,
    )
    yes = f"game:merge:{old.id}:{new.id}" if new.id else f"game:adopt:{old.id}:{new.user_id}"
    buttons = [
        Button(_("Yes, they are one person"), yes, ButtonStyle.danger),
        Button(_("Leave it as it is"), "game:dismiss"),
    ]
    await interaction.reply(
        Post(
            joined(" ", [question, None if placeholders else _("This cannot be undone.")]),
            rows=[buttons],
        )
    )


async def merge(interaction: Interaction, old_id: int, new_id: int) -> None:
    await merge_members(interaction.actor, old_id, new_id)
    await interaction.update(_("The two players are now one."))


async def adopt(interaction: Interaction, old_id: int, user_id: int) -> None:
    """The account that stays has never used the bot, so it is stored only now."""
    interaction.actor.require(Role.MODERATOR)
    keeper = await fetch_actor(interaction.actor.guild_id, user_id)
    await merge(interaction, old_id, keeper.member.id if keeper else 0)


HANDLERS: dict[str, Handler] = {"merge": merge, "adopt": adopt}
