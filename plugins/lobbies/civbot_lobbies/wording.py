"""What Discord and the site both say."""

from civbot import Text, Translator

_ = Translator(__name__)

MIRROR = _("Mirror: several players may pick the same nation")
LEFT_THE_LINE = _("You have left the waitlist.")
KEPT_OPEN = _("The lobby stays open.")


def entered(number: int) -> Text:
    """The answer to `join_or_wait`."""
    if not number:
        return _("The seat is yours.")
    return _(
        "You are number {number} on the waitlist. The first in line takes a freed seat, and is "
        "pinged.",
        number=number,
    )


def watching(on: bool) -> Text:
    if on:
        return _("You are pinged when a lobby lacks one or two players, at most once an evening.")
    return _("You are not pinged when a lobby lacks players.")
