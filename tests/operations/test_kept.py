"""The league that each release has left still upgrades and restores, on both engines."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta

import asyncpg
import pytest
import time_machine

from civbot import Config, Guild, load, open_database
from civbot.models import Delivery
from civbot_draft import Deal
from civbot_game import Game, Seat, games_of
from civbot_operations.backup.restoring import restore
from civbot_ratings import seasons_of
from civbot_ratings.queries import standings
from civbot_ratings.replay import rebuild
from civbot_results import import_results
from civbot_sandbox.testing import visitor
from tests.evening import closed
from tests.game.recounting import assert_records_equal_a_recount
from tests.operations.keeping import BEGUN, KEPT, facts, kept_league, members, pack

each_release = pytest.mark.parametrize("kept", sorted(KEPT.iterdir()), ids=lambda path: path.name)
# The first release staged an import's games in a guild with the negative of the real one's id.
HALF_STAGED = """
    INSERT INTO game_game (id, guild_id, number, status, mode, rules, size, rated, voided, seed,
            steam_link, times_filled, changed_at, started_at, ended_at, confirmed, disputed)
        SELECT 900, -guild_id, 1, status, mode, rules, size, rated, voided, seed,
            steam_link, times_filled, changed_at, started_at, ended_at, confirmed, disputed
        FROM game_game WHERE number = 1;
    INSERT INTO game_seat (id, game_id, position, place, wants_substitute)
        VALUES (900, 900, 1, 1, FALSE);
    INSERT INTO game_occupant (id, seat_id, member_id, ready, quit)
        SELECT 900, 900, MIN(id), FALSE, FALSE FROM core_member;
