"""Who reads a record or a report, and what merging and forgetting do to them."""

import re

from civbot import Member, merge_members
from civbot_conduct.models import Bar, Entry
from civbot_game import hidden_in
from civbot_sandbox.testing import visitor
from tests.conduct.judging import in_public, is_kept_out, mark_quit, record, suspend
from tests.evening import gather, started, without
from tests.lobbies.lines import seated
from tests.privacy.traces import exported, files, forget, naming, tables

civbot_config = without("operations", "career", "nations", "recap")


async def test_only_moderators_judge_and_never_themselves(league):
    orion, vega, mod = *league.players[:2], league.moderator
    for name, options in {
        "suspend": {"days": 1, "reason": "x"},
        "warn": {"reason": "x"},
        "lift": {},
    }.items():
        refusal = await orion.command(f"conduct {name}", player=vega, **options)
        assert "Only moderators" in refusal.text
        own = await mod.command(f"conduct {name}", player=mod, **options)
        assert "Another moderator" in own.text
    assert "Only moderators" in (await orion.command("conduct hide", player="Vega")).text
    assert "Only moderators" in (await orion.command("conduct inbox")).text
    assert "only your own" in (await orion.command("conduct record", player=vega)).text
    assert "Give a reason" in (await mod.command("conduct warn", player=vega, reason=" ")).text
    assert not await Entry.exists()


async def test_a_warning_is_told_once_and_can_be_struck(league):
    vega, mod = league.players[1], league.moderator
    await mod.command("conduct warn", player=vega, reason="**Mind** it @everyone")
    told = await vega.command("help")
    assert (told.private, r"\*\*Mind" in told.text, mod.name in told.text) == (True, True, False)
    assert "Mind" not in (await vega.command("help")).text
    assert (await vega.command("conduct record")).message.menus == []
    seen = (await mod.command("conduct record", player=vega)).message
    assert f"moderator: {mod.name}" in seen.text
    await mod.choose(seen, "Strike a mistaken entry", "Warning")
    assert "The record is clean" in seen.text


async def test_a_long_record_has_pages(league):
    vega, mod = league.players[1], league.moderator
    for _ in range(6):
        await suspend(league, vega, reason="*" * 500)
    seen = (await mod.command("conduct record", player=vega)).message
    await mod.press(seen, "Next")
    assert "page 2 of 2" in seen.text
    assert "From the moderators" in (await vega.command("help")).text


async def test_a_report_reaches_the_moderators_alone_with_its_game(league):
    room = league.guild.add_channel("mods")
    await league.set("conduct.channel", room.id)
    await league.set("eventlog.channel", league.guild.add_channel("log").id)
    table, mod = await started(league, 3), league.moderator
    orion, vega, _lyra = table.players
    assert (await orion.command("report", player=vega, reason="Stalls")).private
    assert "already have" in (await orion.command("report", player=vega, reason="Stalls")).text
    [call] = room.messages
    assert "Only moderators" in (await vega.press(call, "Read it")).text
    async with visitor(league, vega) as site:
        page = (await site.get("/conduct")).text
    own = [page, (await vega.command("conduct record")).text, str(await exported(vega))]
    assert "Stalls" not in "".join([in_public(league), *own])
    await league.restart()
    matter = (await mod.press(call, "Read it")).message
    assert matter.private
    assert all(each in matter.text for each in ("Stalls", "Game #1", "from: Orion"))
    await mod.press(matter, "Close the report")
    assert room.messages == []


async def test_with_no_channel_moderators_are_called_after_a_day(league):
    table, mod = await started(league, 2), league.moderator
    await table.host.command("report", player=mod, reason="Unfair")
    assert "Unfair" not in (await mod.command("conduct record")).text
    assert "Unfair" not in (await mod.command("conduct inbox")).text
    assert "private matter" not in in_public(league)
    await league.wait(days=1, minutes=1)
    assert "private matter" in in_public(league)
    assert "Unfair" in (await league.admin.command("help")).text
    assert "Unfair" not in (await league.admin.command("help")).text


