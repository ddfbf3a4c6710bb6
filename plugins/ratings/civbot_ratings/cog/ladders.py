"""`/ladder`."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import UTC, datetime

from nextcord import ButtonStyle
from nextcord.ext.commands import Cog

from civbot import (
    Text,
    Translator,
    Unconfirmed,
    compose,
    declared_settings,
    guild_zone,
    joined,
    read_moment,
)
from civbot.discord import (
    Button,
    Embed,
    Interaction,
    Post,
    ask_to_confirm,
    carried,
    command,
    option,
    subcommand,
    suggests,
    timestamp,
)
from civbot_game import MODE_NAMES, RULES_NAMES, Mode, Rules
from civbot_ratings import ladder_actions as actions
from civbot_ratings.cog.options import suggest_ladders
from civbot_ratings.ladders import ladders_of
from civbot_ratings.models import Ladder
from civbot_ratings.settings import RULE_NAMES
from civbot_ratings.wording import games_taken

_ = Translator(__name__)


class LaddersCog(Cog):
    @command(_("ladder"), _("Separate ratings for kinds of game"))
    async def ladder(self, interaction: Interaction) -> None: ...

    @subcommand(ladder, _("list"), _("Show the ladders and which games each takes"))
    async def show(self, interaction: Interaction) -> None:
        await interaction.reply(await _listing(interaction.actor.guild_id))

    @subcommand(ladder, _("add"), _("Admins: rate a mode or a type of game on its own"))
    async def add(
        self,
        interaction: Interaction,
        name: str = option(
            _.pgettext("of a season", "name"), _("The ladder's name"), max_length=actions.MAX_NAME
        ),
        mode: str = option(
            _("mode"),
            _("Only games of this mode"),
            choices={key.value: label for key, label in MODE_NAMES.items()},
            default="",
        ),
        rules: str = option(
            _("type"),
            _("Only games of this type"),
            choices={key.value: label for key, label in RULES_NAMES.items()},
            default="",
        ),
        since: str = option(
            _("from"),
            _("Take games from this day, as 2027-03-31, and not from the season's start"),
            default=None,
        ),
    ) -> None:
        zone = await guild_zone(interaction.actor.guild_id)
        start = int(read_moment(since, zone).timestamp()) if since else 0
        await _add(interaction, name, mode, rules, start)

    @subcommand(ladder, _("set"), _("Admins: give a ladder its own value of a rating setting"))
    async def change(
        self,
        interaction: Interaction,
        name: str = option(_("ladder"), _("Which ladder")),
        rule: str = option(_("setting"), _("Which setting")),
        value: str = option(
            _("value"), _("Leave it out to follow the server"), default="", max_length=12
        ),
    ) -> None:
        await _set(interaction, name, rule.removeprefix("ratings."), value)

    @subcommand(ladder, _("rename"), _("Admins: rename a ladder"))
    async def rename(
        self,
        interaction: Interaction,
        name: str = option(_("ladder"), _("Which ladder")),
        new_name: str = option(
            _.pgettext("of a season", "name"), _("The ladder's name"), max_length=actions.MAX_NAME
        ),
    ) -> None:
        await actions.rename_ladder(interaction.actor, name, new_name)
        await interaction.reply(await _listing(interaction.actor.guild_id))

    @subcommand(ladder, _("remove"), _("Admins: remove a ladder, and give its games back"))
    async def remove(
        self, interaction: Interaction, name: str = option(_("ladder"), _("Which ladder"))
    ) -> None:
        await _remove(interaction, name)

    @suggests(change, "name")
    @suggests(rename, "name")
    @suggests(remove, "name")
    async def suggest_ladder(self, interaction: Interaction, typed: str) -> None:
        await suggest_ladders(interaction, typed)

    @suggests(change, "rule")
    async def suggest_rule(self, interaction: Interaction, typed: str) -> None:
        labels = ((declared_settings()[f"ratings.{name}"].label, name) for name in RULE_NAMES)
        await interaction.suggest(
            (label, name)
            for label, name in labels
            if typed.casefold() in f"{label} {name}".casefold()
        )


async def _add(interaction: Interaction, name: str, mode: str, rules: str, start: int) -> None:
    kind = Mode(mode) if mode else None, Rules(rules) if rules else None
    since = datetime.fromtimestamp(start, UTC) if start else None
    await _carry_out(
        interaction,
        lambda agreed: actions.add_ladder(interaction.actor, name, *kind, since, agreed=agreed),
        Button(_("Add the ladder"), f"ratings:add-ladder:{mode}:{rules}:{start}"),
        name,
    )


async def _set(interaction: Interaction, name: str, rule: str, value: str) -> None:
    await _carry_out(
        interaction,
        lambda agreed: actions.set_ladder_rule(interaction.actor, name, rule, value, agreed=agreed),
        Button(_("Change the ladder"), "ratings:set-ladder"),
        f"{name} · {rule}={value}",
    )


async def _remove(interaction: Interaction, name: str) -> None:
    await _carry_out(
        interaction,
        lambda agreed: actions.remove_ladder(interaction.actor, name, agreed=agreed),
        Button(_("Remove the ladder"), "ratings:remove-ladder"),
        name,
    )


async def agree_to_add(interaction: Interaction, mode: str, rules: str, start: int) -> None:
    await _add(interaction, carried(interaction), mode, rules, start)


async def agree_to_set(interaction: Interaction) -> None:
    name, _dot, change = carried(interaction).rpartition(" · ")
    rule, _equals, value = change.partition("=")
    await _set(interaction, name, rule, value)


async def agree_to_remove(interaction: Interaction) -> None:
    await _remove(interaction, carried(interaction))


async def _carry_out(
    interaction: Interaction, act: Callable[[str], Awaitable[object]], yes: Button, typed: str
) -> None:
    agreed = interaction.actor.seen or ""
    try:
        await act(agreed)
    except Unconfirmed as unconfirmed:
        await ask_to_confirm(
            interaction, unconfirmed, replace(yes, style=ButtonStyle.danger), typed
        )
    else:
        listing = await _listing(interaction.actor.guild_id)
        await (interaction.update if agreed else interaction.reply)(listing)


async def _listing(guild_id: int) -> Post:
    return Post(embed=Embed(_("Ladders"), joined("\n", map(_line, await ladders_of(guild_id)))))


def _line(ladder: Ladder) -> Text:
    return joined(
        " · ",
        [
            compose("**{title}**", title=ladder.title),
            games_taken(ladder),
            _("from {day}", day=timestamp(ladder.since, "f")) if ladder.since else None,
            *(f"{name}={value:g}" for name, value in ladder.own.items()),
        ],
    )
