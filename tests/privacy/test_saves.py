"""A forgotten player is taken out of the saves, and everybody else keeps theirs."""

from dataclasses import replace

import pytest

import civ5save
from civbot_sandbox.testing import visitor
from civbot_saves import load_save
from tests.evening import started
from tests.privacy.traces import exported, files, forget, messages, naming
from tests.saves.dropping import (
    NATIONS,
    attached,
    built,
    cast,
    drop,
    pick,
    say_who,
    steam,
    stored_files,
    title,
    vouch,
    with_steam,
    won,
)


async def people(table):
    save = await load_save(await attached(table))
    return [(person.nickname, person.steam_id) for person in save.people]


def outside_the_database(league):
    return {name: text for name, text in files(league).items() if "sqlite" not in name}


@pytest.mark.slow
async def test_the_others_keep_the_save_the_map_the_graphs_and_the_recap(league, shared_data):
    data = (shared_data / "saves" / "edited-lek-t050-concede.Civ5Save").read_bytes()
    before = civ5save.read(data)
    players = [league.guild.add_member(person.nickname) for person in before.people]
    table = await started(league, players, type="LEK")
    _, card = await drop(table, data)
    await table.host.press(card, "Confirm the save's result")
    secrets = [players[1].name, before.people[1].steam_id]
    assert any(secrets[0] in event.text for event in before.events)

    await forget(players[1])

    after = await load_save(await attached(table))
    anonymous = replace(before.people[1], nickname="Anonymous 1", steam_id=None)
    assert after.people == (before.people[0], anonymous, before.people[2])
    assert (after.map, after.result) == (before.map, before.result)
    texts = [event.text.replace(secrets[0], "Anonymous 1") for event in before.events]
    assert [event.text for event in after.events] == texts
    assert table.thread.find("how it went").attachments
    async with visitor(league, players[0]) as site:
        replay = (await site.get("/games/1/replay.json")).html
    assert "Anonymous 1" in replay
    assert naming(messages(league) | outside_the_database(league) | {"": replay}, secrets) == {}


async def test_a_like_nickname_gives_a_stranger_no_say(league):
    table = await started(league, 3)
    await vouch(table, built(cast(["[UA] altair", "Quux", "Zed"])))
    waiting = await started(league, league.players[4:6])
    _, question = await drop(waiting, built(cast(["Altair", "Frob"]), seed=1))
    stored = sorted(stored_files(league))
    stored[0].with_name("0" * 64 + ".part").write_text("what a crash left")

    for stranger in (league.players[3], league.guild.add_member("Quux")):
        assert (await exported(stranger))["servers"][0]["data"]["saves"]["in_saves"] == []
        await forget(stranger)

    assert sorted(stored_files(league)) == stored
    assert title(question) == "Is this a save of this game?"


async def test_a_running_game_goes_on_with_its_save_and_takes_later_ones(league):
    table = await started(league, 2)
    vega, entrants = table.players[1], with_steam(table.players)
    await drop(table, built(entrants))
    await forget(table.host)

    _, card = await drop(table, won(entrants, winner=1, turn=30), by=vega, name="Orion_30.Civ5Save")
    await vega.press(card, "Confirm the save's result")

    assert await people(table) == [("Anonymous 1", None), ("Vega", steam(1))]
    assert "Vega (Korea) wins" in table.thread.find("how it went").text
    assert naming(messages(league) | outside_the_database(league), ["Orion", steam(0)]) == {}


async def test_a_match_made_after_the_forgetting_takes_them_out(league):
    table = await started(league, 3)
    _orion, vega, lyra = table.players
    _, card = await vouch(table, built(cast(["Quux", "Zed", "Frob"])))
    await forget(table.host)
    await say_who(card, 1, vega)
    await say_who(card, 2, lyra)
    assert [name for name, _id in await people(table)] == ["Anonymous 1", "Zed", "Frob"]


@pytest.mark.parametrize(("turn", "nickname"), [(10, "Orion"), (30, "Anonymous 1")])
async def test_a_shared_seat_is_whoevers_sat_there_when_it_was_saved(league, turn, nickname):
    table, substitute = await started(league, 2), league.players[5]
    await pick(table, NATIONS)
    await league.moderator.command(
        "game substitute", where=table.thread, player=table.host, substitute=substitute, turn=20
    )
    names = [table.host if turn < 20 else substitute, table.players[1]]
    await drop(table, built(cast(names), turn=turn), by=substitute)
    await forget(substitute)
    assert (await people(table))[0] == (nickname, None)


async def test_a_lost_file_that_comes_back_loses_them_again(league):
    table = await started(league, 2)
    await drop(table, data := built(cast(table.players)))
    await forget(table.host)
    stored_files(league)[0].unlink()
    await drop(table, data, by=table.players[1])
    assert [name for name, _id in await people(table)] == ["Anonymous 1", "Vega"]
    assert len(stored_files(league)) == 1
