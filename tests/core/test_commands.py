import pytest

from civbot import enabled_plugins, guild_settings
from civbot.discord.interactions import router
from civbot_game import Settings
from tests.evening import gather


async def test_switching_takes_effect_at_once_in_that_server_alone(league):
    other = league.discord.add_guild("Other")
    other.add_channel("games")
    table = await gather(league, 2)

    answer = await league.admin.command("plugins disable", plugin="game")
    assert "draft" in answer.text
    assert "⛔ **draft**" in (await league.admin.command("plugins list")).text
    for refused in (
        await table.host.command("game list"),
        await table.host.press(table.lobby, "Leave"),
    ):
        assert refused.private
        assert "game is switched off" in refused.text
    assert "No game is open" in (await other.add_member("Ada").command("game list")).text

    assert "draft needs game" in (await league.admin.command("plugins enable", plugin="draft")).text
    await league.admin.command("plugins enable", plugin="game")
    assert {"game", "draft"} <= await enabled_plugins(league.guild.id)
    assert len((await table.game()).seats) == 2


async def test_autocomplete_offers_the_plugins_that_can_be_switched(league):
    await league.switch("swap", False)
    assert [v for _, v in await league.admin.suggest("plugins enable", plugin="")] == ["swap"]
    offered = [value for _, value in await league.admin.suggest("plugins disable", plugin="")]
    assert "draft" in offered
    assert not {"swap", "sandbox", "core"} & set(offered)
    assert "no plugin core" in (await league.admin.command("plugins disable", plugin="core")).text


async def test_only_admins_reach_plugins_and_settings(league):
    for name, options in [
        ("plugins list", {}),
        ("plugins disable", {"plugin": "game"}),
        ("settings show", {}),
        ("settings set", {"setting": "game.bans_per_player", "value": "5"}),
        ("settings reset", {"setting": "core.moderator_role"}),
        ("setup", {}),
    ]:
        answer = await league.moderator.command(name, **options)
        assert (answer.private, answer.text) == (True, "Only the server's admins can do this.")
    assert "game" in await enabled_plugins(league.guild.id)


async def test_settings_of_each_kind_are_set_shown_and_reset(league):
    for key, typed in [("bans_per_player", " 4 "), ("ready_check", "ТАК"), ("channel", "#games")]:
        await league.admin.command("settings set", setting=f"game.{key}", value=typed)
    assert await guild_settings(league.guild.id, Settings) == Settings(
        bans_per_player=4, ready_check=True, channel=league.channel.id
    )
    shown = (await league.admin.command("settings show")).text
    assert "Bans per player: **4**" in shown
    assert f"<#{league.channel.id}>" in shown
    await league.admin.command("settings reset", setting="game.bans_per_player")
    await league.admin.command("settings set", setting="game.channel", value="-")
    assert await guild_settings(league.guild.id, Settings) == Settings(ready_check=True)


async def test_a_bad_setting_is_refused_with_the_cause(league):
    foreign = league.discord.add_guild("Other").add_channel("theirs")
    for key, typed, cause in [
        ("game.bans_per_player", "many", "a whole number is expected"),
        ("game.bans_per_player", "11", "at most 10"),
        ("game.ready_check", "perhaps", "one of: yes, no"),
        ("game.channel", str(foreign.id), "no such text channel"),
        ("core.moderator_role", "Wizards", "no such role"),
        ("game.colour", "red", "no setting game.colour"),
    ]:
        assert cause in (await league.admin.command("settings set", setting=key, value=typed)).text
    assert await guild_settings(league.guild.id, Settings) == Settings()


async def test_settings_and_their_values_are_suggested(league):
    assert await league.admin.suggest("settings set", setting="moderator r") == [
        ("Moderator role (core.moderator_role)", "core.moderator_role")
    ]
    roles = await league.admin.suggest("settings set", setting="core.moderator_role", value="mod")
    assert roles == [("Moderators", str(league.moderators.id))]


