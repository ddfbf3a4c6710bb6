"""An admin's pages."""

import re

import pytest

from civbot import Actor, Refusal, Role, remember_member
from civbot_sandbox.testing import visitor
from civbot_webhooks import web
from civbot_webhooks.actions import managing
from civbot_webhooks.models import Message, Webhook
from tests.evening import started
from tests.webhooks.receiving import TOKEN, all_sent, subscribe


@pytest.fixture(autouse=True)
def patient_buttons(monkeypatch):
    monkeypatch.setattr(web, "LOOKS", 300)


async def test_an_admin_adds_tests_and_deletes_a_webhook(league, receiver):
    form = {"address": receiver.address(), "events": "game.closed"}
    async with visitor(league, league.admin) as site:
        assert (await site.get("/settings")).links("/webhooks/new")
        page = await site.post("/webhooks/new", form)
        path, [secret] = page.url.removeprefix(league.site), re.findall(r"whsec_\S+", page.text)
        assert "no-store" in page.headers["Cache-Control"]
        assert "already has this address" in (await site.post("/webhooks/new", form)).text

        assert "Delivered. The receiver answered 204." in (await site.post(f"{path}/test")).text
        assert receiver.requests[0].verified(secret)["type"] == "webhook.test"
        receiver.status = 301
        assert "Not delivered. The receiver answered 301." in (await site.post(f"{path}/test")).text

        card = (await site.get("/settings")).part("webhooks")
        assert card.text.count("webhook.test") == 2
        assert "Send a test" in card.text
        assert TOKEN not in card.html
        assert "deleted" in (await site.post(f"{path}/delete", page.form(f"{path}/delete"))).text
        assert (await site.get(path)).status == 404
        assert not await Message.exists()


async def test_a_refused_form_keeps_what_was_typed(league, receiver, monkeypatch):
    plain = receiver.address("http://looks-public.test")
    async with visitor(league, league.admin, language="uk") as site:
        page = await site.post("/webhooks/new", {"address": plain, "events": "game.closed"})
        assert (page.status, page.html.count('" checked')) == (400, 1)
        assert plain in page.html
        assert "потрібна публічна адреса" in page.text
        form = {"address": receiver.address(), "events": "webhook.test"}
        assert "хоча б одну подію" in (await site.post("/webhooks/new", form)).text
        monkeypatch.setattr(managing, "MAX_WEBHOOKS", 0)
        assert (await site.post("/webhooks/new", form | {"events": "game.closed"})).status == 400
    assert not await Webhook.exists()


async def test_a_form_from_an_old_page_changes_nothing(league, receiver):
    path = f"/webhooks/{(await subscribe(league, receiver.address())).id}"
    async with visitor(league, league.admin) as site:
        page = await site.get(path)
        await site.post(f"{path}/secret", page.form(f"{path}/secret"))
        once = await Webhook.get().values()
        await site.post(f"{path}/secret", page.form(f"{path}/secret"))
        edit = {"address": receiver.address() + "2", "events": "game.closed"}
        refused = await site.post(path, page.form(path) | edit)
        assert (refused.status, await Webhook.get().values()) == (400, once)
        await site.post(path, refused.form(path) | edit)
    assert await Webhook.get().values_list("address", "events") == (
        edit["address"],
        ["game.closed"],
    )


async def test_what_failed_can_be_sent_again_once_the_webhook_is_back_on(league, receiver):
    path = f"/webhooks/{(await subscribe(league, receiver.address())).id}"
    receiver.status = 410
    await started(league, 2)
    await all_sent(league)
    receiver.status, again = 200, f"{path}/again/{(await Message.get()).id}"
    async with visitor(league, league.admin) as site:
        assert "Off after failures" in (await site.get(path)).text
        assert "Switch the webhook on first." in (await site.post(again)).text
        assert again in (await site.post(f"{path}/switch", {"on": "true"})).html
        for _press in range(2):
            assert "Delivered. The receiver answered 200." in (await site.post(again)).text
        assert "is switched off" not in (await site.get("/settings")).text
    assert receiver.events == ["game.started"] * 2


async def test_only_this_servers_admins_see_or_change_a_webhook(league, receiver):
    webhook = await subscribe(league, receiver.address())
    path, before = f"/webhooks/{webhook.id}", await Webhook.get().values()
    actions = [f"{path}/{each}" for each in ("test", "switch", "secret", "delete", "again/1")]
    async with visitor(league, league.moderator) as site:
        pages = [await site.get(each) for each in (path, "/webhooks/new", "/settings")]
        pages += [await site.post(each) for each in (path, "/webhooks/new", *actions)]
    assert {page.status for page in pages} == {403}
    assert not any(TOKEN in page.html or "whsec_" in page.html for page in pages)
    other = league.discord.add_guild("Other")
    await league.restart()
    with pytest.raises(Refusal):
        await managing.delete(
            Actor(await remember_member(other.id, 5, "X"), Role.ADMIN), webhook.id
        )
    assert (await Webhook.get().values(), receiver.requests) == (before, [])
