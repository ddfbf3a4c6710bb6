# ruff: noqa: F811
import asyncio
import json
import re
import time

import aiohttp
import nextcord
import pytest
from playwright.async_api import expect

from civbot_sandbox import chat
from tests.sandbox.standin_bot import League, client  # noqa: F401
from tests.webui.axe import faults_of
from tests.webui.visiting import PHONE


async def samples(channel):
    return {"turn-164.Civ5Save": b"1234567"} if channel.parent else {}


@pytest.fixture
async def world():
    league = League()
    chat.install(league.discord, site_url="http://127.0.0.1/", files=samples)
    async with league.serving():
        yield league


@pytest.fixture
async def page(browser, world, client):
    page = await browser.new_page(viewport={"width": 1280, "height": 900})
    page.set_default_timeout(10_000)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    await page.goto(world.discord.url)
    await expect(page.get_by_role("heading", name="Welcome to #games!")).to_be_visible()
    yield page
    assert (errors, world.discord.violations) == ([], [])


def named(page, role, name):
    return page.get_by_role(role, name=name, exact=True)


def log(page):
    return page.get_by_role("log")


async def become(page, name):
    await named(page, "button", f"Act as {name}").click()
    await expect(page.locator("#me")).to_have_text(name)


async def pick_command(page, typed):
    await named(page, "textbox", "Message").fill(typed)
    await page.keyboard.press("Enter")


async def test_a_game_is_opened_joined_started_and_given_a_save(page, world):
    await pick_command(page, "/game cr")
    await named(page, "spinbutton", "players").fill("8")
    await named(page, "combobox", "rules").select_option("LEK")
    await named(page, "button", "Send").click()
    await expect(log(page)).to_contain_text("Lobby for 8lek")
    await become(page, "Vega")
    await named(page, "button", "Join").click()
    await expect(log(page)).to_contain_text("JoinedVega")
    await expect(named(page, "button", "Closed")).to_be_disabled()
    await expect(named(page, "link", "Site")).to_have_attribute("href", "http://127.0.0.1/games")
    await named(page, "button", "Start").click()
    await named(page, "button", "Open thread Game 1").click()
    await expect(log(page)).to_contain_text("@Vega started")
    await named(page, "button", "Drop turn-164.Civ5Save").click()
    await expect(log(page)).to_contain_text("Read 7 bytes")
    await expect(page.locator(".reaction")).to_have_text("✅ 1")
    assert world.guild.threads[0].find("Read 7").reply_to.author is world.vega

    await page.reload()
    await expect(page.locator("#me")).to_have_text("Vega")
    await expect(log(page)).to_contain_text("Read 7 bytes")


async def test_the_picker_follows_the_members_language_and_rights(page, world):
    commands = named(page, "listbox", "Commands").get_by_role("option")
    await named(page, "button", "Show commands").click()
    await expect(commands).to_contain_text(["/game ban", "/game create", "/manual", "/show"])
    await become(page, "Vega")
    await named(page, "combobox", "Discord language of Vega").select_option("UK")
    await expect(named(page, "button", "/гра створити")).to_be_visible()
    await named(page, "button", "Show commands").click()
    await expect(commands).to_have_count(3)
    await named(page, "option", "/гра створити").click()
    await named(page, "spinbutton", "гравці").fill("3")
    await page.keyboard.press("Enter")
    await expect(log(page)).to_contain_text("Lobby for 3")


async def test_autocomplete_leads_to_a_reply_that_others_do_not_see(page):
    await pick_command(page, "/game ban")
    await named(page, "textbox", "nation").fill("Кор")
    await named(page, "option", "Корея").click()
    await page.keyboard.press("Enter")
    await expect(log(page)).to_contain_text("Banned КореяOnly you can see this")
    await become(page, "Lyra")
    await expect(log(page)).to_be_empty()
    await become(page, "Orion")
    await named(page, "button", "Dismiss message").click()
    await expect(log(page)).to_be_empty()


async def test_menus_and_modals(page, world):
    card = (await world.orion.command("game create")).message
    await named(page, "button", "Bans").click()
    await named(page, "option", "Korea").click()
    await world.vega.press(card, "Join")  # an edit must not close the open menu
    await named(page, "option", "Rome").click()
    await expect(named(page, "option", "Poland")).to_be_disabled()
    await named(page, "button", "Confirm").click()
    await expect(log(page)).to_contain_text("Chose ['korea', 'rome']")
    await named(page, "button", "Kick").click()
    await named(page, "option", "Lyra").click()
    await expect(log(page)).to_contain_text(f"Chose ['{world.lyra.id}']")
    await named(page, "button", "Note").click()
    await named(page, "textbox", "Text").fill("hello")
    await named(page, "button", "Submit").click()
    await expect(log(page)).to_contain_text("Noted hello")


async def test_files_arrive_by_button_by_dragging_and_as_an_option(page):
    def file(size):
        return {"name": "a.Civ5Save", "mimeType": "application/octet-stream", "buffer": b"x" * size}

    async with page.expect_file_chooser() as chooser:
        await named(page, "button", "Attach a file").click()
    await (await chooser.value).set_files(file(3))
    await expect(log(page)).to_contain_text("Read 3 bytes")

    drag = "n => { const t = new DataTransfer(); t.items.add(new File(['x'.repeat(n)], 'b')); return t }"  # noqa: E501
    for size, outcome in [(4, "Read 4 bytes"), (11 << 20, "each up to 10 MiB")]:
        transfer = await page.evaluate_handle(drag, size)
        await page.dispatch_event("main", "drop", {"dataTransfer": transfer})
        await expect(page.locator("main")).to_contain_text(outcome)

    await pick_command(page, "/show")
    await named(page, "combobox", "who").select_option("Lyra")
    await page.get_by_label("save", exact=True).set_input_files(file(5))
    await named(page, "button", "Send").click()
    await expect(named(page, "link", "copy.bin")).to_be_visible()


