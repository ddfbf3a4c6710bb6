"""A vote in words, the same in its message and in the journal."""

from civbot import Text, Translator, joined
from civbot_vote.models import Motion, Outcome

_ = Translator(__name__)


def question(motion: Motion, player: str, turn: int) -> Text:
    what = {
        Motion.CONCEDE: _("concede the game to {player}", player=player),
        Motion.SCRAP: _("scrap the game"),
        Motion.IRRELEVANT: _("let {player} leave as irrelevant", player=player),
        Motion.REMAP: _("start again on a new map"),
    }
    return joined(" · ", [what[motion], _("turn {turn}", turn=turn)])


def headline(outcome: Outcome | None, asked: Text) -> Text:
    return {
        None: _("🗳️ Secret vote: {question}", question=asked),
        Outcome.PASSED: _("✅ The vote passed: {question}", question=asked),
        Outcome.FAILED: _("❌ The vote failed: {question}", question=asked),
        Outcome.CALLED_OFF: _("The vote was called off: {question}", question=asked),
    }[outcome]
