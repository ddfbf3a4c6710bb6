"""`civbot privacy`: for someone who has left the server, or is known by name alone."""

import asyncio
import os
from pathlib import Path
from typing import Annotated

import typer

from civbot.cli.terminal import with_database
from civbot.i18n import Translator
from civbot.models import Member, User
from civbot.privacy.actions import export_person, forget_person, memberships, terms_of_forgetting
from civbot.refusal import Refusal

_ = Translator(__name__)

commands = typer.Typer(name="privacy", help=str(_("Export a player's data, or forget them.")))

Player = Annotated[
    str,
    typer.Argument(help=str(_("A Discord id. With --guild, also a name or the id on the site."))),
]
OneGuild = Annotated[
    int | None,
    typer.Option("--guild", min=1, max=2**63 - 1, help=str(_("Only this server, instead of all."))),
]


@commands.command(help=str(_("Write all that is kept about a player to a JSON file.")))
@with_database
async def export(player: Player, file: Path, guild: OneGuild = None) -> None:
    data = await export_person(*await _find(player, guild))
    try:
        await asyncio.to_thread(_write_privately, file, data)
    except OSError as error:
        raise Refusal(_("{file} cannot be written: {why}", file=file, why=error.strerror)) from None
    typer.echo(_("The data is in {file}.", file=file))


def _write_privately(file: Path, data: bytes) -> None:
    with open(file, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as opened:
        opened.write(data)


@commands.command(help=str(_("Forget a player. Their games stay, under a neutral label.")))
@with_database
async def forget(
    player: Player,
    guild: OneGuild = None,
    yes: Annotated[
        bool, typer.Option("--yes", help=str(_("Do it, and not only show it.")))
    ] = False,
) -> None:
    user_id, members = await _find(player, guild)
    for member in members:
        name = "".join(filter(str.isprintable, member.name))
        typer.echo(_("{name} on the server {id}", name=name, id=member.guild_id))
    for heading, text in await terms_of_forgetting():
        typer.echo(f"\n{heading}\n{text}")
    typer.echo()
    if not yes:
        raise Refusal(_("Nothing was changed. This cannot be undone; add --yes to go ahead."))
    await forget_person(user_id, members)
    typer.echo(_("Forgotten. Stored files and Discord's messages follow as soon as the bot runs."))


async def _find(typed: str, guild_id: int | None) -> tuple[int | None, list[Member]]:
    typed = typed.strip()
    number = int(typed) if typed.isdecimal() and len(typed) < 20 and int(typed) < 2**63 else 0
    members = await memberships(number, guild_id)
    if members or (not guild_id and await User.exists(id=number)):
        return number, members
    if not guild_id:
        raise Refusal(_("No server knows this Discord id. To look for a name, add --guild."))
    known = await Member.filter(guild_id=guild_id)
    found = [each for each in known if each.public_id == number]
    found = found or [each for each in known if each.folded_name == typed.casefold()]
    if not found:
        raise Refusal(_("This server has no such player."))
    if len(found) > 1:
        ids = ", ".join(str(each.public_id) for each in found)
        raise Refusal(_("Several players have this name. Give one of their ids: {ids}.", ids=ids))
    return found[0].user_id, found
