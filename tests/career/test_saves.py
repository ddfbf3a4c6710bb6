"""Production, and what else a save adds."""

from statistics import mean

import pytest

import civ5save
from civbot_career import Settings
from civbot_career.models import Empire
from civbot_game import Correction, correct
from civbot_saves.actions.attaching import detach, reread
from tests.career.living import career
from tests.evening import started
from tests.saves.dropping import KOREA, attached, built, cancel, cast, drop, won


def produced(data):
    people = civ5save.read(data).people
    return [sum(amount for _turn, amount in each.series["PRODUCTIONPERTURN"]) for each in people]


async def saved_game(league):
    """A closed duel of 40 turns, and what each of its two players produced."""
    table = await started(league, 2)
    data = won(cast(table.players), turn=40)
    await drop(table, data)
    await table.finish()
    await league.moderator.command("game close", where=table.thread)
    return table, produced(data)


async def production(table):
    return [await career(person, "Production") for person in table.players]


@pytest.mark.slow
async def test_production_follows_a_correction_a_new_reading_and_detaching(league):
    table, amounts = await saved_game(league)
    assert await career(table.host, "Mastery", "Production by nation") == (
        400 + amounts[0] * 15 // 1000,
        f"Poland · {amounts[0]}",
    )
    moderator, seat = await league.actor(league.moderator), await table.seat(table.host)
    await correct(table.id, moderator, Correction(nations={seat.id: KOREA}), "Mixed up")
    assert await production(table) == amounts[::-1] != amounts

    await Empire.all().update(production=1)  # as an older reader saw it
    await reread(await attached(table))
    await league.settle()
    assert await production(table) == amounts[::-1]

    await detach(table.id, moderator, (await attached(table)).upload_id)
    await league.settle()
    assert await production(table) == [0, 0]


async def test_switching_it_on_reads_the_saves_that_it_missed(league):
    await league.switch("career", False)
    table, amounts = await saved_game(league)
    await league.switch("career", True)
    assert await production(table) == amounts


async def test_installing_it_reads_the_saves_from_before(league):
    league.config["plugins"] = {"career": {"load": False}}
    await league.restart()
    table, amounts = await saved_game(league)
    del league.config["plugins"]
    await league.restart()
    assert await production(table) == amounts


async def test_a_substitute_gets_what_was_produced_from_their_turn_on(league):
    table, substitute = await started(league, 2), league.players[5]
    data = won(cast(table.players), turn=40)
    await drop(table, data)
    await league.moderator.command(
        "game substitute", where=table.thread, player=table.host, substitute=substitute, turn=30
    )
    await table.finish(substitute, by=substitute)
    series = civ5save.read(data).people[0].series["PRODUCTIONPERTURN"]
    late = sum(amount for turn, amount in series if turn >= 30)
    assert await career(substitute, "Rated turns", "Production") == (10, late)
    assert await career(table.host, "Rated turns", "Production") == (30, produced(data)[0] - late)


async def test_a_cancelled_game_counts_its_turns_and_earns_nothing(league):
    table = await started(league, 2)
    await drop(table, built(cast(table.players), turn=25))
    await cancel(table)
    assert await career(table.host, "Mastery", "Production", "Other turns") == (0, 0, 25)


def test_production_is_worth_a_twentieth_of_the_turns_in_a_real_game(shared_data):
    data = (shared_data / "saves" / "bnw-hotseat-8h-t164-2dead.Civ5Save").read_bytes()
    rates = Settings()
    share = mean(produced(data)) * rates.per_1000_production / 1000 / (164 * rates.per_turn)
    assert share == pytest.approx(1 / 20, rel=0.15)
