"""What people call the facts of a save."""

from civ5save import Player, Section
from civbot import Text, Translator, joined
from civbot_game import nation
from civbot_saves.models import AttachedSave, Basis, SavePlayer

_ = Translator(__name__)

BASIS_NAMES = {
    Basis.STEAM: _("by Steam account"),
    Basis.NATION: _("by nation"),
    Basis.NICKNAME: _("by nickname"),
    Basis.LAST: _("the last one left"),
    Basis.CHOSEN: _("by hand"),
}
SECTION_NAMES = {
    Section.SETTINGS: _("settings"),
    Section.RESULT: _("result"),
    Section.EVENTS: _("events"),
    Section.VOTES: _("votes"),
    Section.MAP: _("map"),
    Section.PLAYERS: _("players' records"),
    Section.SERIES: _("graphs"),
}
STEAM_REMEMBERED = _(
    "The Steam account is remembered for this server's later games. `/steam` unlinks it."
)
MEND_TEAMS = _("If the save is right, a moderator can change the game's sides.")
DOUBT = _("another Steam account than the known one")


def player_label(player: Player | SavePlayer) -> Text:
    return joined(" · ", [player.nickname, nation(player.nation).name])


def unread_notice(attached: AttachedSave) -> Text | None:
    if not attached.unread:
        return None
    sections = joined(", ", (SECTION_NAMES[Section(each)] for each in attached.unread))
    return _("Could not be read: {sections}. The rest of the save is used.", sections=sections)
