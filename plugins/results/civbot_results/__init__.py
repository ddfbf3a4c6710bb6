"""Moves a league's history in from a spreadsheet, and out to one."""

from civbot import Translator
from civbot_results.actions import Report, import_results
from civbot_results.choices import Choices
from civbot_results.export import export_results
from civbot_results.parts import (
    Arrival,
    Candidate,
    Forecast,
    ForecastRow,
    Prospect,
    SeasonsOfGames,
    SeasonSpan,
)
from civbot_results.sheets import Sheet, sheets_in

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
    "Prospect",
    "Report",
    "SeasonSpan",
    "SeasonsOfGames",
    "Sheet",
    "export_results",
    "import_results",
    "sheets_in",
]