async def test_failures_are_shown(page, world):
    await world.orion.command("game create")
    world.discord.response_seconds = 0.05
    await named(page, "button", "Ignored").click()
    await expect(log(page)).to_contain_text("This interaction failed")
    await pick_command(page, "/manual")
    await named(page, "button", "Send").click()
    await expect(page.locator("#notice")).to_have_text("The application did not respond")


async def test_markdown_is_drawn_and_html_stays_text(page, world, client):
    odd = world.guild.add_member("<img src=x onerror=alert(1)>")
    emblem = world.discord.add_emoji("rome", b"\x89PNG")
    cases = {
        "**a *b*** __c__ ~~d~~ `*e*`": "<strong>a <em>b</em></strong> <u>c</u> <s>d</s> <code>*e*<",
        r"**a\*\*b\_** snake_case_name": "<strong>a**b_</strong> snake_case_name",
        f"<b>x</b> {odd.mention}": '&lt;b&gt;x&lt;/b&gt; <span class="mention">@&lt;img src=x',
        "[a](http://127.0.0.1/a)": '<a href="http://127.0.0.1/a"',
        "[a](javascript:alert(1))": "[a](javascript:alert(1))",
        f"<:rome:{emblem.id}>": f'src="/cdn/emojis/{emblem.id}.png"',
        f"<t:{int(time.time()) - 7200}:R>": ">2 hours ago<",
        f"{world.moderators.mention} {world.games.mention}": ">@Moderators</span> <button",
        "> a\n-# b": '<blockquote>a\n</blockquote><div class="subtext">b</div>',
    }
    for text, html in cases.items():
        message = await odd.say(world.games, text)
        assert html in await page.locator(f'[data-message="{message.id}"] .text').inner_html()
    assert await page.locator("img[src=x]").count() == 0

    await client.get_channel(world.games.id).send(embed=nextcord.Embed(description="||Venice||"))
    await expect(page.get_by_text("Venice")).to_be_hidden()
    await named(page, "button", "Spoiler").click()
    await expect(page.get_by_text("Venice")).to_be_visible()


async def test_a_member_replies_and_mentions(page, world):
    question = await world.lyra.say(world.games, "Anyone?")
    await page.get_by_text("Anyone?").hover()
    await named(page, "button", "Reply").click()
    await page.keyboard.type("With @ve")
    await named(page, "option", "@Vega").click()
    await page.keyboard.press("Enter")
    await expect(log(page)).to_contain_text("With @Vega")
    reply = world.games.find("With")
    assert (reply.reply_to, reply.pinged) == (question, {world.lyra.id, world.vega.id})


async def test_a_phone_in_ukrainian(page, world):
    await world.orion.command("game create")
    await page.set_viewport_size({"width": 390, "height": 800})
    await page.goto(f"{world.discord.url}/?lang=uk")
    await named(page, "button", "Учасники").click()
    await named(page, "button", "Обрати роль: Lyra").click()
    await named(page, "button", "Join").click()
    await expect(log(page)).to_contain_text("JoinedLyra")
    assert await page.evaluate("scroller.scrollWidth") <= 390

    query = f"client_id={world.discord.client_id}&response_type=code&scope=identify"
    await page.goto(
        f"{world.discord.url}/oauth2/authorize?{query}&redirect_uri=http://localhost/in"
    )
    await expect(page.get_by_role("heading")).to_have_text("Хто ви сьогодні?")
    link = page.locator(f'[data-member="{world.lyra.id}"]')
    await expect(link).to_have_attribute("href", re.compile(r"http://localhost/in\?code=."))


@pytest.mark.parametrize("data", ["", "[]", '{"channel": "x"}'])
async def test_a_malformed_action_is_refused(world, data):
    async with aiohttp.ClientSession() as http:
        response = await http.post(f"{world.discord.url}/chat/say", data={"$data": data})
    assert response.status == 400


@pytest.mark.parametrize("page_is_closed", [False, True])
async def test_no_action_outlives_the_stand_in(page_is_closed):
    """The sandbox closes its database next, and plugins read that to offer their samples."""
    began, ended = asyncio.Event(), asyncio.Event()

    async def slow_samples(channel):
        began.set()
        try:
            await asyncio.Event().wait()
        finally:
            await asyncio.sleep(0.05)  # as when a connection is given back
            ended.set()

    league = League()
    chat.install(league.discord, files=slow_samples)
    form = {"$data": json.dumps({"channel": league.games.id, "member": league.orion.id})}
    async with aiohttp.ClientSession() as http:
        async with league.serving():
            asking = asyncio.create_task(http.post(f"{league.discord.url}/chat/samples", data=form))
            await began.wait()
            if page_is_closed:
                asking.cancel()
                await asyncio.sleep(0.05)  # for the stand-in to notice
        has_ended = ended.is_set()
        await asyncio.gather(asking, return_exceptions=True)
    assert has_ended


async def test_the_chat_is_accessible_on_a_phone(page):
    await page.set_viewport_size({"width": PHONE, "height": 900})
    assert await faults_of(page) == []