async def test_shared_messages_use_the_servers_language_and_private_ones_the_users(league):
    await league.set("core.language", "Українська")
    table = await gather(league, 2)
    assert "Збір" in table.lobby.text
    english, ukrainian = league.players[2], league.guild.add_member("Лис", locale="uk")

    async def refusal(person):
        return (await person.send_component(table.lobby, f"game:join:{table.id}")).text

    assert await refusal(english) == "All the seats are taken."
    assert await refusal(ukrainian) == "Усі слоти вже зайнято."
    assert "Українська" in (await english.command("language", language="uk")).text
    await ukrainian.command("мова", мова="en")
    await league.restart()
    assert await refusal(english) == "Усі слоти вже зайнято."
    assert await refusal(ukrainian) == "All the seats are taken."
    await ukrainian.command("language", language="auto")
    assert await refusal(ukrainian) == "Усі слоти вже зайнято."


async def test_a_ukrainian_server_speaks_ukrainian_unasked(league):
    guild = league.discord.add_guild("Ліга", locale="uk")
    channel = guild.add_channel("ігри")
    await guild.add_member("Сова", locale="uk").command("гра створити", гравців=4)
    assert "Гравці: 1 з 4" in channel.messages[0].text


async def test_setup_asks_for_language_role_and_channels_and_names_missing_permissions(league):
    log = league.guild.add_channel("log")
    log.deny_bot("send_messages")
    judges = league.guild.add_role("Judges")
    page = (await league.admin.command("setup")).message
    assert f"✅ <#{league.channel.id}>" in page.text
    await league.admin.choose(page, "Moderator role", judges)
    await league.admin.choose(page, "Language of shared messages", "Українська")
    await league.admin.press(page, "More")
    await league.admin.choose(page, "Channel for the event log", log)
    assert f"Moderator role: **{judges.mention}**" in page.text
    assert f"<#{log.id}> — missing: Send Messages" in page.text
    assert "Збір" in (await gather(league, 2)).lobby.text


async def test_setup_does_not_replace_a_choice_that_it_did_not_show(league):
    judges, elders = league.guild.add_role("Judges"), league.guild.add_role("Elders")
    page = (await league.admin.command("setup")).message
    await league.set("core.moderator_role", elders.id)
    refusal = await league.admin.choose(page, "Moderator role", judges)
    assert "changed after it was shown" in refusal.text
    assert f"Moderator role: **{elders.mention}**" in page.text
    await league.set("eventlog.channel", league.channel.id)
    await league.admin.choose(page, "Moderator role", judges)
    assert f"Moderator role: **{judges.mention}**" in page.text


async def test_help_explains_only_the_plugins_that_are_on(league):
    assert "swap slots" in (await league.players[0].command("help")).text
    await league.switch("swap", False)
    text = (await league.players[0].command("help")).text
    assert "swap slots" not in text
    assert "/game create" in text


async def test_help_tells_moderators_and_admins_of_their_own_commands(league):
    people = (league.players[0], league.moderator, league.admin)
    texts = [(await person.command("help")).text for person in people]
    assert ["/queue" in text for text in texts] == [False, True, True]
    assert ["/tournament create" in text for text in texts] == [False, False, True]


async def test_the_longest_help_is_not_shortened(league):
    await league.admin.command("language", language="uk")
    text = (await league.admin.command("help")).text
    assert "/черга" in text
    assert "…" not in text


TALKATIVE = """
    from civbot import HelpTopic, compose, hookimpl

    @hookimpl
    async def help_topics():
        return [HelpTopic(compose("Rule"), compose("Be kind")) for _ in range(10)]
"""


async def test_help_goes_on_in_a_second_message_when_one_is_full(league, run_with):
    await run_with("talkative", TALKATIVE)
    await league.players[0].command("help")
    sent = [str(each.body) for each in league.discord.requests]
    assert any("/privacy export" in body for body in sent[-2:])


SLOW = """
    import asyncio
    from nextcord.ext.commands import Cog
    from civbot import compose, hookimpl
    from civbot.discord import Button, Interaction, Post, command

    class Slow(Cog):
        @command(compose("slow"), compose("Takes its time"))
        async def slow(self, interaction: Interaction):
            await until_deferred(interaction)
            await interaction.reply(Post("late", rows=[[Button("More", "slow:more:7")]]))

        @command(compose("crash"), compose("Fails"))
        async def crash(self, interaction: Interaction):
            raise KeyError("secret detail")

    async def until_deferred(interaction):
        while not interaction.response.is_done():
            await asyncio.sleep(0.01)

    async def more(interaction, count: int):
        await until_deferred(interaction)
        await interaction.update(Post(f"later {count + 1}"))

    @hookimpl
    def cogs():
        return [Slow()]

    @hookimpl
    def components():
        return {"more": more}
"""


