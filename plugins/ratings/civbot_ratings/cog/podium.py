"""The announcement of a season's end, which then follows the season's table."""

from datetime import UTC, datetime

from civbot import Refusal, Translator, emit, guild_settings, hookimpl, joined, outdate_posts
from civbot.discord import Embed, Post, announce, shown_keys
from civbot_game import Game
from civbot_game import Settings as GameSettings
from civbot_ratings import hookspecs
from civbot_ratings.cog.lines import line
from civbot_ratings.models import Season
from civbot_ratings.queries import leaderboard, live_games
from civbot_ratings.replay import catch_up
from civbot_ratings.settings import Settings
from civbot_ratings.wording import MEDALS

_ = Translator(__name__)

GOLD = 0xE6B955


@hookimpl
async def on_season_due(guild_id: int, season_id: int, ending: bool) -> None:
    await catch_up(guild_id)
    await emit(guild_id, hookspecs.on_ratings_changed, guild_id)
    season = await Season.get_or_none(id=season_id)
    if not (ending and season and season.has_ended(datetime.now(UTC))):
        return
    if channel_id := await _channel_for(season):
        # The key has the last game, so that a season that was reopened is announced again.
        last = await live_games(season).order_by("-ended_at", "-game_id").first()
        key = f"ratings:season:{season.id}:{last.game_id if last else 0}"
        if not await announce(guild_id, key, channel_id, await podium_post(season)):
            raise Refusal(_("The channel for season results is gone. Choose another in `/setup`."))


@hookimpl
async def on_podium_changed(guild_id: int, season_id: int) -> None:
    await outdate_posts(guild_id, await podium_keys(season_id))


async def podium_keys(season_id: int) -> list[str]:
    return await shown_keys(f"ratings:season:{season_id}:")


async def _channel_for(season: Season) -> int | None:
    played = Game.filter(guild_id=season.guild_id, channel_id__isnull=False)
    last_game = await played.order_by("-id").first()
    return (
        (await guild_settings(season.guild_id, Settings)).channel
        or (await guild_settings(season.guild_id, GameSettings)).channel
        or (last_game.channel_id if last_game else season.channel_id)
    )


async def podium_post(season: Season) -> Post:
    rows = await leaderboard(season)
    podium = [line(row) for row in rows if row.place in MEDALS]
    totals = [
        _.ngettext("{n} game", "{n} games", await live_games(season).count()),
        _.ngettext("{n} player", "{n} players", len(rows)),
    ]
    title = _("🏁 The season is over: {season}", season=season.title)
    text = joined("\n", podium) if podium else _("Nobody made the leaderboard.")
    return Post(embed=Embed(title, text, colour=GOLD, footer=joined(" · ", totals)))
