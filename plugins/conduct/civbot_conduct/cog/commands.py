"""`/conduct` and `/report`."""

from typing import Any

import nextcord
from nextcord.ext.commands import Cog

from civbot import Member, Refusal, Role, Translator, guild_record, joined
from civbot.discord import MAX_OPTIONS, Interaction, command, look_up, option, subcommand, suggests
from civbot_conduct import wording
from civbot_conduct.actions import reports, sanctions
from civbot_conduct.actions.entries import LONGEST_REASON
from civbot_conduct.cog.inbox import show_inbox
from civbot_conduct.cog.records import show_record
from civbot_conduct.models import Summary
from civbot_conduct.queries import member_with
from civbot_conduct.settings import MOST_DAYS
from civbot_game import game_in_thread, game_name, meant_game, number_option

_ = Translator(__name__)


def _who() -> Any:
    return option(_("player"), _("Who"))


def _why(**more: Any) -> Any:
    description = _("Why; only they and the moderators see it")
    return option(_("reason"), description, max_length=LONGEST_REASON, **more)


async def _member(interaction: Interaction, user: nextcord.User) -> Member:
    if user.bot:
        raise Refusal(_("Bots have no record."))
    return await look_up(interaction.actor.guild_id, user)


async def _known_as(guild_id: int, typed: str) -> Member:
    """By a suggestion, a name, an account's id or a mention, since they may have left."""
    wanted = typed.strip().casefold()
    named = [
        key
        for key, name, account in await Member.filter(guild_id=guild_id).values_list(
            "id", "folded_name", "user_id"
        )
        if wanted in (f"#{key}", name) or (account and wanted.strip("<@!>") == str(account))
    ]
    return await member_with(guild_id, named[0] if len(named) == 1 else 0)


class ConductCog(Cog):
    @command(_("conduct"), _("Records, warnings and suspensions"))
    async def conduct(self, interaction: Interaction) -> None: ...

    @subcommand(conduct, _("record"), _("Your record of conduct; moderators see anyone's"))
    async def record(
        self,
        interaction: Interaction,
        player: nextcord.User = option(_("player"), _("Whose record, if not yours"), default=None),
    ) -> None:
        member = await _member(interaction, player) if player else interaction.actor.member
        await show_record(interaction, member)

    @subcommand(conduct, _("suspend"), _("Moderators: keep a player out of games for some days"))
    async def suspend(
        self,
        interaction: Interaction,
        player: nextcord.User = _who(),
        days: int = option(_("days"), _("For how many days"), min_value=1, max_value=MOST_DAYS),
        reason: str = _why(),
    ) -> None:
        member = await _member(interaction, player)
        entry = await sanctions.suspend(interaction.actor, member, days, reason)
        await interaction.reply(await wording.imposed(entry))

    @subcommand(conduct, _("warn"), _("Moderators: warn a player, privately"))
    async def warn(
        self, interaction: Interaction, player: nextcord.User = _who(), reason: str = _why()
    ) -> None:
        entry = await sanctions.warn(interaction.actor, await _member(interaction, player), reason)
        await interaction.reply(wording.warned(entry.member.name))

    @subcommand(conduct, _("lift"), _("Moderators: end a player's suspension now"))
    async def lift(
        self,
        interaction: Interaction,
        player: nextcord.User = _who(),
        reason: str = _why(default=""),
    ) -> None:
        member = await _member(interaction, player)
        await sanctions.lift(interaction.actor, member, reason)
        await interaction.reply(wording.lifted(member.name))

    @subcommand(conduct, _("hide"), _("Moderators: take a player off tables, podiums and ranks"))
    async def hide(
        self,
        interaction: Interaction,
        player: str = option(_("player"), _("Who; they may have left the server")),
        undo: bool = option(_.pgettext("hiding", "undo"), _("Show them again"), default=False),
    ) -> None:
        interaction.actor.require(Role.MODERATOR)
        member = await _known_as(interaction.actor.guild_id, player)
        await sanctions.hide(interaction.actor, member, not undo)
        advice = None if undo else _("-# No rating moves. `/conduct hide` with `undo` reverses it.")
        await interaction.reply(joined("\n", [wording.hidden(member.name, not undo), advice]))

    @suggests(hide, "player")
    async def suggest_players(self, interaction: Interaction, typed: str) -> None:
        """Those who are hidden come first."""
        actor = interaction.actor
        actor.require(Role.MODERATOR)
        hidden = (await guild_record(actor.guild_id, Summary)).hidden
        members = Member.filter(guild_id=actor.guild_id).order_by("folded_name").limit(MAX_OPTIONS)
        found = members.filter(folded_name__contains=typed.strip().casefold())
        await interaction.suggest(
            (joined(" · ", [each.name, note, str(each.user_id or "")]), f"#{each.id}")
            for note, some in (
                (_("hidden"), await found.filter(id__in=hidden)),
                (None, await found.exclude(id__in=hidden)),
            )
            for each in some
        )

    @subcommand(conduct, _("inbox"), _("Moderators: reports and proposed suspensions that wait"))
    async def inbox(self, interaction: Interaction) -> None:
        await show_inbox(interaction)

    @command(_.pgettext("a player", "report"), _("Tell the moderators about a player, privately"))
    async def report(
        self,
        interaction: Interaction,
        player: nextcord.User = _who(),
        reason: str = option(
            _("reason"), _("What happened; only moderators see it"), max_length=LONGEST_REASON
        ),
        number: int = number_option(),
    ) -> None:
        actor, member = interaction.actor, await _member(interaction, player)
        game = await (
            meant_game(interaction, number)
            if number
            else game_in_thread(actor.guild_id, interaction.channel_id)
        )
        entry = await reports.report(actor, member, reason, game)
        about = joined(" · ", [member.name, game_name(entry.game) if entry.game else None])
        await interaction.reply(wording.reported(about))
