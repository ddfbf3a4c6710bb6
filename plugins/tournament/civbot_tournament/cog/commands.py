"""`/tournament`."""

from collections.abc import Iterable
from typing import Any

import nextcord
from nextcord.ext.commands import Cog

from civbot import Refusal, Role, Translator, Words, collect, joined
from civbot.discord import (
    Interaction,
    channel_mention,
    command,
    look_up,
    option,
    subcommand,
    suggests,
)
from civbot_game import RULES_NAMES, Rules, lobby_channel
from civbot_tournament import hookspecs, wording
from civbot_tournament.actions import entering, organising
from civbot_tournament.actions.organising import Plan
from civbot_tournament.bracket import get_bracket
from civbot_tournament.cog import controls
from civbot_tournament.cog.posts import main_post
from civbot_tournament.models import LIVE, STARTED, Table, Tournament

_ = Translator(__name__)


def _which() -> Any:
    return option(_("tournament"), _("Which tournament, if there are several"), default=None)


def _number(typed: str) -> int:
    """From a suggestion's value, or from its label, which a phone may send."""
    number = typed.partition("·")[0].strip(" #")
    return int(number) if number.isdecimal() and len(number) < 10 else 0


async def _meant(interaction: Interaction, typed: str | None) -> int:
    """The one that is named, or the only one under way, or else the latest."""
    known = await Tournament.filter(guild_id=interaction.actor.guild_id).order_by("-id")
    if typed:
        named = (each.id for each in known if each.name.casefold() == typed.strip().casefold())
        return next(named, _number(typed))
    possible = [each for each in known if each.state in LIVE] or known[:1]
    if len(possible) > 1:
        raise Refusal(_("Which tournament do you mean? Choose it in the option `tournament`."))
    if not possible:
        raise Refusal(wording.EMPTY)
    return possible[0].id


async def _suggest(
    interaction: Interaction, typed: str, choices: Iterable[tuple[Words, str]]
) -> None:
    await interaction.suggest(
        each for each in choices if typed.casefold() in str(each[0]).casefold()
    )


async def _rankings(
    interaction: Interaction, typed: str, ladder: str | None, seasons: bool
) -> None:
    guild_id = interaction.actor.guild_id
    found = await collect(guild_id, hookspecs.ranking_choices, guild_id, ladder, seasons)
    await _suggest(interaction, typed, (each for some in found for each in some))


