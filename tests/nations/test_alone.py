from tests.evening import without
from tests.nations.history import ROME, add_games

civbot_config = without("draft", "ratings", "webui", "overview")


async def test_it_works_with_no_optional_plugin(league):
    await add_games(league, [ROME] * 12)
    text = (await league.players[0].command("nations", nation="Rome")).text
    assert "won 12 of 12, **100%** (76–100%) · expected 25%" in text
