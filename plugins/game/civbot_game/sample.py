"""The sandbox's past games, and two that are being played."""

from datetime import UTC, datetime, timedelta
from random import Random
from typing import NamedTuple

from civbot import Actor, atomic, hookimpl, insert_rows
from civbot_game.actions import lobby
from civbot_game.actions.bans import change_bans
from civbot_game.actions.picks import pick_nations
from civbot_game.models import Ban, Game, Mode, Occupant, Rules, Seat, Status, Victory
from civbot_game.nations import nations_of
from civbot_game.queries import load_game, unbanned_nations
from civbot_game.seeds import fingerprint
from civbot_game.tallies import count_history
from civbot_sandbox import SampleLeague

SIZES = [2, 4, 6, 6, 6, 6, 8, 8]
RULES = [Rules.VANILLA, Rules.VANILLA, Rules.PATCH, Rules.KEK, Rules.LEK]
VICTORIES = {
    Victory.SCIENCE: 5,
    Victory.CONCESSION: 4,
    Victory.MILITARY: 3,
    Victory.DIPLOMATIC: 2,
    Victory.TOURISM: 2,
    Victory.TIME: 0.3,
}
TEAMS_EVERY = 7
LONGEST_HISTORY = timedelta(days=3 * 365)


class _SampleSeat(NamedTuple):
    number: int  # the game's
    position: int
    place: int | None
    member_id: int
    picked: str
    banned: str
    side: int | None


@hookimpl
async def sample_data(league: SampleLeague) -> None:
    await _past_games(league)
    await count_history(league.guild_id)
    if league.games:
        for size, rules in ((6, Rules.VANILLA), (4, Rules.LEK)):
            await _current_game(league, size, rules)


@atomic
async def _past_games(league: SampleLeague) -> None:
    random = league.random
    skills = {player.member.id: random.gauss() for player in league.players}
    gap = min(timedelta(hours=31), LONGEST_HISTORY / max(league.games, 1))
    games, seats = [], []
    for number in range(1, league.games + 1):
        ended_at = datetime.now(UTC) - gap * (league.games - number + random.uniform(0.2, 0.8))
        players = random.sample(league.players, random.choice(SIZES))
        game = _past_game(league.guild_id, number, len(players), ended_at, random)
        game.host_id = game.reported_by_id = players[0].member.id
        games.append(game)
        order = sorted(
            players, key=lambda p: skills[p.member.id] + random.gauss(0, 1.5), reverse=True
        )
        placed = order[: random.choice([1, len(order), len(order)])] if game.victory else []
        nations = random.sample(sorted(nations_of(game.rules)), 2 * len(players))
        for position, player in enumerate(players, 1):
            place, side = placed.index(player) + 1 if player in placed else None, None
            if game.mode is Mode.TEAMS:
                side = 2 - position % 2
                place = (1 + (players.index(order[0]) % 2 + 1 != side)) if placed else None
            drawn = nations.pop(), nations.pop()
            seats.append(_SampleSeat(number, position, place, player.member.id, *drawn, side))
    await _store(league.guild_id, games, seats)


async def _store(guild_id: int, games: list[Game], seats: list[_SampleSeat]) -> None:
    """In bulk, since a query for each row would make a large league take many minutes."""
    await Game.bulk_create(games)
    ids = dict(await Game.filter(guild_id=guild_id).values_list("number", "id"))
    rows = ((ids[seat.number], seat.position, seat.picked, seat.place, seat.side) for seat in seats)
    await insert_rows(Seat, ("game_id", "position", "picked", "place", "side"), rows)
    seat_ids = await Seat.filter(game__guild_id=guild_id).order_by("id").values_list("id")
    stays = ((key, seat.member_id) for (key,), seat in zip(seat_ids, seats, strict=True))
    await insert_rows(Occupant, ("seat_id", "member_id"), stays)
    bans = ((ids[seat.number], seat.member_id, seat.banned) for seat in seats)
    await insert_rows(Ban, ("game_id", "member_id", "nation"), bans)


def _past_game(guild_id: int, number: int, size: int, ended_at: datetime, random: Random) -> Game:
    game = Game(
        guild_id=guild_id,
        number=number,
        status=Status.CANCELLED,
        mode=Mode.DUEL if size == 2 else Mode.FFA if number % TEAMS_EVERY else Mode.TEAMS,
        rules=random.choice(RULES),
        size=size,
        seed=fingerprint(str(random.random()))[:32],
        changed_at=ended_at,
        started_at=ended_at - timedelta(hours=random.uniform(3, 7)),
        ended_at=ended_at,
    )
    if random.random() > 0.06:
        game.status, game.closed_at, game.confirmed = Status.CLOSED, ended_at, True
        [game.victory] = random.choices(list(VICTORIES), list(VICTORIES.values()))
        game.turns = random.randint(110, 240)
    return game


async def _current_game(league: SampleLeague, size: int, rules: Rules) -> None:
    players: list[Actor] = league.random.sample(league.players, size)
    host, *others = players
    game_id = await lobby.create_game(host, league.channel_id, size, rules)
    for player in others:
        await lobby.join(game_id, player)
    await change_bans(game_id, host, league.random.sample(sorted(nations_of(rules)), 2))
    await lobby.start(game_id, host)
    game = await load_game(game_id)
    nations = league.random.sample(sorted(await unbanned_nations(game)), size)
    await pick_nations(game_id, host, {seat.id: nations.pop() for seat in game.seats})
