"""Planning a night, signing up, and the way to its lobby."""

import asyncio
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from civbot import Member, entry_text, merge_members, server_journal
from civbot_game import Game, Status
from civbot_lobbies.actions.admission import set_by_invitation
from civbot_schedule.models import Night, State
from tests.evening import button, gather, started, without
from tests.game.test_seams import DOORMAN
from tests.privacy.traces import exported, forget
from tests.schedule.nights import latest, pinged, plan, saying

civbot_config = without("saves", "ratings", "webui", "operations", "moderation")


async def test_a_night_from_its_post_to_its_game(league):
    orion, vega, lyra, altair, deneb = league.players[:5]
    await league.set("game.lobby_idle_minutes", 5)
    planned = await plan(league, 4, players=2, type="lek", note="**No** @everyone Venice")
    await deneb.press(planned.post, "Maybe")
    assert [each.label for each in planned.post.buttons] == ["Sign up", "Maybe", "Leave"]
    assert "reserve number 1" in (await lyra.press(planned.post, "Sign up")).text
    assert await planned.lists() == [["Orion", "Vega"], ["Lyra", "Altair"], ["Deneb"]]
    assert r"\*\*No" in planned.post.text
    assert len(league.channel.messages) == 1

    await planned.wait_until(days=-1, minutes=-1)
    assert len(league.channel.messages) == 1
    await league.wait(minutes=2)
    await league.restart()
    [reminder] = saying(league.channel, "is coming")
    assert pinged(reminder) == ["Altair", "Deneb", "Lyra", "Orion", "Vega"]
    await vega.press(reminder, "Leave")
    assert pinged(league.channel.find("a seat is now yours")) == ["Lyra"]

    await planned.wait_until(minutes=-31)
    assert not await Game.exists()
    await league.wait(minutes=2)
    game = await planned.game()
    assert (await planned.seated(), game.size, game.rules) == (["Orion", "Lyra"], 2, "lek")
    assert pinged(league.channel.find("The lobby is open")) == ["Altair", "Deneb", "Lyra", "Orion"]
    assert "lobby's own buttons" in (await vega.press(reminder, "Sign up")).text

    await planned.wait_until(minutes=1)
    lobby = await planned.lobby()
    await lyra.press(lobby, "Leave")
    assert await planned.seated() == ["Orion", "Altair"]
    assert pinged(league.channel.find("a seat has come free")) == ["Altair"]
    await altair.press(lobby, "Leave")
    assert await planned.seated() == ["Orion"]
    await lyra.press(lobby, "Join")
    await orion.press(lobby, f"game:start:{game.id}")
    assert not (await planned.game()).is_paused

    await league.wait(hours=3)
    assert not saying(league.channel, "The lobby is open") + saying(league.channel, "is coming")
    assert "The lobby has opened" in planned.post.text


async def test_a_time_is_read_in_the_members_zone_or_else_the_servers(league):
    orion, vega = league.players[:2]
    await league.set("core.time_zone", "Kyiv")
    assert ("America/Toronto", "America/Toronto") in await vega.suggest(
        "schedule zone", zone="toro"
    )
    await vega.command("schedule zone", zone="Toronto")
    assert "is expected" in (await vega.command("schedule zone", zone="Atlantis")).text
    for person, zone in ((orion, "Europe/Kyiv"), (vega, "America/Toronto")):
        answer = await person.command("schedule add", when="у п'ятницю о 19:00")
        at = (await Night.all().order_by("-id").first()).at
        assert f"{at.astimezone(ZoneInfo(zone)):%a %H:%M}" == "Fri 19:00"
        assert f"<t:{at.timestamp():.0f}:F>" in answer.text
    assert "Kyiv" in (await vega.command("schedule zone", zone="-")).text