"""
# Two more games like its fourth, in the mode Teams: one with one winner, and one with two.
TEAM_GAMES = "".join(
    f"""
    INSERT INTO game_game (id, guild_id, number, status, mode, rules, size, rated, voided, seed,
            steam_link, times_filled, changed_at, started_at, ended_at, confirmed, disputed)
        SELECT {key}, guild_id, {key}, status, 'teams', rules, size, rated, voided, seed,
            steam_link, times_filled, changed_at, started_at, ended_at, confirmed, disputed
        FROM game_game WHERE number = 4;
    INSERT INTO game_seat (id, game_id, position, place, wants_substitute)
        SELECT id + {key}, {key}, position, CASE WHEN position <= {winners} THEN 1 END, FALSE
        FROM game_seat WHERE game_id = 4;
    INSERT INTO game_occupant (id, seat_id, member_id, ready, quit)
        SELECT id + {key}, seat_id + {key}, member_id, FALSE, FALSE FROM game_occupant
        WHERE seat_id IN (SELECT id FROM game_seat WHERE game_id = 4);
    """
    for key, winners in ((800, 1), (900, 2))
)


async def check_league(kept, data_dir, database_url):
    """Starts the product on it, looks at all of it, and plays on."""
    known = json.loads((kept / "facts.json").read_text("utf-8"))
    with time_machine.travel(BEGUN + timedelta(minutes=30)):
        async with kept_league(data_dir, database_url) as league:
            assert await facts(league.guild.id) == known
            await assert_records_equal_a_recount(league.guild.id)
            await rebuild(league.guild.id)
            assert await facts(league.guild.id) == known
            numbers = [game["number"] for game in known["games"] if game["number"]]
            async with visitor(league, league.admin) as site:
                for path in ("/", "/games", "/leaderboard", *(f"/games/{n}" for n in numbers)):
                    assert (await site.get(path)).status == 200, path
            drafted = await Deal.all().values_list("game__number", flat=True)
            reports = [await league.admin.command("draft verify", number=n) for n in drafted]
            assert {(each.text.count("✅"), "❌" in each.text) for each in reports} == {(2, False)}
            table = await closed(league, league.players[6:8])
            assert (await table.game()).number == max(numbers) + 1
    assert not league.errors, [record.getMessage() for record in league.errors]


async def put_back(kept, data_dir, database_url, edit=lambda script: script):
    for name, data in members(kept / "archive" / "files").items():
        (data_dir / name).parent.mkdir(parents=True, exist_ok=True)
        (data_dir / name).write_bytes(data)
    if database_url:
        database = await asyncpg.connect(database_url)
        await database.execute(edit((kept / "postgres.sql").read_text("utf-8")))
        await database.close()
    else:
        with closing(sqlite3.connect(data_dir / "civbot.sqlite3")) as database:
            database.executescript(edit((kept / "sqlite.sql").read_text("utf-8")))


@each_release
async def test_an_earlier_releases_database_upgrades(kept, tmp_path, database_url):
    await put_back(kept, tmp_path, database_url)
    await check_league(kept, tmp_path, database_url)


async def test_a_notice_that_the_first_release_had_yet_to_post_finds_its_hook(
    tmp_path, database_url
):
    def with_a_notice(script):
        return script.replace("'on_game_due'", "'on_journal_entry'", 1)

    await put_back(KEPT / "0.1.0", tmp_path, database_url, with_a_notice)
    async with open_database(load(Config(data_dir=tmp_path, database={"url": database_url}))):
        hooks = await Delivery.all().values_list("hook", flat=True)
    assert {"on_told_entry", "on_journal_entry"} & set(hooks) == {"on_told_entry"}


async def test_an_import_that_the_first_release_left_half_done_is_discarded(tmp_path, database_url):
    await put_back(KEPT / "0.1.0", tmp_path, database_url, lambda script: script + HALF_STAGED)
    await check_league(KEPT / "0.1.0", tmp_path, database_url)
    with time_machine.travel(BEGUN + timedelta(hours=1)):
        async with kept_league(tmp_path, database_url) as league:
            assert await Guild.all().values_list("id", flat=True) == [league.guild.id]
            assert not await Game.exists(id=900) and not await Seat.exists(id=900)
            before = await games_of(league.guild.id).count()
            await import_results(league.guild.id, b"date,winner,others\n2025-06-01,Ann,Bo\n")
            assert await games_of(league.guild.id).count() == before + 1


async def test_the_first_releases_team_games_move_no_rating(tmp_path, database_url):
    known = json.loads((KEPT / "0.1.0" / "facts.json").read_text("utf-8"))
    await put_back(KEPT / "0.1.0", tmp_path, database_url, lambda script: script + TEAM_GAMES)
    with time_machine.travel(BEGUN + timedelta(minutes=30)):
        async with kept_league(tmp_path, database_url) as league:
            await rebuild(league.guild.id)
            assert (await facts(league.guild.id))["ratings"] == known["ratings"]
            async with visitor(league, league.admin) as site:
                assert "No rated games" in (await site.get("/leaderboard?ladder=teams")).text
                for number in (800, 900):
                    assert "are not known" in (await site.get(f"/games/{number}")).text


@each_release
async def test_an_earlier_releases_archive_restores(kept, tmp_path, database_url):
    pack(kept / "archive", tmp_path / "league.zip")
    config = Config(data_dir=tmp_path / "data", database={"url": database_url})
    await restore(load(config), tmp_path / "league.zip")
    await check_league(kept, config.data_dir, database_url)


async def test_the_first_releases_seasons_keep_the_rules_that_they_had(tmp_path, database_url):
    kept = shutil.copytree(KEPT / "0.1.0", tmp_path / "kept")
    for dump in kept.glob("*.sql"):
        stricter, found = re.subn(
            r'("min_games": ?)1', r'\g<1>2, "active_days": 9', dump.read_text("utf-8")
        )
        assert found == 1
        dump.write_text(stricter, "utf-8")
    await put_back(kept, tmp_path, database_url)
    with time_machine.travel(BEGUN + timedelta(minutes=30)):
        async with kept_league(tmp_path, database_url) as league:
            *ended, _running = await seasons_of(league.guild.id)
            before = [await standings(season) for season in ended]
            await league.set("ratings.min_games", 1)
            await league.set("ratings.start", 1000)
            *ended, running = await seasons_of(league.guild.id)
            assert [await standings(season) for season in ended] == before
    assert [(each.min_games, each.active_days) for each in ended] == [(2, 9)] * 2
    assert (running.min_games, running.constants.start) == (1, 1000)
