"""Words that Discord and the site share."""

from civbot import Translator, Words
from civbot_game import MODE_NAMES, RULES_NAMES
from civbot_nations.figures import Verdict
from civbot_nations.queries import Order

_ = Translator(__name__)

TYPES: dict[str, Words] = {rules.value: name for rules, name in RULES_NAMES.items()}
MODES: dict[str, Words] = {mode.value: name for mode, name in MODE_NAMES.items()}
ORDERS: dict[str, Words] = {
    Order.PLAYED.value: _("Most played"),
    Order.WINS.value: _("Wins above expectation"),
    Order.PICKS.value: _("Most picked"),
    Order.BANS.value: _("Most banned"),
    Order.NAME.value: _("By name"),
}
VERDICTS = {
    Verdict.TOO_FEW: _("too few games"),
    Verdict.UNCLEAR: _("could be luck"),
    Verdict.ABOVE: _("above expectation"),
    Verdict.BELOW: _("below expectation"),
}
NO_GAMES = _("No such game has a result yet.")
MASTERS = _("Who plays it best")
