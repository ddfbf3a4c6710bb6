"""The hooks through which another plugin has a say in who sits where, and for how long."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from civbot import Refusal
from civbot_game import Game, Status, cancel, undo_cancel
from tests.evening import finished, gather, started, without
from tests.privacy.traces import forget

civbot_config = without("saves", "ratings", "webui")

DOORMAN = """
    from civbot import Refusal, bot_actor, compose, hookimpl
    from civbot_game import add_player

    requires = ("game",)
    barred, freed, waiting, kept_until = set(), [], [], {}

    @hookimpl
    async def player_seating(member):
        if member.name in barred:
            raise Refusal(compose("{name} is suspended", name=member.name))

    @hookimpl
    async def seat_freed(game, member):
        freed.append((game.id, member.name, len(game.seats)))
        if waiting:
            await add_player(game.id, bot_actor(game.guild_id), waiting.pop())

    @hookimpl
    async def lobby_kept_until(game):
        return kept_until.get(game.id)
"""


@pytest.fixture
async def doorman(run_with):
    return await run_with("doorman", DOORMAN)


async def names(table):
    return [player.name for player in (await table.game()).players]


async def test_every_way_into_a_lobby_can_be_refused(league, doorman):
    table, nova = await gather(league, 1, size=4), league.players[11]
    doorman.barred.add("Nova")
    answers = [
        await nova.command("game create", players=4),
        await nova.press(table.lobby, "Join"),
        await table.host.command("game add", player=nova),
        await league.moderator.command("game add", player=nova),
    ]
    assert [answer.text for answer in answers] == 4 * ["Nova is suspended"]
    assert await names(table) == ["Orion"]
    assert await Game.all().count() == 1

    await league.switch("doorman", False)
    await nova.press(table.lobby, "Join")
    assert await names(table) == ["Orion", "Nova"]


async def test_a_cancelled_lobby_is_not_restored_with_a_player_who_is_refused(league, doorman):
    table, moderator = await gather(league, 2, size=4), await league.actor(league.moderator)
    await cancel(table.id, moderator)
    doorman.barred.add("Vega")
    with pytest.raises(Refusal, match="Vega is suspended"):
        await undo_cancel(table.id, moderator)
    assert await table.status() is Status.CANCELLED


async def test_every_way_of_substituting_can_be_refused(league, doorman):
    running, nova = await started(league, 2), league.players[11]
    over = await finished(league, league.players[2:4])
    doorman.barred.add("Nova")
    await running.host.command("game substitute", where=running.thread)
    answers = [await nova.press(running.card, "Substitute for Orion")]
    for table in (running, over):
        answers.append(
            await league.moderator.command(
                "game substitute", where=table.thread, player=table.host, substitute=nova
            )
        )
        assert "Nova" not in await names(table)
    assert [answer.text for answer in answers] == 3 * ["Nova is suspended"]


async def test_each_way_out_of_a_lobby_tells_of_the_freed_seat(league, doorman):
    table = await gather(league, 5, size=6)
    _orion, vega, lyra, altair, deneb = table.players
    await vega.press(table.lobby, f"game:leave:{table.id}")
    await table.host.command("game kick", player=lyra)
    await started(league, [altair, league.players[8]])
    await forget(deneb)
    assert [(game_id, seats) for game_id, _name, seats in doorman.freed] == [
        (table.id, seats) for seats in (4, 3, 2, 1)
    ]
    assert [name for _id, name, _seats in doorman.freed[:3]] == ["Vega", "Lyra", "Altair"]


async def test_a_plugin_can_fill_the_freed_seat_even_of_the_last_player(league, doorman):
    table = await gather(league, 1, size=2)
    doorman.waiting.append((await league.actor(league.players[11])).member)
    await table.host.press(table.lobby, f"game:leave:{table.id}")
    assert await table.status() is Status.GATHERING
    assert await names(table) == ["Nova"]
    assert "Nova" in table.lobby.text


async def test_a_kept_lobby_is_idle_only_from_the_time_it_is_kept_until(league, doorman):
    kept, other = await gather(league, 1, size=4), await gather(league, league.players[1:2], size=4)
    doorman.kept_until[kept.id] = datetime.now(UTC) + timedelta(days=2)
    await league.wait(days=2, hours=2)
    assert (await kept.status(), await other.status()) == (Status.GATHERING, Status.CANCELLED)
    await league.wait(hours=1, minutes=1)
    assert await kept.status() is Status.CANCELLED


async def test_a_lobby_that_was_kept_from_moment_to_moment_expires_afterwards(league, doorman):
    table = await gather(league, 1, size=4)
    doorman.kept_until = SimpleNamespace(get=lambda game_id: datetime.now(UTC))
    await league.wait(hours=4)
    assert await table.status() is Status.GATHERING
    doorman.kept_until = {}
    await league.wait(hours=4)
    assert await table.status() is Status.CANCELLED
