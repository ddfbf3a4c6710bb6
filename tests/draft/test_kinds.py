import asyncio
import hashlib
import re

import pytest

from civbot_draft import current_deal
from civbot_draft.models import SecretPick
from civbot_game import Status, journal_of, nation
from civbot_sandbox.testing import visitor
from tests.evening import WITH_DRAFT, button, gather, menu, without
from tests.privacy.traces import exported, messages, pages, tables

civbot_config = without("saves", "ratings")

SECRET = "Pick in secret"


async def dealt(league, kind, players=3):
    return await (await gather(league, players, draft=kind)).start(draft=True)


async def hand(table, person):
    return (await current_deal(await table.game())).hand(await table.seat(person))


async def pick(table, person, index):
    own = (await person.press(table.card, SECRET)).message
    await person.choose(own, SECRET, (await hand(table, person))[index])
    return own


async def nations(table):
    return [(await table.seat(person)).nation for person in table.players]


def without_logins(data):
    if isinstance(data, dict):
        return {key: without_logins(value) for key, value in data.items() if key != "webui"}
    return [*map(without_logins, data)] if isinstance(data, list) else data


@pytest.mark.slow
async def test_nothing_that_others_can_see_depends_on_a_blind_pick(league):
    await league.set("eventlog.channel", league.guild.add_channel("log").id)
    table = await dealt(league, "blind")
    orion, vega, _lyra = table.players
    keys = await hand(table, orion)

    async def all_that_shows():
        await league.settle()
        found = {"discord": messages(league), **await pages(league), **await tables()}
        for key in keys:
            for who in (vega, league.moderator):
                answer = await who.command("game pick", table.thread, nation=key, player=orion)
                assert "This draft is blind" in answer.text
            stolen = await vega.send_component(theirs, theirs.menus[0].custom_id, [key])
            found[key] = stolen.text
        for who in (vega, league.moderator):
            own = await table.my_menu(who)
            found[who.name] = own.text, own.components
        async with visitor(league, vega) as site:
            found["vega's page"] = (await site.get("/games/1")).html
        found["suggested"] = await vega.suggest("game pick", table.thread, nation="")
        found["exports"] = [without_logins(await exported(who)) for who in (orion, vega)]
        found["verify"] = re.sub(r"\w{64}", "", (await vega.command("draft verify")).text)
        tokens = r'(name="csrf(-token)?" \w+=)"[^"]*"'
        return {
            place: re.sub(tokens, "", str(shown))
            for place, shown in found.items()
            # These follow the looks themselves, and a workbook has the time of its writing.
            if not place.startswith(("webui_", "core_delivery", "/privacy", "/export.xlsx"))
        }

    with league.frozen_clock():
        theirs = (await vega.press(table.card, SECRET)).message
        await pick(table, orion, 0)
        await league.wait(seconds=5)
        await all_that_shows()  # the first look stores the visitors
        await pick(table, orion, 0)
        before = await all_that_shows()
        await pick(table, orion, 2)
        after = await all_that_shows()
    assert {place for place in before if before[place] != after[place]} == {"draft_secret_pick"}
    assert table.card.text.count("🔒 has picked") == 1


async def test_the_last_blind_pick_reveals_all_once_and_each_matches_its_seal(league):
    table = await dealt(league, "blind")
    orion, vega, lyra = table.players
    assert button(table.thread.messages[-1], SECRET)
    assert "Only the players" in (await league.moderator.press(table.card, SECRET)).text
    [seal] = re.findall(r"\w{64}", (await pick(table, orion, 1)).text)
    assert seal in (await vega.command("draft verify")).text
    await league.restart()
    old = await table.my_menu(orion)
    assert (
        nation((await hand(table, orion))[1]).name.in_language("en") in old.text.split("pick:")[1]
    )
    await asyncio.gather(pick(table, vega, 2), pick(table, lyra, 2))
    await league.settle()
    wanted = [(await hand(table, p))[i] for p, i in zip(table.players, (1, 2, 2), strict=True)]
    assert await nations(table) == wanted
    assert "The picks are revealed: " in table.news.text

    first = (await hand(table, orion))[0]
    assert "no longer be changed" in (await orion.choose(old, SECRET, first)).text
    assert "no longer be changed" in (await orion.command("game pick", nation=first)).text
    report = (await vega.command("draft verify")).text
    opened = {seal: text for text, seal in re.findall(r"`(\S+)` → `(\w+)`", report)}
    assert hashlib.sha256(opened[seal].encode()).hexdigest() == seal
    assert (opened[seal].endswith(wanted[0]), report.count("✅")) == (True, 3)
    await table.swap(orion, vega)
    await league.wait(hours=1)
    assert await nations(table) == [wanted[1], wanted[0], wanted[2]]
    assert len(await journal_of(await table.game(), "revealed")) == 1
    await SecretPick.all().update(nation=first)
    assert "❌" in (await vega.command("draft verify")).text


async def test_the_silent_get_their_first_nation_and_a_substitute_picks_anew(league):
    table = await dealt(league, "blind")
    orion, vega, lyra = table.players
    await pick(table, orion, 1)
    await pick(table, vega, 1)
    await vega.command("game substitute", turn=0)
    table.players[1] = altair = league.players[3]
    await altair.press(table.card, "game:take")
    assert "secret pick" not in (await table.my_menu(altair)).text
    await league.wait(minutes=9)
    assert await nations(table) == [None] * 3
    await league.stop()
    await league.wait(hours=2)
    await league.start()
    await league.settle()
    assert await nations(table) == [
        (await hand(table, p))[i] for p, i in ((orion, 1), (altair, 0), (lyra, 0))
    ]
    assert table.thread.find("are revealed: ").text.count("no pick in time") == 2
    assert (await orion.command("draft verify")).text.count("✅") == 3


