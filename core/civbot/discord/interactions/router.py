"""The one way in for commands, buttons, menus and forms."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from inspect import Parameter, signature

import nextcord
from nextcord import InteractionType

from civbot.discord.interactions.interaction import Interaction
from civbot.discord.interactions.presses import Presses
from civbot.discord.interactions.tree import CommandTree
from civbot.discord.people import actor_from
from civbot.discord.posts import split_version
from civbot.guilds.members import read_ahead, user_language
from civbot.i18n import Text, Translator, best_language, set_language
from civbot.outbox.turns import answering
from civbot.plugins.switches import enabled_plugins
from civbot.refusal import Refusal
from civbot.work.context import begin_work, log_about
from civbot.work.metrics import INTERACTIONS, labelled
from civbot.work.outages import outage

_ = Translator(__name__)
log = logging.getLogger(__name__)

# Discord waits three seconds, and the way there and back takes some of them. Deferring sooner
# would look quicker, but would acknowledge an action that a crash could still undo.
DEFER_AFTER = 2.0

type Handler = Callable[..., Awaitable[None]]
"""What `components` returns for a control: it gets the interaction, then the id's arguments."""

OUTDATED = _("This no longer works. Use a newer message or command.")


class Router:
    def __init__(self) -> None:
        self.commands = CommandTree()
        self.presses = Presses()
        self.components: dict[tuple[str, str], Handler] = {}

    async def answer(self, interaction: Interaction) -> None:
        """Runs the handler, and makes sure that the user hears back whatever happens."""
        begin_work(guild=interaction.guild_id)
        set_language(best_language(interaction.locale))
        bot, clock = interaction.client, asyncio.get_running_loop()
        watchdog = clock.call_later(DEFER_AFTER, bot.handle, _defer, interaction)
        outcome: Text | None = None
        try:
            with answering(interaction.id):
                await self._run(interaction)
            labelled(INTERACTIONS, "done").inc()
        except Refusal as refusal:
            labelled(INTERACTIONS, "refused").inc()
            outcome = refusal.reason
        except Exception as error:
            labelled(INTERACTIONS, "failed").inc()
            data = interaction.raw["data"]
            # An id's first argument names its subject. The others may be secret, like a ballot.
            control = ":".join(data.get("custom_id", "").split(":")[:3])
            log.exception("%s failed", control or data.get("name"))
            outcome = outage(error) or _("Something went wrong on our side. Please try again.")
        try:
            await _conclude(interaction, outcome, self.presses)
        finally:
            watchdog.cancel()

    async def _run(self, interaction: Interaction) -> None:
        if interaction.guild_id is None:
            raise Refusal(_("This works only in a server."))
        member = interaction.raw["member"]
        user_id = int(member["user"]["id"])
        await read_ahead(interaction.guild_id, user_id)
        set_language(await user_language(user_id, interaction.locale))
        interaction.actor = await actor_from(
            interaction.guild_id, member, int(member["permissions"])
        )
        if custom_id := interaction.raw["data"].get("custom_id"):
            await self._run_component(interaction, custom_id)
        else:
            await self._run_command(interaction)

    async def _run_command(self, interaction: Interaction) -> None:
        if not (found := self.commands.find(interaction.raw["data"])):
            raise Refusal(OUTDATED)
        plugin, command = found
        await _require_enabled(interaction, plugin)
        if interaction.type is InteractionType.application_command_autocomplete:
            assert isinstance(command, nextcord.SlashApplicationCommand)
            await command.call_autocomplete(interaction.state, interaction)
        else:
            await command.call(interaction.state, interaction)
        if interaction.failure:
            raise interaction.failure

    async def _run_component(self, interaction: Interaction, custom_id: str) -> None:
        custom_id, seen = split_version(custom_id)
        interaction.actor = replace(interaction.actor, seen=seen)
        plugin, name, *parts = custom_id.split(":") if ":" in custom_id else ("", "")
        handler = self.components.get((plugin, name))
        if handler is None:
            raise Refusal(OUTDATED)
        await _require_enabled(interaction, plugin)
        await handler(interaction, *_arguments(handler, parts))


def _arguments(handler: Handler, parts: list[str]) -> list[object]:
    """The parts of a component's id, converted by the handler's annotations."""
    try:
        return [kind(part) for kind, part in zip(_kinds(handler, len(parts)), parts, strict=False)]
    except (TypeError, ValueError):
        raise Refusal(OUTDATED) from None


@cache
def _kinds(handler: Handler, count: int) -> list[Callable[[str], object]]:
    declared = signature(handler, eval_str=True)
    declared.bind(None, *range(count))  # raises TypeError unless it takes so many
    parameters = list(declared.parameters.values())[1:]
    return [str if each.annotation is Parameter.empty else each.annotation for each in parameters]


async def _require_enabled(interaction: Interaction, plugin: str) -> None:
    log_about(plugin=plugin)
    if plugin not in await enabled_plugins(interaction.actor.guild_id):
        raise Refusal(_("The plugin {name} is switched off on this server.", name=plugin))


async def _defer(interaction: Interaction) -> None:
    with suppress(nextcord.HTTPException):  # the handler's own answer will fail and be logged
        await interaction.acknowledge()


async def _conclude(interaction: Interaction, outcome: Text | None, presses: Presses) -> None:
    if interaction.type is InteractionType.application_command_autocomplete:
        await interaction.acknowledge()
    elif outcome:
        await interaction.reply(outcome)
    else:
        await presses.conclude(interaction)
