"""The buttons of a tournament's post, and a moderator's panel for one table."""

from collections.abc import Awaitable

from nextcord import ButtonStyle

from civbot import Role, Text, Translator, Unconfirmed, compose, joined, version
from civbot.discord import (
    Button,
    Handler,
    Interaction,
    Menu,
    Option,
    Post,
    Row,
    ask_to_confirm,
    fetch_actor,
)
from civbot_tournament import wording
from civbot_tournament.actions import deciding, entering, organising
from civbot_tournament.bracket import get_bracket, get_table
from civbot_tournament.cog.posts import table_lines, table_title, trouble_text
from civbot_tournament.models import State

_ = Translator(__name__)


async def enter(interaction: Interaction, tournament_id: int) -> None:
    bracket = await entering.sign_up(interaction.actor, tournament_id)
    await interaction.reply(wording.standing(bracket, interaction.actor.member))


async def _once_agreed(
    interaction: Interaction, action: Awaitable[object], yes: Button, done: Text
) -> None:
    try:
        await action
    except Unconfirmed as unconfirmed:
        await ask_to_confirm(interaction, unconfirmed, yes)
    else:
        await (interaction.update if interaction.actor.seen else interaction.reply)(done)


async def leave(interaction: Interaction, tournament_id: int) -> None:
    actor, label = interaction.actor, _.pgettext("tournament", "Withdraw")
    # Not the post's own id, or the question would take the post's place.
    yes = Button(label, f"tournament:withdraw:{tournament_id}", ButtonStyle.danger)
    action = entering.withdraw(actor, tournament_id, actor.seen or "")
    await _once_agreed(interaction, action, yes, _("You have withdrawn from the tournament."))


async def start(interaction: Interaction, tournament_id: int) -> None:
    actor = interaction.actor
    actor.require(Role.ADMIN)
    bracket = await get_bracket(actor.guild_id, tournament_id)
    # The bot is not told when someone leaves the server, so it asks before it seats them.
    departed = [
        each.member_id
        for each in (bracket.listed if bracket.tournament.state is State.ENTERING else ())
        if not (each.member.user_id and await fetch_actor(actor.guild_id, each.member.user_id))
    ]
    yes = Button(
        _("Start the tournament"), f"tournament:start:{tournament_id}", ButtonStyle.success
    )
    action = organising.start(actor, tournament_id, departed, actor.seen or "")
    done = _("The tournament has started, and its players are invited to their lobbies.")
    await _once_agreed(interaction, action, yes, done)


async def cancel(interaction: Interaction, tournament_id: int) -> None:
    yes = Button(
        _("Cancel the tournament"), f"tournament:cancel:{tournament_id}", ButtonStyle.danger
    )
    action = organising.call_off(interaction.actor, tournament_id, interaction.actor.seen or "")
    await _once_agreed(interaction, action, yes, _("The tournament is cancelled."))


async def _panel(interaction: Interaction, table_id: int) -> Post:
    interaction.actor.require(Role.MODERATOR)
    bracket, table = await get_table(interaction.actor.guild_id, table_id)
    seen = version(deciding.table_facts(bracket, table))
    lines = [
        compose("**{title}**", title=table_title(bracket, table)),
        wording.stake(table.is_final, table.quota),
        table_lines(bracket, table),
        trouble_text(table.trouble) if table.trouble else None,
    ]
    rows: list[Row] = []
    if options := [Option(bracket.entrants[key].member.name, str(key)) for key in table.line_up]:
        label = _("Name the champion") if table.is_final else _("Say who goes on")
        most = min(table.quota, len(options))
        rows.append(Menu(label, f"tournament:decide:{table.id}", options, most=most, seen=seen))
    buttons = [Button(_("Play it again"), f"tournament:replay:{table.id}", seen=seen)]
    if table.ruling is not None:
        buttons.append(
            Button(_("Let the game decide"), f"tournament:undecide:{table.id}", seen=seen)
        )
    return Post(joined("\n", lines), rows=[*rows, buttons])


async def show_table(interaction: Interaction, table_id: int) -> None:
    await interaction.reply(await _panel(interaction, table_id))


async def decide(interaction: Interaction, table_id: int) -> None:
    chosen = [int(value) if value.isdecimal() else 0 for value in interaction.values]
    await deciding.decide(interaction.actor, table_id, chosen)
    await interaction.update(await _panel(interaction, table_id))


async def undecide(interaction: Interaction, table_id: int) -> None:
    await deciding.decide(interaction.actor, table_id, None)
    await interaction.update(await _panel(interaction, table_id))


async def replay(interaction: Interaction, table_id: int) -> None:
    await deciding.replay(interaction.actor, table_id)
    await interaction.update(_("The table is to be played again."))


HANDLERS: dict[str, Handler] = {
    "enter": enter,
    "leave": leave,
    "withdraw": leave,
    "start": start,
    "cancel": cancel,
    "table": show_table,
    "decide": decide,
    "undecide": undecide,
    "replay": replay,
}
