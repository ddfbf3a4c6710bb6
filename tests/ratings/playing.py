"""Plays many games quickly, through the game's use-cases but without Discord."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta

import pytest

from civbot import Member, atomic
from civbot_game import (
    Game,
    PastGame,
    PastSeat,
    PastStay,
    Result,
    Seat,
    Status,
    Victory,
    admit_staged,
    finish,
    games_of,
    load_game,
    stage_games,
)
from civbot_game.actions.lobby import next_number
from civbot_game.models import Occupant
from civbot_ratings import current_season
from civbot_ratings.models import Opening
from civbot_ratings.queries import standings


@atomic
async def seated(seats, sides=(), **facts):
    """A running game. A seat is a member, or a list of them: the starter and the substitutes."""
    seats = [seat if isinstance(seat, list) else [seat] for seat in seats]
    guild_id, now = seats[0][0].guild_id, datetime.now(UTC)
    game = await Game.create(
        guild_id=guild_id,
        number=await next_number(guild_id),
        status=Status.ONGOING,
        size=len(seats),
        changed_at=now,
        **{"mode": "teams" if sides else "ffa", "started_at": now} | facts,
    )
    nations = ("ROME", "EGYPT", "INDIA", "CHINA", "SPAIN", "MAYA", "INCA", "SIAM")
    for position, (members, key) in enumerate(zip(seats, nations, strict=False), 1):
        side = sides[position - 1] if sides else None
        seat = await Seat.create(
            game=game, position=position, side=side, picked=f"CIVILIZATION_{key}"
        )
        for member in members:
            await Occupant.create(seat=seat, member=member)
    return await load_game(game.id)


async def play(moderator, seats, places=(1,), **facts):
    """Finishes a game in which the seats take these places; by default the first wins."""
    game = await seated(seats, **facts)
    stated = {seat.id: place for seat, place in zip(game.seats, places, strict=False) if place}
    await finish(game.id, moderator, Result(Victory.SCIENCE, stated))
    return await load_game(game.id)


async def add_history(tables):
    """Closed games, an hour apart and over by now. Each table's first member wins."""
    guild_id, start = tables[0][0].guild_id, datetime.now(UTC) - timedelta(hours=len(tables))
    games = [
        PastGame(
            start + timedelta(hours=index),
            [PastSeat([PastStay(m.id)], 1 if m is table[0] else None) for m in table],
            victory=Victory.SCIENCE,
        )
        for index, table in enumerate(tables)
    ]
    await stage_games(guild_id, games)
    await admit_staged(guild_id)


async def cast(league):
    """The moderator as an actor, and the league's players as members."""
    members = [(await league.actor(person)).member for person in league.players]
    return await league.actor(league.moderator), members


async def stored(guild_id, season=None):
    """Rating and games by name."""
    rows = await standings(season or await current_season(guild_id))
    return {row.name: (row.rating, row.games) for row in rows}


async def shown(guild_id, season=None):
    return {name: round(each[0]) for name, each in (await stored(guild_id, season)).items()}


async def replayed(guild_id, takes=lambda game: game.mode != "teams", weight=24, opened=None):
    """The documented formula, written again with no code in common, over the games it `takes`.

    It starts from the opening ratings of the seasons in `opened`, or else of any.
    """
    rows = defaultdict(list)
    for row in await Opening.filter(season__guild_id=guild_id):
        if opened is None or row.season_id in [season.id for season in opened]:
            rows[row.member_id].append(row)
    played = {key: sum(row.games for row in own) for key, own in rows.items()}
    rating = {key: sum(r.rating * r.games for r in own) / played[key] for key, own in rows.items()}
    games = games_of(guild_id).filter(status__in=["finished", "closed"], rated=True, voided=False)
    for game in filter(takes, await games.order_by("ended_at", "id")):
        sides = defaultdict(list)
        for seat in game.seats:
            sides[seat.side or -seat.id].append(seat)
        if len({seat.side or -seat.id for seat in game.winners}) == 1:
            for member_id, change in _changes(list(sides.values()), rating, played, weight):
                rating[member_id] = rating.get(member_id, 1500) + change
                played[member_id] = played.get(member_id, 0) + 1
    members = await Member.filter(id__in=list(rating))
    return {m.name: (pytest.approx(rating[m.id], abs=1e-9), played[m.id]) for m in members}


def _changes(sides, rating, played, weight):
    def starter(seat):
        return next(iter(seat.occupants)).member_id

    r = [sum(rating.get(starter(seat), 1500) for seat in side) / len(side) for side in sides]
    place = [min(seat.place or 99 for seat in side) for side in sides]
    losers = [i for i in range(len(sides)) if place[i] != 1]
    changes = []
    for i, side in enumerate(sides):
        terms = weight * ((place[i] == 1) - 10 ** (r[i] / 400) / sum(10 ** (x / 400) for x in r))
        if i in losers and len({place[j] for j in losers}) > 1:
            for j in set(losers) - {i}:
                score = 1 if place[i] < place[j] else 0.5 if place[i] == place[j] else 0
                terms += 24 / (len(sides) - 2) * (score - 1 / (1 + 10 ** ((r[j] - r[i]) / 400)))
        for seat in side:
            total = terms * (1 + 2 / (1 + played.get(starter(seat), 0) / 10))
            total = min(total, 0) if place[i] == max(place) else total
            shares = {seat.player.id if total > 0 else starter(seat): total}
            for quitter in {stay.member_id for stay in seat.occupants if stay.quit}:
                shares[quitter] = min(shares.get(quitter, 0), 0) - 15
            changes += shares.items()
    return changes


async def confirmed(league, command, **options):
    """Runs an admin's command and agrees to its question, which it returns."""
    message = (await league.admin.invoke(command, options)).message
    question, [yes] = message.text, message.buttons
    await league.admin.press(message, yes.label)
    return question


async def on(guild_id, ladder):
    """The shown ratings in a ladder's running season."""
    return await shown(guild_id, await current_season(guild_id, ladder))


def day(offset):
    return (datetime.now(UTC) + timedelta(days=offset)).strftime("%Y-%m-%d")


def podiums(league):
    return [each.text for each in league.channel.messages if "The season is over" in each.text]
