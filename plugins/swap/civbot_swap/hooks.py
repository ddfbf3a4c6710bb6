from collections.abc import Callable

from civbot import Text, Translator, hookimpl
from civbot_game import Happening

_ = Translator(__name__)


@hookimpl
def journal_texts() -> dict[str, Callable[[Happening], Text]]:
    return {"swapped": lambda entry: _("🔄 Slot swap: {names}", names=entry.names)}
