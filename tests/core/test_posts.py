import asyncio
from datetime import date

import nextcord
import pytest

from civbot import Markup, Member, Translator, compose, local_date, speaking
from civbot.discord import Embed, Field, File, Post, announce, hide, markdown, open_thread, show
from civbot.models import Posted


@pytest.mark.parametrize(
    ("name", "sent"),
    [
        ("_Лис_", r"\_Лис\_"),
        ("<@1>", r"\<@1\>"),
        ("@everyone", "@\u200beveryone"),
        ("[a](https://b.c)", r"\[a\](https\://b.c)"),
        ("# big", r"\# big"),
        ("1. first", r"1\. first"),
        ("||x|| {y}", r"\|\|x\|\| {y}"),
    ],
)
def test_a_users_text_is_escaped_and_our_own_markdown_is_not(name, sent):
    assert markdown(compose("**{inner}**", inner=compose("{name}", name=name))) == f"**{sent}**"


def test_ukrainian_has_its_plurals_and_the_genitive_in_dates():
    _ = Translator("civbot_game")
    with speaking("uk"):
        games = [str(_.ngettext("and {n} more game", "", n)) for n in (1, 2, 5, 11, 21)]
        assert str(local_date(date(2026, 3, 5), "d MMMM")) == "5 березня"
    assert [text.split()[-1] for text in games] == ["гра", "гри", "ігор", "ігор", "гра"]


async def test_an_oversized_post_is_shortened_to_what_discord_takes(league):
    long = "\n".join(["😀" * 30] * 200)
    post = Post(long, Embed(long, long, [Field(long, long)] * 30, footer=long))
    await show(league.guild.id, "test:1", league.channel.id, post)
    [message] = league.channel.messages
    assert message.content.endswith("😀\n…")
    assert len(message.embeds[0]["fields"]) == 25


async def test_showing_again_edits_only_when_the_post_changed(league):
    for text in ("one", "one", "two"):
        await show(league.guild.id, "test:1", league.channel.id, Post(text))
    assert [(m.content, m.edits) for m in league.channel.messages] == [("two", 1)]
    await hide("test:1")
    await hide("test:1")
    assert league.channel.messages == []


async def test_an_announcement_is_not_repeated_even_if_it_is_deleted(league):
    await announce(league.guild.id, "test:1", league.channel.id, Post("news"))
    await league.admin.delete(league.channel.messages[0])
    await announce(league.guild.id, "test:1", league.channel.id, Post("news"))
    assert league.channel.messages == []


@pytest.mark.parametrize("minutes_down", [0, 60])
async def test_a_message_sent_just_before_a_crash_is_not_doubled(league, minutes_down):
    await show(league.guild.id, "test:0", league.channel.id, Post("same"))
    await show(league.guild.id, "test:1", league.channel.id, Post("same"))
    await Posted.filter(key="test:1").update(message_id=None, digest="")
    await league.wait(minutes=minutes_down)
    await show(league.guild.id, "test:1", league.channel.id, Post("newer"))
    assert [message.content for message in league.channel.messages] == ["same", "newer"]


async def test_a_posts_files_are_sent_replaced_and_dropped_with_it(league):
    for data in (b"one", b"one", b"two"):
        post = Post("map", Embed(image="map.png"), files=[File("map.png", data, "A map")])
        await show(league.guild.id, "test:1", league.channel.id, post)
    [message] = league.channel.messages
    assert ([file.data for file in message.attachments], message.edits) == ([b"two"], 1)
    await show(league.guild.id, "test:1", league.channel.id, Post("map"))
    assert message.attachments == []


async def test_opening_a_thread_twice_gives_one(league):
    message = await league.admin.say(league.channel, "here")
    ids = await asyncio.gather(*(open_thread(league.channel.id, message.id, "x") for _ in "12"))
    assert ids == [thread.id for thread in league.guild.threads] * 2


@pytest.mark.parametrize(
    ("content", "sent"),
    [
        ("", "<@1> <@2> <@&3>"),
        ("Your turn", "<@1> <@2> <@&3>\nYour turn"),
        (Markup("<@2>, your turn"), "<@1> <@&3>\n<@2>, your turn"),
        (Markup("<@&3> <@2> <@1>"), "<@&3> <@2> <@1>"),
        (Markup("x" * 2000 + "<@2>"), "<@1> <@2> <@&3>\n" + "x" * 1983 + "…"),
    ],
    ids=["no text", "no mention", "one mention", "every mention", "a mention past the limit"],
)
def test_whoever_is_to_be_pinged_is_mentioned(content, sent):
    people = [Member(user_id=1), Member(user_id=2), Member(user_id=None, name="Imported")]
    assert Post(content, pings=people, role_pings=[3]).payload()["content"] == sent


async def test_the_search_for_a_lost_post_passes_over_system_messages(league):
    under = await show(league.guild.id, "test:1", league.channel.id, Post("lobby"))
    thread = league.guild.places[await open_thread(league.channel.id, under, "Game")]
    untitled = Post(embed=Embed(description="as bare as the thread's starter message"))
    league.discord.faults.fail("POST /channels/*/messages", status=503)
    with pytest.raises(nextcord.DiscordServerError):
        await show(league.guild.id, "test:2", thread.id, untitled)
    sent = await show(league.guild.id, "test:2", thread.id, untitled)
    assert [message.id for message in thread.messages] == [sent]


async def test_the_next_edit_brings_back_an_embed_that_was_removed(league):
    await show(league.guild.id, "test:1", league.channel.id, Post(embed=Embed("one")))
    [message] = league.channel.messages
    await league.moderator.remove_embeds(message)
    assert message.text == ""
    await show(league.guild.id, "test:1", league.channel.id, Post(embed=Embed("two")))
    assert message.text == "two"
