"""Core's own slash commands."""

from collections.abc import Callable

from nextcord.ext.commands import Cog

from civbot.cog import journal, plugins, privacy, setup
from civbot.cog.everyone import EveryoneCog
from civbot.cog.settings import SettingsCog, store_confirmed
from civbot.discord import Handler
from civbot.i18n import Text, Translator
from civbot.markers import hookimpl
from civbot.models import ServerEntry

_ = Translator(__name__)


@hookimpl
def cogs() -> list[Cog]:
    return [
        plugins.PluginsCog(),
        SettingsCog(),
        setup.SetupCog(),
        EveryoneCog(),
        privacy.PrivacyCog(),
    ]


@hookimpl
def components() -> dict[str, Handler]:
    return {
        "retry": plugins.retry,
        "set": store_confirmed,
        "setup": setup.turn_page,
        "choose": setup.choose,
        "type": setup.store_typed,
        "forget": privacy.forget,
        "keep": privacy.keep,
    }


@hookimpl
def bot_permissions() -> dict[str, Text]:
    return {
        "view_channel": _("View Channel"),
        "send_messages": _("Send Messages"),
        "embed_links": _("Embed Links"),
        "read_message_history": _("Read Message History"),
    }


@hookimpl
def server_journal_texts() -> dict[str, Callable[[ServerEntry], Text]]:
    return journal.TEXTS
