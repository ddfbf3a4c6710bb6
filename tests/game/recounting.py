"""Counts players' records from the loaded games, to compare with what is kept."""

from collections import Counter, defaultdict
from datetime import UTC, datetime

from civbot import Member
from civbot_game import (
    Game,
    Record,
    contested_by,
    games_of,
    latest_and_results,
    latest_games,
    lifetime_record,
    namesakes,
    record_within,
    rivalries,
    teammates,
    turnout,
)
from civbot_game.models import Appearance, Tally

EVER = datetime(2000, 1, 1, tzinfo=UTC), datetime(2100, 1, 1, tzinfo=UTC)
LATEST = 2


def players_of(seat):
    return {stay.member_id for stay in seat.occupants if stay.id >= seat.starter.id}


def has_won(member_id, seat):
    return seat.place == 1 and seat.player.id == member_id


def record_of(member_id, played):
    return Record(len(played), sum(has_won(member_id, seat) for _game, seat in played))


async def assert_records_equal_a_recount(guild_id):
    started = await games_of(guild_id).filter(number__isnull=False).order_by("ended_at", "id")
    attended, counted = defaultdict(list), defaultdict(list)
    for game in started:
        for seat in game.seats:
            for key in players_of(seat):
                attended[key].append(game)
                if game.has_result and not game.voided:
                    counted[key].append((game, seat))
    ends = sorted({game.ended_at for game in started if game.ended_at}) or EVER
    middle = ends[len(ends) // 2]
    periods = [EVER, (EVER[0], middle), (middle, EVER[1])]
    members = await Member.filter(guild_id=guild_id)
    for member in members:
        await _check_games(member, attended[member.id], counted[member.id], periods)
        await _check_meetings(member, counted[member.id])
    for period in periods:
        await _check_turnout(guild_id, counted, *period)
    # Nothing is left of those who were merged away or have no games.
    tallied = await Tally.filter(guild_id=guild_id).values_list("member_id", "other_id")
    assert {key for pair in tallied for key in pair if key} == {k for k in counted if counted[k]}
    appeared = await Appearance.filter(guild_id=guild_id).values_list("game_id", "member_id")
    assert sorted(appeared) == sorted(
        (game.id, member.id) for game in started if game.ended_at for member in game.everyone
    )


async def _check_games(member, attended, played, periods):
    newest = sorted(attended, key=lambda game: (game.started_at, game.number), reverse=True)
    assert await latest_games(member, LATEST) == newest[:LATEST]
    assert await latest_games(member, LATEST, offset=1) == newest[1 : 1 + LATEST]
    results = [game for game, _ in played][::-1]
    for latest, most in ((LATEST, 1), (1, LATEST)):
        assert await latest_and_results(member, latest, most) == (newest[:latest], results[:most])
    by_nation = defaultdict(list)
    for game, seat in played:
        by_nation[seat.nation and namesakes(seat.nation)[0]].append((game, seat))
    life = await lifetime_record(member)
    assert life.record == record_of(member.id, played)
    assert life.nations == {k: record_of(member.id, own) for k, own in by_nation.items() if k}
    won = (game.victory for game, seat in played if has_won(member.id, seat))
    assert life.victories == Counter(filter(None, won))
    for start, end in periods:
        within = [(game, seat) for game, seat in played if start <= game.ended_at < end]
        record, of_guild = await record_within(member, start, end)
        assert record == record_of(member.id, within)
        assert of_guild == len(await _results(member.guild_id, start, end))


async def _check_meetings(member, played):
    rivals, mates = defaultdict(list), defaultdict(list)
    for game, seat in played:
        for other in game.seats:
            for key in players_of(other) if other is not seat else ():
                if other in game.side_of(seat):
                    mates[key].append((game, seat))
                else:
                    rivals[key].append((game.id, (other.place or 99) - (seat.place or 99)))
    found = await rivalries(member, None, 999)
    assert {each.member.id: (each.games, each.ahead, each.behind) for each in found} == {
        key: (len(met), sum(lead > 0 for _, lead in met), sum(lead < 0 for _, lead in met))
        for key, met in rivals.items()
    }
    for rival in found[:1]:
        games = await contested_by(Game.all(), member, rival.member)
        assert {game.id for game in games} == {key for key, _lead in rivals[rival.member.id]}
    assert {mate.id: record for mate, record in await teammates(member, 999)} == {
        key: record_of(member.id, shared) for key, shared in mates.items()
    }


async def _results(guild_id, start, end):
    games = await Game.filter(guild_id=guild_id, voided=False)
    return [game for game in games if game.has_result and start <= game.ended_at < end]


async def _check_turnout(guild_id, counted, start, end):
    def last_debut(only_wins):
        firsts = (
            (next((g.ended_at for g, s in played if has_won(key, s) or not only_wins), None), -key)
            for key, played in counted.items()
        )
        inside = [each for each in firsts if each[0] and start <= each[0] < end]
        return -max(inside)[1] if inside else None

    found = await turnout(guild_id, start, end, earlier := (EVER[0], start))
    games, before = await _results(guild_id, start, end), await _results(guild_id, *earlier)
    assert (found.games, found.more_games) == (len(games), len(games) - len(before))
    assert found.turns == sum(game.turns or 0 for game in games)
    active = (any(start <= game.ended_at < end for game, _ in own) for own in counted.values())
    assert found.players == sum(active)
    assert (found.first_winner and found.first_winner.id) == last_debut(only_wins=True)
    assert (found.newcomer and found.newcomer.id) == last_debut(only_wins=False)
