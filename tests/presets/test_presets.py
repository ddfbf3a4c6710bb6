import asyncio
import hashlib
from dataclasses import replace

import pytest

from civ5save.writer import invent, write
from civbot import Refusal
from civbot_game import journal_of
from civbot_presets import agreed_terms
from civbot_presets.actions.keeping import save_preset
from civbot_presets.models import Ballot
from civbot_presets.queries import presets_of
from civbot_sandbox.testing import visitor
from tests.evening import button, gather, menu, started, without
from tests.privacy.traces import exported, forget
from tests.saves.dropping import NATIONS, cast, drop, pick

civbot_config = without("ratings", "recap", "career", "nations")

VOTE, SETTINGS = "Vote for the settings", "Game settings"
NAMES = ["League", "Sea", "Long"]


async def keep_presets(league):
    moderator = await league.actor(league.moderator)
    for name, map_ in zip(NAMES, ["Pangaea", "Continents", "Fractal"], strict=True):
        await save_preset(moderator, name, {"map": map_, "speed": "QUICK"})


async def voting(league, players=4):
    await keep_presets(league)
    table = await gather(league, players)
    await table.host.command("preset vote")
    return table


async def agreed(table):
    terms = await agreed_terms(await table.game())
    return terms and terms.name


async def by_the_seed(table, names):
    seed = (await table.game()).seed
    return min(names, key=lambda name: hashlib.sha256(f"{seed}:{name}".encode()).hexdigest())


async def test_the_hosts_preset_stands_on_the_card_and_outlasts_its_edits(league):
    typed = {"map": "пангея", "size": "SMALL", "speed": "QUICK", "timer": "120 s"}
    typed |= {"name": "League", "house-rules": "No *shift* moves, @everyone"}
    assert "moderator" in (await league.players[0].command("preset save", **typed)).text
    await league.moderator.command("preset save", **typed)
    table = await gather(league, 2)
    orion, vega = table.players
    assert not button(await table.my_menu(vega), SETTINGS)
    assert "Only the host" in (await vega.command("preset use", name="League")).text
    menus = (await orion.press(await table.my_menu(orion), SETTINGS)).message
    await orion.choose(menus, "Use a preset", "League")
    await league.moderator.command("preset save", name="league", speed="EPIC", timer="-")
    [preset] = await presets_of(league.guild.id)
    assert (preset.terms.map, preset.terms.speed, preset.terms.timer) == ("Pangaea", "EPIC", "")
    await league.moderator.command("preset delete", name="League")
    await table.start()
    for card in (table.card, await table.my_menu(vega)):
        assert "Map: Pangaea · Map size: Small · Speed: Quick · Turn timer: 120 s" in card.text
        assert r"No \*shift\* moves" in card.text
    vega.locale = "uk"
    assert "Мапа: Пангея" in (await table.my_menu(vega)).text
    async with visitor(league, vega) as site:
        assert "Speed Quick Turn timer 120 s" in (await site.get("/games/1")).part("terms").text


async def test_a_lobby_opens_with_the_named_preset_or_else_the_default(league):
    await keep_presets(league)
    await league.moderator.command("preset default", name="sea")
    host = league.players[0]
    assert await host.suggest("game create", preset="l") == [("League",) * 2, ("Long",) * 2]
    assert "no preset “Moon”" in (await host.command("game create", preset="Moon")).text
    assert await agreed(await gather(league, 2, preset="Long")) == "Long"
    table = await gather(league, 2)
    assert await agreed(table) == "Sea"
    menus = (await host.press(await table.my_menu(host), SETTINGS)).message
    await host.choose(menus, "Use a preset", "No preset")
    assert "Sea" not in table.lobby.text
    await league.moderator.command("preset default")
    assert await agreed(await gather(league, 2)) is None


