"""Choosing bans: a player's by menu, and the server's by command."""

from collections.abc import Iterable

from nextcord.ext.commands import Cog

from civbot import Actor, Refusal, Text, Translator, guild_settings, joined
from civbot.discord import Handler, Interaction, Post, command, option, subcommand, suggests
from civbot_game.actions.bans import change_bans, own_bans, set_standing_ban
from civbot_game.actions.change import require_participant, require_status
from civbot_game.cog.layout import nation_menus
from civbot_game.models import Rules, Status
from civbot_game.nations import find_nation, in_alphabet_order, nations_of, search_nations
from civbot_game.queries import get_game, standing_bans, unbanned_nations
from civbot_game.settings import Settings

_ = Translator(__name__)

# Every nation once: a standing ban covers both of Venice's keys.
ALL_NATIONS = nations_of(Rules.LEK)


def named_nation(typed: str, among: Iterable[str]) -> str:
    if found := find_nation(typed, among):
        return found.key
    raise Refusal(
        _("I cannot tell which nation “{typed}” is. Pick one from the list.", typed=typed)
    )


async def suggest_nations(interaction: Interaction, typed: str, among: Iterable[str]) -> None:
    await interaction.suggest((each.name, each.key) for each in search_nations(typed, among))


def nation_names(keys: Iterable[str]) -> Text:
    names = [each.name for each in in_alphabet_order(keys)]
    return joined(", ", names) if names else _("none")


def bans_summary(own: list[str]) -> Text:
    return _("Your bans: {nations}.", nations=nation_names(own))


async def _ban_menus(actor: Actor, game_id: int) -> Post:
    game = await get_game(actor.guild_id, game_id)
    require_status(game, [Status.GATHERING])
    require_participant(game, actor)
    limit = (await guild_settings(game.guild_id, Settings)).bans_per_player
    own = await own_bans(game, actor.member)
    if not (limit or own):
        raise Refusal(_("Players have no bans on this server."))
    hint = _.ngettext("Tick up to {n} nation.", "Tick up to {n} nations.", limit)
    menus = nation_menus(
        {*await unbanned_nations(game), *own},
        f"game:ban:{game.id}",
        own,
        max(limit, 1),
        versioned=True,
    )
    return Post(joined("\n", [hint, bans_summary(own)]), rows=menus)


async def open_bans(interaction: Interaction, game_id: int) -> None:
    await interaction.reply(await _ban_menus(interaction.actor, game_id))


async def save_bans(interaction: Interaction, game_id: int, _menu: int) -> None:
    unticked = set(interaction.offered) - set(interaction.values)
    await change_bans(game_id, interaction.actor, add=interaction.values, remove=unticked)
    await interaction.update(await _ban_menus(interaction.actor, game_id))


HANDLERS: dict[str, Handler] = {"bans": open_bans, "ban": save_bans}


class StandingBansCog(Cog):
    @command(_("server-bans"), _("Nations banned in every game on this server"))
    async def standing(self, interaction: Interaction) -> None: ...

    @subcommand(standing, _("list"), _("Show the server's bans"))
    async def show(self, interaction: Interaction) -> None:
        await _report(interaction)

    @subcommand(standing, _("add"), _("Moderators: ban a nation in every game"))
    async def add(
        self, interaction: Interaction, nation: str = option(_("nation"), _("Type to search"))
    ) -> None:
        await set_standing_ban(interaction.actor, named_nation(nation, ALL_NATIONS), True)
        await _report(interaction)

    @subcommand(standing, _.pgettext("a ban", "remove"), _("Moderators: lift a server ban"))
    async def remove(
        self, interaction: Interaction, nation: str = option(_("nation"), _("Type to search"))
    ) -> None:
        await set_standing_ban(interaction.actor, named_nation(nation, ALL_NATIONS), False)
        await _report(interaction)

    @suggests(add, "nation")
    async def suggest_allowed(self, interaction: Interaction, typed: str) -> None:
        await suggest_nations(interaction, typed, ALL_NATIONS - await _standing(interaction))

    @suggests(remove, "nation")
    async def suggest_banned(self, interaction: Interaction, typed: str) -> None:
        await suggest_nations(interaction, typed, await _standing(interaction))


async def _standing(interaction: Interaction) -> frozenset[str]:
    return ALL_NATIONS.intersection(await standing_bans(interaction.actor.guild_id))


async def _report(interaction: Interaction) -> None:
    names = nation_names(await _standing(interaction))
    await interaction.reply(_("Banned on this server: {nations}.", nations=names))
