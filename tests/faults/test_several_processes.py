"""Bots and sites in separate processes, on one PostgreSQL database."""

import asyncio
from contextlib import AsyncExitStack, aclosing

import aiohttp
import asyncpg
import pytest

from civbot import Config, load, open_database
from civbot.outbox.claims import new_claims
from civbot_game import load_game
from civbot_sandbox.testing import Visitor
from tests.faults.inspecting import assert_nothing_is_doubled, assert_sound, database_of, drained
from tests.regulars import Regulars, play
from tests.running import Process, running


@pytest.fixture
async def start(discord, tmp_path, postgres_url):
    """Starts the parts named all at once, so that they race to migrate the empty database."""
    async with AsyncExitStack() as stack:

        async def start(*parts, **config):
            processes = [Process(discord, tmp_path, postgres_url, p, **config) for p in parts]
            for process in processes:
                stack.push_async_callback(process.kill)
            await asyncio.gather(*(process.start() for process in processes))
            return processes

        yield start


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:
        yield http


async def test_one_bot_and_two_sites_play_one_game(discord, start, http):
    table = Regulars(discord.add_guild("League"), 3)
    bot, *sites = await start("bot", "web", "web")
    await play(table.evening(), until="ask to swap")
    one, other = (Visitor(site, http) for site in sites)
    await one.log_in(table.host)  # one cookie is good for both

    async with database_of(bot):
        game = await load_game(table.played[0])
        hands = table.card.menus[0].options
        picks = [(seat.id, hands[3 * n].value) for n, seat in enumerate(game.seats)]
        await asyncio.gather(
            *(
                site.post(f"/games/1/seats/{seat}/pick", {"nation": nation})
                for site, (seat, nation) in zip((one, other, one), picks, strict=True)
            )
        )
        lines = [hands[3 * n].label.replace(" - ", "** · ") for n in range(3)]
        await bot.until(lambda: all(line in table.card.text for line in lines))

        results = [{"winner": seat, "victory": "science"} for seat, _nation in picks]
        pages = await asyncio.gather(
            *map(Visitor.post, (one, other), ["/games/1/finish"] * 2, results)
        )
        assert sorted("The result is saved." in page.text for page in pages) == [False, True]
        await bot.until(lambda: "**Finished**" in table.card.text)
        await assert_sound(discord, table.played)
    for site in (one, other):
        assert "1548" in (await site.get("/")).text
    for process in (bot, *sites):
        assert (await process.stop(), "ERROR" in process.log) == (0, False), process.log


async def test_switches_and_limits_hold_across_processes(discord, start, http):
    guild = discord.add_guild("League")
    guild.add_channel("games")
    admin = guild.add_member("Admin", admin=True)
    _bot, *sites = await start("bot", "web", "web")
    one, other = (Visitor(site, http) for site in sites)

    await one.log_in(admin)

    assert (await other.get("/leaderboard")).status == 200
    await one.post("/settings/ratings/switch", {"on": "false"})
    assert (await other.get("/leaderboard")).status == 404
    assert "switched off" in (await admin.command("leaderboard")).text
    await admin.command("plugins enable", plugin="ratings")
    assert [(await site.get("/leaderboard")).status for site in (one, other)] == [200, 200]

    exports = [await site.get("/export.csv") for site in [one, other] * 6]
    assert [page.status for page in exports] == [200] * 10 + [429] * 2


async def test_each_shard_in_its_own_process_plays_its_own_servers(discord, tmp_path, postgres_url):
    guilds = [discord.add_guild(f"Shard {n}", (1000 + n) << 22) for n in (0, 1)]
    tables = [Regulars(guild, 3) for guild in guilds]

    def shard(number):
        keys = {"discord__shard_count": 2, "discord__shards": number}
        return running(discord, tmp_path, postgres_url, "bot", **keys)

    async with shard(0) as first, shard(1), database_of(first):
        await asyncio.gather(*(play(table.evening()) for table in tables))
        await assert_sound(discord, [table.played[0] for table in tables])
        server = await asyncpg.connect(postgres_url)
        assert await server.fetchval("SELECT count(DISTINCT worker) FROM core_claim") == 2
        await server.close()


async def test_one_worker_has_a_server_until_it_ends(tmp_path, database_url):
    async with open_database(load(Config(data_dir=tmp_path, database={"url": database_url}))):
        rivals, guilds = [new_claims() for _ in range(4)], set(range(1, 30))
        async with AsyncExitStack() as stack:
            for claims in rivals:
                await stack.enter_async_context(aclosing(claims))
            await asyncio.gather(*(claims.take(guilds) for claims in rivals))
            assert all(sum(claims.holds(guild) for claims in rivals) == 1 for guild in guilds)

            holder, heir = sorted(rivals, key=lambda claims: not claims.holds(1))[:2]
            await heir.take({1})
            assert not heir.holds(1)
            await holder.aclose()
            async with asyncio.timeout(60):
                while not heir.holds(1):
                    await heir.take({1})


async def test_a_second_bot_delivers_nothing_until_the_first_is_dead(discord, start):
    table = Regulars(discord.add_guild("League"), 3)
    [old] = await start("bot")
    steps = table.evening()
    begin = await play(steps, until="start")
    discord.faults.delay("POST /channels/*/messages", seconds=3600, times=1)
    await begin.take()
    await old.until(lambda: table.lobby.thread)

    [new] = await start("bot")
    await asyncio.sleep(2)  # two looks at the outbox, where the stuck delivery is still due
    assert not table.lobby.thread.messages
    await old.kill()
    await new.until(begin.is_shown)
    async with database_of(new):
        await drained()
        await assert_nothing_is_doubled(discord)
