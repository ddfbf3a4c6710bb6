"""`civbot ratings opening`: a league that has only a table starts from it."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from civbot import (
    Actor,
    GuildOption,
    Member,
    Refusal,
    Role,
    Text,
    Translator,
    atomic,
    bot_actor,
    id_list,
    lock_guild,
    record_change,
    with_database,
)
from civbot_ratings import replay
from civbot_ratings.cli import commands
from civbot_ratings.contests import counted_games
from civbot_ratings.journal import opening_text
from civbot_ratings.models import Opening, Standing
from civbot_ratings.seasons import current_season
from civbot_results import (
    Standings,
    enter_players,
    meanings_of,
    read_file,
    read_standings,
    remove_idle,
)

_ = Translator(__name__)


@commands.command(help=str(_("Give the current season its starting ratings, from a table.")))
@with_database
async def opening(
    guild: GuildOption,
    file: Annotated[
        Path | None, typer.Argument(help=str(_("A spreadsheet of players and ratings.")))
    ] = None,
    sheet: Annotated[str | None, typer.Option(help=str(_("The sheet that has the table.")))] = None,
    columns: Annotated[
        list[str] | None,
        typer.Option(
            "--column", help=str(_('What a column holds, as "Power=rating". It may be repeated.'))
        ),
    ] = None,
    clear: Annotated[
        bool, typer.Option("--clear", help=str(_("Remove the opening ratings.")))
    ] = False,
) -> None:
    if clear == (file is not None):
        raise Refusal(_("Give either a file or --clear."))
    table = await asyncio.to_thread(
        lambda: read_standings(read_file(file), sheet, meanings_of(columns or ())) if file else None
    )
    lines = await set_opening(bot_actor(guild), table)
    await replay.catch_up(guild)
    typer.echo("\n".join(map(str, lines)))


@atomic
async def set_opening(actor: Actor, table: Standings | None) -> list[Text]:
    """The table takes the place of the current season's opening ratings. None removes them."""
    actor.require(Role.ADMIN)
    guild_id, now = actor.guild_id, datetime.now(UTC)
    await lock_guild(guild_id)
    if not (season := await current_season(guild_id)):
        raise Refusal(_("No season is running. Start one with /season start."))
    earlier = await Opening.filter(season_id=season.id).select_related("member")
    # No name of a forgotten player is kept, so their row is known by its figures.
    anonymous = {(o.rating, o.games): o.member_id for o in earlier if o.member.forgotten}
    placeholders = Member.filter(guild_id=guild_id, user_id__isnull=True, forgotten=False)
    before = await placeholders.count()
    rows, members = (
        (table.rows, await enter_players(guild_id, table, anonymous)) if table else ([], [])
    )
    added = await placeholders.count() - before
    await Opening.filter(season_id=season.id).delete()
    for row, key in zip(rows, members, strict=True):
        figures: dict[str, Any] = {"rating": row.rating, "games": row.games, "wins": row.wins}
        await Opening.create(season=season, member_id=key, listed_as=key, at=now, **figures)
    dropped = placeholders.filter(id__in=id_list({o.member_id for o in earlier} - set(members)))
    dropped_ids = [member.id for member in await dropped]
    await Standing.filter(season_id=season.id, member_id__in=id_list(dropped_ids)).delete()
    await remove_idle(guild_id, dropped_ids)
    await replay.mark_stale(guild_id, [season])
    await record_change(actor, "ratings.opening", name=season.name, players=len(rows))
    lines = [opening_text(season.title, len(rows))]
    if table and table.unranked:
        lines.append(_("Left out as unranked: {names}.", names=", ".join(table.unranked)))
    if added:
        lines.append(
            _("New players known only by name: {n}. Link them with /players link.", n=added)
        )
    if table and (n := await counted_games(season).count()):
        lines.append(_("The season's games, which are rated on top of the table: {n}.", n=n))
    return lines
