"""Core: guilds, members, settings, hooks, transactions and texts."""

from civbot.app import App, Plugin, current_app, data_folder, plugin_config, plugin_secret
from civbot.cli.running import run
from civbot.cli.terminal import GuildOption, JsonFlag, print_table, with_database
from civbot.config import Config, decoded, parse_section
from civbot.db.guilds import ensure_guild, lock_guild
from civbot.db.instances import replace_related, set_related
from civbot.db.locks import Busy, locked
from civbot.db.sql import (
    change_rows,
    id_list,
    marks,
    none_of,
    select,
    select_along,
    select_joined,
    select_one,
    select_rows,
)
from civbot.db.transactions import atomic
from civbot.db.writing import create_row, insert_rows, save_rows
from civbot.guilds.actions import change_settings, switch_plugin
from civbot.guilds.anonymous import add_anonymous, is_anonymous_label
from civbot.guilds.confirming import Unconfirmed, require_agreed
from civbot.guilds.journal import entry_text, record_change, server_journal
from civbot.guilds.members import (
    Actor,
    Role,
    bot_actor,
    choose_language,
    enrol,
    remember_member,
    user_language,
)
from civbot.guilds.merging import add_placeholders, merge_members, mergeable, remove_unused
from civbot.guilds.records import guild_record, keep_record, record_at_hand
from civbot.guilds.settings import (
    ChannelId,
    RoleId,
    Setting,
    declared_settings,
    guild_settings,
    guild_zone,
    setting,
)
from civbot.guilds.settings import Settings as CoreSettings
from civbot.guilds.versions import Stale, edited, require_seen, require_unchanged, version
from civbot.guilds.zones import read_moment
from civbot.hookspecs import Effect, Finding, ForgettingTerms, HelpTopic, Service
from civbot.i18n import (
    Markup,
    Text,
    Translator,
    Words,
    alphabetical,
    best_language,
    compose,
    current_language,
    joined,
    languages,
    local_date,
    local_number,
    set_language,
    speaking,
)
from civbot.markers import hookimpl, hookspec, job, only_if
from civbot.models import Delivery, Guild, Member, Posted, ServerEntry
from civbot.outbox.due import check_outbox
from civbot.outbox.emitting import cancel_timer, emit, emit_later
from civbot.plugins.catalogues import untranslated
from civbot.plugins.hooks import call, collect, contributions
from civbot.plugins.loading import load
from civbot.plugins.switches import enabled_plugins
from civbot.privacy.actions import export_person, forget_person, memberships, terms_of_forgetting
from civbot.privacy.names import without_names
from civbot.privacy.posts import outdate_posts
from civbot.refusal import Refusal
from civbot.runtime.health import health
from civbot.runtime.serving import open_database, serve, stop_on_signals
from civbot.work.context import begin_work, log_about
from civbot.work.outages import outage, unless_disk_is_full

__all__ = [
    "Actor",
    "App",
    "Busy",
    "ChannelId",
    "Config",
    "CoreSettings",
    "Delivery",
    "Effect",
    "Finding",
    "ForgettingTerms",
    "Guild",
    "GuildOption",
    "HelpTopic",
    "JsonFlag",
    "Markup",
    "Member",
    "Plugin",
    "Posted",
    "Refusal",
    "Role",
    "RoleId",
    "ServerEntry",
    "Service",
    "Setting",
    "Stale",
    "Text",
    "Translator",
    "Unconfirmed",
    "Words",
    "add_anonymous",
    "add_placeholders",
    "alphabetical",
    "atomic",
    "begin_work",
    "best_language",
    "bot_actor",
    "call",
    "cancel_timer",
    "change_rows",
    "change_settings",
    "check_outbox",
    "choose_language",
    "collect",
    "compose",
    "contributions",
    "create_row",
    "current_app",
    "current_language",
    "data_folder",
    "declared_settings",
    "decoded",
    "edited",
    "emit",
    "emit_later",
    "enabled_plugins",
    "enrol",
    "ensure_guild",
    "entry_text",
    "export_person",
    "forget_person",
    "guild_record",
    "guild_settings",
    "guild_zone",
    "health",
    "hookimpl",
    "hookspec",
    "id_list",
    "insert_rows",
    "is_anonymous_label",
    "job",
    "joined",
    "keep_record",
    "languages",
    "load",
    "local_date",
    "local_number",
    "lock_guild",
    "locked",
    "log_about",
    "marks",
    "memberships",
    "merge_members",
    "mergeable",
    "none_of",
    "only_if",
    "open_database",
    "outage",
    "outdate_posts",
    "parse_section",
    "plugin_config",
    "plugin_secret",
    "print_table",
    "read_moment",
    "record_at_hand",
    "record_change",
    "remember_member",
    "remove_unused",
    "replace_related",
    "require_agreed",
    "require_seen",
    "require_unchanged",
    "run",
    "save_rows",
    "select",
    "select_along",
    "select_joined",
    "select_one",
    "select_rows",
    "serve",
    "server_journal",
    "set_language",
    "set_related",
    "setting",
    "speaking",
    "stop_on_signals",
    "switch_plugin",
    "terms_of_forgetting",
    "unless_disk_is_full",
    "untranslated",
    "user_language",
    "version",
    "with_database",
    "without_names",
]
