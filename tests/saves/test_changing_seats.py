"""Matches and Steam accounts under corrections, substitutions and simultaneous clicks."""

import asyncio

import pytest

from civbot_career.models import Empire
from civbot_game import Correction, correct
from civbot_game.actions.seats import record_substitution
from civbot_saves.actions.seating import choose_seat
from civbot_saves.actions.steam import link_own_account
from tests.evening import started
from tests.saves.dropping import (
    INCA,
    KOREA,
    POLAND,
    ROME,
    attached,
    built,
    cast,
    drop,
    nations,
    steam,
    with_steam,
)
from tests.saves.test_matching import links


@pytest.mark.parametrize("first", [POLAND, INCA], ids=["all differ", "two alike"])
@pytest.mark.slow
async def test_correcting_mixed_up_nations_exchanges_the_matches(league, first):
    table = await started(league, 3)
    await drop(table, built(cast(table.players, nation={0: first})))
    await table.finish()
    await table.confirm()
    before, moderator = (await attached(table)).seat_ids, await league.actor(league.moderator)

    await correct(table.id, moderator, Correction(nations={before[0]: KOREA}), "mix-up")

    assert await nations(table) == [KOREA, first, INCA]
    assert (await attached(table)).seat_ids == {0: before[1], 1: before[0], 2: before[2]}
    await league.settle()
    assert (await Empire.get(nation=KOREA)).seat_id == before[0]


async def test_correcting_a_nation_to_one_outside_the_save_keeps_the_match(league):
    table = await started(league, 3)
    await drop(table, built(cast(table.players)))
    await table.finish()
    before, moderator = (await attached(table)).seat_ids, await league.actor(league.moderator)

    await correct(table.id, moderator, Correction(nations={before[0]: ROME}), "a mod's nation")
    await league.settle()
    assert (await attached(table)).seat_ids == before
    await table.confirm()
    assert (await table.game()).status == "closed"
    assert await nations(table) == [ROME, KOREA, INCA]

    await correct(table.id, moderator, Correction(nations={before[0]: KOREA}), "mix-up")
    assert (await attached(table)).seat_ids == {0: before[1], 1: before[0], 2: before[2]}


@pytest.mark.parametrize(("from_turn", "is_own"), [(None, False), (20, False), (19, True)])
async def test_a_substitute_links_only_from_a_save_after_they_came(league, from_turn, is_own):
    table = await started(league, 2)
    substitute = league.players[5]
    _message, card = await drop(table, built(with_steam(table.players), turn=20))
    leaving, joining = [(await league.actor(each)).member for each in (table.host, substitute)]
    moderator = await league.actor(league.moderator)
    await record_substitution(table.id, moderator, leaving, joining, from_turn)

    answer = await substitute.press(card, "Remember my Steam")

    assert ("earlier player's account" not in answer.text) is is_own
    assert await links() == ({substitute.name: steam(0)} if is_own else {})
    await table.players[1].press(card, "Remember my Steam")
    assert "Remember my Steam" not in [button.label for button in card.buttons]


async def test_a_claim_and_remember_my_steam_at_one_moment_both_succeed(league):
    table = await started(league, 2)
    await drop(table, built(with_steam(table.players)))
    upload_id, seat = (await attached(table)).upload_id, await table.seat(table.host)
    orion, vega = [await league.actor(person) for person in table.players]

    async def remember(after):
        await asyncio.sleep(after)
        await link_own_account(table.id, vega, upload_id)

    for after in (0, 0.005, 0.01, 0.02, 0.04):
        await asyncio.gather(choose_seat(table.id, orion, upload_id, 0, seat.id), remember(after))
        await league.settle()

    assert await links() == {"Orion": steam(0), "Vega": steam(1)}
