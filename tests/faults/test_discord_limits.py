"""The bot stays within Discord's rate limits, and obeys a 429."""

import asyncio

import aiohttp
import pytest

from civbot.discord import client
from tests.sandbox.standin_bot import AS_A_BOT


def statuses(league):
    return [request.status for request in league.discord.requests]


async def test_the_stand_in_refuses_what_is_over_the_global_limit(league):
    discord = league.discord
    discord.rate_limits.per_second = 2
    url, token = f"{discord.api_base}/users/@me", {"Authorization": f"Bot {discord.token}"}
    async with aiohttp.ClientSession(headers=token | AS_A_BOT) as http:
        answers = await asyncio.gather(*(http.get(url) for _ in range(20)))
        refused = next(answer for answer in answers if answer.status == 429)
        body = await refused.json()
    assert body["global"] and 0 < body["retry_after"] <= 1
    assert refused.headers["X-RateLimit-Global"] == "true"
    assert (refused.headers["X-RateLimit-Scope"], refused.headers["Retry-After"]) == ("global", "1")
    answer = await league.admin.command("help")
    assert answer.text and answer.sent_at < answer.acknowledged_at


async def test_a_burst_is_paced_to_the_global_limit(league):
    channels = [league.guild.add_channel(f"room-{number}") for number in range(110)]
    league.discord.rate_limits.per_second = 50
    await asyncio.gather(*(client().http.get_channel(channel.id) for channel in channels))
    assert set(statuses(league)) == {200}


@pytest.mark.slow
async def test_busy_senders_let_the_others_have_their_turn(league):
    rounds = []

    async def ask_thrice(channel):
        for nth in range(3):
            await client().http.get_channel(channel.id)
            rounds.append(nth)

    await asyncio.gather(*(ask_thrice(league.guild.add_channel(f"room-{n}")) for n in range(60)))
    assert rounds[: rounds.index(2)].count(0) == 60


async def test_a_channel_that_has_spent_its_allowance_holds_up_no_other(league):
    channels = [league.guild.add_channel(f"room-{number}") for number in range(4)]
    league.discord.rate_limits.per_route = 2, 3600
    async with asyncio.timeout(30):
        for channel in channels * 2:
            await client().http.send_message(channel.id, "Hello")
    assert set(statuses(league)) == {200}


@pytest.mark.parametrize("globally", [False, True])
async def test_a_429_is_waited_out(league, globally):
    league.discord.faults.throttle(seconds=1.2, globally=globally)
    await client().http.get_channel(league.channel.id)
    refused, repeated = league.discord.requests[-2:]
    assert (refused.status, repeated.status) == (429, 200)
    assert repeated.received_at - refused.answered_at >= 1.2


async def test_during_a_long_ban_nothing_is_sent_and_nobody_hangs(league):
    league.discord.faults.throttle(seconds=3600, globally=True)
    before = len(league.discord.requests)
    for request in (client().http.get_channel, client().http.get_guild):
        with pytest.raises(aiohttp.ClientError, match="asks to wait"):
            await request(league.guild.id)
    assert statuses(league)[before:] == [429]
