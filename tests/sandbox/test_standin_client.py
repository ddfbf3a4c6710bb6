# ruff: noqa: F811
"""How the stand-in treats the unmodified nextcord client."""

import asyncio
import contextlib
import io
import time

import nextcord
import pytest
import time_machine
from nextcord import AllowedMentions

from civbot_sandbox.standin import Impossible, NoAnswer
from tests.sandbox.standin_bot import client, connected, world  # noqa: F401


@contextlib.contextmanager
def rejected(code):
    with pytest.raises(nextcord.HTTPException) as caught:
        yield
    assert caught.value.code == code


@pytest.fixture
def games(world, client):
    return client.get_channel(world.games.id)


async def test_a_wrong_token_is_refused(world, monkeypatch):
    monkeypatch.setattr(nextcord.http.Route, "BASE", world.discord.api_base)
    bot = nextcord.Client()
    with pytest.raises(nextcord.LoginFailure):
        await bot.login("wrong")
    await bot.close()


async def test_an_intent_that_is_off_in_the_portal_closes_the_gateway(world):
    world.discord.gateway.allowed_intents = 0
    with pytest.raises(nextcord.PrivilegedIntentsRequired):
        async with connected(world.discord):
            pass


async def test_too_many_logins_in_a_day_reset_the_token(world):
    token = world.discord.token
    world.discord.gateway.identifies = [time.time()] * 1000
    with pytest.raises(nextcord.ConnectionClosed, match="4004"):
        async with connected(world.discord):
            pass
    assert world.discord.token != token


async def test_without_the_content_intent_only_mentions_can_be_read(world):
    async with connected(world.discord, content=False) as bot:
        await world.vega.drop(world.games, "a.Civ5Save", b"1", "secret")
        await world.vega.drop(world.games, "a.Civ5Save", b"12", world.guild.me.mention)
        assert (bot.cached_messages[0].content, bot.cached_messages[0].attachments) == ("", [])
    assert [each.text for each in world.games.messages if each.reply_to] == ["Read 2 bytes"]


async def test_a_resumed_session_gets_what_it_missed(world, client, monkeypatch):
    monkeypatch.setattr(nextcord.backoff.ExponentialBackoff, "delay", lambda self: 0)
    heard = asyncio.ensure_future(client.wait_for("message", timeout=10))
    dropping = asyncio.create_task(world.discord.gateway.disconnect())
    await asyncio.sleep(0)
    assert not world.discord.gateway.connected
    await world.vega.say(world.games, "Still there?")
    await dropping
    assert (await heard).content == "Still there?"
    assert (len(world.discord.gateway.identifies), world.discord.gateway.resumes) == (1, 1)


async def test_a_late_response_is_refused(world, client):
    world.discord.response_seconds = 0.02
    with pytest.raises(NoAnswer):
        await world.orion.command("manual")
    with rejected(10062):
        await (await client.unanswered.get()).send("Late")
    assert "came after" in world.discord.violations[0]


async def test_a_token_answers_once_and_follows_up_for_fifteen_minutes(world, client):
    asked = asyncio.create_task(world.orion.command("manual"))
    interaction = await client.unanswered.get()
    assert interaction.permissions.administrator
    with rejected(10015):
        await interaction.followup.send("Too early")
    await interaction.response.defer(ephemeral=True)
    answer = await asked
    with rejected(40060):
        await client.http.create_interaction_response(interaction.id, interaction.token, type=5)
    assert "second response" in world.discord.violations[0]

    await interaction.followup.send("First")
    await interaction.followup.send("Second")
    await interaction.edit_original_message(content="Edited")
    assert [(m.text, m.private) for m in answer.messages] == [("Second", False), ("Edited", True)]
    await interaction.delete_original_message()
    assert answer.text == "Second"
    with time_machine.travel(time.time() + 901), rejected(50027):
        await interaction.followup.send("Too late")


async def test_an_archived_thread_takes_only_a_new_message(world, client, games):
    start = await games.send("Game")
    thread = await start.create_thread(name="Game 1")
    with rejected(160004):
        await start.create_thread(name="Again")
    card = await thread.send("Card")
    [place] = world.guild.threads
    await place.archive()
    for change in (card.edit(content="New"), card.add_reaction("✅"), thread.edit(name="New")):
        with rejected(50083):
            await change
    with pytest.raises(Impossible, match="archived"):
        await world.vega.command("game create", where=place)
    assert (await client.fetch_channel(thread.id)).archived
    await thread.send("Awake")
    await card.edit(content="New")
    assert (place.archived, place.messages[0].text) == (False, "New")


