"""`/draft`."""

from typing import Any

from nextcord.ext.commands import Cog

from civbot import Text, Translator, compose, joined
from civbot.discord import Embed, Interaction, Post, command, option, subcommand, suggests
from civbot_draft.actions.deals import choose_kind
from civbot_draft.actions.nation_list import add_nation, remove_nation
from civbot_draft.cog.options import open_dlc
from civbot_draft.cog.verify import account_for
from civbot_draft.models import Kind
from civbot_draft.queries import server_nations
from civbot_draft.wording import KIND_CHOICES, KIND_NAMES, nation_names
from civbot_game import (
    RULES_NAMES,
    Rules,
    Status,
    about,
    in_alphabet_order,
    known_nations,
    meant_game,
    nations_of,
    number_option,
    search_nations,
)

_ = Translator(__name__)


def _rules_option() -> Any:
    choices = {str(rules): name for rules, name in RULES_NAMES.items()}
    return option(_("type"), _("Whose list of nations"), choices=choices)


class DraftCog(Cog):
    @command(_("draft"), _("The nation draft"))
    async def draft(self, interaction: Interaction) -> None: ...

    @subcommand(draft, _("verify"), _("Check that the seats and hands were drawn fairly"))
    async def check(self, interaction: Interaction, number: int = number_option()) -> None:
        statuses = Status.GATHERING, Status.ONGOING, Status.FINISHED
        await account_for(interaction, await meant_game(interaction, number, *statuses))

    @subcommand(draft, _("dlc"), _("Say which DLC you lack, so as not to be dealt its nations"))
    async def dlc(self, interaction: Interaction) -> None:
        await open_dlc(interaction)

    @subcommand(draft, _("kind"), _("Host or moderator: choose the lobby's kind of draft"))
    async def kind(
        self,
        interaction: Interaction,
        kind: str = option(_("kind"), _("Kind of draft"), choices=KIND_CHOICES),
    ) -> None:
        game = await meant_game(interaction, None, Status.GATHERING, moderated=True)
        await choose_kind(game.id, interaction.actor, Kind(kind))
        text = _("Kind of draft: {kind}", kind=KIND_NAMES[Kind(kind)])
        await interaction.reply(about(game, text))

    @command(_("nation-list"), _("The nations that this server's games have"))
    async def nations(self, interaction: Interaction) -> None: ...

    @subcommand(nations, _("show"), _("Show a list of nations, and the server's edits to it"))
    async def show(self, interaction: Interaction, rules: str = _rules_option()) -> None:
        await _report(interaction, Rules(rules))

    @subcommand(nations, _("add"), _("Moderators: add a nation, or bring one back"))
    async def add(
        self,
        interaction: Interaction,
        rules: str = _rules_option(),
        name: str = option(_("nation"), _("Its name")),
        key: str = option(
            _.pgettext("a nation", "key"),
            _("Its key in the mod and in saves, if that is not its name"),
            default="",
        ),
    ) -> None:
        await add_nation(interaction.actor, Rules(rules), name, key)
        await _report(interaction, Rules(rules))

    @subcommand(nations, _.pgettext("a nation", "remove"), _("Moderators: remove a nation"))
    async def remove(
        self,
        interaction: Interaction,
        rules: str = _rules_option(),
        name: str = option(_("nation"), _("Type to search")),
    ) -> None:
        await remove_nation(interaction.actor, Rules(rules), name)
        await _report(interaction, Rules(rules))

    @suggests(add, "name")
    async def suggest_unlisted(self, interaction: Interaction, typed: str, rules: str) -> None:
        found = search_nations(typed, known_nations() - await _listed(interaction, rules))
        await interaction.suggest((each.name, str(each.name)) for each in found)

    @suggests(remove, "name")
    async def suggest_listed(self, interaction: Interaction, typed: str, rules: str) -> None:
        found = search_nations(typed, await _listed(interaction, rules))
        await interaction.suggest((each.name, each.key) for each in found)


async def _listed(interaction: Interaction, rules: str | None) -> frozenset[str]:
    return await server_nations(interaction.actor.guild_id, Rules(rules or Rules.LEK))


async def _report(interaction: Interaction, rules: Rules) -> None:
    listed, usual = await _listed(interaction, rules), nations_of(rules)
    added = [
        compose("{name} ({key})", name=each.name, key=each.key)
        for each in in_alphabet_order(listed - usual)
    ]
    lines: list[Text | None] = [
        _("Added: {nations}.", nations=joined(", ", added)) if added else None,
        _("Removed: {nations}.", nations=nation_names(usual - listed)) if usual - listed else None,
        nation_names(listed),
    ]
    title = joined(
        " · ", [RULES_NAMES[rules], _.ngettext("{n} nation", "{n} nations", len(listed))]
    )
    await interaction.reply(Post(embed=Embed(title, joined("\n\n", lines))))