class TournamentCog(Cog):
    @command(_("tournament"), _("Tournaments"))
    async def tournament(self, interaction: Interaction) -> None: ...

    @subcommand(tournament, _("show"), _("How a tournament stands"))
    async def show(self, interaction: Interaction, which: str = _which()) -> None:
        bracket = await get_bracket(interaction.actor.guild_id, await _meant(interaction, which))
        await interaction.reply(await main_post(bracket))

    @subcommand(tournament, _("create"), _("Admin: announce a tournament"))
    async def create(
        self,
        interaction: Interaction,
        name: str = option(
            _.pgettext("tournament", "name"),
            _("What to call the tournament"),
            max_length=organising.LONGEST_NAME,
        ),
        shape: str = option(
            _("format"),
            _("One game, or several rounds"),
            choices={"final": _("Final table"), "rounds": _("Rounds of tables")},
        ),
        entry: str = option(
            _("entry"),
            _("Who plays"),
            choices={"ladder": _("The best of a ladder"), "signup": _("Whoever signs up")},
        ),
        seats: int = option(
            _("seats"),
            _("Players at a table; 6 unless you say"),
            default=Plan.table_size,
            min_value=min(organising.TABLE_SIZES),
            max_value=max(organising.TABLE_SIZES),
        ),
        entrants: int = option(
            _("entrants"),
            _("Rounds: the most who play"),
            default=None,
            min_value=3,
            max_value=organising.MOST_ENTRANTS,
        ),
        advance: int = option(
            _("advance"),
            _("Rounds: how many go on from a table; as many as fit the final unless you say"),
            default=None,
            min_value=1,
        ),
        ladder: str = option(_("ladder"), _("Which ladder, if not the main one"), default=None),
        season: str = option(
            _("season"), _("Whose table gives the seeds, if not the latest"), default=None
        ),
        rules: str = option(
            _("type"),
            _("Which rules; Vanilla unless you say"),
            choices={str(rules): name for rules, name in RULES_NAMES.items()},
            default=str(Plan.rules),
        ),
        rated: bool = option(_("rated"), _("Whether its games change ratings"), default=Plan.rated),
        days: int = option(
            _("days"),
            _("How long a table's lobby waits; 14 days unless you say"),
            default=Plan.days,
            min_value=1,
            max_value=organising.MOST_DAYS,
        ),
    ) -> None:
        interaction.actor.require(Role.ADMIN)
        channel_id = await lobby_channel(interaction)
        kind = shape == "rounds", entry == "signup"
        plan = Plan(
            name, *kind, seats, entrants, advance, ladder, season, Rules(rules), rated, days
        )
        await organising.create(interaction.actor, channel_id, plan)
        await interaction.reply(
            _(
                "The tournament is announced in {channel}. When its list is ready, use "
                "`/tournament start`.",
                channel=channel_mention(channel_id),
            )
        )

    @subcommand(tournament, _("start"), _("Admin: close the list and open the first lobbies"))
    async def start(self, interaction: Interaction, which: str = _which()) -> None:
        await controls.start(interaction, await _meant(interaction, which))

    @subcommand(tournament, _("cancel"), _("Admin: end a tournament with no champion"))
    async def cancel(self, interaction: Interaction, which: str = _which()) -> None:
        await controls.cancel(interaction, await _meant(interaction, which))

    @subcommand(tournament, _("add"), _("Moderator: put a player on the list, or back on it"))
    async def add(
        self,
        interaction: Interaction,
        player: nextcord.User = option(_("player"), _("Who")),
        which: str = _which(),
    ) -> None:
        actor, tournament_id = interaction.actor, await _meant(interaction, which)
        member = await look_up(actor.guild_id, player)
        bracket = await entering.add_entrant(actor, tournament_id, member)
        added = next(e.member for e in bracket.listed if e.member.user_id == member.user_id)
        await interaction.reply(wording.standing(bracket, added))

    @subcommand(tournament, _("remove"), _("Moderator: take a player out of a tournament"))
    async def remove(
        self,
        interaction: Interaction,
        # By name, since Discord does not offer those who have left the server.
        player: str = option(_("player"), _("Who")),
        which: str = _which(),
    ) -> None:
        actor = interaction.actor
        actor.require(Role.MODERATOR)
        bracket = await get_bracket(actor.guild_id, await _meant(interaction, which))
        typed = player.strip().casefold()
        found = [
            member
            for member in (each.member for each in bracket.listed)
            if typed in (member.folded_name, f"#{member.id}", f"<@{member.user_id}>")
        ]
        if len(found) != 1:
            raise Refusal(_("Choose one of the tournament's players from the suggestions."))
        await entering.remove_entrant(actor, bracket.tournament.id, found[0])
        await interaction.reply(_("Off the list: {name}", name=found[0].name))

    @subcommand(tournament, _("decide"), _("Moderator: say who goes on, or have a table replayed"))
    async def decide(
        self,
        interaction: Interaction,
        table: str = option(_.pgettext("tournament", "table"), _("Which table")),
    ) -> None:
        await controls.show_table(interaction, _number(table))

    @suggests(show, "which")
    @suggests(start, "which")
    @suggests(cancel, "which")
    @suggests(add, "which")
    @suggests(remove, "which")
    async def suggest_tournament(self, interaction: Interaction, typed: str) -> None:
        known = await Tournament.filter(guild_id=interaction.actor.guild_id).order_by("-id")
        await _suggest(interaction, typed, ((f"#{t.id} · {t.name}", f"#{t.id}") for t in known))

    @suggests(remove, "player")
    async def suggest_entrant(
        self, interaction: Interaction, typed: str, which: str | None = None
    ) -> None:
        try:
            bracket = await get_bracket(
                interaction.actor.guild_id, await _meant(interaction, which)
            )
        except Refusal:
            await interaction.suggest([])
        else:
            choices = ((each.member.name, f"#{each.member_id}") for each in bracket.listed)
            await _suggest(interaction, typed, choices)

    @suggests(decide, "table")
    async def suggest_table(self, interaction: Interaction, typed: str) -> None:
        own = Table.filter(
            tournament__guild_id=interaction.actor.guild_id, tournament__state__in=STARTED
        )
        tables = await own.select_related("tournament").order_by(
            "-tournament_id", "-round", "number"
        )
        choices = [
            (
                joined(
                    " · ", [f"#{t.id}", t.tournament.name, wording.full_name(t.round, t.number)]
                ),
                f"#{t.id}",
            )
            for t in tables
        ]
        await _suggest(interaction, typed, choices)

    @suggests(create, "ladder")
    async def suggest_ladder(self, interaction: Interaction, typed: str) -> None:
        await _rankings(interaction, typed, None, False)

    @suggests(create, "season")
    async def suggest_season(
        self, interaction: Interaction, typed: str, ladder: str | None = None
    ) -> None:
        await _rankings(interaction, typed, ladder, True)
