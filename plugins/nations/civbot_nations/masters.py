"""Who plays each nation best."""

from collections import defaultdict
from typing import NamedTuple

from civbot import Member, id_list, marks, select_rows
from civbot_game import NATIONS, namesakes, not_hidden
from civbot_nations.queries import Scope

FEWEST_GAMES = 2
MOST_MASTERS = 5  # for one nation in detail
# SQL for the key under which a nation is listed.
_LISTED = "CASE nation {} ELSE nation END".format(
    " ".join(f"WHEN '{key}' THEN '{namesakes(key)[0]}'" for key in NATIONS if namesakes(key)[1:])
)


class Master(NamedTuple):
    member: Member
    won: int
    played: int


async def masters_of(scope: Scope, most: int, nation: str = "") -> dict[str, list[Master]]:
    """By nation, those with the most wins beyond an equal share of their games, the best first.

    So a win among eight counts for more than one in a duel, and a long run for more than a short.
    """
    narrowed = {name: value for name, value in vars(scope).items() if value}
    conditions = " AND ".join(f"{name} = ${n}" for n, name in enumerate(narrowed, 1))
    if keys := namesakes(nation) if nation else ():
        conditions += f" AND nation IN ({marks(keys, len(narrowed) + 1)})"
    conditions += " AND " + await not_hidden(scope.guild_id, "member_id")
    rows = await select_rows(
        f"""SELECT nation, member_id, wins, games FROM (
            SELECT form.*, ROW_NUMBER() OVER (
                PARTITION BY nation ORDER BY surplus DESC, wins DESC, member_id) AS standing
            FROM (
                SELECT {_LISTED} AS nation, member_id, SUM(won) AS wins, SUM(played) AS games,
                    ROUND(1000 * SUM(won - par)) AS surplus
                FROM nations_player WHERE {conditions} GROUP BY 1, 2
                HAVING SUM(played) >= {FEWEST_GAMES} AND SUM(won - par) > 0.001
            ) form JOIN core_member member ON member.id = member_id WHERE NOT member.forgotten
        ) ranked WHERE standing <= {most:d} ORDER BY standing""",
        *narrowed.values(),
        *keys,
    )
    members = {m.id: m for m in await Member.filter(id__in=id_list(row[1] for row in rows))}
    found = defaultdict(list)
    for key, member_id, won, played in rows:
        if member_id in members:  # unless merged away between the queries
            found[nation or key].append(Master(members[member_id], won, played))
    return dict(found)
