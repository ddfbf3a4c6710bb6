"""What Discord and the site both call things."""

from collections.abc import Iterable

from civbot import Text, Translator, Words, joined
from civbot_draft.dlc import nations_needing
from civbot_draft.models import Kind
from civbot_game import in_alphabet_order

_ = Translator(__name__)

KIND_NAMES = {
    Kind.OPEN: _("Open draft"),
    Kind.BLIND: _("Blind draft"),
    Kind.RANDOM: _("All random"),
}
KIND_HINTS = {
    Kind.OPEN: _("Each player picks from a hand, and everyone sees the picks."),
    Kind.BLIND: _("Each player picks from a hand in secret, until all have picked."),
    Kind.RANDOM: _("Each player is dealt one nation, and plays it."),
}
KIND_CHOICES: dict[str, Words] = {str(kind): name for kind, name in KIND_NAMES.items()}


def nation_names(keys: Iterable[str]) -> Text:
    return joined(", ", (each.name for each in in_alphabet_order(keys)))


def lack_summary(packs: list[str]) -> Text:
    if not packs:
        return _("You can be dealt any nation.")
    return _("You will not be dealt: {nations}.", nations=nation_names(nations_needing(packs)))
