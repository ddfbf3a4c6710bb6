import re

from civbot import add_placeholders
from tests.evening import closed, finished, started
from tests.ratings.playing import add_history, cast, play, shown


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


async def test_a_change_is_explained_by_chance_result_and_arithmetic(league):
    table = await finished(league, 6, places="Vega, Lyra, Altair, Deneb, Rigel")
    vega = league.players[1]
    answer = await vega.press(table.card, "Explain the ratings")
    assert answer.private
    assert "Place 2 is higher than the ratings predicted" in answer.text and "×" not in answer.text
    answer = await vega.press(answer.message, "Show the arithmetic")
    for step in (
        "**Vega**: 1500 → 1524 (**+24**)",
        "Chance to win: 17%, with a rating of 1500.",
        "Result: place 2.",
        "For the win: 24 × (0 − 0.167) = −4.0.",
        "against the other non-winners: +12.0.",
        "Together: 3.00 × (+8.0) = +24.0.",
    ):
        assert step in answer.text
    assert "place 6 is lower than" in (await vega.choose(answer.message, "Player", "Rigel")).text
    assert "**Orion**: 1500 → 1560" in (await league.admin.command("rating", game=1)).text


async def test_rating_shows_a_players_games_and_explains_each(league):
    orion, vega, lyra = league.players[:3]
    await closed(league, 2)
    answer = await lyra.command("rating", player=vega)
    assert "**1464** · #2 on the leaderboard · 1 game · 0 wins" in answer.text
    assert "Game #1 · 1500 → 1464 · −36" in answer.text
    assert (
        "chance to win was 50%"
        in (await lyra.choose(answer.message, "Explain a change", "Game #1")).text
    )
    assert "No rated games" in (await lyra.command("rating")).text
    orion.locale = "uk"
    assert "№1 у таблиці лідерів · 1 гра · 1 перемога" in (await orion.command("rating")).text


async def test_a_substitute_who_loses_takes_no_loss_and_the_seat_records_both(league):
    table = await started(league, 2, draft=True)
    _orion, vega, lyra = league.players[:3]
    await table.pick_all()
    await vega.command("game substitute", where=table.thread, turn=60)
    await lyra.press(table.card, "Substitute for Vega")
    await table.finish()
    assert await shown(league.guild.id) == {"Orion": 1536, "Vega": 1464}
    assert "in place of Vega from turn 60" in table.card.text
    assert "Vega: 1500 → 1464 (**−36**)" in table.card.text
    answer = await vega.press(table.card, "Explain the ratings")
    assert "the loss goes to whoever started" in answer.text
    assert (
        "The seat changed hands" in (await vega.press(answer.message, "Show the arithmetic")).text
    )
    own = (await lyra.command("rating", game=1)).text
    assert "**Lyra**: no change\nA substitute risks nothing" in own
    assert not re.search(r"\b1536\b", own)


async def test_the_leaderboard_is_paged_and_always_has_your_row(league):
    _moderator, members = await cast(league)
    guests = await add_placeholders(league.guild.id, [f"Guest *{n}*" for n in range(20)])
    await add_history([[guest, members[0]] for guest in guests])
    await league.settle()
    orion = league.players[0]
    first = await orion.command("leaderboard")
    assert "🥇 **Guest \\*0\\***" in first.text
    assert "`21` **Orion**" in first.text and "Guest \\*19" not in first.text
    assert "21 players · page 1 of 2" in first.text
    second = await orion.press(first.message, "Next")
    assert "Guest \\*19" in second.text and second.text.count("Orion") == 1


async def test_someone_who_wins_twice_and_vanishes_can_be_kept_off_the_board(league):
    moderator, (orion, vega, lyra, *_others) = await cast(league)
    for table in ([orion, vega], [orion, lyra], [vega, lyra], [lyra, vega]):
        await play(moderator, table)
    await league.settle()
    assert "🥇 **Orion**" in (await league.admin.command("leaderboard")).text
    await league.set("ratings.min_games", 3)
    assert "Orion" not in (await league.admin.command("leaderboard")).text
    assert "`—` **Orion**" in (await league.players[0].command("leaderboard")).text.replace(
        " —", "—"
    )
    await league.set("ratings.min_games", 1)
    await league.set("ratings.active_days", 30)
    await league.wait(days=31)
    await play(moderator, [vega, lyra])
    board = (await league.admin.command("leaderboard")).text
    assert "Orion" not in board and "2 players · a game in the last 30 days" in board
