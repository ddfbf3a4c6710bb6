import pytest

from civbot import insert_rows
from civbot_game import Game, Seat, games_of, load_seats
from tests.ratings.playing import cast, play, seated


def contents(game):
    """Every attribute with its type: on SQLite a boolean that is not converted is a number."""

    def state(row):
        related = ("_member", "_occupants", "occupant")
        plain = {k: v for k, v in vars(row).items() if k not in related}
        return {name: (type(value), value) for name, value in plain.items()}

    return [
        (state(seat), [(state(stay), state(stay.member)) for stay in seat.occupants])
        for seat in game.seats
    ]


async def test_seats_loaded_at_once_equal_those_that_tortoise_loads(league):
    moderator, (orion, vega, lyra, *_others) = await cast(league)
    first = await play(moderator, [[lyra, orion], vega])
    await Seat.filter(game=first, position=1).update(position=3, wants_substitute=True)
    await seated([vega, orion, lyra])
    await Game.create(guild_id=first.guild_id, mode="ffa", size=4, changed_at=first.changed_at)
    games = await Game.all().order_by("id")
    await load_seats(games)
    assert [[each.name for each in game.players] for game in games] == [
        ["Vega", "Orion"],
        ["Vega", "Orion", "Lyra"],
        [],
    ]
    prefetched = await Game.all().order_by("id").prefetch_related("seats__occupants__member")
    assert list(map(contents, games)) == list(map(contents, prefetched))


async def test_a_guilds_games_come_with_their_seats_however_they_are_asked_for(league):
    _moderator, (orion, vega, *_others) = await cast(league)
    game = await seated([vega, orion])
    games = games_of(game.guild_id)
    found = [
        *await games.filter(size=2),
        *[each async for each in games],
        await games.first(),
        await games.get(id=game.id),
    ]
    assert [each.players for each in found] == 4 * [[vega, orion]]
    assert await games.get_or_none(id=0) is None
    assert await games.values_list("id", flat=True) == [game.id]


async def test_loaded_seats_are_still_a_relation(league):
    _moderator, (orion, vega, *_others) = await cast(league)
    await seated([orion, vega])
    game = await games_of(orion.guild_id).get(id=(await seated([vega, orion])).id)
    first, second = game.seats
    assert game.seats and await game.seats.filter(position=2) == [second]
    third = await game.seats.create(position=3)
    assert (list(game.seats), await game.seats) == ([first, second], [first, second, third])
    await game.fetch_related("seats")
    assert list(game.seats) == [first, second, third]
    await Seat.filter(game_id=game.id).delete()
    await load_seats([game])
    assert not game.seats


@pytest.mark.slow
async def test_more_games_than_a_query_takes_values_come_with_their_seats(league):
    _moderator, (orion, vega, *_others) = await cast(league)
    game = await seated([vega, orion])
    empty = [(game.guild_id, "ffa", 4, game.changed_at)] * 33_000
    await insert_rows(Game, ("guild_id", "mode", "size", "changed_at"), empty)
    *others, seated_one = await games_of(game.guild_id).order_by("-id")
    assert seated_one.players == [vega, orion]
    assert [each.players for each in others] == 33_000 * [[]]
