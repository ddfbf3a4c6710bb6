"""What an upload is answered with, through any door."""

from dataclasses import dataclass
from enum import Enum, auto

from civbot import Refusal, Text, Translator

_ = Translator(__name__)


class Verdict(Enum):
    ACCEPTED = auto()
    ASKED = auto()
    DUPLICATE = auto()
    MISFIT = auto()
    NOT_ATTACHED = auto()
    REFUSED = auto()


TITLES = {
    Verdict.ACCEPTED: _("Save accepted"),
    Verdict.ASKED: _("Is this a save of this game?"),
    Verdict.DUPLICATE: _("Save already accepted"),
    Verdict.MISFIT: _("The save does not fit this game"),
    Verdict.NOT_ATTACHED: _("Save received, but not attached"),
    Verdict.REFUSED: _("Save refused"),
}


@dataclass(frozen=True)
class Answer:
    verdict: Verdict
    text: Text
    is_attached: bool = False  # whether this file is now the game's save
    turn: int | None = None
    upload_id: int | None = None  # of the save that is asked about

    @property
    def title(self) -> Text:
        return _("Turn {turn} accepted", turn=self.turn) if self.turn else TITLES[self.verdict]


def accepted(turn: int) -> Answer:
    return Answer(Verdict.ACCEPTED, _("The save is attached to the game."), True, turn)


class Declined(Refusal):
    """A readable save that is not attached."""

    def __init__(self, verdict: Verdict, reason: Text, *, is_attached: bool = False) -> None:
        super().__init__(reason)
        self.answer = Answer(verdict, reason, is_attached)
