"""Receivers that are down, slow or gone."""

import asyncio
import logging
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from civbot import Delivery, ServerEntry
from civbot_webhooks import couriers, posting, resolving
from civbot_webhooks.actions import managing, messages
from civbot_webhooks.models import Message, Outcome, Webhook
from tests.evening import finished, started
from tests.webhooks.receiving import TOKEN, Receiver, all_sent, subscribe, tried_once


async def test_a_failure_is_retried_with_the_same_id_and_a_fresh_signature(league, receiver):
    webhook = await subscribe(league, receiver.address())
    receiver.status, receiver.headers = 503, {"Retry-After": "3600"}
    await started(league, 2)
    await all_sent(league)
    await all_sent(league, minutes=50)
    assert len(receiver.requests) == 1
    receiver.status = 200
    await all_sent(league, minutes=11)
    first, second = receiver.requests
    assert first.headers["webhook-id"] == second.headers["webhook-id"]
    assert second.verified(webhook.secret) == first.json
    assert (await Webhook.get()).failing_since is None
    assert not await Delivery.exists(plugin="webhooks")


async def test_lasting_failure_switches_it_off_with_a_notice_that_has_no_address(
    league, receiver, caplog
):
    caplog.set_level(logging.DEBUG, "civbot")
    caplog.set_level(logging.DEBUG, "civbot_webhooks")
    await league.set("eventlog.channel", (log := league.guild.add_channel("log")).id)
    webhook = await subscribe(league, receiver.address())
    receiver.status = 500
    await started(league, 2)
    await all_sent(league)
    for pause in messages.PAUSES:
        assert (await Webhook.get()).is_on
        await all_sent(league, seconds=pause.total_seconds() * 1.1)
    assert len(receiver.requests) == 10
    notice = f"Webhook {webhook.id} is switched off"
    assert log.find(notice)

    def times_told():
        return sum(notice in str(each.body) for each in league.discord.requests) - 1

    await league.players[0].command("help")
    assert times_told() == 0
    await league.admin.command("help")
    await league.admin.command("help")
    assert times_told() == 1
    assert notice in (await league.admin.command("settings show")).text

    await started(league, league.players[2:4])
    await all_sent(league, days=1)
    assert len(receiver.requests) == 10
    journal = await ServerEntry.all().values_list("details", "personal")
    told = f"{caplog.text} {journal} {[each.body for each in league.discord.requests]}"
    assert "was not delivered" in told
    assert not any(secret in told for secret in (TOKEN, "allowed.test", webhook.secret))


async def test_one_rejected_message_is_given_up_while_others_arrive(league, receiver):
    webhook = await subscribe(league, receiver.address())
    receiver.status = 500
    await started(league, 2)
    await all_sent(league)
    for pause in messages.PAUSES:
        receiver.status = 200
        assert (await tried_once(league, webhook)).is_delivered
        receiver.status = 500
        await all_sent(league, seconds=pause.total_seconds() * 1.1)
    message = await Message.get(event="game.started")
    assert (message.tries, message.due_at, (await Webhook.get()).is_on) == (10, None, True)


async def test_gone_switches_it_off_at_once_but_not_for_a_test(league, receiver):
    webhook = await subscribe(league, receiver.address())
    receiver.status = 410
    assert (await tried_once(league, webhook)).due_at is None
    assert (await Webhook.get()).is_on
    await started(league, 2)
    await all_sent(league)
    assert (await Webhook.get()).has_failed


async def test_a_slow_receiver_delays_neither_the_game_nor_another_receiver(
    league, receiver, monkeypatch
):
    monkeypatch.setattr(posting, "TIMEOUT_SECONDS", 1000)
    async with Receiver() as slow:
        slow.awake.clear()
        await subscribe(league, slow.address())
        await subscribe(league, receiver.address())
        await finished(league, 2)
        await league.until(lambda: len(receiver.requests) == 2)
        await league.wait(minutes=2)
        assert slow.events == ["game.started"]
        slow.awake.set()
        await all_sent(league)
        assert slow.events == receiver.events == ["game.started", "game.finished"]


async def test_a_slow_name_server_takes_none_of_the_bots_threads(league, receiver, monkeypatch):
    asked, answered = threading.Event(), threading.Event()

    def slow(*_question):
        asked.set()
        answered.wait()
        raise socket.gaierror(socket.EAI_AGAIN, "no answer")

    monkeypatch.setattr(resolving, "getaddrinfo", slow)
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(1))
    trying = asyncio.create_task(tried_once(league, await subscribe(league, receiver.address())))
    try:
        await league.until(asked.is_set)
        await asyncio.wait_for(asyncio.to_thread(answered.set), 10)
    finally:
        answered.set()
    assert (await trying).outcome is Outcome.NO_HOST


async def test_a_silent_receiver_times_out(league, receiver, monkeypatch):
    monkeypatch.setattr(posting, "TIMEOUT_SECONDS", 0.05)
    receiver.awake.clear()
    webhook = await subscribe(league, receiver.address())
    assert (await tried_once(league, webhook)).outcome is Outcome.TIMEOUT


async def test_a_try_that_a_restart_cuts_short_is_made_again(league, receiver):
    await subscribe(league, receiver.address())
    receiver.awake.clear()
    await started(league, 2)
    await league.until(lambda: receiver.requests)
    await league.restart()
    receiver.awake.set()
    await all_sent(league, minutes=2)
    first, second = receiver.requests
    assert first.headers["webhook-id"] == second.headers["webhook-id"]
    assert (await Message.get()).is_delivered


@pytest.mark.parametrize("how", ["delete", "off"])
async def test_an_admin_stops_a_webhook_during_a_try(league, receiver, how):
    webhook, admin = await subscribe(league, receiver.address()), await league.actor(league.admin)
    receiver.status = 500
    receiver.awake.clear()
    await finished(league, 2)
    await league.until(lambda: receiver.requests)
    if how == "delete":
        await managing.delete(admin, webhook.id)
    else:
        await managing.switch(admin, webhook.id, False)
    receiver.awake.set()
    await all_sent(league)
    await all_sent(league, hours=1)
    assert receiver.events == ["game.started"]
    assert not await Delivery.exists(plugin="webhooks")


async def test_retries_wait_while_the_plugin_is_off(league, receiver):
    await subscribe(league, receiver.address())
    receiver.status = 500
    await started(league, 2)
    await all_sent(league)
    await league.switch("webhooks", False)
    await league.wait(days=4)
    assert len(receiver.requests) == 1
    await league.switch("webhooks", True)
    await all_sent(league)
    assert len(receiver.requests) == 2
    assert (await Webhook.get()).is_on  # two tries are no lasting failure


async def test_a_body_that_cannot_be_written_counts_as_a_try(league, receiver, monkeypatch):
    monkeypatch.setattr(couriers, "body_of", None)
    message = await tried_once(league, await subscribe(league, receiver.address()))
    assert (message.outcome, len(league.errors)) == (Outcome.BUG, 1)
    league.errors.clear()


async def test_only_the_latest_deliveries_are_kept(league, receiver, monkeypatch):
    monkeypatch.setattr(messages, "KEPT", 2)
    webhook = await subscribe(league, receiver.address())
    sent = [(await tried_once(league, webhook)).id for _ in range(3)]
    assert await Message.all().order_by("id").values_list("id", flat=True) == sent[1:]
