from dataclasses import asdict, fields
from typing import Any

from pydantic import BaseModel

from civbot import ChannelId, Refusal, Translator, declared_settings, guild_settings, setting
from civbot_ratings.formula import Constants
from civbot_ratings.models import Ladder, Season

_ = Translator(__name__)


class Settings(BaseModel):
    """A guild's settings for ratings, which `guild_settings` reads."""

    min_games: int = setting(1, _("Games needed to be on the leaderboard"), ge=1, le=1000)
    active_days: int = setting(
        0, _("Days without a game before leaving the leaderboard (0: never)"), ge=0, le=3650
    )
    grace_hours: int = setting(
        48, _("Hours after a season's end in which its running games still count"), ge=0, le=720
    )
    channel: ChannelId | None = setting(None, _("Channel for season results"))
    pinned_in: ChannelId | None = setting(None, _("Channel for a pinned leaderboard"))
    start: float = setting(Constants.start, _("Starting rating"), ge=0, le=10_000)
    scale: float = setting(
        Constants.scale, _("Rating gap that makes a win ten times as likely"), ge=50, le=10_000
    )
    win_weight: float = setting(Constants.win_weight, _("Weight of the win"), ge=1, le=200)
    place_weight: float = setting(Constants.place_weight, _("Weight of the places"), ge=0, le=200)
    newcomer_boost: float = setting(
        Constants.newcomer_boost, _("Extra multiplier in a player's first game"), ge=0, le=10
    )
    boost_games: float = setting(
        Constants.boost_games, _("Games after which that extra is halved"), ge=1, le=1000
    )
    quit_penalty: float = setting(Constants.quit_penalty, _("Penalty for a quit"), ge=0, le=500)


_CONSTANTS = [each.name for each in fields(Constants)]
_ENTRY_RULES = ["min_games", "active_days"]
RULE_NAMES = [*_CONSTANTS, *_ENTRY_RULES]


def read_rules(pairs: str) -> dict[str, float]:
    """From text such as "start=1000 min_games=3"."""
    values = {}
    for pair in pairs.split():
        name, _equals, typed = pair.partition("=")
        if name not in RULE_NAMES:
            raise Refusal(
                _("“{typed}” is not a season's rule, such as start=1000.", typed=pair[:40])
            )
        values[name] = declared_settings()[f"ratings.{name}"].parse(typed)
    return values


async def _values(ladder: Ladder) -> dict[str, Any]:
    return (await guild_settings(ladder.guild_id, Settings)).model_dump() | ladder.own


async def season_rules(ladder: Ladder, differences: str = "") -> dict[str, Any]:
    """The settings that a season takes for its own, by the names of its fields."""
    values = await _values(ladder) | read_rules(differences)
    constants = {name: values[name] for name in _CONSTANTS}
    return {"rated_with": constants} | {name: values[name] for name in _ENTRY_RULES}


async def differences_of(season: Season, ladder: Ladder) -> str:
    """The season's rules that its ladder does not give, as `season_rules` reads them."""
    values = await _values(ladder)
    own = asdict(season.constants) | {name: getattr(season, name) for name in _ENTRY_RULES}
    return " ".join(f"{name}={n}" for name, n in own.items() if n != values[name])
