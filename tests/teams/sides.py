"""Team games, as the tests of this folder set them up and read them."""

from tests.evening import gather


async def sides_of(table):
    """The players' names, side by side."""
    game = await table.game()
    return [sorted(seat.player.name for seat in seats) for seats in game.sides.values()]


def names(*sides):
    return [sorted(person.name for person in side) for side in sides]


async def chosen(league, shape="2v2", **options):
    """A full lobby in which the first players have chosen the first side, and so on."""
    sizes = list(map(int, shape.split("v")))
    table = await gather(league, sum(sizes), teams=shape, sides="chosen", **options)
    for index, person in enumerate(table.players):
        await person.choose(table.lobby, "Choose your side", str(index // sizes[0] + 1))
    return table


async def playing(league, shape="2v2", **options):
    table = await (await chosen(league, shape, **options)).start(draft=True)
    return await table.pick_all()


async def places(table):
    found = await table.places()
    return [found[person.name] for person in table.players]
