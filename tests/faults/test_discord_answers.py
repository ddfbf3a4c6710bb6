"""An action stands, and shows, whatever happens to the answer that reports it."""

import pytest

from civbot.discord.interactions import interaction, router
from civbot_game import Game
from civbot_sandbox.standin import NoAnswer
from tests.evening import gather
from tests.faults.disturbed import assert_in_step

CALLBACKS = "POST /interactions/*"


@pytest.mark.parametrize("status", [502, 0])
@pytest.mark.parametrize("after_effect", [False, True])
async def test_an_answer_that_fails_once_arrives_once(league, status, after_effect):
    league.discord.response_seconds = 60
    fault = league.discord.faults.fail(CALLBACKS, status=status, after_effect=after_effect)
    answer = await league.admin.command("plugins disable", plugin="swap")
    assert (fault.hits, answer.text) == (1, "Switched off: swap. No data was deleted.")


async def test_a_throttled_answer_arrives(league):
    league.discord.faults.throttle(CALLBACKS)
    assert "No game is open" in (await league.admin.command("game list")).text


@pytest.mark.parametrize("fault", ["failing", "cut", "late"])
async def test_actions_stand_and_are_drawn_though_no_answer_arrives(league, monkeypatch, fault):
    table, discord = await gather(league, 1, size=2), league.discord
    monkeypatch.setattr(interaction, "ANSWER_SECONDS", 0.5)
    discord.response_seconds = 0.1
    if fault == "late":
        discord.faults.delay(CALLBACKS, seconds=0.2, times=None)
    else:
        discord.faults.fail(CALLBACKS, status=503 if fault == "failing" else 0, times=None)

    for person, button in ((league.players[1], "join"), (table.host, "start")):
        with pytest.raises(NoAnswer):
            await person.press(table.lobby, f"game:{button}:{table.id}")
        await league.settle()
    assert "In progress" in table.card.text and "Vega" in table.card.text
    await assert_in_step(league)


async def test_a_lost_late_answer_is_not_reported_as_a_failed_action(league, monkeypatch):
    monkeypatch.setattr(router, "DEFER_AFTER", 0)
    fault = league.discord.faults.fail("PATCH /webhooks/*", status=0, after_effect=True)
    answer = await league.admin.command("plugins disable", plugin="swap")
    assert fault.hits
    assert answer.text == "Switched off: swap. No data was deleted."


async def test_a_command_given_while_the_gateway_was_down_runs_when_it_resumes(league):
    league.discord.response_seconds = 0.05
    async with league.discord.faults.gateway_down():
        with pytest.raises(NoAnswer):
            await league.players[0].command("game create", players=2)
    assert await Game.all().count() == 1
    assert league.channel.find("1 of 2")
