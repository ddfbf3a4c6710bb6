from PIL import Image

from civbot import data_folder
from civbot_sandbox.testing import visitor
from tests.evening import gather, started

IDS = "109775241058543776/76561197960287930"


async def test_the_lobby_has_a_button_that_leads_to_steam_with_no_login(league):
    table = await gather(league, 2)
    await table.host.command("game link", link=f"steam://joinlobby/8930/{IDS}")
    [url] = [button.url for button in table.lobby.buttons if button.label == "Join in Steam"]
    async with visitor(league) as site:
        answer = await site.get(url, allow_redirects=False)
    assert answer.headers["Location"] == f"steam://joinlobby/8930/{IDS}"


async def test_only_a_lobbys_digits_are_passed_to_steam(league):
    async with visitor(league) as site:
        for ids in ("1", "run/440", f"{IDS}/1", f"{IDS}%0A", "١" * 18):
            assert (await site.get(f"/steam/{ids}", allow_redirects=False)).status == 404, ids


async def test_an_owners_icon_replaces_the_drawn_emblem(league):
    (folder := data_folder("game") / "icons").mkdir(exist_ok=True)
    Image.new("RGB", (8, 8), "red").save(folder / "CIVILIZATION_ROME.png")
    await league.restart()
    table = await started(league, 2)
    await table.assign(table.host, "CIVILIZATION_ROME")
    async with visitor(league, table.host) as site:
        assert 'src="/nations/CIVILIZATION_ROME.png' in (await site.get("/games/1")).html
        assert (await site.get("/nations/CIVILIZATION_ROME.png")).html[1:4] == "PNG"
        assert (await site.get("/nations/ATLANTIS.png")).status == 404
