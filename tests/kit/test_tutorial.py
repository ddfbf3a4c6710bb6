import re
from pathlib import Path

from tests.evening import started, without

civbot_config = without("saves", "webui")

TUTORIAL = (Path(__file__).parents[2] / "docs/plugins/guide.md").read_text("utf-8")


async def test_the_tutorials_house_rule_bars_the_winners_nation_for_one_game(league, run_with):
    [code] = re.findall(r"## A house rule\n.*?```python\n(.*?)```", TUTORIAL, re.DOTALL)
    await run_with("house", code)
    orion, vega = league.players[:2]

    async def win_with_poland(winner, loser):
        await table.assign(winner, "Poland")
        await table.assign(loser, "Korea")
        assert "saved" in (await table.finish(winner)).text

    table = await started(league, 2)
    await win_with_poland(orion, vega)

    table = await started(league, 2)
    assert table.card.text.count("may not play Poland") == 1
    assert "can no longer be picked" in (await table.assign(orion, "Poland")).text
    await win_with_poland(vega, orion)

    table = await started(league, 2)
    await table.assign(orion, "Poland")
    assert "**Orion** · Poland" in table.card.text
    await league.switch("house", False)
    await table.assign(vega, "Poland")
    assert "**Vega** · Poland" in table.card.text
    assert "may not play" not in table.card.text
