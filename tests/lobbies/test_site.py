from civbot_lobbies.models import Watcher
from civbot_sandbox.testing import visitor
from tests.evening import gather
from tests.lobbies.lines import seated, waiting


async def test_a_member_waits_gets_the_seat_and_answers_on_the_site(league):
    await league.set("game.ready_check", "yes")
    table, lyra = await gather(league, 2, name="<b>Cup</b>", mirror=True), league.players[2]
    path = f"/lobbies/{table.id}"
    async with visitor(league, lyra) as site:
        assert "&lt;b&gt;Cup" in (await site.get("/")).html
        assert f"{path}/join" in (await site.get("/lobbies")).html
        await site.post(f"{path}/join", {})
        assert await waiting(table) == ["Lyra"] and "1) Lyra" in table.lobby.text
        await table.players[1].press(table.lobby, "Leave")
        assert "The ready check ends" in (await site.get("/lobbies")).text
        await site.post(f"{path}/ready", {})
        assert await seated(table) == {"Orion", "Lyra"} and "✅ **Lyra**" in table.lobby.text
        await site.post("/lobbies/pings", {"on": "1"})
        assert await Watcher.exists(member__user_id=lyra.id)
        assert (await site.post(f"{path}/burn", {})).status == 404
        assert (await site.post(f"/lobbies/{2**70}/unwait", {})).status < 500
        await table.start()
        assert "<b>Cup</b>" in (await site.get("/games/1")).text
        assert "No lobby is open" in (await site.get("/lobbies")).text
