"""A season's announcements: its start, its last week, and its podium, which follows its table."""

from datetime import UTC, datetime

from civbot import Refusal, Translator, guild_settings, hookimpl, joined, outdate_posts
from civbot.discord import Embed, Post, announce, shown_keys, timestamp
from civbot_game import Game
from civbot_game import Settings as GameSettings
from civbot_ratings.cog.lines import line
from civbot_ratings.grace import NOTICE, awaited_games
from civbot_ratings.models import Season
from civbot_ratings.queries import leaderboard, live_games
from civbot_ratings.settings import Settings
from civbot_ratings.wording import MEDALS, awaited_line

_ = Translator(__name__)

GOLD = 0xE6B955


@hookimpl
async def on_season_started(season_id: int) -> None:
    season = await Season.get_or_none(id=season_id)
    if season and season.holds(datetime.now(UTC)):
        start, end = round(season.constants.start), season.ends_at
        lines = [
            _("Ratings start afresh, from {rating}.", rating=start),
            _("It ends on {time}.", time=timestamp(end, "f")) if end else None,
        ]
        title = _("🌅 A new season: {season}", season=season.title)
        await _announce(season, f"start:{season.id}", Post(embed=Embed(title, joined("\n", lines))))


@hookimpl
async def on_season_ending(season_id: int) -> None:
    season, now = await Season.get_or_none(id=season_id), datetime.now(UTC)
    if not (season and (end := season.ends_at) and season.holds(now) and end - NOTICE <= now):
        return
    lines = [_("It ends on {time}.", time=timestamp(end, "f"))]
    if season.grace_until and season.grace_until > end:
        lines.append(
            _(
                "A game that has started by then counts if it is finished by {time}.",
                time=timestamp(season.grace_until, "f"),
            )
        )
    title = _("⏳ The season ends soon: {season}", season=season.title)
    post = Post(embed=Embed(title, joined("\n", lines)))
    await _announce(season, f"ending:{season.id}:{end.timestamp():.0f}", post)


@hookimpl
async def on_season_waiting(season_id: int) -> None:
    season = await Season.get_or_none(id=season_id, waiting=True)
    if season and season.ends_at and (games := await awaited_games(season)):
        title = _("⌛ The season waits for its last games: {season}", season=season.title)
        post = Post(embed=Embed(title, awaited_line(season, games)))
        await _announce(season, f"waiting:{season.id}:{season.ends_at.timestamp():.0f}", post)


@hookimpl
async def on_season_ended(season_id: int) -> None:
    season = await Season.get_or_none(id=season_id, waiting=False)
    if season and season.has_ended(datetime.now(UTC)):
        # The key has the last game, so that a season that was reopened is announced again.
        last = await live_games(season).order_by("-ended_at", "-game_id").first()
        key = f"season:{season.id}:{last.game_id if last else 0}"
        await _announce(season, key, await podium_post(season))


async def _announce(season: Season, key: str, post: Post) -> None:
    channel_id = await _channel_for(season)
    if channel_id and not await announce(season.guild_id, f"ratings:{key}", channel_id, post):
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
