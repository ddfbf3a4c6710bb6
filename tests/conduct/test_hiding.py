"""A hidden player is on no table, and nobody's rating moves."""

import re

import pytest

from civbot import Member
from civbot_ratings import leaderboard, seasons_of
from civbot_sandbox.testing import visitor
from tests.evening import started, without
from tests.saves.dropping import NATIONS, pick

civbot_config = without("operations")


async def play(league):
    table = await started(league, 3)
    await pick(table, NATIONS[:3])
    await table.finish(places="Vega, Lyra")
    await league.moderator.command("game close", table.thread)
    return table


async def table_of(league):
    [season] = await seasons_of(league.guild.id)
    return [(row.place, row.name, row.rating) for row in await leaderboard(season)]


@pytest.mark.slow
async def test_every_table_leaves_them_out_until_they_are_shown_again(league):
    orion, vega, mod = *league.players[:2], league.moderator
    knight, hall = league.guild.add_role("Knight"), league.guild.add_channel("hall")
    await league.admin.command("ranks set", role=knight, rating=1520)
    await league.set("ratings.pinned_in", hall.id)
    await league.set("ratings.channel", hall.id)
    for _ in range(3):
        table = await play(league)
    await league.admin.press((await league.admin.command("season end")).message, "End the season")
    before = await table_of(league)
    nation = (await table.seat(orion)).nation
    pages = ("/leaderboard", "/nations", f"/nations/{nation}")

    async def showing():
        places = {f"hall {n}": message.text for n, message in enumerate(hall.messages)}
        places["command"] = (await vega.command("leaderboard")).text
        async with visitor(league, vega) as site:
            places |= {path: (await site.get(path)).text for path in pages}
        return {key for key, text in places.items() if "Orion" in text}, knight in orion.roles

    everywhere = await showing()
    assert everywhere == ({"hall 0", "hall 1", "command", *pages}, True)
    await mod.command("conduct hide", player="orion")
    assert await showing() == (set(), False)
    assert await table_of(league) == [(place - 1, *rest) for place, *rest in map(tuple, before[1:])]
    assert "#1 on the leaderboard" in (await vega.command("rating")).text
    assert "hidden by a moderator" in (await orion.command("rating")).text
    await league.switch("conduct", False)
    assert await showing() == everywhere
    await league.switch("conduct", True)
    assert await showing() == (set(), False)
    await mod.command("conduct hide", player=f"<@{orion.id}>", undo=True)
    assert (await showing(), await table_of(league)) == (everywhere, before)


async def test_someone_who_has_left_is_hidden_from_the_front_page_and_from_rivals(league):
    orion, vega, mod = *league.players[:2], league.moderator
    for _ in range(3):
        await play(league)
    await orion.leave()

    async def links():
        async with visitor(league, vega) as site:
            html = "".join([(await site.get(path)).html for path in ("/", f"/players/{vega.id}")])
        cards = re.findall('id="(leaderboard|month|hardest|rivals)"(.*?)</section>', html, re.S)
        return {key for key, card in cards if "Orion" in card}

    assert await links() == {"leaderboard", "month", "hardest", "rivals"}
    key = (await Member.get(user_id=orion.id)).id
    await mod.command("conduct hide", player=f"#{key}")
    assert await links() == set()
    assert "already hidden" in (await mod.command("conduct hide", player="Orion")).text
    assert "no such player" in (await mod.command("conduct hide", player="Nobody")).text
