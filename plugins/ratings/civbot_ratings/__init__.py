"""Ratings, seasons and the leaderboard."""

from civbot import Translator
from civbot_ratings.formula import Change, SeatTerms
from civbot_ratings.ladders import find_ladder, ladders_of
from civbot_ratings.models import Ladder, Season
from civbot_ratings.queries import Outcome, Row, chances_in, history_of, leaderboard, outcomes_of
from civbot_ratings.replay import ratings_settled
from civbot_ratings.seasons import current_season, every_season, find_season, games_in, seasons_of
from civbot_ratings.settings import Settings
from civbot_ratings.sides import ratings_for, side_chances
from civbot_ratings.tables import all_time_of

_ = Translator(__name__)

summary = _("Ratings, seasons and the leaderboard")
requires = ("game",)
optional = ("webui", "api", "sandbox", "results")

__all__ = [
    "Change",
    "Ladder",
    "Outcome",
    "Row",
    "Season",
    "SeatTerms",
    "Settings",
    "all_time_of",
    "chances_in",
    "current_season",
    "every_season",
    "find_ladder",
    "find_season",
    "games_in",
    "history_of",
    "ladders_of",
    "leaderboard",
    "outcomes_of",
    "ratings_for",
    "ratings_settled",
    "seasons_of",
    "side_chances",
]
