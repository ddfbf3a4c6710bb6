"""Moves a league's history in from a spreadsheet, and out to one."""

from civbot import Translator
from civbot_results.actions import Report, import_results
from civbot_results.choices import Choices, meanings_of
from civbot_results.export import export_results
from civbot_results.files import read_file
from civbot_results.openings import Standings, enter_players, read_standings
from civbot_results.parts import (
    Arrival,
    Candidate,
    Forecast,
    ForecastRow,
    Opening,
    Prospect,
    SeasonsOfGames,
    SeasonSpan,
)
from civbot_results.people import remove_idle
from civbot_results.sheets import Sheet, sheets_in
from civbot_results.undoing import Undo, undo_import

_ = Translator(__name__)

summary = _("Import and export of results")
requires = ("game",)
optional = ("webui",)

__all__ = [
    "Arrival",
    "Candidate",
    "Choices",
    "Forecast",
    "ForecastRow",
    "Opening",
    "Prospect",
    "Report",
    "SeasonSpan",
    "SeasonsOfGames",
    "Sheet",
    "Standings",
    "Undo",
    "enter_players",
    "export_results",
    "import_results",
    "meanings_of",
    "read_file",
    "read_standings",
    "remove_idle",
    "sheets_in",
    "undo_import",
]
