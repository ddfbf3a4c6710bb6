"""`/season`, and the announcement of a season's end."""

from datetime import UTC, datetime, timedelta
from typing import Any

from nextcord import ButtonStyle
from nextcord.ext.commands import Cog

from civbot import Refusal, Role, Text, Translator, compose, emit, guild_settings, hookimpl, joined
from civbot.discord import (
    Button,
    Embed,
    Interaction,
    Post,
    announce,
    command,
    option,
    subcommand,
    suggests,
    timestamp,
)
from civbot_game import Game
from civbot_game import Settings as GameSettings
from civbot_ratings import actions, hookspecs
from civbot_ratings.cog.tables import line, season_option, suggest_seasons
from civbot_ratings.models import Season
from civbot_ratings.queries import leaderboard, live_games
from civbot_ratings.replay import refresh
from civbot_ratings.seasons import current_season, find_season, seasons_of
from civbot_ratings.settings import Settings
from civbot_ratings.wording import MEDALS

_ = Translator(__name__)

DAY_FORMATS = ("%Y-%m-%d", "%d.%m.%Y")
YEARS = range(2000, 2200)
GOLD = 0xE6B955


def read_moment(typed: str | None, *, day_end: bool = False) -> datetime | None:
    """A day alone means its start, or with `day_end` that the whole of it is included."""
    if typed is None:
        return None
    for pattern in (day + time for day in DAY_FORMATS for time in ("", " %H:%M")):
        try:
            moment = datetime.strptime(typed.strip(), pattern).replace(tzinfo=UTC)
        except ValueError:
            continue
        if moment.year in YEARS:
            return moment + timedelta(days=day_end and pattern in DAY_FORMATS)
    raise Refusal(
        _("“{typed}” is not a date. Write `2027-03-31` or `31.03.2027 18:00`, in UTC.", typed=typed)
    )


def _start_option() -> Any:
    return option(_("from"), _("The first day, as 2027-03-31; a time is in UTC"), default=None)


def _end_option() -> Any:
    return option(_("until"), _("The last day, as 2027-03-31; a time is in UTC"), default=None)


class SeasonsCog(Cog):
    @command(_("season"), _("The league's seasons"))
    async def season(self, interaction: Interaction) -> None: ...

    @subcommand(season, _("list"), _("Show the seasons and their dates"))
    async def show(self, interaction: Interaction) -> None:
        await interaction.reply(await _listing(interaction))

    @subcommand(season, _("start"), _("Admins: start or schedule a season with fresh ratings"))
    async def start(
        self,
        interaction: Interaction,
        name: str = option(_("name"), _("The season's name"), max_length=actions.MAX_NAME),
        starts: str = _start_option(),
        ends: str = _end_option(),
    ) -> None:
        starts_at, ends_at = read_moment(starts), read_moment(ends, day_end=True)
        await actions.start_season(
            interaction.actor, name, starts_at, ends_at, interaction.channel_id
        )
        await interaction.reply(await _listing(interaction))

    @subcommand(season, _("end"), _("Admins: end the current season, now or on a day"))
    async def end(self, interaction: Interaction, ends: str = _end_option()) -> None:
        actor = interaction.actor
        actor.require(Role.ADMIN)
        season = await current_season(actor.guild_id)
        if season is None:
            raise Refusal(_("No season is running. Start one with `/season start`."))
        if at := read_moment(ends, day_end=True):
            await actions.end_season(actor, season.id, at, interaction.channel_id)
            await interaction.reply(await _listing(interaction))
            return
        question = _(
            "End {season} now? Games will be unrated until the next one starts.",
            season=season.title,
        )
        yes = Button(_("End the season"), f"ratings:end:{season.id}", ButtonStyle.danger)
        await interaction.reply(Post(question, rows=[[yes]]))

    @subcommand(season, _("edit"), _("Admins: rename a season or move its dates"))
    async def edit(
        self,
        interaction: Interaction,
        season: str = season_option(default=None),
        name: str = option(
            _("name"), _("The season's name"), default=None, max_length=actions.MAX_NAME
        ),
        starts: str = _start_option(),
        ends: str = _end_option(),
        endless: bool = option(_("open"), _("Remove the season's end"), default=False),
    ) -> None:
        await actions.edit_season(
            interaction.actor,
            (await find_season(interaction.actor.guild_id, season)).id,
            name=name,
            starts_at=read_moment(starts),
            ends_at=read_moment(ends, day_end=True),
            endless=endless,
            channel_id=interaction.channel_id,
        )
        await interaction.reply(await _listing(interaction))

    @subcommand(season, _("delete"), _("Admins: delete a season that has no rated games"))
    async def delete(self, interaction: Interaction, season: str = season_option()) -> None:
        found = await find_season(interaction.actor.guild_id, season)
        await actions.delete_season(interaction.actor, found.id)
        await interaction.reply(await _listing(interaction))

    @suggests(edit, "season")
    async def suggest_to_edit(self, interaction: Interaction, typed: str) -> None:
        await suggest_seasons(interaction, typed)

    @suggests(delete, "season")
    async def suggest_to_delete(self, interaction: Interaction, typed: str) -> None:
        await suggest_seasons(interaction, typed)


async def end_now(interaction: Interaction, season_id: int) -> None:
    await actions.end_season(interaction.actor, season_id, channel_id=interaction.channel_id)
    await interaction.update(await _listing(interaction))


async def _listing(interaction: Interaction) -> Post:
    seasons, now = await seasons_of(interaction.actor.guild_id), datetime.now(UTC)
    lines = [_dates(season, now) for season in reversed(seasons)]
    if not any(season.holds(now) for season in seasons):
        lines.append(_("-# No season is running: a game finished now is unrated."))
    return Post(embed=Embed(_("Seasons"), joined("\n", lines)))


def _dates(season: Season, now: datetime) -> Text:
    state = _("running") if season.has_begun(now) else _("scheduled")
    return joined(
        " · ",
        [
            compose("**{title}**", title=season.title),
            _("ended") if season.has_ended(now) else state,
            _("from {day}", day=timestamp(season.starts_at, "f")) if season.starts_at else None,
            _("until {day}", day=timestamp(season.ends_at, "f")) if season.ends_at else None,
        ],
    )


@hookimpl
async def on_season_due(guild_id: int, season_id: int, ending: bool) -> None:
    await refresh(guild_id)
    await emit(guild_id, hookspecs.on_ratings_changed, guild_id)
    season = await Season.get_or_none(id=season_id)
    if not (ending and season and season.has_ended(datetime.now(UTC))):
        return
    if channel_id := await _channel_for(season):
        # The last game is in the key, so that a season that went on after all ends again.
        last = await live_games(season).order_by("-ended_at", "-game_id").first()
        key = f"ratings:season:{season.id}:{last.game_id if last else 0}"
        if not await announce(guild_id, key, channel_id, await podium_post(season)):
            raise Refusal(_("The channel for season results is gone. Choose another in `/setup`."))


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
