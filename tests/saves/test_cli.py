"""`civbot save …`, and the sandbox's saves."""

import json
import os
import subprocess
import sys
from random import Random

import pytest

import civ5save
from civbot import Actor, Role, call, collect
from civbot_game import Status, games_of
from civbot_sandbox import SampleLeague, hookspecs
from civbot_saves import AttachedSave, attached_save
from civbot_saves.results import contradiction
from tests.evening import started
from tests.saves.dropping import (
    attached,
    built,
    cast,
    drop,
    nations,
    steam,
    stored_files,
    with_steam,
    won,
)


def civbot(folder, *args, **environment):
    return subprocess.run(
        [sys.executable, "-m", "civbot", "save", *args],
        cwd=folder,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=False,
    )


@pytest.mark.slow
def test_inspect_prints_a_table_or_json(tmp_path):
    data = won(with_steam(["Їжак@дім", "[red]\x1b[2J"], eliminated_turn={1: 15}))
    (tmp_path / "a.Civ5Save").write_bytes(data)

    table = civbot(tmp_path, "inspect", "a.Civ5Save").stdout
    printed = json.loads(civbot(tmp_path, "inspect", "a.Civ5Save", "--json").stdout)

    for fact in ("Turn: 20", "Їжак@дім · Science", steam(1), "[red][2J", "Korea", "fell: 15"):
        assert fact in table
    assert printed == civ5save.as_json(civ5save.read(data))


@pytest.mark.slow
def test_inspect_refuses_in_one_line(tmp_path):
    (tmp_path / "cut").write_bytes(built(cast(["Orion"]))[:-50])
    for name, cause in (("cut", "cut short"), ("absent", "cannot be read")):
        run = civbot(tmp_path, "inspect", name, "--json")
        assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1)
        assert cause in run.stderr


@pytest.mark.slow
async def test_reread_takes_what_the_reader_now_finds_and_goes_on_past_a_lost_file(
    league, database_url, tmp_path
):
    lost, table = await started(league, league.players[2:4]), await started(league, 2)
    await drop(lost, built(cast(lost.players), seed=1))
    stored_files(league)[0].unlink()
    _message, card = await drop(table, won(cast(table.players)))
    matched = await nations(table)
    await AttachedSave.all().update(victory=None, unread=["result"])  # as an older reader left it
    await league.stop()

    folder = str(league.data_dir)
    run = civbot(tmp_path, "reread", CIVBOT_DATA_DIR=folder, CIVBOT_DATABASE__URL=database_url)
    await league.start()

    assert run.returncode == 1
    assert "Game #1: The stored save is missing" in run.stderr
    assert "Saves read again: 1 of 2." in run.stderr
    save = await attached(table)
    assert (save.victory, save.unread, await nations(table)) == ("science", [], matched)
    assert "Orion · Science" in card.text


@pytest.mark.slow
async def test_the_sandboxs_files_fit_their_game_and_finish_it(league):
    async def offered(channel):
        found = await collect(league.guild.id, hookspecs.sample_files, league.guild.id, channel.id)
        return {name: data for files in found for name, data in files.items() if "Civ5" in name}

    table = await started(league, 4, draft=True)
    await table.pick_all()
    assert not await offered(league.channel)

    for name, data in (await offered(table.thread)).items():
        message, card = await drop(table, data, name=name)
        assert message.reactions == ["✅"]
    await table.host.press(card, "Confirm the save's result")

    assert (await table.game()).status is Status.CLOSED


@pytest.mark.slow
async def test_the_sample_leagues_saves_agree_with_their_games(league):
    players = [await league.actor(person) for person in league.players]
    admin, channel = Actor(players[0].member, Role.ADMIN), league.channel.id
    sample = SampleLeague(league.guild.id, channel, channel, admin, players, 3, Random(5))
    await call(league.guild.id, hookspecs.sample_data, sample)
    await league.settle()

    saves = [(g, s) for g in await games_of(league.guild.id) if (s := await attached_save(g))]

    assert {game.status for game, _save in saves} == {Status.CLOSED, Status.ONGOING}
    for game, save in saves:
        assert (save.unmatched, contradiction(game, save)) == ([], None)
        assert all(seat.from_save == seat.picked for seat in game.seats)
