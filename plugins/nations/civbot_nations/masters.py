"""Who plays each nation best."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import batched
from typing import Any, NamedTuple

from civbot import Member, id_list, marks, none_of, select_rows
from civbot_game import hidden_in, namesakes
from civbot_nations.queries import Scope

FEWEST_GAMES = 2
MOST_MASTERS = 5  # for one nation in detail
BATCH = 100  # nations in one query


class Master(NamedTuple):
    member: Member
    won: int
    played: int


async def masters_of(scope: Scope, most: int, nations: Iterable[str]) -> dict[str, list[Master]]:
    """By nation, those with the most wins beyond an equal share of their games, the best first.

    So a win among eight counts for more than one in a duel, and a long run for more than a short.
    """
    narrowed = {name: value for name, value in vars(scope).items() if value}
    conditions = " AND ".join(f"{name} = ${n}" for n, name in enumerate(narrowed, 1))
    table = "nations_player" if len(narrowed) > 1 else "nations_total"
    forgotten = await Member.filter(guild_id=scope.guild_id, forgotten=True).values_list("id")
    left_out = await hidden_in(scope.guild_id) | {key for (key,) in forgotten}
    rows: list[tuple[Any, ...]] = []
    for some in batched(nations, BATCH, strict=False):
        # A part for each nation reads the index in its order. One for all would sort every row.
        parts, values = [], [*narrowed.values()]
        shown = none_of("member_id", left_out, values)
        for index, keys in enumerate(map(namesakes, some)):
            # Where one row is a player's whole record, most can be passed over before adding up.
            ahead = "won > par" if table == "nations_total" and len(keys) == 1 else "TRUE"
            parts.append(
                f"""SELECT * FROM (
                SELECT {index} AS part, member_id, SUM(won) AS wins, SUM(played) AS games,
                    ROUND(1000 * SUM(won - par)) AS surplus
                FROM {table}
                WHERE {conditions} AND nation IN ({marks(keys, len(values) + 1)}) AND {ahead}
                GROUP BY 2
                HAVING SUM(played) >= {FEWEST_GAMES} AND SUM(won - par) > 0.001 AND {shown}
                ORDER BY surplus DESC, wins DESC, member_id LIMIT {most:d}) best"""
            )
            values += keys
        query = " UNION ALL ".join(parts) + " ORDER BY surplus DESC, wins DESC, member_id"
        rows += ((some[row[0]], *row[1:4]) for row in await select_rows(query, *values))
    members = {m.id: m for m in await Member.filter(id__in=id_list(row[1] for row in rows))}
    found = defaultdict(list)
    for key, member_id, won, played in rows:
        if member_id in members:  # unless merged away, and not yet counted again
            found[key].append(Master(members[member_id], won, played))
    return dict(found)
