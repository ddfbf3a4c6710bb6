"""A stored save's file disappears from the data folder."""

import pytest

from civbot_saves import load_save
from tests.evening import started
from tests.saves.dropping import NATIONS, attached, cast, drop, pick, stored_files, won


@pytest.mark.parametrize("is_closed", [False, True])
async def test_dropping_the_save_again_stores_its_file_again(league, is_closed):
    table = await started(league, 3)
    await pick(table, NATIONS[:3])
    data = won(cast(table.players), turn=30)
    await drop(table, data)
    if is_closed:
        await table.finish()
        await league.moderator.command("game close", where=table.thread)
    [file] = stored_files(league)
    kept = file.read_bytes()
    file.unlink()

    await drop(table, won(cast(table.players), turn=20), by=table.players[1])
    await drop(table, data, by=league.players[9])
    assert stored_files(league) == []

    _message, card = await drop(table, data, by=table.players[1])
    assert "is stored again" in card.text
    assert file.read_bytes() == kept
    assert (await load_save(await attached(table))).turn == 30
