"""`civbot save inspect` and `civbot save reread`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

import civ5save
from civ5save import Player, Save
from civbot import (
    JsonFlag,
    Refusal,
    Text,
    Translator,
    Words,
    hookimpl,
    joined,
    print_table,
    with_database,
)
from civbot_game import VICTORY_NAMES, Game, game_name, nation
from civbot_saves.actions import attaching
from civbot_saves.labels import SECTION_NAMES
from civbot_saves.models import AttachedSave
from civbot_saves.results import VICTORIES
from civbot_saves.workers import REASONS

_ = Translator(__name__)

commands = typer.Typer(name="save", help=str(_("Civilization V save files.")))

# No real save comes near it, and the reader needs the whole file in memory.
LARGEST_FILE = 256 * 2**20


@hookimpl
def cli_commands() -> list[typer.Typer]:
    return [commands]


@commands.command(help=str(_("Show what is in a save file.")))
def inspect(
    file: Annotated[Path, typer.Argument(help=str(_("A .Civ5Save file")))],
    as_json: JsonFlag = False,
) -> None:
    save = _read(file)
    if as_json:
        typer.echo(json.dumps(civ5save.as_json(save)))
        return
    for label, value in _facts(save):
        typer.echo(_printable(joined(": ", [label, value])))
    typer.echo()
    headers: list[Words] = ["#", _("Nickname"), "Steam", _("Nation"), _("Team"), _("Score"), ""]
    print_table(headers, [_row(player) for player in save.players])


def _read(file: Path) -> Save:
    try:
        with file.open("rb") as opened:
            return civ5save.read(opened.read(LARGEST_FILE))
    except OSError as error:
        raise Refusal(_("{file} cannot be read: {why}", file=file, why=error.strerror)) from None
    except civ5save.SaveError as error:
        raise Refusal(joined(": ", [str(file), REASONS[error.reason]])) from None


def _facts(save: Save) -> list[tuple[Text, Words]]:
    settings, world = save.settings, save.map
    size = f"{world.width}×{world.height}" if world else None
    facts: list[tuple[Text, Words | None]] = [
        (_("Game"), joined(" · ", [settings.name, save.game_type.value, save.rules.value])),
        (_("Turn"), str(save.turn)),
        (_("Speed"), settings.speed.removeprefix("GAMESPEED_").title()),
        (_("Map"), joined(" · ", [settings.map_script, size])),
        (_("Identity"), save.identity),
        (_("Result"), _result(save)),
        (_("Unread"), ", ".join(str(SECTION_NAMES[each]) for each in save.unread)),
    ]
    return [(label, value) for label, value in facts if value]


def _result(save: Save) -> Text:
    if save.result is None:
        return _("none yet")
    winners = [
        p.nickname or nation(p.nation).name for p in save.players if p.slot in save.result.slots
    ]
    return joined(" · ", [*winners, VICTORY_NAMES[VICTORIES[save.result.victory]]])


def _row(player: Player) -> list[object]:
    turn = player.eliminated_turn
    fall = _("eliminated") if turn is None else _("fell: {turn}", turn=turn)
    marks = [
        None if player.human else _("AI"),
        _("left") if player.left else None,
        None if player.alive else fall,
    ]
    return [
        player.slot,
        _printable(player.nickname),
        player.steam_id or "",
        _printable(nation(player.nation).name),
        player.team,
        player.score,
        joined(", ", marks),
    ]


def _printable(words: Words) -> str:
    """A name from a file must not send the terminal control codes."""
    return "".join(filter(str.isprintable, str(words)))


@commands.command(help=str(_("Read the stored saves again, after the reader has improved.")))
@with_database
async def reread() -> None:
    stored, errors, failed = await AttachedSave.all().order_by("id"), Console(stderr=True), 0
    for attached in track(stored, str(_("Reading saves")), console=errors):
        try:
            await attaching.reread(attached)
        except Refusal as refusal:
            failed += 1
            game = game_name(await Game.get(id=attached.game_id))
            where = _("Server {id}, {game}", id=attached.guild_id, game=game)
            errors.out(joined(": ", [where, refusal.reason]), highlight=False)
    done = _("Saves read again: {done} of {total}.", done=len(stored) - failed, total=len(stored))
    if failed:
        raise Refusal(done)
    typer.echo(done)
