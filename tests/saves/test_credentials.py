"""A posted save with a password or an address goes, and the players can have the blanked copy."""

import pytest

import civ5save
from civ5save.writer import invent, write
from civbot_sandbox.testing import visitor
from civbot_saves.cog import controls
from tests.evening import started
from tests.privacy.traces import forget, messages, naming
from tests.saves.dropping import NATIONS, answer_to, built, cast, drop, labels, pick, title

SECRET = "hunter2"


def with_password(people):
    return write(invent(cast(people), turn=20), private=SECRET)


@pytest.mark.parametrize("fate", ["accepted", "a stranger's", "cut short", "another game's"])
async def test_the_message_is_deleted_whatever_the_answer(league, fate):
    table = await started(league, 2)
    sender = league.players[5] if fate == "a stranger's" else table.host
    data = with_password(league.players[:3] if fate == "another game's" else table.players)

    message, card = await drop(table, data[:-100] if fate == "cut short" else data, by=sender)

    assert message not in table.thread.messages
    assert (title(card) == "Turn 20 accepted") is (fate == "accepted")
    notice = table.thread.find("I have deleted your message")
    assert "password or an e-mail address" in notice.text
    assert list(notice.pinged) == [sender.id]
    await forget(sender)
    assert naming(messages(league), [sender.id]) == {}


@pytest.mark.parametrize(
    ("name", "stays"),
    [
        ("bnw-hotseat-a-t001-password", False),
        ("bnw-zh-t203", False),
        ("bnw-hotseat-a-t000", True),
        ("lekmod-net-3h-t050", True),
        ("headeronly-bnw-net-t329-leaver", True),
    ],
)
async def test_only_a_real_save_with_credentials_goes(league, shared_data, name, stays):
    table = await started(league, 3)
    message, _ = await drop(table, (shared_data / "saves" / f"{name}.Civ5Save").read_bytes())
    assert (message in table.thread.messages) is stays
    assert len(message.reactions) == 1


async def test_without_the_permission_the_sender_is_told_and_the_admin_is_asked(league):
    table = await started(league, 2)
    league.channel.deny_bot("manage_messages")
    message, _ = await drop(table, with_password(table.players))
    assert message in table.thread.messages
    assert list(table.thread.find("Delete your message now").pinged) == [table.host.id]
    assert "Manage Messages" in (await league.admin.command("setup")).text


async def test_the_games_players_download_the_blanked_save(league):
    table = await started(league, 2)
    vega, outsider = table.players[1], league.players[5]
    _, card = await drop(table, data := with_password(table.players))

    answer = await vega.press(await table.my_menu(vega), "Download the save")
    [file] = answer.message.attachments
    assert answer.message.private and file.filename == "game-1-turn-20.Civ5Save"
    assert SECRET.encode() not in file.data and civ5save.read(file.data) == civ5save.read(data)
    async with visitor(league, vega) as site:
        assert "/games/1/save" in (await site.get("/games/1")).links("/games/1/save")
        page = await site.get("/games/1/save")
        assert page.html.startswith("CIV5") and SECRET not in page.html
        assert page.headers["Content-Disposition"] == f"attachment; filename={file.filename}"

    for person in (outsider, league.moderator):
        refused = await person.press(card, "Download the save")
        assert "Only the players" in refused.text and not refused.message.attachments
        async with visitor(league, person) as site:
            assert not (await site.get("/games/1/save")).html.startswith("CIV5")


async def test_a_forward_goes_too_and_its_sender_hears_of_the_original(league):
    table = await started(league, 2)
    original = await table.host.drop(league.channel, "a.Civ5Save", with_password(table.players))
    forward = await table.host.forward(original, table.thread)
    assert title(answer_to(forward)) == "Turn 20 accepted"
    assert forward.deleted and not original.deleted
    assert "If you forwarded it" in table.thread.find("holds a password").text


async def test_a_save_too_large_for_discord_is_offered_on_the_site(league, monkeypatch):
    table = await started(league, 2)
    _, card = await drop(table, built(cast(table.players)))
    monkeypatch.setattr(controls, "LARGEST_UPLOAD", 100)
    answer = (await table.host.press(card, "Download the save")).message
    assert [button.url for button in answer.buttons] == [f"{league.site}/games/1"]
    assert "too large for Discord" in answer.text and not answer.attachments
    await league.switch("webui", False)
    assert "page" not in (await table.host.press(card, "Download the save")).text


async def test_whoever_left_a_running_game_cannot_see_how_it_stands(league):
    table, substitute = await started(league, 2), league.players[5]
    await pick(table, NATIONS)
    _, card = await drop(table, built(cast(table.players)))
    await league.moderator.command(
        "game substitute", where=table.thread, player=table.host, substitute=substitute
    )
    assert "Only the players" in (await table.host.press(card, "Download the save")).text
    assert (await substitute.press(card, "Download the save")).message.attachments


async def test_a_copy_that_the_game_cannot_load_is_not_offered(league):
    table = await started(league, 2)
    _, card = await drop(table, built(cast(table.players), unread=(civ5save.Section.SETTINGS,)))
    assert "Download the save" not in labels(card) + labels(await table.my_menu(table.host))
