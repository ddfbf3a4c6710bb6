"""`/season`."""

from datetime import UTC, datetime
from typing import Any

from nextcord import ButtonStyle
from nextcord.ext.commands import Cog

from civbot import (
    Refusal,
    Role,
    Stale,
    Text,
    Translator,
    compose,
    guild_zone,
    joined,
    read_moment,
    version,
)
from civbot.discord import (
    Button,
    Embed,
    Interaction,
    Post,
    command,
    option,
    subcommand,
    suggests,
    timestamp,
)
from civbot_ratings import actions
from civbot_ratings.cog.tables import season_option, suggest_seasons
from civbot_ratings.models import Season
from civbot_ratings.seasons import current_season, find_season, seasons_of

_ = Translator(__name__)


async def _moment(
    interaction: Interaction, typed: str | None, *, day_end: bool = False
) -> datetime | None:
    zone = await guild_zone(interaction.actor.guild_id)
    return None if typed is None else read_moment(typed, zone, day_end=day_end)


def _start_option() -> Any:
    return option(_("from"), _("The first day, as 2027-03-31, in the server's time"), default=None)


def _end_option() -> Any:
    return option(_("until"), _("The last day, as 2027-03-31, in the server's time"), default=None)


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
        starts_at, ends_at = (
            await _moment(interaction, starts),
            await _moment(interaction, ends, day_end=True),
        )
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
        if at := await _moment(interaction, ends, day_end=True):
            await actions.end_season(actor, season.id, at, interaction.channel_id)
            await interaction.reply(await _listing(interaction))
            return
        question = _(
            "End {season} now? Games will be unrated until the next one starts.",
            season=season.title,
        )
        seen = version(actions.season_facts(season))
        yes = Button(_("End the season"), f"ratings:end:{season.id}", ButtonStyle.danger, seen=seen)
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
            starts_at=await _moment(interaction, starts),
            ends_at=await _moment(interaction, ends, day_end=True),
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
    try:
        await actions.end_season(interaction.actor, season_id, channel_id=interaction.channel_id)
    except Stale:
        await interaction.update(await _listing(interaction))
        raise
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
