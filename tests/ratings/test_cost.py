"""Finishing costs the same however long the history is. `make bench` has the times."""

from random import Random

import pytest

from civbot import atomic
from civbot.db.tables import connection, is_sqlite
from civbot_game import Mode, Result, Victory, finish
from civbot_ratings import all_time_of, ladders_of
from civbot_ratings.ladder_actions import add_ladder
from tests.evening import without
from tests.ratings.playing import add_history, cast, play, seated

civbot_config = without("webui", "nations")


@atomic
async def measured(work):
    """Queries, the rows that they return and, on SQLite, the steps that it takes to find them."""
    database, rows, steps = connection(), [], []
    with pytest.MonkeyPatch.context() as patch:
        for name in ("execute_query", "execute_query_dict", "execute_many", "execute_insert"):

            async def counting(*arguments, name=name, run=getattr(database, name)):
                found = await run(*arguments)
                read = {"execute_query": lambda: found[1], "execute_query_dict": lambda: found}
                rows.append(len(read.get(name, list)()))
                return found

            patch.setattr(database, name, counting)
        if is_sqlite(database):
            await database._connection.set_progress_handler(lambda: steps.append(1), 1)
        await work
        if is_sqlite(database):
            await database._connection.set_progress_handler(None, 1)
    return len(rows), sum(rows), len(steps)


@pytest.mark.slow
async def test_a_finish_on_any_ladder_reads_no_more_of_a_history_a_hundred_times_as_long(league):
    guild_id, (moderator, members) = league.guild.id, await cast(league)
    await add_ladder(await league.actor(league.admin), "Duels", Mode.DUEL)

    async def costs(games):
        await add_history([Random(n).sample(members, 2 + n % 2) for n in range(games)])
        for ladder in await ladders_of(guild_id):
            await all_time_of(guild_id, ladder.name)
        found = []
        for facts in ({}, {"mode": "duel"}, {"sides": (1, 2)}):
            await play(moderator, members[:2], **facts)
            await league.settle()
            game = await seated(members[:2], **facts)
            result = Result(Victory.SCIENCE, {next(iter(game.seats)).id: 1})
            found.append(await measured(finish(game.id, moderator, result)))
            await league.settle()
        return found

    for short, long in zip(await costs(20), await costs(2_000), strict=True):
        assert short[:2] == long[:2] > (10, 10)
        assert long[2] <= 1.1 * short[2]