async def test_the_most_votes_of_those_seated_at_the_start_win(league):
    table = await voting(league)
    orion, vega, lyra, altair = table.players
    assert "Only the players" in (await league.moderator.choose(table.lobby, VOTE, "Sea")).text
    await asyncio.gather(*(each.choose(table.lobby, VOTE, "Sea") for each in table.players))
    await league.settle()
    assert "Sea · 4 votes" in table.lobby.text
    await orion.command("preset vote")  # a second time changes nothing
    await vega.choose(await table.my_menu(vega), VOTE, "Long")
    own = await orion.press(await table.my_menu(orion), SETTINGS)
    await orion.choose(own.message, VOTE, "Long")
    await altair.press(table.lobby, "Leave")
    await league.restart()
    await league.players[4].press(table.lobby, "Join")
    old = table.lobby.snapshot()
    await table.start()
    assert "**Long** · by vote, 2 of 3" in table.card.text
    assert "in progress" in (await lyra.choose(old, VOTE, "Sea")).text
    assert "only a moderator" in (await orion.command("preset use", name="Sea")).text
    await league.moderator.command("preset use", table.thread, name="Sea")
    assert "Game settings: Sea" in table.news.text


async def test_a_tie_goes_by_the_seed_and_can_be_checked(league):
    table = await voting(league, 2)
    for person, name in zip(table.players, NAMES[1:], strict=True):
        await person.choose(table.lobby, VOTE, name)
    await table.start(draft=True)
    winner = await by_the_seed(table, NAMES[1:])
    assert f"**{winner}** · the vote was tied" in table.card.text
    report = (await table.host.command("draft verify")).text
    proof = hashlib.sha256(f"{(await table.game()).seed}:{winner}".encode()).hexdigest()
    assert (proof in report, report.count("✅"), "League" in report) == (True, 3, False)
    async with visitor(league, table.host) as site:
        assert proof in (await site.get("/games/1")).part("terms").text


async def test_a_ballot_for_an_earlier_vote_counts_for_nothing(league):
    table = await voting(league, 2)
    orion, vega = table.players
    old = table.lobby.snapshot()
    await vega.choose(old, VOTE, "Long")
    menus = (await orion.press(await table.my_menu(orion), SETTINGS)).message
    await orion.choose(menus, "Or open a vote between…", "Long", "Sea")
    assert "now between: Long, Sea" in (await vega.choose(old, VOTE, "League")).text
    assert not await Ballot.exists()
    await vega.choose(old := table.lobby.snapshot(), VOTE, "Sea")
    assert "'preset': 'Sea'" in str(await exported(vega))
    await forget(vega)
    assert not await Ballot.exists()
    await orion.command("preset use", name="League")
    assert "vote is over" in (await orion.choose(old, VOTE, "Sea")).text


async def test_a_vote_that_the_start_could_not_end_is_counted_when_the_plugin_is_back(league):
    table = await voting(league, 2)
    await table.players[1].choose(table.lobby, VOTE, "Sea")
    await league.switch("presets", False)
    assert not menu(table.lobby, VOTE)
    await table.start()
    await table.players[1].command("game substitute")
    await league.players[4].press(table.card, "game:take")
    await league.switch("presets", True)
    assert "**Sea** · by vote, 1 of 1" in table.card.text
    assert len(await journal_of(await table.game(), "preset_voted")) == 1


async def test_a_save_whose_map_or_speed_differs_says_so_for_as_long_as_it_does(league):
    await keep_presets(league)
    table = await started(league, 2, preset="League")
    await pick(table, NATIONS[:2])
    save = invent(cast(table.players), turn=20)
    settings = replace(save.settings, map_script="Continents", speed="GAMESPEED_EPIC")
    await drop(table, write(replace(save, settings=settings)))

    def warnings():
        return [each for each in table.thread.messages if "The save differs" in each.text]

    both = "Map: Continents (agreed: Pangaea); Speed: Epic (agreed: Quick)"
    assert [both in each.text.replace("\\", "") for each in warnings()] == [True, True]
    assert table.card in warnings()
    async with visitor(league, table.host) as site:
        assert both in (await site.get("/games/1")).part("terms").text
    await table.host.command("preset use", name="Sea")
    assert ["agreed: Pangaea" in each.text for each in warnings()] == [False, False]
    await league.moderator.command("preset save", name="Sea", speed="EPIC")
    await table.host.command("preset use", name="Sea")
    assert warnings() == []

    await table.host.command("preset use", name="Long")
    assert len(warnings()) == 2
    await league.switch("presets", False)
    question = (await league.moderator.command("detach-save", table.thread)).message
    await league.moderator.press(question, question.buttons[0].custom_id)
    await league.switch("presets", True)
    assert warnings() == []


