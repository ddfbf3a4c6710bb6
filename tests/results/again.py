"""Small files, written as "id date winner others", with a dash for what is left out."""

from civbot import Member
from civbot_game import games_of
from civbot_results import import_results


def sheet(*games):
    columns = list(zip(*(game.split() for game in games), strict=True))
    ids, days, winners, others = columns
    table = {
        "game": ids,
        "date": [day if day == "-" else f"2025-03-{day.replace('T', ' ')}" for day in days],
    }
    table = {name: cells for name, cells in table.items() if set(cells) != {"-"}}
    table |= {"winner": winners, "others": others}
    return "\n".join(map(",".join, [table, *zip(*table.values(), strict=True)])).encode()


async def bring(guild_id, *games, **options):
    return await import_results(guild_id, sheet(*games), **options)


async def results(guild_id):
    """Each game as "winner others", by number."""
    return [
        f"{game.winners[0].player.name} "
        + ";".join(sorted(seat.player.name for seat in game.seats if seat.place != 1))
        for game in await games_of(guild_id).order_by("number")
    ]


async def placeholders(guild_id):
    return sorted(member.name for member in await Member.filter(guild_id=guild_id, user_id=None))


def said(lines):
    return "\n".join(map(str, lines))
