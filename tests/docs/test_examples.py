import re

from tests.docs.references import DOCS
from tests.evening import started, without

civbot_config = without("saves", "webui")


async def test_nobody_signs_off_nations_that_they_did_not_see(league, run_with):
    page = (DOCS / "plugins/versions.md").read_text("utf-8")
    await run_with("signoff", re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    orion, vega = league.players[:2]
    table = await started(league, 2)
    await table.assign(orion, "Poland")
    before = table.card.snapshot()
    await table.assign(vega, "Korea")

    refusal = (await orion.press(before, "Sign off")).text
    assert "nothing was done" in refusal
    assert "Korea" in refusal
    assert (await orion.press(table.card, "Sign off")).text == "Signed."
