"""What is changed outside any game is recorded with who did it, and reaches the log."""

from io import BytesIO

import pytest

from civbot import (
    Member,
    Refusal,
    bot_actor,
    change_settings,
    merge_members,
    record_change,
    server_journal,
)
from civbot_results import import_results
from civbot_sandbox.testing import visitor
from tests.evening import started
from tests.privacy.traces import exported, forget
from tests.saves.dropping import built, detach, drop, know, say_who, steam, with_steam

HISTORY = b"date,winner,others\n2025-03-14,Annabel,Bob\n"


@pytest.fixture
async def log(league):
    channel = league.guild.add_channel("log")
    await league.set("eventlog.channel", channel.id)
    return channel


def lines(log):
    """Each line after the one about the log's own channel, with who is named under it."""
    split = [each.content.split("\n-# ") for each in log.messages[1:]]
    return [(what, small_print.partition(" · ")[2]) for what, small_print in split]


async def link_annabel(league, person):
    await import_results(league.guild.id, HISTORY)
    await league.settle()
    old, new = await Member.get(name="Annabel"), (await league.actor(person)).member
    await merge_members(await league.actor(league.moderator), old.id, new.id)
    await league.settle()


async def test_settings_and_switches_are_logged_only_when_they_change(league, log):
    for _ in range(2):
        await league.admin.command("settings set", setting="core.language", value="English")
        await league.admin.command("plugins disable", plugin="saves")
    assert lines(log) == [
        ("Setting changed. Language of shared messages: As set in Discord → **English**", "Admin"),
        ("Plugins switched off: recap, saves", "Admin"),
    ]


async def test_a_refused_change_leaves_no_entry(league, log):
    typed = {"core.language": "uk", "game.bans_per_player": "many"}
    with pytest.raises(Refusal):
        await change_settings(await league.actor(league.admin), typed)
    await league.settle()
    assert lines(log) == []


async def test_seasons_are_logged(league, log):
    await league.admin.command("season start", name="Spring", **{"from": "2090-03-01"})
    await league.admin.command("season edit", season="Spring", name="Thaw")
    await league.admin.command("season delete", season="Thaw")
    await league.admin.command("season end", until="2089-12-31")
    assert lines(log) == [
        ("Season added: Spring · from <t:3792009600:f>", "Admin"),
        ("Season changed: Thaw · from <t:3792009600:f>", "Admin"),
        ("Season deleted: Thaw · from <t:3792009600:f>", "Admin"),
        ("Season's end set: First season · until <t:3786912000:f>", "Admin"),
    ]


async def test_an_import_on_the_site_names_its_admin_and_a_dry_run_is_not_logged(league, log):
    async with visitor(league, league.admin) as site:
        await site.post("/import", {"file": BytesIO(HISTORY), "dry_run": "on"})
        await site.post("/import", {"file": BytesIO(HISTORY)})
    assert lines(log) == [("Imported 1 game.", "Admin")]


async def test_what_the_bot_does_by_itself_names_nobody_and_adds_no_player(league, log):
    members, bot = await Member.all().count(), bot_actor(league.guild.id)
    await change_settings(bot, {"core.language": "en"})
    await league.settle()
    assert [who for _what, who in lines(log)] == [""]
    assert await Member.all().count() == members
    assert (bot.is_bot, (await league.actor(league.admin)).is_bot) == (True, False)


async def test_entries_follow_a_merged_account(league, log):
    admin, vega = await league.actor(league.admin), await league.actor(league.players[1])
    await link_annabel(league, league.admin)
    await merge_members(admin, admin.member.id, vega.member.id)
    await league.settle()
    assert lines(log)[1:] == [
        ("Player linked: Annabel → Admin", "Moderator"),
        ("Accounts merged: Admin → Vega", "Vega"),
    ]
    entries = await server_journal(league.guild.id, naming=vega.member.id)
    assert [each.kind for each in entries] == [*["core.setting"] * 2, "core.link", "core.merge"]


async def test_an_entrys_personal_part_is_exported_only_to_whom_it_is_about(league):
    await link_annabel(league, league.players[0])

    async def journal(person):
        [entry] = (await exported(person))["servers"][0]["data"]["core"]["journal"]
        return entry["kind"], entry["by_you"], entry["about_you"], entry["details"]

    assert await journal(league.players[0]) == ("core.link", False, True, {"name": "Annabel"})
    assert await journal(league.moderator) == ("core.link", True, False, {})


async def test_the_forgotten_leave_the_journal_and_the_log(league, log):
    await link_annabel(league, league.players[0])
    await forget(league.players[0])
    await forget(league.moderator)
    assert lines(log)[-1] == ("Player linked: … → Anonymous 1", "Anonymous 2")
    assert not any(each.personal for each in await server_journal(league.guild.id))


async def test_personal_data_that_nobody_could_have_forgotten_is_refused(league):
    with pytest.raises(ValueError, match="whom it is about"):
        await record_change(bot_actor(league.guild.id), "probe.note", personal={"name": "Ann"})


async def test_steam_links_are_logged_with_who_made_them_and_without_the_id(league, log):
    table = await started(league, 3)
    orion, vega, lyra = table.players
    await know(league, orion, 9)
    _message, card = await drop(table, built(with_steam(table.players)))
    await say_who(card, 0, orion)
    await orion.press(card, "Remember my Steam")
    await vega.press(card, "Remember my Steam")
    await league.moderator.press(
        (await league.moderator.command("steam", player=vega)).message, "Unlink"
    )
    await lyra.press(card, "Remember my Steam")
    await detach(table, league.moderator)
    assert [line for line in lines(log) if "Steam account" in line[0]] == [
        ("Steam account linked: Orion", "Orion"),
        ("Steam account linked: Vega", "Vega"),
        ("Steam account unlinked: Vega", "Moderator"),
        ("Steam account linked: Lyra", "Lyra"),
        ("Earlier Steam account linked again: Orion", "Moderator"),
        ("Steam account unlinked: Lyra", "Moderator"),
    ]
    assert steam(0) not in "".join(message.content for message in log.messages)