async def test_the_site(league):
    orion, vega, mod = *league.players[:2], league.moderator
    await mark_quit(league, vega)
    member = await Member.get(user_id=vega.id)
    path = f"/conduct/players/{member.id}"
    async with visitor(league, orion) as site:
        assert (await site.get(path)).status == 403
        assert f'"{path}"' not in (await site.get(f"/players/{vega.id}")).html
        await site.post(f"{path}/suspend", {"days": 1, "reason": "Mine"})
        await site.post(f"{path}/report", {"reason": "<b>Stalls</b>"})
    assert await record(vega) == [("quit", 0), ("report", 0)]
    async with visitor(league, mod) as site:
        assert f'"{path}"' in (await site.get(f"/players/{vega.id}")).html
        page = await site.get("/conduct")
        assert "&lt;b&gt;Stalls" in page.html
        await site.post(re.findall(r"/conduct/entries/\d+/apply", page.html)[0])
        assert "Suspended now" in (await site.get("/conduct")).text
        for days in ("", "0", "1e9", str(2**70)):
            refused = await site.post(f"{path}/suspend", {"days": days, "reason": "Long"})
            assert "from 1 to 3650" in refused.text.replace(",", "")
        assert (await site.get(f"/conduct/players/{2**70}")).status == 404
        assert "taken back" in (await site.post(f"/conduct/entries/{2**70}/strike")).text
        await site.post(f"{path}/lift")
        forms = re.findall(r'action="([^"]+)"(.*?)</form>', (await site.get(path)).html, re.S)
        assert [action for action, form in forms if 'name="days"' in form] == [f"{path}/suspend"]
    assert await record(vega) == [("quit", 1), ("report", 0), ("lift", 0)]
    async with visitor(league, vega) as site:
        page = (await site.get("/conduct")).text
    assert ("lifted early" in page, "moderator:" in page, "Stalls" in page) == (True, False, False)


async def test_a_merge_carries_the_record_and_frees_the_new_accounts_seat(league):
    table, old = await gather(league, 2, size=3), league.players[9]
    await suspend(league, old)
    await league.moderator.command("conduct hide", player=old.name)
    ids = [(await Member.get(user_id=each.id)).id for each in (old, table.players[1])]
    await merge_members(await league.actor(league.admin), *ids)
    await league.settle()
    assert (await seated(table), await hidden_in(league.guild.id)) == ({"Orion"}, {ids[1]})
    assert (await record(table.players[1]), await is_kept_out(table.players[1])) == (
        [("suspension", 3)],
        True,
    )


async def test_being_forgotten_keeps_only_a_hash_until_the_suspension_ends(league):
    orion, vega = league.players[:2]
    await suspend(league, vega)
    await league.moderator.command("conduct warn", player=orion, reason="Egged Vega on")
    await orion.command("report", player=vega, reason="vega stalls")
    assert "keyed hash" in (await vega.command("privacy forget")).text
    await forget(vega)
    await league.wait(hours=1)
    assert naming(await tables() | files(league), [vega.id, "Vega", "Rude in chat"]) == {}
    await league.restart()
    assert "reason was erased" in (await vega.command("game create", playing=False)).text
    await forget(vega)
    assert await is_kept_out(vega)
    await league.wait(days=3, minutes=20)
    assert (await Bar.exists(), await is_kept_out(vega)) == (False, False)


async def test_a_forgotten_accounts_suspension_is_lifted_or_merged_like_any_other(league):
    orion, vega, lyra = league.players[:3]
    for person in (orion, vega):
        await suspend(league, person)
        await person.command("help")
        await forget(person)
    await league.moderator.command("conduct lift", player=orion)
    old, new = [(await league.actor(each)).member.id for each in (vega, lyra)]
    await merge_members(await league.actor(league.admin), old, new)
    assert (await is_kept_out(orion), await is_kept_out(lyra)) == (False, True)
    assert not await Bar.exists()
