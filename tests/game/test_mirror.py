"""In a mirror game several seats may have one nation, by every way of giving it."""

from civbot_game import Correction, Game, Status, correct
from civbot_sandbox.testing import visitor
from tests.evening import started
from tests.saves.dropping import (
    KOREA,
    ROME,
    STRANGERS,
    attached,
    built,
    cast,
    drop,
    nations,
    pick,
    won,
)


async def mirror(league, players):
    table = await started(league, players)
    await Game.filter(id=table.id).update(mirror=True)
    return table


async def played(table):
    return [(await table.seat(person)).nation for person in table.players]


async def test_each_door_gives_a_taken_nation_and_takes_it_from_nobody(league):
    table = await mirror(league, 4)
    orion, vega, lyra, altair = table.players
    await table.assign(orion, ROME)
    await table.assign(vega, ROME)
    assert "Rome" in str(await lyra.suggest("game pick", where=table.thread, nation="Rom"))
    await lyra.command("game pick", where=table.thread, nation="Rome")
    seat = await table.seat(altair)
    async with visitor(league, altair) as site:
        page = await site.get(f"/games/1?pick={seat.id}")
        assert f'value="{ROME}" aria-pressed="false">' in page.html
        await site.post(f"/games/1/seats/{seat.id}/pick", {"q": "Rome"})
    assert await played(table) == [ROME] * 4


async def test_a_save_with_one_nation_twice_is_matched_closed_and_corrected(league):
    table = await mirror(league, 3)
    _message, card = await drop(
        table, won(cast(table.players, nation={0: ROME, 1: KOREA, 2: ROME}))
    )
    assert await nations(table) == [ROME, KOREA, ROME]
    await table.host.press(card, "Confirm the save's result")
    await league.wait(days=2)
    assert await table.status() is Status.CLOSED
    seat, moderator = await table.seat(table.players[1]), await league.actor(league.moderator)
    await correct(table.id, moderator, Correction(nations={seat.id: ROME}), "All three had Rome")
    await league.settle()
    assert await played(table) == [ROME] * 3
    async with visitor(league, table.host) as site:
        assert (await site.get("/games/1")).status == 200


async def test_one_rome_in_a_strangers_save_does_not_vouch_for_every_seat(league):
    table = await mirror(league, 3)
    await pick(table, [ROME] * 3)
    await drop(table, built(cast(STRANGERS[:3], nation={0: ROME})))
    assert await attached(table) is None
    await drop(table, built(cast(STRANGERS[:3], nation={0: ROME, 2: ROME})))
    assert await attached(table)
