"""`civbot ratings`."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from civbot import GuildOption, JsonFlag, Refusal, Translator, hookimpl, print_table, with_database
from civbot_ratings import evaluation, replay
from civbot_ratings.ladders import find_ladder
from civbot_ratings.queries import leaderboard
from civbot_ratings.seasons import current_season
from civbot_ratings.tables import find_table
from civbot_ratings.wording import NO_GAMES

_ = Translator(__name__)

commands = typer.Typer(name="ratings", help=str(_("Ratings, seasons and the leaderboard")))


@hookimpl
def cli_commands() -> list[typer.Typer]:
    return [commands]


@commands.command(help=str(_("Print the current season's leaderboard.")))
@with_database
async def table(
    guild: GuildOption,
    season: Annotated[
        str | None, typer.Option(help=str(_("Another season, by name, or “all” for all time.")))
    ] = None,
    ladder: Annotated[str | None, typer.Option(help=str(_("Another ladder, by name.")))] = None,
    as_json: JsonFlag = False,
) -> None:
    await replay.catch_up(guild)
    name = (await find_ladder(guild, ladder)).name
    shown = await (find_table(guild, season, name) if season else current_season(guild, name))
    rows = await leaderboard(shown) if shown else []
    if as_json:
        keys = ("place", "name", "rating", "games", "wins")
        facts = [{key: getattr(row, key) for key in keys} for row in rows]
        typer.echo(json.dumps(facts, indent=2, ensure_ascii=False))
    elif rows:
        print_table(
            [_("Place"), _("Player"), _("Rating"), _("Games"), _("Wins")],
            [[row.place, row.name, round(row.rating), row.games, row.wins] for row in rows],
        )
    else:
        typer.echo(NO_GAMES)


@commands.command(help=str(_("Measure how well the ratings foretold this server's winners.")))
@with_database
async def evaluate(guild: GuildOption, as_json: JsonFlag = False) -> None:
    await replay.catch_up(guild)
    found = await evaluation.evaluate(guild)
    if found is None:
        raise Refusal(_("This server has no rated games to evaluate."))
    if as_json:
        typer.echo(json.dumps(asdict(found), indent=2))
        return
    typer.echo(_("Log loss of the winner's chance, over the later half of the games."))
    typer.echo(_("Lower is better."))
    print_table(
        [_("Games"), _("Ratings"), _("Chance")],
        [[found.games, f"{found.log_loss:.3f}", f"{found.chance:.3f}"]],
    )


@commands.command(help=str(_("Replay every season from its games.")))
@with_database
async def rebuild(guild: GuildOption) -> None:
    await replay.rebuild(guild)
    typer.echo(_("The ratings are rebuilt."))
