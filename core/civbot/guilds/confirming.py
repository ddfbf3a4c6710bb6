"""A change that reaches further than its author may expect is shown first, and needs a yes.

The action makes the change in its transaction and finds its effects. Unless they are the ones that
were agreed to, `Unconfirmed` rolls it back. The door shows them, and runs the action again.
"""

from collections.abc import Sequence

from civbot.guilds.versions import version
from civbot.hookspecs import Effect
from civbot.i18n import Text, Translator, joined
from civbot.refusal import Refusal

_ = Translator(__name__)


class Unconfirmed(Refusal):
    """To go ahead, run the action again with `seen` as its `agreed`."""

    def __init__(self, effects: Sequence[Effect], seen: str, is_repeat: bool) -> None:
        super().__init__(
            _("This changed after it was shown to you, so nothing was done. Check it again.")
            if is_repeat
            else _("Nothing has changed yet. Check what would, and confirm it.")
        )
        self._effects, self.seen = effects, seen

    async def described(self) -> Text:
        return joined("\n\n", [await each.describe() for each in self._effects])


def require_agreed(agreed: str | None, request: object, effects: Sequence[Effect]) -> None:
    """A door starts with `agreed=""`. None is for a program, which has nobody to ask."""
    seen = version([request, [each.facts for each in effects]])
    if effects and agreed not in (None, seen):
        raise Unconfirmed(effects, seen, bool(agreed))
