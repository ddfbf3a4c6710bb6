"""The page of game nights, and the calendar feed."""

import re
from datetime import timedelta

from icalendar import Calendar

from civbot import version
from civbot_sandbox.testing import visitor
from tests.evening import started, without
from tests.privacy.traces import forget
from tests.schedule.nights import plan

civbot_config = without("saves", "ratings", "operations")


async def new_address(league, person):
    async with visitor(league, person) as site:
        await site.post("/schedule/calendar", {})
        return re.search(r"/schedule/calendar/[\w-]+\.ics", (await site.get("/schedule")).html)[0]


async def fetch(league, address):
    async with visitor(league) as guest:
        return await guest.get(address)


async def events(league, address):
    return Calendar.from_ical((await fetch(league, address)).html).walk("VEVENT")


async def test_signing_up_on_the_site_reaches_the_post(league):
    planned = await plan(league, note="<b>Bold</b>")
    path = f"/schedule/{planned.id}"
    async with visitor(league, league.players[1]) as site:
        assert "&lt;b&gt;Bold" in (await site.get("/schedule")).html
        assert f"/schedule#night-{planned.id}" in (await site.get("/")).html
        for answer, lists in (
            ("maybe", [["Orion"], [], ["Vega"]]),
            ("yes", [["Orion", "Vega"], [], []]),
            ("nonsense", [["Orion", "Vega"], [], []]),
            ("leave", [["Orion"], [], []]),
        ):
            await site.post(path, {"answer": answer, "seen": version(0)})
            assert await planned.lists() == lists
            assert ("Vega" in planned.post.text) == (answer != "leave")
        await league.players[0].command("schedule move", when="in 6 days")
        await site.post(path, {"answer": "yes", "seen": version(0)})
        assert await planned.lists() == [["Orion"], [], []]


async def test_a_calendar_follows_the_nights_with_no_login_and_no_names(league):
    orion, vega = league.players[:2]
    await league.set("webui.members_only", True)
    weekly = await plan(league, 2, note="Піца; чай, BEGIN:VEVENT", repeat=True)
    address, at = await new_address(league, vega), (await weekly.night()).at
    assert "Orion" not in (await fetch(league, address)).html
    first, *following = await events(league, address)
    assert (first.start, first["summary"]) == (at, "✅ Game night · 6 players · Vanilla")
    assert first["description"].startswith("Піца; чай, BEGIN:VEVENT\n")
    assert [each.start - at for each in following] == [timedelta(weeks=n) for n in range(1, 9)]

    await orion.press((await orion.command("schedule cancel")).message, "Cancel this night")
    table = await started(league, 2)
    await orion.command("game pause", where=table.thread, when="in 2 days")
    cancelled, second, *_rest, pause = await events(league, address)
    assert [cancelled[key] for key in ("uid", "status", "sequence")] == [
        first["uid"],
        "CANCELLED",
        1,
    ]
    assert (second["uid"], second["status"]) == (following[0]["uid"], "CONFIRMED")
    assert pause.start == (await table.game()).planned_for


async def test_an_address_works_only_while_it_is_a_members(league):
    orion, vega, lyra, altair = league.players[:4]
    await plan(league)
    replaced = await new_address(league, orion)
    addresses = [await new_address(league, person) for person in (orion, vega, lyra, altair)]
    await vega.leave()
    await forget(lyra)
    async with visitor(league, altair) as site:
        await site.post("/schedule/calendar", {"off": ""})
    await league.wait(hours=13)
    wrong = [replaced, "/schedule/calendar/%00.ics", f"/schedule/calendar/{'x' * 99}.ics"]
    assert [(await fetch(league, each)).status for each in addresses + wrong] == [200] + 6 * [404]
    assert "Game night ·" not in (await fetch(league, "/schedule")).text

    await league.switch("schedule", False)
    assert (await fetch(league, addresses[0])).status == 404


async def test_an_opened_night_leads_to_its_lobby_and_the_calendar_follows_the_seats(league):
    vega, lyra = league.players[1:3]
    planned = await plan(league, 3, players=2, when="in 2 hours")
    addresses = [await new_address(league, person) for person in (vega, lyra)]
    await planned.wait_until(minutes=-29)
    await vega.press(await planned.lobby(), "Leave")
    titles = [(await events(league, address))[0]["summary"] for address in addresses]
    assert ["✅" in title for title in titles] == [False, True]
    async with visitor(league, lyra) as site:
        page = await site.get("/schedule")
        assert "Planned for" in (await site.get("/lobbies")).text
    assert "Planned for" in (await planned.lobby()).text
    assert f"/lobbies#lobby-{(await planned.game()).id}" in page.html
    assert "Vega" not in page.text
