import asyncio
from datetime import UTC, datetime, timedelta
from functools import partial

import aiohttp
import pytest

from civbot import (
    Delivery,
    Guild,
    Refusal,
    atomic,
    call,
    cancel_timer,
    collect,
    emit,
    emit_later,
    hookspecs,
    only_if,
)
from civbot.discord import client
from civbot.plugins import hooks

SPECS = """
    from civbot import hookspec

    @hookspec
    async def ping(value): ...
"""
LISTENER = """
    from civbot import hookimpl
    requires = {requires}
    heard = []

    async def react(value):
        return __name__

    @hookimpl
    async def ping(value):
        heard.append(value)
        return await react(value)
"""


@pytest.fixture
async def plugins(install, run_with):
    """`first` owns the hook `ping`; it and `second` listen to it."""
    install("first", LISTENER.format(requires=()), hookspecs=SPECS)
    second = await run_with("second", LISTENER.format(requires=("first",)))
    import probe_first

    return probe_first, second, probe_first.hookspecs.ping


async def fail(value):
    raise OSError("no luck")


async def is_anything_waiting(league):
    """A job's delivery is always there."""
    return await Delivery.exclude(plugin="moderation").filter(guild_id=league.guild.id).exists()


async def test_listeners_answer_in_dependency_order_and_only_where_they_are_on(league, plugins):
    *_, ping = plugins
    assert await call(league.guild.id, ping, 1) == ["probe_first", "probe_second"]
    await league.switch("second", False)
    assert await call(league.guild.id, ping, 1) == ["probe_first"]
    assert await collect(league.guild.id, ping, 1) == ["probe_first"]
    assert await call(None, ping, 1) == await call(1, ping, 1) == ["probe_first", "probe_second"]


async def test_a_refusal_in_a_call_undoes_the_transaction_and_its_emits(league, plugins):
    first, second, ping = plugins

    async def refuse(value):
        raise Refusal(None)

    second.react = refuse

    @atomic
    async def rename():
        await Guild.filter(id=league.guild.id).update(name="changed")
        await emit(league.guild.id, ping, "emitted")
        await call(league.guild.id, ping, "called")

    with pytest.raises(Refusal):
        await rename()
    await league.settle()
    assert (await Guild.get(id=league.guild.id)).name == "Test League"
    assert first.heard == ["called"]


@pytest.mark.parametrize("fault", [fail, lambda value: asyncio.Event().wait()])
async def test_collect_leaves_out_a_plugin_that_fails_or_hangs(league, plugins, monkeypatch, fault):
    first, _, ping = plugins
    monkeypatch.setattr(hooks, "COLLECT_TIMEOUT", 0.05)
    first.react = fault
    assert await collect(league.guild.id, ping, 1) == ["probe_second"]
    assert "first failed in ping" in league.errors.pop().getMessage()


async def test_only_the_failing_plugin_is_retried_and_then_parked_where_admins_see(league, plugins):
    first, second, ping = plugins
    works, first.react = first.react, fail
    await emit(league.guild.id, ping, 1)
    await league.settle()
    for _ in range(10):
        await league.wait(hours=2)
    assert (len(first.heard), second.heard) == (9, [1])
    league.errors.clear()

    listing = await league.admin.command("plugins list")
    assert "1 update could not be delivered" in listing.text
    assert "no luck" in listing.text
    first.react = works
    await league.admin.press(listing.message, "Try again")
    assert len(first.heard) == 10
    assert not await is_anything_waiting(league)


@pytest.mark.parametrize("status", [503, 0])
async def test_a_fault_of_a_plugins_own_service_is_no_outage_of_discord(league, plugins, status):
    first, _, ping = plugins
    league.discord.faults.fail("GET /cdn/elsewhere", status=status, times=None)

    async def ask_another_service(value):
        async with aiohttp.ClientSession(raise_for_status=True) as http:
            await http.get(f"{league.discord.cdn_base}/elsewhere")

    first.react = ask_another_service
    await emit(league.guild.id, ping, 1)
    await league.settle()
    for _ in range(10):
        await league.wait(hours=3)
    assert len(first.heard) == len(league.errors) == 9
    league.errors.clear()
    listing = (await league.admin.command("plugins list")).text
    assert "could not be delivered" in listing and "Discord is not answering" not in listing


@pytest.mark.parametrize("status", [503, 0])
@pytest.mark.slow
async def test_an_outage_of_any_length_parks_nothing(league, plugins, status):
    first, _, ping = plugins
    league.discord.faults.fail("GET /channels/*", status=status, times=None)

    async def unreachable(value):
        await client().http.get_channel(league.channel.id)

    works, first.react = first.react, unreachable
    await emit(league.guild.id, ping, 1)
    await league.settle()
    for _ in range(15):
        await league.wait(seconds=31)
    assert len(first.heard) == 16
    assert "Discord is not answering" in (await league.admin.command("plugins list")).text
    first.react = works
    await league.wait(seconds=31)
    assert not await is_anything_waiting(league)


async def test_a_delivery_that_went_on_without_a_slow_part_is_done_again(
    league, plugins, monkeypatch
):
    first, second, ping = plugins
    monkeypatch.setattr(hooks, "COLLECT_TIMEOUT", 0.05)
    drawn = []

    async def draw(value):
        if value == "card":
            drawn.append(await collect(league.guild.id, ping, "part"))

    async def slow_at_first(value):
        return "whole" if drawn or value == "card" else await asyncio.Event().wait()

    first.react, second.react = draw, slow_at_first
    await emit(league.guild.id, ping, "card")
    await league.settle()
    await league.wait(seconds=3)
    assert drawn == [[], ["whole"]]
    league.errors.clear()


