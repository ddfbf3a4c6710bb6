"""Words that Discord and the site share."""

from civbot import Translator
from civbot_game import Trouble

_ = Translator(__name__)

TITLE = _("Moderators' queue")
EMPTY = _("Nothing waits for a moderator.")
ADVICE = {
    Trouble.DISPUTED: _("Let the result stand, or change it with `/game correct`."),
    Trouble.HELD: _("Settle it on the save's card, or close the game as it is with `/game close`."),
    Trouble.SUBSTITUTE: _("Find a player, or record one with `/game substitute`."),
    Trouble.OVERDUE: _("Ask the players for the result, or end the game with `/game cancel`."),
}
