"""The league that each release leaves in `kept/`, for all later ones to upgrade and restore.

    TEST_POSTGRES_URL=postgres://… python -m tests.operations.keeping

writes this version's folder, and needs pg_dump. Never run it again once the version is released.
"""

import asyncio
import json
import re
import shutil
import sqlite3
import subprocess
from base64 import b64decode, encodebytes
from contextlib import closing
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from zipfile import ZipFile

import asyncpg
import time_machine

from civbot import Config, current_app, guild_settings, load, open_database
from civbot.models import Claim
from civbot_game import Settings, games_of, journal_of
from civbot_operations.backup.restoring import restore
from civbot_operations.backup.taking import back_up
from civbot_ratings import leaderboard, seasons_of
from civbot_results import import_results
from civbot_results.models import Run
from civbot_sandbox.standin import StandIn
from civbot_sandbox.testing import League, visitor
from civbot_saves import attached_save, load_save
from tests.conftest import POSTGRES, drop_database
from tests.evening import button, closed, gather, started
from tests.operations.owning import stored_rows
from tests.saves.dropping import NATIONS, drop, pick, with_steam, won

KEPT = Path(__file__).with_name("kept")
BEGUN = datetime(2026, 1, 15, 18, tzinfo=UTC)
HISTORY = """date,season,winner,others
2025-03-14,One,Ann,Їжак
2025-03-21,Two,Їжак,Ann
2025-03-28,One,Їжак,Ann
"""


def kept_league(data_dir, database_url=""):
    """Ids come from the clock, so with it stopped the server and its people get the same ones."""
    with time_machine.travel(BEGUN, tick=False):
        return League(StandIn(), data_dir, {}, database_url)


async def facts(guild_id):
    """What the product's own queries say of the league. Adapt this to them, never facts.json."""
    games = []
    for game in await games_of(guild_id).order_by("id"):
        attached = await attached_save(game)
        games.append(
            {
                "number": game.number,
                "status": game.status.value,
                "ended": game.ended_at and game.ended_at.isoformat(),
                "seats": [[seat.player.name, seat.nation, seat.place] for seat in game.seats],
                "journal": [entry.kind for entry in await journal_of(game)],
                "save_turn": attached and (await load_save(attached)).turn,
            }
        )
    boards = {
        season.name: [[row.name, row.rating, row.games] for row in await leaderboard(season)]
        for season in await seasons_of(guild_id)
    }
    bans = (await guild_settings(guild_id, Settings)).bans_per_player
    return {"games": games, "ratings": boards, "bans_per_player": bans}


def pack(folder, archive):
    """Makes an archive of the members that `_unpack` has kept as text."""
    with ZipFile(archive, "w") as content:
        for name, data in members(folder).items():
            content.writestr(name, data)


def members(folder):
    found = {}
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        name, data = path.relative_to(folder).as_posix(), path.read_bytes()
        found[name.removesuffix(".base64")] = b64decode(data) if path.suffix == ".base64" else data
    return found


def _unpack(archive, folder):
    with ZipFile(archive) as content:
        for name in content.namelist():
            data = content.read(name)
            if name.startswith("files/"):
                name, data = f"{name}.base64", encodebytes(data)
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)


async def _live(league):
    """Enough of a league's life to give every table a row."""
    admin, (orion, vega, *_others) = league.admin, league.players
    await import_results(league.guild.id, HISTORY.encode())
    await league.set("ratings.min_games", 1)
    await league.set("game.bans_per_player", 3)
    await league.set("draft.redeals", 1)
    await admin.command("ranks set", role=league.guild.add_role("Knight"), rating=100)
    await admin.command("server-bans add", nation="Venice")
    await admin.command("language", language="en")

    table = await started(league, 3)
    await pick(table, NATIONS[:3])
    _message, card = await drop(table, won(with_steam(table.players), turn=30))
    await orion.press(card, "Remember my Steam")
    await table.finish()
    await league.moderator.command("game close", where=table.thread)
    await admin.command("career-admin set", player=vega, mastery=4050)
    await league.set("career.per_turn", 1)
    await admin.command("season start", name="Весна")
    await closed(league, 2)

    table = await gather(league, 3)
    await orion.command("game ban", nation="Korea")
    await table.start(draft=True)
    await orion.press(table.card, button(table.card, "Redeal (0/2)").custom_id)
    await orion.choose(table.card, "Swap requests between players", "Vega")
    await gather(league, league.players[4:6], size=4)
    await admin.command("nations")
    await league.switch("eventlog", False)
    async with visitor(league, orion):
        pass


async def _interrupted(guild_id):
    """The rows that exist only while something is under way, as a crash would leave them."""
    await Run.create(guild_id=guild_id, token="0" * 16, done=1, total=2)
    await Claim.update_or_create({"worker": 1}, guild_id=guild_id)


async def _postgres_dump(archive, data_dir):
    server, name = await asyncpg.connect(POSTGRES), "civbot_kept"
    url = urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()
    await drop_database(server, name)
    await server.execute(f"CREATE DATABASE {name}")
    try:
        await restore(load(Config(data_dir=data_dir, database={"url": url})), archive)
        options = ["--no-owner", "--no-privileges", "--no-comments", "--inserts"]
        dump = await asyncio.to_thread(subprocess.check_output, ["pg_dump", *options, url])
    finally:
        await drop_database(server, name)
        await server.close()
    # Its comments, psql's commands and the session's settings depend on the server's version.
    return re.sub(r"(?m)^(--.*|\\.*|SET .*|SELECT pg_catalog\.set_config.*|)\n", "", dump.decode())


async def _make(scratch, folder):
    with time_machine.travel(BEGUN):
        league = kept_league(scratch / "data")
        async with league:
            await _live(league)
        assert not league.errors, [record.getMessage() for record in league.errors]
        (league.data_dir / "webui" / "secret").write_text("this is no secret")
        async with open_database(current_app()):
            await _interrupted(league.guild.id)
            empty = [table for table, rows in (await stored_rows()).items() if not rows]
            assert not empty, f"Add to _live what gives a row to {empty}"
            known = await facts(league.guild.id)
        await back_up(current_app(), scratch / "league.zip")
    postgres = await _postgres_dump(scratch / "league.zip", scratch / "moved")
    with closing(sqlite3.connect(league.data_dir / "civbot.sqlite3")) as database:
        sqlite = "".join(f"{statement}\n" for statement in database.iterdump())

    shutil.rmtree(folder, ignore_errors=True)
    _unpack(scratch / "league.zip", folder / "archive")
    (folder / "sqlite.sql").write_text(sqlite, "utf-8")
    (folder / "postgres.sql").write_text(postgres, "utf-8")
    (folder / "facts.json").write_text(json.dumps(known, ensure_ascii=False, indent=1), "utf-8")
    print(folder)


if __name__ == "__main__":
    assert POSTGRES, "Set TEST_POSTGRES_URL"
    with TemporaryDirectory() as scratch:
        asyncio.run(_make(Path(scratch), KEPT / version("civbot")))