async def test_a_plugin_that_hangs_in_emit_holds_up_no_other(league, plugins):
    first, second, ping = plugins
    second_done = asyncio.Event()

    async def finish(value):
        second_done.set()

    first.react, second.react = lambda value: second_done.wait(), finish
    await emit(league.guild.id, ping, 1)
    await league.settle()
    assert first.heard == second.heard == [1]


async def test_identical_emits_merge_and_different_ones_keep_their_order(league, plugins):
    first, _, ping = plugins

    @atomic
    async def burst():
        for value in (1, 1, 2, 3):
            await emit(league.guild.id, ping, value)

    await burst()
    await league.settle()
    assert first.heard == [1, 2, 3]


async def test_an_emit_during_its_own_delivery_is_delivered_again(league, plugins):
    first, _, ping = plugins

    async def change_meanwhile(value):
        if len(first.heard) == 1:
            await emit(league.guild.id, ping, value)

    first.react = change_meanwhile
    await emit(league.guild.id, ping, 1)
    await league.settle()
    assert first.heard == [1, 1]


async def test_a_stream_of_changes_cannot_postpone_a_delivery_for_ever(league, plugins):
    first, _, ping = plugins
    for heard in ([], [], [], [1]):
        await emit_later(timedelta(minutes=10), league.guild.id, ping, 1)
        await league.wait(minutes=8)
        assert first.heard == heard


async def test_a_timer_that_fell_due_while_the_bot_was_down_fires_once(league, plugins):
    first, _, ping = plugins
    await emit_later(datetime.now(UTC) + timedelta(hours=1), league.guild.id, ping, 1)
    await league.stop()
    await league.wait(hours=2)
    assert first.heard == []
    await league.start()
    await league.restart()
    assert first.heard == [1]


async def test_the_league_waits_for_a_delivery_that_has_moved_its_own_timer(league, plugins):
    first, _, ping = plugins

    async def move_and_go_on(value):
        await emit_later(datetime.now(UTC) + timedelta(hours=1), league.guild.id, ping, value)
        await asyncio.sleep(0.1)
        first.heard.append("done")

    first.react = move_and_go_on
    await emit(league.guild.id, ping, 1)
    await league.settle()
    assert first.heard == [1, "done"]


async def test_a_timer_waits_for_its_plugin_to_be_switched_on_again(league, plugins):
    _, second, ping = plugins
    await emit_later(datetime.now(UTC) + timedelta(hours=1), league.guild.id, ping, 1)
    await league.switch("second", False)
    await league.wait(hours=2)
    assert second.heard == []
    await league.switch("second", True)
    assert second.heard == [1]


async def test_cancelling_callers_never_hangs_the_database(league):
    @atomic
    async def rename():
        await Guild.filter(id=league.guild.id).update(name="changed")

    for steps in range(40):
        task = asyncio.create_task(rename())
        for _ in range(steps % 5):
            await asyncio.sleep(0)
        task.cancel()
    await rename()
    assert (await Guild.get(id=league.guild.id)).name == "changed"


async def test_a_listener_gets_only_the_deliveries_that_it_wants(league, plugins):
    first, second, ping = plugins

    async def is_even(value):
        return value % 2 == 0

    only_if(is_even)(first.ping)
    for value in (1, 2):
        await emit(league.guild.id, ping, value)
    await league.settle()
    assert (first.heard, second.heard) == ([2], [1, 2])


@pytest.mark.parametrize(
    ("run", "spec"),
    [
        (call, hookspecs.on_connected),
        (collect, hookspecs.on_connected),
        (emit, hookspecs.help_topics),
        (partial(emit_later, timedelta(hours=1)), hookspecs.help_topics),
    ],
)
async def test_a_hook_runs_only_in_the_way_that_its_spec_declares(run, spec):
    with pytest.raises(TypeError, match=f"{spec.__name__} is declared for {spec.kind}"):
        await run(1, spec, 1)


@pytest.mark.parametrize("hours", [1, 5])
async def test_a_timer_moves_either_way_also_for_a_plugin_that_is_off(league, plugins, hours):
    first, second, ping = plugins
    now = datetime.now(UTC)
    await emit_later(now + timedelta(hours=3), league.guild.id, ping, 1)
    await league.switch("second", False)
    await emit_later(now + timedelta(hours=hours), league.guild.id, ping, 1)
    await league.switch("second", True)
    await league.wait(hours=hours - 0.5)
    assert first.heard == second.heard == []
    await league.wait(hours=1)
    assert first.heard == second.heard == [1]
    await league.wait(days=1)
    assert first.heard == second.heard == [1]


async def test_a_cancelled_timer_never_fires_and_the_others_do(league, plugins):
    first, second, ping = plugins
    for value in (1, 2):
        await emit_later(datetime.now(UTC) + timedelta(hours=1), league.guild.id, ping, value)
    await league.switch("second", False)
    await cancel_timer(league.guild.id, ping, 1)
    await league.switch("second", True)
    await league.wait(hours=2)
    assert first.heard == second.heard == [2]


RETURNING = """
    from civbot import hookimpl
    heard = []

    @hookimpl
    async def on_plugins_changed(plugins, enabled):
        heard.append((plugins, enabled))
"""


async def test_a_plugin_hears_once_that_it_or_another_was_loaded_or_left_out(league, run_with):
    plugin = await run_with("tally", RETURNING)
    for left_out in (None, "tally", None, "swap", "swap"):
        league.config["plugins"] = league.config.get("plugins", {}) | {
            name: {"load": name != left_out} for name in ("tally", "swap")
        }
        await league.restart()
    assert plugin.heard == [(["tally"], True), (["tally"], True), (["swap"], False)]
