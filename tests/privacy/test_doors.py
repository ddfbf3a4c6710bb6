import json
import re

import pytest

from civbot import Member, add_placeholders, remember_member
from civbot.models import User
from civbot_sandbox.testing import visitor
from tests.evening import closed
from tests.operations.owning import civbot
from tests.privacy.traces import exported, forget


async def known_elsewhere(league, person):
    await person.command("language", language="en")
    return await remember_member(league.discord.add_guild("Elsewhere").id, person.id, "Twin")


async def test_discord_asks_privately_and_forgets_here_or_everywhere(league):
    orion = league.players[0]
    assert len((await orion.command("privacy forget")).message.buttons) == 2
    twin = await known_elsewhere(league, orion)
    assert (await orion.command("privacy export")).private
    data = await exported(orion)
    assert (data["discord_id"], data["language"]) == (str(orion.id), "en")
    assert [each["data"]["core"]["name"] for each in data["servers"]] == ["Orion", "Twin"]
    assert data["plugins_not_reached"] == []

    question = await orion.command("privacy forget")
    assert question.private
    assert all(part in question.text for part in ("What goes", "What stays", "old backups"))
    await orion.press(question.message, "Keep my data")
    assert await Member.filter(user_id=orion.id).count() == 2

    await forget(orion)
    assert await Member.filter(user_id=orion.id) == [twin]
    assert await User.exists(id=orion.id)
    assert "on all servers" in (await forget(orion, "Forget me on all servers (2)")).text
    assert not await Member.exists(user_id=orion.id)
    assert not await User.exists(id=orion.id)


async def test_forgetting_everywhere_reaches_no_server_that_the_question_did_not_count(league):
    orion = league.players[0]
    await known_elsewhere(league, orion)
    question = (await orion.command("privacy forget")).message
    async with visitor(league, orion) as site:

        async def form():
            [seen] = re.findall(r'name="seen" value="([^"]+)"', (await site.get("/privacy")).html)
            return {"sure": "on", "scope": "everywhere", "seen": seen}

        old_form = await form()
        await known_elsewhere(league, orion)
        in_discord = await orion.press(question, "Forget me on all servers (2)")
        for refusal in (in_discord, await site.post("/privacy/forget", old_form)):
            assert "Servers that know you now: 3." in refusal.text
        assert await Member.filter(user_id=orion.id).count() == 3
        await site.post("/privacy/forget", await form())
    assert not await Member.exists(user_id=orion.id)


async def test_the_site_serves_someone_who_has_left_and_logs_them_out(league):
    await league.set("webui.members_only", True)
    orion = league.players[0]
    twin = await known_elsewhere(league, orion)
    async with visitor(league, orion) as site:
        assert "/privacy" in (await site.get("/")).links("/privacy")
        await orion.leave()
        assert "Forget me on all servers (2)" in (await site.get("/privacy")).text
        file = await site.post("/privacy/export")
        assert "attachment" in file.headers["Content-Disposition"]
        assert json.loads(file.html)["discord_id"] == str(orion.id)

        assert "Tick the box" in (await site.post("/privacy/forget")).text
        await site.post("/privacy/forget", {"sure": "on", "csrf": "stale"})
        assert await Member.filter(user_id=orion.id).count() == 2
        page = await site.post("/privacy/forget", {"sure": "on", "scope": "here"})
        assert "forgotten on this server, and logged out" in page.text
        assert await Member.filter(user_id=orion.id) == [twin]
        for path in ("/privacy/export", "/privacy/forget"):
            assert (await site.post(path, {"sure": "on"})).status == 401
        assert "oauth2" in (await site.get("/privacy")).url


async def test_exports_of_results_do_not_use_up_the_limit_on_ones_own_data(league):
    await closed(league, 2)
    async with visitor(league, league.admin) as site:
        for _download in range(5):
            assert (await site.get("/export.csv")).status == 200
        assert (await site.post("/privacy/export")).status == 200


@pytest.fixture
def privacy(league, database_url, tmp_path):
    async def privacy(*arguments):
        where = {"data_dir": league.data_dir, "database__url": database_url}
        run = await civbot(tmp_path, "privacy", *arguments, **where)
        return run.status, run.output + run.errors

    return privacy


@pytest.mark.slow
async def test_the_owner_does_it_while_the_bot_is_stopped(league, privacy, tmp_path):
    table, guild = await closed(league, 2), ("--guild", league.guild.id)
    first, second = await add_placeholders(league.guild.id, ["Ann", "ann"])
    await league.stop()
    assert (await privacy("export", table.host.id, "orion.json"))[0] == 0
    [server] = json.loads((tmp_path / "orion.json").read_text())["servers"]
    assert server["data"]["game"]["seats"][0]["place"] == 1
    code, said = await privacy("forget", "ANN", *guild, "--yes")
    assert (code, str(first.id) in said, str(second.id) in said) == (1, True, True)
    code, said = await privacy("forget", "Vega", *guild)
    assert (code, "What stays" in said, "add --yes" in said) == (1, True, True)
    assert (await privacy("forget", table.host.id, "--yes"))[0] == 0
    assert "Orion" in table.card.text
    await league.start()
    assert "Orion" not in table.card.text
    assert "Vega" in table.card.text
