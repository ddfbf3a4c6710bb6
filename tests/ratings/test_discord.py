from tests.evening import closed, finished, started


async def test_the_card_shows_ratings_then_provisional_changes_then_final_ones(league):
    table = await started(league, 6, draft=True)
    assert table.card.text.count("1500 (17%)") == 6
    await table.pick_all()
    await table.finish()
    assert "1500 → 1560 (**+60**)" in table.card.text
    assert table.card.text.count("1500 → 1488 (**−12**)") == 5
    assert "provisional" in table.card.text
    await table.confirm()
    await league.moderator.command("game close", where=table.thread)
    assert "provisional" not in table.card.text
    assert "1500 → 1560" in table.card.text
    board = (await league.players[1].command("leaderboard")).text
    assert "🥇 **Orion** · 1560 · 1 game · 1 win" in board
    assert board.count("🥈") == 5
    assert "**Vega** · 1488 · 1 game · 0 wins · ◀ you" in board