async def test_a_locked_thread_needs_the_right_to_manage_threads(world, games):
    thread = await games.create_thread(name="Game", type=nextcord.ChannelType.public_thread)
    await thread.edit(archived=True, locked=True)
    world.guild.deny_bot("manage_threads")
    with rejected(160005):
        await thread.send("Hello")
    with pytest.raises(Impossible, match="locked"):
        await world.vega.say(world.guild.threads[0], "Hello")
    world.guild.allow_bot("manage_threads")
    await thread.edit(archived=False, locked=False, name="Open")
    assert world.guild.threads[0].name == "Open"


@pytest.mark.parametrize("scope", ["guild", "games"])
async def test_permissions_can_be_taken_from_the_bot(world, client, games, scope):
    getattr(world, scope).deny_bot("send_messages")
    with rejected(50013):
        await games.send("Hello")
    asked = asyncio.create_task(world.vega.command("manual"))
    interaction = await client.unanswered.get()
    await interaction.send("Responses need no permission")
    await asked
    for rights in (interaction.app_permissions, games.permissions_for(games.guild.me)):
        assert (rights.send_messages, rights.add_reactions) == (False, True)
    getattr(world, scope).deny_bot("view_channel")
    with rejected(50001):
        await games.send("Hello")


async def test_the_bot_hands_out_only_roles_below_its_own(world, client):
    guild = await client.fetch_guild(world.guild.id)
    vega = await guild.fetch_member(world.vega.id)
    await vega.add_roles(guild.get_role(world.moderators.id))
    assert world.vega.roles == [world.moderators]
    await vega.remove_roles(guild.get_role(world.moderators.id))
    assert world.vega.roles == []
    with rejected(50013):
        await vega.add_roles(guild.get_role(world.orion.roles[0].id))
    with rejected(10007):
        await guild.fetch_member(5)
    assert [channel.name for channel in await guild.fetch_channels()] == ["games"]


async def test_who_is_pinged_follows_allowed_mentions(world, games):
    orion, lyra, vega = world.guild.members
    text = f"{orion.mention} {world.moderators.mention} `{vega.mention}`"
    for content, allowed, pinged in [
        (text, None, [orion, lyra]),
        (text, AllowedMentions.none(), []),
        (text, AllowedMentions(users=[orion, vega], roles=False), [orion]),
        ("@everyone", None, [orion, lyra, vega]),
    ]:
        await games.send(content, allowed_mentions=allowed)
        assert world.games.messages[-1].pinged == {person.id for person in pinged}
    quiet = await games.send(text, allowed_mentions=AllowedMentions.none())
    await games.get_partial_message(quiet.id).edit(content=vega.mention)
    assert world.games.messages[-1].pinged == {vega.id}


async def test_an_enforced_nonce_posts_once(world, client):
    route = nextcord.http.Route(
        "POST", "/channels/{channel_id}/messages", channel_id=world.games.id
    )
    body = {"content": "Once", "nonce": "n", "enforce_nonce": True}
    first, second = [await client.http.request(route, json=body) for _ in range(2)]
    assert [first["id"], second["id"]] == [str(each.id) for each in world.games.messages] * 2


async def test_history_reactions_and_deletion(world, client, games):
    first, second, third = [await games.send(text) for text in "abc"]
    assert [m.content async for m in games.history(limit=2)] == ["c", "b"]
    assert [m.content async for m in games.history(after=first)] == ["b", "c"]
    for i in range(20):
        await third.add_reaction(chr(0x1F600 + i))
    with rejected(30010):
        await third.add_reaction("✅")
    await third.remove_reaction("😀", client.user)
    assert len(world.games.messages[-1].reactions) == 19
    await second.delete()
    with rejected(10008):
        await games.fetch_message(second.id)


async def test_files_have_a_size_limit_and_links_that_expire(games):
    def file(size):
        return nextcord.File(io.BytesIO(b"x" * size), "гра 1.bin")

    with rejected(40005):
        await games.send(file=file((10 << 20) + 1))
    message = await games.send(file=file(3))
    assert message.attachments[0].filename == "гра_1.bin"
    with time_machine.travel(time.time() + 25 * 3600):
        with pytest.raises(nextcord.NotFound):
            await message.attachments[0].read()
        assert await (await games.fetch_message(message.id)).attachments[0].read() == b"xxx"


async def test_the_application_its_emojis_and_avatars(world, client):
    assert (await client.application_info()).name == "CivBot"
    image = b"\x89PNG\r\n\x1a\n..."
    await client.create_application_emoji(name="rome", image=image)
    [emoji] = await client.fetch_application_emojis()
    assert await emoji.read() == image
    assert b">V</text>" in await client.get_user(world.vega.id).display_avatar.read()
    assert world.discord.violations == []


def test_ids_grow_even_when_the_clock_goes_back(world):
    first = world.discord.new_id()
    with time_machine.travel(time.time() - 3600):
        assert world.discord.new_id() > first