async def test_a_blind_draft_ends_after_it_was_off_and_keeps_what_was_picked_meanwhile(league):
    table = await dealt(league, "blind", 2)
    orion, vega = table.players
    await pick(table, orion, 2)
    await league.switch("draft", False)
    await vega.command("game pick", nation=(own := (await hand(table, vega))[1]))
    await league.wait(hours=1)
    assert await nations(table) == [None, own]
    await league.switch("draft", True)
    assert await nations(table) == [(await hand(table, orion))[2], own]


async def test_a_game_that_is_restored_after_the_deadline_has_its_nations(league):
    table = await dealt(league, "blind", 2)
    await table.ask_to_cancel(league.moderator)
    await league.wait(hours=1)
    await league.moderator.press(table.card, "Undo the cancellation")
    assert (all(await nations(table)), await table.status()) == (True, Status.ONGOING)


async def test_a_redeal_voids_blind_picks_and_starts_the_time_anew(league):
    await league.set("draft.redeals", 2)
    table = await dealt(league, "blind", 2)
    old = await table.my_menu(table.host)
    await pick(table, table.host, 1)
    await league.wait(minutes=8)
    for person in table.players:
        await person.press(table.card, "draft:redeal")
    stale = await table.host.choose(old, SECRET, menu(old, SECRET).options[0].value)
    assert "dealt again" in stale.text
    await league.wait(minutes=8)
    assert (await nations(table), "has picked" in table.card.text) == ([None, None], False)
    await league.wait(minutes=3)
    assert all(await nations(table))
    assert not button(table.card, "Redeal (0/2)")


async def test_a_player_picks_in_secret_on_the_site(league):
    table = await dealt(league, "blind", 2)
    key, path = (await hand(table, table.host))[1], f"/draft/{table.id}/0/pick"
    async with visitor(league, table.host) as site:
        assert (await site.get("/games/1")).html.count(path) == 1
        page = await site.post(path, {"nation": key})
    assert f'value="{key}" aria-pressed="true"' in page.html
    async with visitor(league, league.admin) as site:
        assert path not in (await site.get("/games/1")).html
        assert "Only the players" in (await site.post(path, {"nation": key})).text
    await pick(table, table.players[1], 0)
    assert (await nations(table))[0] == key


async def test_all_random_needs_no_pick_and_a_nation_stays_with_its_slot(league):
    await league.set("draft.kind", "random")
    await league.set("draft.redeals", 1)
    table = await gather(league, 3)
    orion, vega, _lyra = table.players
    await orion.press(table.lobby, "Start with random nations")
    first = await nations(table)
    assert [[key] for key in first] == [await hand(table, p) for p in table.players]
    assert "Everyone has a nation" in table.thread.messages[-1].text
    assert "all random" in (await orion.command("game pick", nation=first[1])).text
    await table.swap(orion, vega)
    assert await nations(table) == [first[1], first[0], first[2]]
    await league.restart()
    for person in (orion, vega):
        await person.press(table.card, "draft:redeal")
    assert [[key] for key in await nations(table)] == [await hand(table, p) for p in table.players]
    assert (await orion.command("draft verify")).text.count("✅") == 3


async def test_the_host_chooses_the_kind_and_an_older_start_button_does_nothing(league):
    table = await gather(league, 2)
    orion, vega = table.players
    old = table.lobby.snapshot()
    assert "Only the host" in (await vega.command("draft kind", kind="random")).text
    kinds = (await orion.press(await table.my_menu(orion), "Kind of draft")).message
    await orion.choose(kinds, "Kind of draft", "Blind draft")
    assert "Kind of draft: Blind draft" in (await vega.press(old, WITH_DRAFT)).text
    assert await table.status() is Status.GATHERING
    await vega.press(table.lobby, "Start with a blind draft")
    assert (await current_deal(await table.game())).is_secret


HOUSE_RULE = """
from civbot import hookimpl
from civbot_game import Rules, nations_of

requires = ("game",)
ALLOWED = set(sorted(nations_of(Rules.VANILLA))[:2])

@hookimpl
async def allowed_nations(game):
    return {seat.id: ALLOWED for seat in game.seats}
"""


async def test_another_plugins_rule_binds_random_nations_and_blind_picks(league, run_with):
    await league.stop()
    rule = await run_with("rule", HOUSE_RULE)
    assert set(await nations(await dealt(league, "random", 2))) == rule.ALLOWED
    table = await dealt(league, "blind", 2)
    barred = next(key for key in await hand(table, table.host) if key not in rule.ALLOWED)
    own = (await table.host.press(table.card, SECRET)).message
    assert "no longer be picked" in (await table.host.choose(own, SECRET, barred)).text


async def test_the_host_chooses_the_kind_on_the_site(league):
    table = await gather(league, 2)
    path = f"/draft/{table.id}/kind"
    async with visitor(league, table.host) as host, visitor(league, table.players[1]) as vega:
        assert path in (await host.get("/lobbies")).html
        await host.post(path, {"kind": "blind"})
        assert (await host.post(path, {"kind": "snake"})).status == 400
        await vega.post(path, {"kind": "random"})
        page = await vega.get("/lobbies")
        assert "host: Orion" in page.text and "Blind draft." in page.text and path not in page.html
    assert "Start with a blind draft" in [each.label for each in table.lobby.buttons]
