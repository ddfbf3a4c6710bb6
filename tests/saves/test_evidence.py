"""A save attaches by itself only on real evidence, and is of one game however it was resynced."""

import pytest

from civbot_saves.models import AttachedSave
from tests.evening import started
from tests.saves.dropping import (
    MAYA,
    NATIONS,
    STRANGERS,
    attached,
    built,
    cast,
    drop,
    labels,
    nations,
    pick,
    stored_files,
    title,
    with_steam,
)
from tests.saves.test_matching import know

ASKED = "Is this a save of this game?"
FIRST_GUID = "00000000-0000-4000-8000-000000000001"
SECOND_GUID = "00000000-0000-4000-8000-000000000002"


@pytest.mark.parametrize("evidence", ["nicknames", "Steam accounts", "picks"])
@pytest.mark.parametrize(("count", "expected"), [(2, ASKED), (3, "Turn 20 accepted")])
async def test_it_takes_over_half_of_the_seats(league, evidence, count, expected):
    table = await started(league, 4)
    names = STRANGERS[:4]
    if evidence == "nicknames":
        names = [*table.players[:count], *names[count:]]
    elif evidence == "picks":
        await pick(table, NATIONS[:count])
    else:
        for number, person in enumerate(table.players[:count]):
            await know(league, person, number)
    assert title((await drop(table, built(with_steam(names))))[1]) == expected


async def test_a_save_that_is_asked_about_changes_and_reserves_nothing(league):
    table, owners = await started(league, 2), await started(league, league.players[2:4])
    await pick(table, [MAYA])
    data = built(cast(owners.players))

    message, card = await drop(table, data)

    assert (title(card), message.reactions) == (ASKED, ["❓"])
    assert "In the file: Lyra (Poland), Altair (Korea)" in card.text
    assert "Orion (The Maya)" in card.text
    assert await nations(table) == [None, None]
    assert title((await drop(owners, data))[1]) == "Turn 20 accepted"
    assert title((await drop(table, built(cast(table.players), seed=1)))[1]) == "Turn 20 accepted"
    assert "of another game: Game #2" in (await table.host.press(card, "Yes, attach it")).text


async def test_only_a_player_says_yes_and_later_saves_of_that_game_need_no_answer(league):
    table = await started(league, 2)
    message, card = await drop(table, built(cast(STRANGERS[:2])))
    assert "Only the players" in (await league.players[5].press(card, "Yes, attach it")).text
    await league.restart()

    await table.players[1].press(card, "Yes, attach it")

    assert (title(card), message.reactions) == ("Turn 20 accepted", ["✅"])
    assert "Done by Vega" in table.news.text
    assert title((await drop(table, built(cast(STRANGERS[:2]), turn=30)))[1]) == "Turn 30 accepted"


@pytest.mark.parametrize("answered", [True, False])
async def test_a_no_or_a_day_of_silence_deletes_the_file(league, answered):
    table = await started(league, 2)
    message, card = await drop(table, built(cast(STRANGERS[:2])))
    view = card.snapshot()

    await (table.host.press(card, "No, it is another game's") if answered else league.wait(days=1))

    assert (title(card), message.reactions) == ("Save received, but not attached", ["❌"])
    assert ("Quux" in card.text, stored_files(league)) == (False, [])
    assert "no longer waits" in (await table.host.press(view, "Yes, attach it")).text


async def test_the_command_asks_privately_and_in_the_thread(league):
    table = await started(league, 2)
    answer = await table.host.command("save", file=("a.Civ5Save", built(cast(STRANGERS[:2]))))
    card = table.thread.find(ASKED)
    assert answer.text.startswith("**Game #1**")

    await table.host.press(answer.message, "Yes, attach it")

    assert title(answer.message) == title(card) == "Turn 20 accepted"
    assert "Yes, attach it" not in labels(card)


@pytest.mark.parametrize("is_from_before_the_upgrade", [False, True])
async def test_a_resynced_save_is_of_the_same_game(league, is_from_before_the_upgrade):
    table, other = await started(league, 2), await started(league, 2)
    entrants = cast(table.players)
    await drop(table, built(entrants, identity=FIRST_GUID, map_seed=77))
    if is_from_before_the_upgrade:
        await AttachedSave.all().update(fingerprint=None)
    resynced = built(entrants, turn=30, identity=SECOND_GUID, map_seed=77)

    assert "of another game: Game #1" in (await drop(other, resynced))[1].text
    assert title((await drop(table, resynced))[1]) == "Turn 30 accepted"


async def test_equal_guids_still_mean_one_game(league):
    table, other = await started(league, 2), await started(league, 2)
    await drop(table, built(cast(table.players), identity=FIRST_GUID, map_seed=77))
    later = built(cast(table.players), turn=30, identity=FIRST_GUID, map_seed=78)

    assert "of another game: Game #1" in (await drop(other, later))[1].text
    assert title((await drop(table, later))[1]) == "Turn 30 accepted"


async def test_stored_saves_get_their_fingerprints_at_the_start(league):
    kept, lost = await started(league, 2), await started(league, 2)
    await drop(lost, built(cast(lost.players), seed=1))
    stored_files(league)[0].unlink()
    await drop(kept, built(cast(kept.players)))
    fingerprint = (await attached(kept)).fingerprint
    await AttachedSave.all().update(fingerprint=None)

    await league.restart()

    assert len(fingerprint) == 64
    assert [(await attached(table)).fingerprint for table in (kept, lost)] == [fingerprint, ""]


async def test_a_player_cannot_date_their_leaving_back_before_the_save(league):
    table = await started(league, 2)
    await drop(table, built(cast(table.players), turn=40))
    answer = await table.host.command("game substitute", where=table.thread, turn=30)
    assert "The save reaches turn 40" in answer.text
    assert not (await table.seat(table.host)).wants_substitute