async def test_what_cannot_be_planned_is_refused(league):
    orion, vega = league.players[:2]
    for when, why in (
        ("yesterday 19:00", "past"),
        ("friday", "cannot tell"),
        ("in 2 years", "180"),
    ):
        answer = await orion.command("schedule add", when=when)
        assert (answer.private, why in answer.text, "friday 19:00" in answer.text) == 3 * (True,)
    await league.set("schedule.nights_per_host", 2)
    planned = await plan(league, when="in 3 days at 19:00")
    assert "at that time" in (await orion.command("schedule add", when="in 3 days at 19:00")).text
    await plan(league, when="in 4 days")
    assert "2 coming nights" in (await orion.command("schedule add", when="in 5 days")).text
    assert "Which night" in (await orion.command("schedule cancel")).text
    assert "no such game night" in (await orion.command("schedule cancel", night="9" * 30)).text
    assert "You host no" in (await vega.command("schedule cancel")).text
    refused = await vega.command("schedule move", when="in 9 days", night=str(planned.id))
    assert "Only the host" in refused.text
    stranger = league.discord.add_guild("Other")
    stranger.add_channel("games")
    refused = await stranger.add_member("Ada").command("schedule cancel", night=str(planned.id))
    assert "no such game night" in refused.text
    assert await Night.all().count() == 2


async def test_presses_at_once_give_each_one_place(league):
    planned = await plan(league, players=4)
    people = league.players[1:7] * 2
    await asyncio.gather(*(person.press(planned.post, "Sign up") for person in people))
    players, reserves, _undecided = await planned.lists()
    assert (len(players), len({*players, *reserves})) == (4, 7)
    assert all(name in planned.post.text for name in players + reserves)


async def test_a_move_tells_everyone_and_outdates_old_screens(league):
    orion, _vega, lyra = league.players[:3]
    planned = await plan(league, 2)
    old, first = planned.post.snapshot(), (await planned.night()).at
    [(label, _value)] = await orion.suggest("schedule move", night="")
    await orion.command("schedule move", when="in 5 days", night=label)
    assert pinged(league.channel.find("has moved")) == ["Orion", "Vega"]
    assert "has been moved" in (await lyra.press(old, "Sign up")).text

    await league.wait(seconds=(first - datetime.now(UTC)).total_seconds())
    assert (saying(league.channel, "is coming"), await Game.exists()) == ([], False)
    await planned.wait_until(hours=-23)
    assert len(saying(league.channel, "is coming")) == 1
    await league.moderator.command("schedule move", when="in 10 minutes")
    assert await planned.seated() == ["Orion", "Vega"]
    told = [str(entry_text(entry)) for entry in await server_journal(league.guild.id)]
    assert [text[:16] for text in told[-3:]] == ["Game night plann", *2 * ["Game night moved"]]


async def test_a_cancelled_night_opens_nothing(league):
    orion, vega = league.players[:2]
    planned = await plan(league, 2)
    old, question = planned.post.snapshot(), (await orion.command("schedule cancel")).message
    again = question.snapshot()
    await orion.press(question, "Cancel this night")
    await orion.press(again, "Cancel this night")
    [news] = saying(league.channel, "night is cancelled")
    assert (pinged(news), planned.post.buttons) == (["Orion", "Vega"], [])
    assert "was cancelled" in (await vega.press(old, "Maybe")).text
    await planned.wait_until()
    assert (saying(league.channel, "is coming"), await Game.exists()) == ([], False)


async def test_the_next_in_line_hosts_and_the_last_to_leave_cancels(league):
    orion, vega = league.players[:2]
    planned = await plan(league, 2)
    await orion.press(planned.post, "Leave")
    assert "Vega · host" in planned.post.text
    assert "You host no" in (await orion.command("schedule cancel")).text
    assert "night is cancelled" in (await vega.press(planned.post, "Leave")).text


async def test_the_lobby_passes_over_whoever_cannot_play(league, run_with):
    doorman = await run_with("doorman", DOORMAN)
    orion, _vega, lyra, altair, *_rest = league.players
    planned = await plan(league, 6, players=3, when="in 2 hours")
    await orion.leave()
    doorman.barred.add("Vega")
    await started(league, [lyra, league.players[11]])
    await league.set("game.lobbies_per_host", 1)
    await gather(league, [altair], size=4)
    await planned.wait_until(minutes=-29)

    names = [person.name for person in league.players]
    assert await planned.seated() == [names[4], "Altair", names[5]]
    assert await Game.all().count() == 3
    opening = league.channel.find("The lobby is open")
    assert f"Not seated: <@{league.players[1].id}>" in opening.text
    assert f"Reserves: <@{lyra.id}>" in opening.text


