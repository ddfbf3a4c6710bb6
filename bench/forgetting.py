"""How long other queries wait while a player of 1,000 games is forgotten, on SQLite.

One game of six, with its save, its journal and its messages, is played and then copied. A probe
runs a query every few milliseconds until the last save is rewritten and the log is emptied.
"""

import asyncio
import time
from typing import Any

from tortoise import Model

from bench._league import running_league
from civbot import Member, forget_person, select_rows
from civbot.db.transactions import atomic
from civbot.models import Posted
from civbot.privacy.compacting import compact
from civbot_game import Game, Occupant, Seat
from civbot_game.models import JournalEntry
from civbot_sandbox.testing import League
from civbot_saves.models import AttachedSave, Renaming, SavePlayer, Upload
from tests.evening import started
from tests.saves.dropping import drop, with_steam, won

THEIRS, OTHERS = 1000, 4000


async def play(league: League, players: list[Any], seed: int) -> Game:
    table = await started(league, players)
    await drop(table, won(with_steam(players), seed=seed))
    await table.finish()
    game: Game = await table.game()
    return game


async def copied[M: Model](row: M, **changes: Any) -> M:
    fields = row._meta.db_fields - {"id"}
    return await type(row).create(**{name: getattr(row, name) for name in fields} | changes)


@atomic
async def copy_game(game: Game, number: int) -> None:
    copy = await copied(game, number=number, thread_id=None)
    seats = {}
    for seat in await Seat.filter(game_id=game.id):
        seats[seat.id] = (await copied(seat, game_id=copy.id)).id
    for stay in await Occupant.filter(seat_id__in=list(seats)):
        await copied(stay, seat_id=seats[stay.seat_id])
    for entry in await JournalEntry.filter(game_id=game.id):
        await copied(entry, game_id=copy.id)
    for post in await Posted.filter(topic=f"game:{game.id}"):
        key = post.key.replace(post.topic, topic := f"game:{copy.id}")
        await copied(post, key=key, topic=topic, message_id=None, channel_id=1)
    upload = await copied(await Upload.get(game_id=game.id), game_id=copy.id, message_id=None)
    save = await AttachedSave.get(game_id=game.id)
    saved = await copied(save, game_id=copy.id, upload_id=upload.id, identity=None)
    for player in await SavePlayer.filter(save_file_id=save.id):
        await copied(player, save_file_id=saved.id, seat_id=seats[player.seat_id or 0])


async def probe(waits: list[float]) -> None:
    while True:
        began = time.perf_counter()
        await asyncio.sleep(0.002)
        await select_rows("SELECT 1")
        waits.append(time.perf_counter() - began)


async def main() -> None:
    async with running_league() as league:
        people = [league.guild.add_member(f"Player {name}") for name in "ABCDEFG"]
        theirs, others = await play(league, people[:6], 1), await play(league, people[1:], 2)
        for number in range(3, THEIRS + OTHERS + 1):
            await copy_game(theirs if number < THEIRS + 2 else others, number)
        member = await Member.get(user_id=people[0].id)
        waits: list[float] = []
        probing, began = asyncio.create_task(probe(waits)), time.perf_counter()
        await forget_person(member.user_id, [member])
        asked = time.perf_counter() - began
        while await Renaming.exists():  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        await compact(member.guild_id)
        probing.cancel()
        print(f"Forgetting a player of {THEIRS:,} games, in a league of {THEIRS + OTHERS:,}")
        print(f"  {'the transaction':<40}{1000 * asked:>11.0f} ms")
        print(f"  {'longest wait of another query':<40}{1000 * max(waits):>11.0f} ms")
        print(f"  {'until the last save is rewritten':<40}{time.perf_counter() - began:>12.0f} s")


if __name__ == "__main__":
    asyncio.run(main())
