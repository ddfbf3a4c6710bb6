"""Corrections, the undo and links on the site."""

from civbot import Member
from civbot_results.models import Link
from civbot_sandbox.testing import visitor
from tests.ratings.playing import cast
from tests.results.again import bring, placeholders, results, sheet
from tests.webui.visiting import PHONE, browsing


async def test_an_admin_applies_a_files_differences_and_takes_that_back(league, browser):
    guild = league.guild.id
    await bring(guild, "1 14 Ann Bob")
    file = {"name": "a.csv", "mimeType": "", "buffer": sheet("1 14 Bob Ann", "2 15 Cy Ann")}
    async with browsing(browser, league, league.admin, "/import", width=PHONE) as page:
        await page.set_input_files("[name=file]", file)
        await page.get_by_role("button", name="Check the file").click()
        await page.get_by_text("game #1: Ann: place 1 → —").wait_for()
        await page.get_by_label("Apply them as corrections").check()
        await page.get_by_role("button", name="Import", exact=True).click()
        await page.get_by_text("Corrected 1 game.").wait_for()
        assert await results(guild) == ["Bob Ann", "Cy Ann"]
        await page.get_by_role("link", name="Undo the latest import").click()
        await page.get_by_text("Games to delete: 1.").wait_for()
        await bring(guild, "3 16 Di Ed")
        await page.get_by_role("button", name="Undo this import").click()
        await page.get_by_text("This changed after it was shown").wait_for()
        assert len(await results(guild)) == 3
        for left in (["Bob Ann", "Cy Ann"], ["Ann Bob"]):
            await page.get_by_role("button", name="Undo this import").click()
            await page.get_by_text("The import is undone.").wait_for()
            assert await results(guild) == left
            await page.get_by_role("link", name="Undo the latest import").click()


async def test_a_moderator_links_many_names_at_once_and_undoes_one(league):
    guild, stranger = league.guild.id, league.guild.add_member("Mira")
    await cast(league)
    await bring(guild, "1 14 Orion77 Ann", "2 15 Nan Bob", "3 16 Bob Cy")
    ids = {member.name: member.id for member in await Member.filter(user_id=None)}
    async with visitor(league, league.players[0]) as site:
        for path in ("/import/players", "/import/undo"):
            assert (await site.get(path)).status == (await site.post(path)).status == 403
    async with visitor(league, league.moderator) as site:
        assert "Perhaps Orion" in (await site.get("/import/players")).text
        form = {f"likely:{ids['Orion77']}": "Orion", f"to:{ids['Nan']}": "ann"}
        refused = await site.post("/import/players", form | {f"to:{ids['Bob']}": "Nobody"})
        assert "“Nobody” is not in the list" in refused.text and 'value="ann"' in refused.html
        assert len(await placeholders(guild)) == 5
        await site.post("/import/players", form | {f"to:{ids['Bob']}": str(stranger.id)})
        assert await results(guild) == ["Orion Ann", "Ann Mira", "Mira Cy"]
        await site.post("/import/players/unlink", {"link": (await Link.get(name="Bob")).id})
        assert await results(guild) == ["Orion Ann", "Ann Bob", "Bob Cy"]