async def test_the_reserves_lead_the_waitlist_to_the_end(league):
    orion, vega, lyra, altair, deneb, late = league.players[:6]
    planned = await plan(league, 5, players=2, when="in 2 hours")
    old = planned.post.snapshot()
    await planned.wait_until(minutes=-29)
    lobby, game = await planned.lobby(), await planned.game()
    assert "number 4" in (await late.press(lobby, "Waitlist")).text
    assert "lobby's own buttons" in (await deneb.press(old, "Leave")).text
    assert ("Lyra" in planned.post.text, planned.post.buttons) == (False, [])
    await set_by_invitation(game.id, await league.actor(orion), True)
    await lyra.leave()
    await orion.command("game resize", players=3)
    assert await planned.seated() == ["Orion", "Vega", "Altair"]

    await vega.press(lobby, f"game:start:{game.id}")
    waiting = sorted([deneb.name, late.name])
    assert pinged(league.channel.find("has started without you")) == waiting
    await altair.command("game substitute")
    assert pinged(league.channel.find("you were waiting for it")) == waiting


async def test_a_reserve_takes_the_seat_of_the_silent_only_after_the_nights_time(league):
    await league.set("game.ready_check", True)
    planned = await plan(league, 3, players=2, when="in 2 hours")
    await planned.wait_until(minutes=-29)
    await planned.wait_until(minutes=4)
    assert await planned.seated() == ["Orion", "Vega"]
    await league.wait(minutes=2)
    await league.wait(seconds=5)
    assert await planned.seated() == ["Orion", "Lyra"]


async def test_without_waitlists_the_reserves_join_by_themselves(league):
    await league.switch("lobbies", False)
    planned, (vega, lyra) = await plan(league, 3, players=2, when="in 2 hours"), league.players[1:3]
    await planned.wait_until(minutes=-29)
    assert f"Reserves: <@{lyra.id}>" in league.channel.find("The lobby is open").text
    lobby = await planned.lobby()
    await vega.press(lobby, "Leave")
    await lyra.press(lobby, "Join")
    assert await planned.seated() == ["Orion", "Lyra"]


async def test_the_list_is_told_when_nobody_may_host(league, run_with):
    doorman = await run_with("doorman", DOORMAN)
    planned = await plan(league, when="in 2 hours")
    doorman.barred.add("Orion")
    await planned.wait_until()
    assert (pinged(league.channel.find("did not open")), await Game.exists()) == (["Orion"], False)


async def test_a_deleted_post_comes_back_even_without_its_channel(league):
    planned = await plan(league, 2)
    await league.admin.delete(planned.post)
    assert "Vega" in (await latest(league)).post.text

    other = league.guild.add_channel("lobbies")
    await league.set("game.channel", other.id)
    await league.channel.delete()
    await league.settle()
    await league.players[2].press(other.find("Game night"), "Sign up")
    await planned.wait_until(minutes=-29)
    assert ((await planned.game()).channel_id, len(await planned.seated())) == (other.id, 3)


@pytest.fixture(params=["stopped", "switched off"])
def away(request, league):
    async def for_a_while(**time):
        if request.param == "stopped":
            await league.stop()
            await league.wait(**time)
            await league.start()
        else:
            await league.switch("schedule", False)
            await league.wait(**time)
            await league.switch("schedule", True)

    return for_a_while


async def test_after_an_absence_only_what_is_still_true_happens(league, away):
    missed = await plan(league, 2, when="in 2 days")
    weekly = await plan(league, 2, when="in 3 days", repeat=True)
    due = await plan(league, 3, when="in 20 days")
    near = await plan(league, 4, when="in 490 hours")
    before = len(league.channel.messages)
    await away(days=20, minutes=10)

    assert "has passed" in missed.post.text
    assert (await Game.all().count(), len(await due.seated())) == (1, 3)
    [reminder] = saying(league.channel, "is coming")
    assert reminder.buttons[-1].custom_id == f"schedule:leave:{near.id}"
    following = await Night.get(weekly=True, state=State.PLANNED)
    assert following.at - (await weekly.night()).at == timedelta(weeks=3)
    # The next week's post, the reminder, and the lobby with its ping.
    assert len(league.channel.messages) == before + 4


