from dataclasses import fields

from pydantic import BaseModel

from civbot import ChannelId, Translator, guild_settings, setting
from civbot_ratings.formula import Constants

_ = Translator(__name__)


class Settings(BaseModel):
    min_games: int = setting(1, _("Games needed to be on the leaderboard"), ge=1, le=1000)
    active_days: int = setting(
        0, _("Days without a game before leaving the leaderboard (0: never)"), ge=0, le=3650
    )
    channel: ChannelId | None = setting(None, _("Channel for season results"))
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


async def guild_constants(guild_id: int) -> Constants:
    settings = await guild_settings(guild_id, Settings)
    return Constants(**{each.name: getattr(settings, each.name) for each in fields(Constants)})
