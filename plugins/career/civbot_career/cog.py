"""`/career`, and the admins' `/career-admin`. Every answer is private."""

from collections.abc import Sequence

import nextcord
from nextcord.ext.commands import Cog

from civbot import (
    HelpTopic,
    Member,
    Refusal,
    Text,
    Translator,
    Words,
    collect,
    compose,
    hookimpl,
    joined,
    local_number,
)
from civbot.discord import (
    Button,
    Embed,
    Field,
    Interaction,
    Post,
    command,
    look_up,
    option,
    subcommand,
    timestamp,
)
from civbot_career import actions, hookspecs, wording
from civbot_career.careers import Career
from civbot_career.models import Adjustment
from civbot_career.queries import career_of
from civbot_game import RULES_NAMES, nation

_ = Translator(__name__)

GOLD = 0xE6B955
BAR_LENGTH = 12
LISTED = 5


class CareerCog(Cog):
    @command(_.pgettext("command", "career"), _("Your title, mastery and lifetime counters"))
    async def career(self, interaction: Interaction) -> None:
        member = interaction.actor.member
        links = await collect(member.guild_id, hookspecs.career_link, member.guild_id)
        rows = [[Button(_("Open on the site"), url=link)] for link in links]
        await interaction.reply(Post(embed=_card(member, await career_of(member)), rows=rows))

    @command(_("career-admin"), _("Admins: check and adjust careers"), admin=True)
    async def admin(self, interaction: Interaction) -> None: ...

    @subcommand(admin, _("show"), _("Show a player's career; this is logged"))
    async def show(
        self,
        interaction: Interaction,
        player: nextcord.User = option(_("player"), _("Whose career")),
    ) -> None:
        member = await _person(interaction, player)
        career = await actions.inspect(interaction.actor, member)
        await interaction.reply(Post(embed=_card(member, career, await _adjustments(member))))

    @subcommand(admin, _("set"), _("Set a player's mastery; this is logged"))
    async def adjust(
        self,
        interaction: Interaction,
        player: nextcord.User = option(_("player"), _("Whose career")),
        mastery: int = option(
            _("mastery"),
            _("Leave it out to go back to what the games have earned"),
            default=None,
            min_value=0,
            max_value=actions.MAX_MASTERY,
        ),
    ) -> None:
        member = await _person(interaction, player)
        member = await actions.set_mastery(interaction.actor, member, mastery)
        card = _card(member, await career_of(member), await _adjustments(member))
        await interaction.reply(Post(embed=card))


async def _person(interaction: Interaction, user: nextcord.User) -> Member:
    if user.bot:
        raise Refusal(_("Bots have no career."))
    return await look_up(interaction.actor.guild_id, user)


def _card(member: Member, career: Career, more: Sequence[Field] = ()) -> Embed:
    tally, filled = career.tally, int(career.progress * BAR_LENGTH)
    lines = [
        compose("**{name}** · {level}", name=career.level.name, level=wording.level_text(career)),
        joined(" ", ["▰" * filled + "▱" * (BAR_LENGTH - filled), wording.next_text(career)]),
        compose("-# {note}", note=wording.KEPT) if career.is_kept else None,
    ]
    counters = [
        (_("Mastery"), local_number(tally.mastery)),
        (_("Rated turns"), local_number(tally.turns)),
        (_("Production"), local_number(tally.production)),
        (_("Rated games"), local_number(tally.rated_games)),
        (_("Other turns"), local_number(tally.other_turns)),
        (_("Time in games"), wording.time_text(tally.time)),
    ]
    if tally.by_nation:
        counters += [
            (_("Production by nation"), _top([(nation(k).name, n) for k, n in tally.by_nation])),
            (_("Production by game type"), _top([(RULES_NAMES[k], n) for k, n in tally.by_rules])),
        ]
    footer: Words = ""
    if tally.adjustment:
        amount = compose("{n:+}", n=tally.adjustment)
        footer = _("Includes an admin's adjustment of {amount}.", amount=amount)
    return Embed(
        _("Career: {player}", player=member.name),
        joined("\n", lines),
        [*(Field(name, value, inline=True) for name, value in counters), *more],
        colour=GOLD,
        footer=footer,
    )


def _top(amounts: Sequence[tuple[Words, int]]) -> Text:
    return joined("\n", (joined(" · ", [name, local_number(n)]) for name, n in amounts[:LISTED]))


async def _adjustments(member: Member) -> list[Field]:
    latest = Adjustment.filter(member=member).select_related("admin").order_by("-id").limit(LISTED)
    lines = [
        joined(" · ", [timestamp(each.at, "f"), each.admin.name, compose("{n:+}", n=each.amount)])
        for each in await latest
    ]
    return [Field(_("Latest adjustments"), joined("\n", lines))] if lines else []


@hookimpl
def cogs() -> list[Cog]:
    return [CareerCog()]


@hookimpl
async def help_topics() -> list[HelpTopic]:
    text = _(
        "Every turn of a rated game earns mastery once the game closes, win or lose, and what "
        "your empire produced adds a little. It takes you from Apprentice to Legend, and no "
        "season resets it. `/career` shows yours, to you alone."
    )
    return [HelpTopic(_("Career"), text, 75)]
