"""Every page that links lead to, on a phone: axe-core's rules, and nothing cut off."""

import re
from random import Random

import pytest

from civbot import call
from civbot_game import open_substitution
from civbot_sandbox import SampleLeague
from civbot_sandbox.hookspecs import sample_data
from civbot_sandbox.testing import visitor
from tests.evening import finished, started
from tests.webui.axe import faults_of
from tests.webui.visiting import PHONE, browsing

# Forms lead to these, and no link does.
UNLINKED = ["/search?q=o", "/games?name=a"]


async def fill(league):
    """What each plugin invents for the sandbox, and the admin's own games in other states."""
    league.admin.name = "Володимир Великий"
    people = [league.admin, *league.players]
    players = [await league.actor(person) for person in people]
    channels = league.channel.id, league.guild.add_channel("log").id
    sample = SampleLeague(league.guild.id, *channels, players[0], players, 12, Random(5))
    await call(league.guild.id, sample_data, sample)
    await league.settle()
    await finished(league, [people[1], league.admin, people[2]])
    await started(league, people[:2])
    table = await started(league, people[:3], draft=True)
    await open_substitution(table.id, players[0], (await table.seat(people[1])).id)


async def crawl(league, person):
    """Enough addresses to show each route with each of the cards and forms that it can have."""
    waiting, pages = ["/", *(UNLINKED if person else [])], {}
    async with visitor(league, person) as site:
        for path in waiting:
            page = await site.get(path, allow_redirects=False)
            assert page.status < 400, path
            if page.status == 200 and "<main" in page.html:
                parts = re.findall(r'<(?:section|dialog|div)[^>]* id="([^"]+)"', page.html)
                parts += map(kind_of, re.findall(r'<form method="post"[^>]*', page.html))
                pages[path] = {(kind_of(path).partition("?")[0], part) for part in ["", *parts]}
                for link in page.links(r"/(?!static/|log)[^#]*"):
                    is_game = re.fullmatch(r"/games/\d+", link)
                    is_new = kind_of(link) not in map(kind_of, waiting)
                    if is_new or (is_game and link not in waiting):
                        waiting.append(link)
    unseen, chosen = set().union(*pages.values()), []
    while unseen:
        chosen.append(max(pages, key=lambda path: len(pages[path] & unseen)))
        unseen -= pages[chosen[-1]]
    return chosen


def kind_of(path):
    return re.sub(r"\d+|CIVILIZATION_\w+", "*", path)


@pytest.mark.slow
@pytest.mark.timeout(900)
@pytest.mark.parametrize("database_url", [""])
async def test_every_page_on_a_phone_is_accessible_and_whole(browser, league):
    await fill(league)
    faults = []
    for person in (None, league.admin):
        paths = await crawl(league, person)
        if person:
            kinds = {kind_of(each) for path in paths for each in (path, path.partition("?")[0])}
            assert {"/settings", "/nations/*", "/players/*", "/games/*?pick=*"} <= kinds
        for locale, scheme in (("en", "light"), ("uk", "dark")):
            options = {"width": PHONE, "locale": locale, "color_scheme": scheme}
            async with browsing(browser, league, person, **options) as page:
                for path in paths:
                    await page.goto(league.site + path)
                    await page.locator(".replay-status").wait_for(state="hidden")
                    await page.evaluate("""() => document.querySelectorAll("main details")
                      .forEach((each) => (each.open = true))""")
                    faults += await faults_of(page)
                    for dialog in await page.locator("dialog:not([open])").all():
                        await dialog.evaluate("dialog => dialog.showModal()")
                        faults += await faults_of(page, "dialog[open]")
                        await page.keyboard.press("Escape")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("database_url", [""])
async def test_the_plugins_links_leave_room_for_the_servers_name(browser, league):
    league.guild.name = "Українська ліга цивілізацій"
    await league.restart()
    async with browsing(browser, league, league.admin, width=1024, locale="uk") as page:
        name = page.locator(".brand span")
        assert await name.inner_text() == league.guild.name
        assert await name.evaluate("name => name.scrollWidth <= name.clientWidth")
