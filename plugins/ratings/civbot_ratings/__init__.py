"""Ratings, seasons and the leaderboard."""

from civbot import Translator
from civbot_ratings.formula import Change, SeatTerms
from civbot_ratings.models import Season
from civbot_ratings.queries import Outcome, Row, chances_in, history_of, leaderboard, outcomes_of
from civbot_ratings.replay import ratings_settled
from civbot_ratings.seasons import current_season, games_in, seasons_of
from civbot_ratings.settings import Settings
from civbot_ratings.sides import ratings_for, side_chances

_ = Translator(__name__)

summary = _("Ratings, seasons and the leaderboard")
requires = ("game",)
optional = ("webui", "sandbox", "results")

__all__ = [
    "Change",
    "Outcome",
    "Row",
    "Season",
    "SeatTerms",
    "Settings",
    "chances_in",
    "current_season",
    "games_in",
    "history_of",
    "leaderboard",
    "outcomes_of",
    "ratings_for",
    "ratings_settled",
    "seasons_of",
    "side_chances",
]
