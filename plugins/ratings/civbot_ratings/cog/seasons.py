"""`/season`."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from nextcord import ButtonStyle
from nextcord.ext.commands import Cog

from civbot import (
    Actor,
    Refusal,
    Role,
    Text,
    Translator,
    Unconfirmed,
    compose,
    guild_zone,
    joined,
    read_moment,
)
from civbot.discord import (
    Button,
    Embed,
    Interaction,
    Post,
    ask_to_confirm,
    carried,
    command,
    option,
    subcommand,
    suggests,
    timestamp,
)
from civbot_ratings import actions
from civbot_ratings.cog.lines import Page
from civbot_ratings.cog.options import (
    ladder_option,
    season_option,
    suggest_ladders,
    suggest_seasons,
)
from civbot_ratings.models import Season
from civbot_ratings.seasons import find_season, seasons_of

_ = Translator(__name__)

YES = {"start": _("Start the season"), "end": _("End the season"), "edit": _("Change the season")}


class Request(NamedTuple):
    """An admin's command, in a form that fits a button's id. A date is a Unix time, or 0."""

    verb: str
    season_id: int  # for a start, any season of the ladder
    starts: int
    ends: int
    endless: int = 0
    rerate: int = 0


async def _dates_typed(
    interaction: Interaction, starts: str | None, ends: str | None
) -> tuple[int, int]:
    zone = await guild_zone(interaction.actor.guild_id)
    return (
        0 if starts is None else int(read_moment(starts, zone).timestamp()),
        0 if ends is None else int(read_moment(ends, zone, day_end=True).timestamp()),
    )


def _start_option() -> Any:
    return option(_("from"), _("The first day, as 2027-03-31, in the server's time"), default=None)


def _end_option() -> Any:
    return option(_("until"), _("The last day, as 2027-03-31, in the server's time"), default=None)


class SeasonsCog(Cog):
    @command(_("season"), _("The league's seasons"))
    async def season(self, interaction: Interaction) -> None: ...

    @subcommand(season, _("list"), _("Show the seasons and their dates"))
    async def show(self, interaction: Interaction, ladder: str = ladder_option()) -> None:
        latest = await find_season(interaction.actor.guild_id, None, ladder)
        await interaction.reply(await _listing(latest))

    @subcommand(season, _("start"), _("Admins: start or schedule a season with fresh ratings"))
    async def start(
        self,
        interaction: Interaction,
        name: str = option(
            _.pgettext("of a season", "name"), _("The season's name"), max_length=actions.MAX_NAME
        ),
        starts: str = _start_option(),
        ends: str = _end_option(),
        ladder: str = ladder_option(),
    ) -> None:
        latest = await find_season(interaction.actor.guild_id, None, ladder)
        dates = await _dates_typed(interaction, starts, ends)
        await _carry_out(interaction, Request("start", latest.id, *dates), name)

    @subcommand(season, _("end"), _("Admins: end the current season, now or on a day"))
    async def end(
        self, interaction: Interaction, ends: str = _end_option(), ladder: str = ladder_option()
    ) -> None:
        actor = interaction.actor
        actor.require(Role.ADMIN)
        season = await find_season(actor.guild_id, None, ladder)
        if not season.holds(datetime.now(UTC)):
            raise Refusal(_("No season is running. Start one with `/season start`."))
        dates = await _dates_typed(interaction, None, ends)
        await _carry_out(interaction, Request("end", season.id, *dates))

    @subcommand(season, _("edit"), _("Admins: rename a season or move its dates"))
    async def edit(
        self,
        interaction: Interaction,
        season: str = season_option(default=None),
        name: str = option(
            _.pgettext("of a season", "name"),
            _("The season's name"),
            default=None,
            max_length=actions.MAX_NAME,
        ),
        starts: str = _start_option(),
        ends: str = _end_option(),
        endless: bool = option(_("open"), _("Remove the season's end"), default=False),
        rerate: bool = option(
            _("rerate"), _("Give an ended season the server's present settings"), default=False
        ),
        ladder: str = ladder_option(),
    ) -> None:
        found = await find_season(interaction.actor.guild_id, season, ladder)
        dates = await _dates_typed(interaction, starts, ends)
        await _carry_out(interaction, Request("edit", found.id, *dates, endless, rerate), name)

    @subcommand(season, _("delete"), _("Admins: delete a season that has no rated games"))
    async def delete(
        self, interaction: Interaction, season: str = season_option(), ladder: str = ladder_option()
    ) -> None:
        found = await find_season(interaction.actor.guild_id, season, ladder)
        await actions.delete_season(interaction.actor, found.id)
        await interaction.reply(await _listing(found))

    @suggests(edit, "season")
    @suggests(delete, "season")
    async def suggest_season(
        self, interaction: Interaction, typed: str, ladder: str | None = None
    ) -> None:
        await suggest_seasons(interaction, typed, ladder)

    @suggests(show, "ladder")
    @suggests(start, "ladder")
    @suggests(end, "ladder")
    @suggests(edit, "ladder")
    @suggests(delete, "ladder")
    async def suggest_ladder(self, interaction: Interaction, typed: str) -> None:
        await suggest_ladders(interaction, typed)


async def _carry_out(
    interaction: Interaction, request: Request, name: str | None = None, agreed: str = ""
) -> None:
    try:
        season = await _act(interaction.actor, request, name, interaction.channel_id, agreed)
    except Unconfirmed as unconfirmed:
        packed = ",".join(str(int(each)) for each in request[1:])
        yes = Button(
            YES[request.verb], f"ratings:agree:{request.verb}:{packed}", ButtonStyle.danger
        )
        await ask_to_confirm(interaction, unconfirmed, yes, name or "")
    else:
        await (interaction.update if agreed else interaction.reply)(await _listing(season))


async def agree(interaction: Interaction, verb: str, packed: str) -> None:
    request = Request(verb, *map(int, packed.split(",")))
    await _carry_out(
        interaction, request, carried(interaction) or None, interaction.actor.seen or ""
    )


async def _act(
    actor: Actor, request: Request, name: str | None, channel_id: int, agreed: str
) -> Season:
    starts_at, ends_at = (
        datetime.fromtimestamp(each, UTC) if each else None
        for each in (request.starts, request.ends)
    )
    if request.verb == "start":
        beside = await find_season(
            actor.guild_id, f"#{request.season_id}" if request.season_id else None
        )
        return await actions.start_season(
            actor, name or "", starts_at, ends_at, channel_id, ladder=beside.ladder, agreed=agreed
        )
    if request.verb == "end":
        return await actions.end_season(
            actor, request.season_id, ends_at, channel_id, agreed=agreed
        )
    return await actions.edit_season(
        actor,
        request.season_id,
        name=name,
        starts_at=starts_at,
        ends_at=ends_at,
        endless=bool(request.endless),
        rerate=bool(request.rerate),
        channel_id=channel_id,
        agreed=agreed,
    )


async def _listing(beside: Season, number: int = 1) -> Post:
    """The seasons of this one's ladder."""
    seasons, now = await seasons_of(beside.guild_id, beside.ladder), datetime.now(UTC)
    page = Page(seasons[::-1], number)
    lines = [_dates(season, now) for season in page.items]
    if not any(season.holds(now) for season in seasons):
        lines.append(_("-# No season is running: a game finished now is unrated."))
    embed = Embed(_("Seasons"), joined("\n", lines), footer=page.label or "")
    return Post(embed=embed, rows=[page.buttons(f"ratings:seasons:{seasons[0].id}")])


async def turn_page(interaction: Interaction, season_id: int, number: int) -> None:
    beside = await find_season(interaction.actor.guild_id, f"#{season_id}")
    await interaction.update(await _listing(beside, number))


def _dates(season: Season, now: datetime) -> Text:
    state = _("running") if season.has_begun(now) else _("scheduled")
    return joined(
        " · ",
        [
            compose("**{title}**", title=season.title),
            _("ended") if season.has_ended(now) else state,
            _("waits for its last games") if season.waiting else None,
            _("from {day}", day=timestamp(season.starts_at, "f")) if season.starts_at else None,
            _("until {day}", day=timestamp(season.ends_at, "f")) if season.ends_at else None,
        ],
    )
