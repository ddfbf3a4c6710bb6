"""Core's hooks. Those with a plain `def` run once, at the start."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import nextcord
import typer
from nextcord.ext.commands import Cog

from civbot.i18n import Text
from civbot.markers import hookspec
from civbot.models import Member, ServerEntry

if TYPE_CHECKING:
    from civbot.discord import Interaction, Post


@dataclass(frozen=True)
class Service:
    """A task that runs until its event is set, in the processes that serve `part`."""

    part: str | None  # what `civbot run --only` selects; None runs in every process
    run: Callable[[asyncio.Event], Awaitable[None]]


@dataclass(frozen=True)
class HelpTopic:
    """A section of `/help`. Lower orders come first.

    With `moderator` or `admin` it is a line of the section that only they see.
    """

    title: Text
    text: Text
    order: int = 50
    moderator: bool = False
    admin: bool = False


@dataclass(frozen=True)
class Finding:
    """One line of `civbot doctor`. With a cure it is a problem; without, a check that passed."""

    text: Text
    cure: Text | None = None


@dataclass(frozen=True)
class Effect:
    """Something that a change does, which its author has to see and agree to first."""

    facts: object  # plain data that it follows from; if they change, the author is asked again
    describe: Callable[[], Awaitable[Text]]  # runs after the change is rolled back, and may be slow


@dataclass(frozen=True)
class ForgettingTerms:
    """Sentences on what a plugin removes, and what it keeps, when a person is forgotten."""

    goes: Text | None = None
    stays: Text | None = None


@hookspec
def cogs() -> list[Cog]:
    """Cogs with the plugin's slash commands."""


@hookspec
def components() -> dict[str, Callable[..., Awaitable[None]]]:
    """Handlers by name. The id `draft:pick:248` runs draft's `pick(interaction, 248)`."""


@hookspec
def cli_commands() -> list[typer.Typer]:
    """Command groups for `civbot`. One with no name adds its commands at the top."""


@hookspec
def bot_permissions() -> dict[str, Text]:
    """What the plugin needs in a channel, as nextcord's flag and Discord's label."""


@hookspec
def services() -> list[Service]:
    """Tasks that run as long as the process."""


@hookspec
def server_journal_texts() -> dict[str, Callable[[ServerEntry], Text]]:
    """The wording of each kind of entry that the plugin gives to `record_change`."""


@hookspec
def forgetting_terms() -> ForgettingTerms:
    """The plugin's part of what a person reads before they confirm being forgotten."""


@hookspec
def no_token_advice() -> Text:
    """What someone who has set no bot token can do instead."""


@hookspec(kind="collect")
async def message_posted(message: nextcord.Message) -> None:
    """A person wrote in the guild. Emit a hook of your own for anything slow."""


@hookspec(kind="collect")
async def member_returned(guild_id: int, user_id: int, role_ids: list[int]) -> None:
    """Someone who has rejoined the guild, or joined it within a month, used the bot.

    They may lack a role that you gave. It runs after each of their interactions.
    """


@hookspec(kind="collect")
async def interaction_answered(interaction: "Interaction") -> None:
    """A command, button, menu or form has had its answer, and `reply` can add a private one.

    It runs after nearly every press, so ask a `guild_record` first whether there is news.
    """


@hookspec(kind="call")
async def database_opened() -> None:
    """The migrations are applied, and nothing is served yet. Reaches plugins that are off too.

    It runs outside a transaction, at the start of every process and command.
    """


@hookspec(kind="call")
async def given_roles(guild_id: int) -> list[int]:
    """The roles that the plugin hands out, none of which may be the moderator role.

    Reaches plugins that are off too.
    """


@hookspec(kind="call")
async def merge_users(old: Member, new: Member) -> None:
    """Give `new` what is `old`'s, who is then deleted. Reaches plugins that are off too."""


@hookspec(kind="call")
async def settings_changing(guild_id: int, plugin: str) -> list[Effect]:
    """This plugin's guild settings have new values, unless the admin declines their effects.

    Reaches plugins that are off too.
    """


@hookspec(kind="call")
async def export_user(member: Member) -> dict[str, Any]:
    """What the plugin keeps about the member, for a JSON file. Reaches plugins that are off.

    It only reads, outside a transaction. An error stops the export.
    """


@hookspec(kind="call")
async def aliases_of(member: Member) -> list[str]:
    """Other names of a member who is about to be forgotten. Reaches plugins that are off too."""


@hookspec(kind="call")
async def forget_user(member: Member, user_id: int | None, name: str, aliases: list[str]) -> None:
    """Remove what tells who this was. Reaches plugins that are off too.

    The member stays and is already anonymous; the other arguments are what it had. The whole bot
    waits for this, so leave work that grows with their games to `on_user_forgotten`.
    """


@hookspec(kind="call")
async def revised_post(guild_id: int, key: str) -> "Post | None":
    """What the plugin's message says now, after `outdate_posts`. None deletes it.

    It runs outside a transaction, and gets the keys that start with the plugin's name.
    """


@hookspec(kind="collect")
async def doctor_checks() -> list[Finding]:
    """The plugin's part of `civbot doctor`. Reaches plugins that are off too."""


@hookspec(kind="collect")
async def help_topics(guild_id: int) -> list[HelpTopic]:
    """The plugin's part of `/help`."""


@hookspec(kind="collect")
async def settings_notes(guild_id: int) -> list[Text]:
    """Facts for an admin to see with the settings, in Discord and on the site."""


@hookspec(kind="emit")
async def on_connected(guild_id: int) -> None:
    """The bot has a new gateway session. Look here for what it missed while away."""


@hookspec(kind="emit")
async def on_plugins_changed(guild_id: int, plugins: list[str], enabled: bool) -> None:
    """These plugins were switched on or off, or loaded or left out. Rebuild what you derive."""


@hookspec(kind="emit")
async def on_settings_changed(guild_id: int, plugin: str) -> None:
    """A guild setting of this plugin has a new value."""


@hookspec(kind="emit")
async def on_server_entry(guild_id: int, entry_id: int, kind: str) -> None:
    """An entry was added to the server's journal."""


@hookspec(kind="emit")
async def on_role_deleted(guild_id: int, role_id: int) -> None:
    """An admin deleted this role. One deleted while the bot was away is not reported."""


@hookspec(kind="emit")
async def on_post_deleted(guild_id: int, key: str) -> None:
    """Someone deleted the message shown under this key. Show it again if it matters."""


@hookspec(kind="emit")
async def on_user_forgotten(guild_id: int, member_id: int) -> None:
    """The member was forgotten. Remove files here, and call `outdate_posts`."""


@hookspec(kind="emit")
async def on_posts_outdated(guild_id: int, keys: list[str]) -> None:
    """Core is to edit or delete these messages, as `revised_post` says."""


@hookspec(kind="emit")
async def on_compaction_due(guild_id: int) -> None:
    """Core is to rewrite SQLite's file, in which deleted rows can still be read."""
