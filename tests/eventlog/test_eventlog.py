import pytest

from tests.evening import finished, gather, without

civbot_config = without("saves", "ratings", "webui")


@pytest.fixture
async def log(league):
    channel = league.guild.add_channel("log")
    await league.set("eventlog.channel", channel.id)
    return channel


async def test_starts_swaps_substitutions_results_and_moderators_actions_are_posted(league, log):
    table = await gather(league, 4, size=4)
    orion, vega, lyra, altair = table.players
    await league.moderator.command("game kick", player=altair)
    await orion.command("game resize", players=3)
    await table.start(draft=True)
    await orion.choose(table.card, f"swap:choose:{table.id}", "Vega")
    await vega.choose(table.card, f"swap:choose:{table.id}", "Orion")
    await lyra.command("game substitute", turn=60)
    await altair.press(table.card, "Substitute for Lyra")
    await table.pick_all()
    await table.finish(vega)
    await league.moderator.command("game quit", number=1, player=lyra)
    await league.moderator.command("game close", number=1)
    await league.moderator.command("server-bans add", nation="Venice")
    await league.restart()

    expected = [
        f"Channel for the event log: not set → **<#{log.id}>**",
        "Removed from the lobby: Altair",
        "**Game #1** · ▶️ Game started",
        "🔄 Slot swap: Vega, Orion",
        "Substitute wanted for Lyra",
        "Substitution: Lyra → Altair, turn 60",
        "Result: Vega · Science",
        "Marked as a quit: Lyra",
        "Game closed",
        "Banned on this server: Venice",
    ]
    for message, text in zip(log.messages, expected, strict=True):
        assert text in message.content
        assert not message.pinged
    assert f"Moderator · <#{table.thread.id}>" in log.messages[-2].content


async def test_nothing_is_posted_while_the_plugin_is_off(league, log):
    await league.switch("eventlog", False)
    await finished(league, 2)
    await league.switch("eventlog", True)
    assert [each.content.splitlines()[0] for each in log.messages[1:]] == [
        "Plugins switched on: eventlog"
    ]


async def test_a_deleted_log_channel_harms_no_game(league, log):
    await log.delete()
    assert "**Finished**" in (await finished(league, 2)).card.text