async def test_a_slow_handler_is_acknowledged_in_time_and_still_answers(
    league, run_with, monkeypatch
):
    monkeypatch.setattr(router, "DEFER_AFTER", 0.01)
    await run_with("slow", cog=SLOW)
    answer = await league.admin.command("slow")
    assert (answer.private, answer.text) == (True, "late")
    await league.admin.press(answer.message, "More")
    assert answer.message.text == "later 8"
    late = [each for each in league.discord.requests if each.path.startswith("/webhooks/")]
    assert [each.method for each in late] == ["PATCH", "PATCH"]  # a follow-up here is deprecated


@pytest.mark.parametrize(
    ("answering", "shown"),
    [
        ("reply(compose('late'), public=True)", [("Done.", True), ("late", False)]),
        ("update(compose('late'))", [("late", True)]),
        ("send('late')", [("late", True)]),
        ("acknowledge()", [("Done.", True)]),
    ],
)
async def test_any_kind_of_answer_may_follow_a_deferral(
    league, run_with, monkeypatch, answering, shown
):
    monkeypatch.setattr(router, "DEFER_AFTER", 0.01)
    usual = """reply(Post("late", rows=[[Button("More", "slow:more:7")]]))"""
    await run_with("slow", cog=SLOW.replace(usual, answering))
    answer = await league.admin.command("slow")
    assert [(message.text, message.private) for message in answer.messages] == shown


async def test_a_button_brings_back_the_embed_that_was_removed_from_its_message(league, run_with):
    cog = SLOW.replace("await until_deferred", "str").replace("Button, I", "Button, Embed, I")
    cog = cog.replace("]]))", "]]), public=True)").replace('Post(f"', 'Post(embed=Embed(f"')
    await run_with("slow", cog=cog.replace('1}"))', '1}")))'))
    message = (await league.admin.command("slow")).message
    await league.moderator.remove_embeds(message)
    await league.admin.press(message, "More")
    assert message.text == "later 8"


async def test_commands_are_for_servers_and_forms_use_labels(league):
    assert {tuple(each["integration_types"]) for each in league.discord.commands} == {(0,)}
    table = await gather(league, 1, size=2)
    opened = await table.host.send_component(table.lobby, f"game:link:{table.id}")
    assert [(field.label, field.in_label) for field in opened.modal.fields] == [("Link", True)]


@pytest.mark.parametrize("is_late", [False, True])
async def test_an_answer_carries_its_files_early_or_late(league, run_with, monkeypatch, is_late):
    cog = SLOW.replace("Button, I", "Button, File, I")
    cog = cog.replace("]]))", ']], files=[File("a.txt", b"one")]))')
    cog = cog.replace('1}"))', '1}", files=[File("b.txt", b"two")]))')
    if is_late:
        monkeypatch.setattr(router, "DEFER_AFTER", 0.01)
    await run_with("slow", cog=cog if is_late else cog.replace("await until_deferred", "str"))
    message = (await league.admin.command("slow")).message
    assert [file.data for file in message.attachments] == [b"one"]
    await league.admin.press(message, "More")
    assert [file.data for file in message.attachments] == [b"two"]


async def test_a_crash_is_logged_and_the_user_hears_back(league, run_with):
    await run_with("slow", cog=SLOW)
    answer = await league.admin.command("crash")
    assert answer.text == "Something went wrong on our side. Please try again."
    assert league.errors.pop().exc_info[0] is KeyError


@pytest.mark.parametrize(
    "custom_id", ["gone:join:1", "game:gone:1", "game:join:x", "game:join", "x"]
)
async def test_a_button_of_another_version_says_that_it_is_outdated(league, custom_id):
    table = await gather(league, 1, size=2)
    assert "no longer works" in (await table.host.send_component(table.lobby, custom_id)).text


async def test_messages_reach_only_plugins_that_are_on_and_never_from_bots(league, run_with):
    ear = await run_with(
        "ear",
        """
        from civbot import hookimpl
        heard = []

        @hookimpl
        async def message_posted(message):
            heard.append(message.content)
        """,
    )
    await league.admin.pin(await league.admin.say(league.channel, "one"))
    await league.guild.add_member("Robot", bot=True).say(league.channel, "two")
    await league.switch("ear", False)
    await league.admin.say(league.channel, "three")
    assert ear.heard == ["one"]