async def test_bad_presets_are_refused_and_the_largest_fit_every_message(league):
    moderator = await league.actor(league.moderator)
    for name, typed, reason in [
        (" \0", {}, "needs a name"),
        ("x" * 41, {}, "too long"),
        ("a", {"house_rules": "x" * 801}, "too long"),
        ("a", {"speed": "LUDICROUS"}, "choose one of Quick"),
    ]:
        with pytest.raises(Refusal, match=reason):
            await save_preset(moderator, name, typed)
    longest = {"map": "m" * 60, "timer": "t" * 60, "house_rules": "rule " * 160, "size": "HUGE"}
    for number in range(24):
        await save_preset(moderator, f"{number:040}", longest)
    with pytest.raises(Refusal, match="at most 24"):
        await save_preset(moderator, "One more", {})
    table = await gather(league, 12)
    assert (await table.host.command("preset list")).text.count("m" * 60) == 24
    assert "between 2 and 10" in (await table.host.command("preset vote")).text
    menus = (await table.host.press(await table.my_menu(table.host), SETTINGS)).message
    await table.host.choose(menus, "Or open a vote between…", *(f"{n:040}" for n in range(10)))
    assert table.lobby.text.count("m" * 60) == 10
    assert all(person.name in table.lobby.text for person in table.players)


async def test_a_moderator_keeps_presets_on_the_site_and_loses_nothing_typed(league):
    async with visitor(league, league.moderator) as site:
        blank = (await site.get("/presets")).form("/presets")
        typed = {"name": "League", "map": "Pangaea", "house_rules": "One\r\n<b>Two</b>"}
        page = await site.post("/presets", blank | typed)
        assert "Map Pangaea House rules One <b>Two</b>" in page.text
        again = await site.post("/presets", blank | typed | {"house_rules": "Three"})
        assert (again.status, ">Three</textarea>" in again.html) == (400, True)
        [preset] = await presets_of(league.guild.id)
        form = page.part(f"preset-{preset.id}").form("/presets")
        assert "Speed Epic" in (await site.post("/presets", form | {"speed": "EPIC"})).text
        assert "start with it" in (await site.post("/presets/default", {"name": "League"})).text
        async with visitor(league, league.players[0]) as player:
            assert (await player.get("/presets")).part("new") is None
            assert (await player.post("/presets/delete", {"name": "League"})).status == 403
        assert "no presets yet" in (await site.post("/presets/delete", {"name": "League"})).text


async def test_a_host_without_a_seat_means_their_lobby_and_not_a_game_that_they_play(league):
    await keep_presets(league)
    running = await started(league, 2)
    await running.host.command("game create", playing=False)
    await running.host.command("preset use", name="Sea")
    assert (await agreed(running), "**Sea**" in league.channel.messages[-1].text) == (None, True)


async def test_a_lobby_chooses_and_votes_on_the_site(league):
    await keep_presets(league)
    ids = {each.terms.name: str(each.id) for each in await presets_of(league.guild.id)}
    table = await gather(league, 2)
    use, offer, vote = (f"/presets/{table.id}/{each}" for each in ("use", "offer", "vote"))
    async with visitor(league, table.host) as host, visitor(league, table.players[1]) as vega:
        assert use in (await host.get("/lobbies")).html
        await host.post(use, {"preset": ids["Sea"]})
        await vega.post(use, {"preset": ids["Long"]})
        await host.post(use, {"preset": "junk"})
        page = await vega.get("/lobbies")
        assert "Game settings: Sea Map Continents" in page.text and use not in page.html
        await host.post(offer, {})
        assert await agreed(table) == "Sea"
        await host.post(offer, {"preset": [ids["Long"], ids["Sea"]]})
        form = (await vega.get("/lobbies")).form(vote)
        page = await vega.post(vote, form | {"option": "1"})
        assert "Sea · 1 vote Map: Continents · Speed: Quick Your vote" in page.text
        assert "Sea · 1 vote" in table.lobby.text
        await table.host.command("preset vote")
        await vega.post(vote, form | {"option": "1"})  # it is another preset's number now
        assert not await Ballot.exists()
        await host.post(use, {"preset": ""})
        assert "Vote for" not in table.lobby.text
        await league.switch("presets", False)
        assert use not in (await host.get("/lobbies")).html
