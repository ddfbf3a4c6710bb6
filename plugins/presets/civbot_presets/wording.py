"""What Discord and the site both say of a game's settings."""

from civbot import Text, Translator, joined
from civbot_game import Game
from civbot_presets.models import Agreement
from civbot_presets.queries import differences, tied_in

_ = Translator(__name__)

TITLE = _("Game settings")


def vote_note(game: Game, agreement: Agreement) -> Text | None:
    if agreement.votes is None:
        return None
    if tied_in(game, agreement):
        return _("the vote was tied, and the seed decided")
    return _("by vote, {n} of {cast}", n=max(agreement.votes), cast=sum(agreement.votes))


def save_warning(agreement: Agreement) -> Text | None:
    if found := differences(agreement):
        return _("The save differs from the game's settings. {list}.", list=joined("; ", found))
    return None


def default_text(name: str | None) -> Text:
    if name:
        return _("New lobbies start with the preset: {name}", name=name)
    return _("New lobbies start with no preset.")
