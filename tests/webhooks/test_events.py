"""What receivers are told."""

import re
from pathlib import Path

import pytest
from standardwebhooks import WebhookVerificationError

from civbot import Delivery, Member
from civbot_game import cancel, undo_cancel
from civbot_results import import_results
from civbot_webhooks import hooks
from civbot_webhooks.actions import managing
from civbot_webhooks.models import Webhook
from tests.evening import closed, finished, gather, started
from tests.privacy.traces import forget
from tests.webhooks.receiving import all_sent, subscribe, tried_once

REFERENCE = Path(__file__).parents[2] / "docs" / "plugins" / "webhooks.md"


def keys_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(keys_in, value.values()))
    return set().union(*map(keys_in, value)) if isinstance(value, list) else set()


async def test_a_games_life_and_a_seasons_end_arrive_signed_and_as_documented(league, receiver):
    await league.set("ratings.min_games", 1)
    webhook = await subscribe(league, receiver.address())
    table = await closed(league, 3)
    await all_sent(league)
    preview = (await league.moderator.command("game correct", number=1, winner="Vega")).message
    form = await league.moderator.press(preview, "Give a reason and apply")
    await league.moderator.submit(form, reason="A private reason")
    await league.wait(minutes=1)
    await league.admin.command("season start", name="Next")
    await all_sent(league)

    told = [each.verified(webhook.secret) for each in receiver.requests]
    assert receiver.events == [
        *("game.started", "game.finished", "game.closed", "game.corrected", "season.ended")
    ]
    assert len({each.headers["webhook-id"] for each in receiver.requests}) == 5
    winners = [
        [seat["player"]["name"] for seat in each["data"]["seats"] if seat["place"] == 1]
        for each in told[2:4]
    ]
    assert winners == [["Orion"], ["Vega"]]
    assert (
        told[2]["data"].items() >= {"number": 1, "status": "closed", "victory": "science"}.items()
    )
    season = told[4]["data"]
    assert (season["players"], season["top"][0]["player"]["name"]) == (3, "Vega")

    everything = b"".join(each.body for each in receiver.requests).decode()
    assert not re.search(r"[^.\d]\d{15}", everything)
    assert (await table.game()).seed not in everything
    assert "A private reason" not in everything
    assert keys_in(told) <= set(re.findall(r"`(\w+)`", REFERENCE.read_text()))


async def test_a_receiver_gets_only_its_events_and_nothing_of_lobbies(league, receiver):
    await subscribe(league, receiver.address(), "game.cancelled", "game.corrected")
    moderator = await league.actor(league.moderator)
    await cancel((await gather(league, 2)).id, moderator)
    table = await started(league, 2)
    await cancel(table.id, moderator)
    await undo_cancel(table.id, moderator)
    await all_sent(league)
    assert receiver.events == ["game.cancelled", "game.corrected"]


async def test_another_servers_games_and_imports_are_not_told(league, receiver):
    await subscribe(league, receiver.address())
    other = league.discord.add_guild("Other")
    other.add_channel("games")
    people = [other.add_member(name) for name in ("Ann", "Bob")]
    await league.restart()
    await started(league, people)
    await import_results(league.guild.id, b"winner,others\nAnn,Bob\n")
    await all_sent(league)
    assert receiver.requests == []


async def test_with_no_webhook_a_game_costs_no_delivery(league, monkeypatch):
    monkeypatch.setattr(hooks, "happening", None)  # a delivery would fail on it
    await finished(league, 2)
    assert not await Delivery.exists(plugin="webhooks")


async def test_an_event_that_is_heard_twice_is_sent_once(league, receiver, monkeypatch):
    publish = hooks.publish

    async def twice(*arguments, **subject):
        await publish(*arguments, **subject)
        await publish(*arguments, **subject)

    monkeypatch.setattr(hooks, "publish", twice)
    await subscribe(league, receiver.address())
    await started(league, 2)
    await all_sent(league)
    assert receiver.events == ["game.started"]


async def test_a_retry_names_nobody_who_was_forgotten_and_no_name_that_is_an_id(league, receiver):
    await subscribe(league, receiver.address(), "game.finished")
    receiver.status = 500
    await finished(league, 2)
    await all_sent(league)
    await forget(league.players[0])
    await Member.filter(name="Vega").update(name="76561198000000001")
    await all_sent(league, minutes=2)
    first, second = (
        {seat["player"]["name"] for seat in each.json["data"]["seats"]}
        for each in receiver.requests
    )
    assert (first, second) == ({"Orion", "Vega"}, {"Anonymous 1", None})


async def test_a_name_that_is_hidden_from_the_public_is_not_sent(league, receiver):
    await league.set("ratings.min_games", 1)
    await subscribe(league, receiver.address(), "game.closed", "season.ended")
    await league.players[0].command("privacy hide")
    await closed(league, 2)
    await league.wait(minutes=1)
    await league.admin.command("season start", name="Next")
    await all_sent(league)
    game, season = (each.json["data"] for each in receiver.requests)
    for rows in (game["seats"], season["top"]):
        assert {row["player"]["name"] for row in rows} == {None, "Vega"}


async def test_a_replaced_secret_signs_for_one_more_day(league, receiver):
    old = await subscribe(league, receiver.address())
    await managing.replace_secret(await league.actor(league.admin), old.id)
    new = await Webhook.get()
    await tried_once(league, new)
    assert receiver.requests[0].verified(old.secret) == receiver.requests[0].verified(new.secret)
    await league.wait(hours=25)
    await tried_once(league, new)
    assert receiver.requests[1].verified(new.secret)["type"] == "webhook.test"
    with pytest.raises(WebhookVerificationError):
        receiver.requests[1].verified(old.secret)
