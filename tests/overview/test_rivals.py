from civbot_overview.web import profile
from civbot_sandbox.testing import visitor
from tests.overview.history import add_game


async def test_the_hardest_rivals_lead_by_the_most_even_if_met_less_often(league, monkeypatch):
    monkeypatch.setattr(profile, "RIVALS", 1)
    orion, vega, lyra, altair, deneb = league.players[:5]
    for rival, won, lost in ((vega, 4, 3), (lyra, 2, 3), (altair, 0, 3), (deneb, 0, 2)):
        for table in [[orion, rival]] * won + [[rival, orion]] * lost:
            await add_game(league, table)
    async with visitor(league, league.admin) as site:
        page = await site.get(f"/players/{orion.id}")
        assert page.part("hardest").text.endswith("lower Altair 0 : 3 Lyra 2 : 3")
        assert "Deneb" not in page.part("rivals").text
        assert (await site.get(f"/players/{altair.id}")).part("hardest") is None