async def test_a_weekly_night_outlives_a_move_a_cancellation_and_its_hosts_week_off(league):
    orion, vega = league.players[:2]
    first = await plan(league, 2, repeat=True)
    usual = (await first.night()).at
    await orion.press(first.post, "Leave")
    refused = await vega.command("schedule move", when="in 4 days", **{"every-week": True})
    assert "whoever planned" in refused.text
    await vega.command("schedule move", when="in 4 days")
    await first.wait_until(minutes=-29)
    second = await latest(league)
    assert ((await second.night()).at, await second.lists()) == (
        usual + timedelta(weeks=1),
        [["Orion"], [], []],
    )

    await orion.press((await orion.command("schedule cancel")).message, "Cancel this night")
    assert (await (await latest(league)).night()).at == usual + timedelta(weeks=2)
    await orion.command("schedule move", when="in 9 days", **{"every-week": True})
    moved = (await (await latest(league)).night()).at
    await orion.press((await orion.command("schedule cancel")).message, "Cancel this night")
    assert (await (await latest(league)).night()).at == moved + timedelta(weeks=1)
    await orion.press((await orion.command("schedule cancel")).message, "Cancel all weeks")
    assert not await Night.exists(state=State.PLANNED)


@pytest.mark.parametrize("clock", ["19:00", "03:30"])
def test_each_week_keeps_the_local_hour(clock):
    kyiv = ZoneInfo("Europe/Kyiv")
    night = Night(at=datetime.fromisoformat(f"2027-03-21 {clock}").replace(tzinfo=kyiv), week=3)
    night.set_usual_time(kyiv)
    times = {week: f"{night.usual_time(week).astimezone(kyiv):%a %H:%M}" for week in range(3, 56)}
    assert times.pop(4) == ("Sun 04:30" if clock == "03:30" else "Sun 19:00")  # the clocks skip it
    assert set(times.values()) == {f"Sun {clock}"}


async def test_the_list_has_pages_and_leads_to_the_sign_up(league):
    for days in range(9):
        await league.moderator.command("schedule add", when=f"in {days + 2} days", note="*" * 200)
    nova = league.players[11]
    listing = (await nova.command("schedule list")).message
    assert len(listing.embeds[0]["fields"]) == 8
    await nova.press(listing, "Next")
    [menu] = listing.menus
    post = (await nova.choose(listing, menu.placeholder, menu.options[0].value)).message
    await nova.press(post, "Sign up")
    assert "Nova" in (await latest(league)).post.text
    assert button(listing, "Next") is None


async def test_a_forgotten_host_leaves_no_trace_and_the_night_goes_on(league):
    orion, vega = league.players[:2]
    planned = await plan(league, 2, when="in 25 hours", note="My birthday", repeat=True)
    other = await plan(league, [vega], note="Revenge on Orion")
    await orion.command("schedule zone", zone="Toronto")
    await league.wait(hours=2)
    data = str(await exported(orion))
    assert all(each in data for each in ("My birthday", "America/Toronto"))
    await forget(orion)
    seen = "\n".join(message.text for message in league.channel.messages)
    assert [each for each in ("Orion", str(orion.id), "birthday") if each in seen] == []
    assert "Revenge on" in other.post.text
    await planned.wait_until()
    assert (await planned.seated(), await Night.all().count()) == (["Vega"], 2)


async def test_merged_accounts_keep_one_place(league):
    orion, vega = league.players[:2]
    both, one = await plan(league, 2), await plan(league, [orion], when="in 5 days")
    old, new = [await Member.get(user_id=person.id) for person in (orion, vega)]
    await merge_members(await league.actor(league.admin), old.id, new.id)
    await league.settle()
    assert await both.lists() == await one.lists() == [["Vega"], [], []]
    assert "Vega · host" in one.post.text
    await one.wait_until()
    assert (await one.game()).status is Status.GATHERING
