from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from civbot_draft import current_deal
from civbot_game import (
    Correction,
    Rules,
    Victory,
    change_bans,
    correct,
    games_of,
    reopen,
    set_standing_ban,
    stay_rows,
)
from civbot_nations import counting
from civbot_nations.figures import Verdict
from civbot_nations.masters import masters_of
from civbot_nations.models import Counted, PlayerTally, PlayerTotal, Tally
from civbot_nations.queries import Scope
from civbot_ratings import Season, current_season, outcomes_of, replay
from civbot_ratings.replay import rebuild
from tests.evening import closed, finished, gather
from tests.nations.history import CHINA, EGYPT, INDIA, KEYS, ROME, add_games, counted


async def test_a_drafted_game_counts_its_hands_picks_bans_and_winner(league):
    await set_standing_ban(await league.actor(league.admin), CHINA, True)
    table = await gather(league, 3)
    await change_bans(table.id, await league.actor(table.host), [ROME])
    await (await table.start(draft=True)).pick_all()
    assert (await counted(league)).games == 0
    await table.finish()

    game, nations = await table.game(), (await counted(league)).nations
    offered = [key for hand in (await current_deal(game)).hands for key in hand]
    picked = {seat.nation for seat in game.seats}
    assert {key: each.picks for key, each in nations.items() if each.offered} == {
        key: (key in picked, 1) for key in offered
    }
    assert {key for key, each in nations.items() if each.won} == {game.winners[0].nation}
    assert [nations[key].bans for key in (ROME, offered[0])] == [(1, 1), (0, 1)]
    assert CHINA not in nations
    await add_games(league, [ROME])
    nations = (await counted(league)).nations
    assert [nations[key].bans for key in (ROME, CHINA)] == [(1, 1), (0, 0)]


async def test_a_withdrawn_result_is_no_longer_counted(league):
    table = await finished(league, 2)
    assert (await counted(league)).games == 1
    await reopen(table.id, await league.actor(league.moderator))
    await league.settle()
    assert (await counted(league)).nations == {}


async def test_voided_and_scrapped_games_are_left_out_and_unrated_ones_have_equal_chances(league):
    await add_games(league, [ROME], voided=True)
    await add_games(league, [None], victory=Victory.SCRAP)
    await add_games(league, [ROME] * 4, rated=False, rotate=False, victory=None)
    table = await counted(league)
    assert (table.games, table.nations[ROME].wins, table.nations[ROME].expected) == (4, (4, 4), 1)


async def expected_by_ratings(league):
    games, expected = await games_of(league.guild.id), Counter()
    outcomes = await outcomes_of(games)
    for game in games:
        for seat in game.seats:
            expected[seat.nation] += outcomes[game.id].seats[seat.id].chance
    return pytest.approx(dict(expected))


async def expected(league):
    return {key: each.expected for key, each in (await counted(league)).nations.items()}


async def test_expected_wins_follow_the_ratings_through_imports_and_replays(league):
    for days_ago, winners in ((10, [ROME, ROME]), (100, [EGYPT] * 3), (45, [INDIA])):
        await add_games(league, winners, days_ago=days_ago, rotate=False)
        assert await expected(league) == await expected_by_ratings(league)
    before = await expected(league)
    await league.set("ratings.win_weight", 60)
    assert before != await expected(league) == await expected_by_ratings(league)


async def test_a_deep_correction_is_replayed_once_and_then_counted(league, monkeypatch):
    await add_games(league, [ROME] * 3, rotate=False)
    monkeypatch.setattr(replay, "LONGEST_REWIND", 1)
    first, before = await games_of(league.guild.id).get(number=1), await Season.get()
    places = {seat.id: 1 for seat in first.seats if seat.nation == EGYPT}
    await correct(first.id, await league.actor(league.moderator), Correction(places=places), "Why")
    await replay.refresh(league.guild.id)  # as a preview does, beside the outbox
    await league.settle()
    nations = (await counted(league)).nations
    assert (nations[ROME].won, nations[EGYPT].won) == (2, 1)
    assert await expected(league) == await expected_by_ratings(league)
    assert (await Season.get()).generations_begun == before.generations_begun + 1


async def test_a_strong_players_nation_is_not_called_strong(league):
    await add_games(league, ([ROME] * 3 + [EGYPT]) * 8, rotate=False)
    assert (await counted(league)).nations[ROME].verdict is Verdict.UNCLEAR
    await league.switch("ratings", False)
    assert (await counted(league)).nations[ROME].verdict is Verdict.ABOVE


async def test_games_are_split_by_season_type_and_mode(league):
    await add_games(league, [ROME], days_ago=3)
    await add_games(league, [ROME] * 2, rules=Rules.LEK)
    await add_games(league, [ROME] * 4, nations=KEYS[:2])
    first, turning = await current_season(league.guild.id), datetime.now(UTC) - timedelta(days=2)
    await Season.filter(id=first.id).update(ends_at=turning)
    second = await Season.create(guild_id=league.guild.id, name="Two", starts_at=turning)
    await rebuild(league.guild.id)
    await league.settle()
    scopes = [{}, {"season": first.id}, {"rules": "lek"}, {"season": second.id, "mode": "duel"}]
    assert [(await counted(league, **scope)).games for scope in scopes] == [7, 1, 2, 4]


async def test_it_catches_up_when_switched_on_or_loaded_again(league):
    await league.switch("nations", False)
    await add_games(league, [ROME])
    await league.switch("nations", True)
    assert (await counted(league)).games == 1
    league.config["plugins"] = {"nations": {"load": False}, "ratings": {"load": False}}
    await league.restart()
    await add_games(league, [ROME] * 2, rotate=False)
    del league.config["plugins"]
    await league.restart()
    assert (await counted(league)).games == 3
    assert await expected(league) == await expected_by_ratings(league)


async def test_a_finish_reads_only_its_own_game_however_busy_the_month(league, monkeypatch):
    await add_games(league, [ROME] * 60, days_ago=0.01)
    read = []

    async def counting_rows(ids):
        read.extend(rows := await stay_rows(ids))
        return rows

    monkeypatch.setattr(counting, "stay_rows", counting_rows)
    await closed(league, 3)
    assert len(read) == 2 * 3  # its three seats, at the finish and at the close
    assert (await counted(league)).games == 61


async def test_corrections_leave_what_a_fresh_count_gives(league):
    moderator = await league.actor(league.moderator)
    await set_standing_ban(moderator, CHINA, True)
    table = await gather(league, 3)
    await change_bans(table.id, await league.actor(table.host), [ROME])
    await (await table.start(draft=True)).pick_all()
    await table.finish()
    await add_games(league, [ROME, ROME, EGYPT, EGYPT, INDIA], rotate=False)
    first = await games_of(league.guild.id).get(number=2)
    places = {seat.id: 1 for seat in first.seats if seat.nation == EGYPT}
    await correct(first.id, moderator, Correction(places=places), "Why")
    await correct(table.id, moderator, Correction(voided=True), "Why")
    await league.settle()

    async def figures():
        nations = (await counted(league)).nations
        flat = {(key, name): n for key, each in nations.items() for name, n in vars(each).items()}
        return flat, await masters_of(Scope(league.guild.id), 3, KEYS)

    followed, masters = await figures()
    for model in (Counted, Tally, PlayerTally, PlayerTotal):
        await model.all().delete()
    await counting.recount(league.guild.id)
    assert await figures() == (pytest.approx(followed), masters)
    assert followed[EGYPT, "won"] == 3 and followed[ROME, "bannable"] == 0
