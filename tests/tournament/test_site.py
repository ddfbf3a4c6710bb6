import re

import pytest

from civbot_sandbox.testing import visitor
from tests.tournament.cups import announced, running


@pytest.mark.slow
async def test_the_site_shows_the_rounds_and_marks_the_champion(league):
    cup = await running(league, name="<b>Cup</b>")
    for table in ((1, 1), (1, 2), (2, 0)):
        await cup.play(*table)
    champion, other = league.players[:2]
    async with visitor(league, other) as site:
        page = await site.get(f"/tournaments/{cup.id}")
        assert page.text.count("Goes on") == 2 and "<b>Cup" not in page.html
        assert page.text.index("Final table") < page.text.index("Round 1")
        assert champion.name in (await site.get("/tournaments")).text
        assert f'href="/tournaments/{cup.id}"' in (await site.get("/")).html
        assert "Round 1 · Table 2" in (await site.get("/games/2")).text
        assert 'id="champion"' in (await site.get(f"/players/{champion.id}")).html
        assert 'id="champion"' not in (await site.get(f"/players/{other.id}")).html
        assert (await site.get(f"/tournaments/{10**20}")).status == 404


async def test_signing_up_and_withdrawing_on_the_site(league):
    cup = await announced(league, 2)
    person, path = league.players[2], f"/tournaments/{cup.id}"
    async with visitor(league, person) as site:
        await site.post(path, {"answer": "enter"})
        assert person.name in cup.post.text
        await cup.start()
        question = await site.post(path, {"answer": "leave"})
        assert await cup.rounds() == [[[0, 1, 2]]]
        [agreed] = re.findall(r'name="agreed" value="([^"]+)"', question.html)
        await site.post(path, {"answer": "leave", "agreed": agreed})
        assert await cup.rounds() == [[[0, 1]]]
