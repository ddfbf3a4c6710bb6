"""Games put straight into the database, at whatever moment a test needs."""

from datetime import UTC, datetime, timedelta

from civbot_game import (
    Game,
    Mode,
    Occupant,
    Rules,
    Seat,
    Status,
    Victory,
    count_history,
    nations_of,
)

NATIONS = sorted(nations_of(Rules.VANILLA))


async def add_game(league, players, *, status="closed", at=None, nations=NATIONS, **facts):
    """The players take the places in order. `at` is the end, or an ongoing game's start."""
    status, at = Status(status), (at or datetime.now(UTC)).astimezone(UTC)
    guild_id = players[0].guild.id
    members = [(await league.actor(person)).member for person in players]
    usual = {"mode": Mode.DUEL if len(players) == 2 else Mode.FFA, "started_at": at}
    if status is not Status.ONGOING:
        usual |= {"started_at": at - timedelta(hours=4), "ended_at": at}
    if status in (Status.FINISHED, Status.CLOSED):
        usual |= {"victory": Victory.SCIENCE, "turns": 100}
    game = await Game.create(
        guild_id=guild_id,
        number=await Game.filter(guild_id=guild_id, number__isnull=False).count() + 1,
        status=status,
        size=len(players),
        changed_at=at,
        **usual | facts,
    )
    for position, (member, nation) in enumerate(zip(members, nations, strict=False), 1):
        place = position if game.has_result else None
        seat = await Seat.create(game=game, position=position, picked=nation, place=place)
        await Occupant.create(seat=seat, member=member)
    await count_history(guild_id)
    return game


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def ago(**duration):
    return datetime.now(UTC) - timedelta(**duration)


async def set_clock(league, text):
    await league.wait(seconds=(utc(text) - datetime.now(UTC)).total_seconds())


def numbers(page):
    """The games that a page links to, in order."""
    return [int(link.rpartition("/")[2]) for link in page.links(r"/games/\d+")]
