"""Lobbies, bans, seats, nations and results. `__all__` is the API for other plugins."""

from civbot import Translator
from civbot_game.actions.bans import change_bans, set_standing_ban
from civbot_game.actions.change import (
    change_game,
    game_action,
    redraw,
    require_participant,
    require_participant_or_moderator,
    require_status,
)
from civbot_game.actions.corrections import Correction, correct, preview_correction
from civbot_game.actions.deadlines import blockers_of
from civbot_game.actions.ending import (
    Result,
    cancel,
    close_now,
    confirm,
    dispute,
    finish,
    reopen,
    undo_cancel,
)
from civbot_game.actions.history import (
    PastGame,
    PastSeat,
    PastStay,
    admit_staged,
    discard_staged,
    stage_games,
)
from civbot_game.actions.lobby import (
    add_player,
    begin,
    create_game,
    join,
    kick,
    leave,
    resize,
    start,
)
from civbot_game.actions.picks import clear_picks, free_nation, pick_nations, set_save_nations
from civbot_game.actions.seats import (
    exchange_seats,
    mark_quit,
    open_substitution,
    take_substitution,
    want_substitute,
    withdraw_substitution,
)
from civbot_game.emblems import emblem_png, monogram
from civbot_game.emojis import nation_emoji, nation_label
from civbot_game.journal import (
    Happening,
    entries_naming,
    games_naming,
    happening,
    journal_of,
    record,
)
from civbot_game.labels import (
    MODE_NAMES,
    RULES_NAMES,
    STATUS_NAMES,
    VICTORY_NAMES,
    game_name,
    game_title,
)
from civbot_game.models import (
    NO_RESULT_AFTER,
    Ban,
    Game,
    Mode,
    Occupant,
    Rules,
    Seat,
    Status,
    Victory,
)
from civbot_game.nations import (
    NATIONS,
    Nation,
    find_nation,
    in_alphabet_order,
    nation,
    nations_of,
    search_nations,
)
from civbot_game.options import number_option
from civbot_game.parts import Blocker, CardPart, Note
from civbot_game.queries import (
    bans_in,
    game_in_thread,
    game_url,
    games_of,
    get_game,
    get_seat,
    load_game,
    meant_game,
    nation_choices,
    played_by,
    require_seat,
    unbanned_nations,
)
from civbot_game.seating import load_seats
from civbot_game.seeds import fingerprint, new_seed, shuffled
from civbot_game.settings import Config, Settings

_ = Translator(__name__)

summary = _("Lobbies, bans, nations and results")
optional = ("webui", "sandbox")

__all__ = [
    "MODE_NAMES",
    "NATIONS",
    "NO_RESULT_AFTER",
    "RULES_NAMES",
    "STATUS_NAMES",
    "VICTORY_NAMES",
    "Ban",
    "Blocker",
    "CardPart",
    "Config",
    "Correction",
    "Game",
    "Happening",
    "Mode",
    "Nation",
    "Note",
    "Occupant",
    "PastGame",
    "PastSeat",
    "PastStay",
    "Result",
    "Rules",
    "Seat",
    "Settings",
    "Status",
    "Victory",
    "add_player",
    "admit_staged",
    "bans_in",
    "begin",
    "blockers_of",
    "cancel",
    "change_bans",
    "change_game",
    "clear_picks",
    "close_now",
    "confirm",
    "correct",
    "create_game",
    "discard_staged",
    "dispute",
    "emblem_png",
    "entries_naming",
    "exchange_seats",
    "find_nation",
    "fingerprint",
    "finish",
    "free_nation",
    "game_action",
    "game_in_thread",
    "game_name",
    "game_title",
    "game_url",
    "games_naming",
    "games_of",
    "get_game",
    "get_seat",
    "happening",
    "in_alphabet_order",
    "join",
    "journal_of",
    "kick",
    "leave",
    "load_game",
    "load_seats",
    "mark_quit",
    "meant_game",
    "monogram",
    "nation",
    "nation_choices",
    "nation_emoji",
    "nation_label",
    "nations_of",
    "new_seed",
    "number_option",
    "open_substitution",
    "pick_nations",
    "played_by",
    "preview_correction",
    "record",
    "redraw",
    "reopen",
    "require_participant",
    "require_participant_or_moderator",
    "require_seat",
    "require_status",
    "resize",
    "search_nations",
    "set_save_nations",
    "set_standing_ban",
    "shuffled",
    "stage_games",
    "start",
    "take_substitution",
    "unbanned_nations",
    "undo_cancel",
    "want_substitute",
    "withdraw_substitution",
]
