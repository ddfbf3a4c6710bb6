from collections.abc import Callable

from civbot import ServerEntry, Text, Translator, hookimpl

_ = Translator(__name__)


@hookimpl
def server_journal_texts() -> dict[str, Callable[[ServerEntry], Text]]:
    return {
        "api.made": lambda entry: _("API token made: {name}", name=entry.details["name"]),
        "api.revoked": lambda entry: _("API token revoked: {name}", name=entry.details["name"]),
    }
