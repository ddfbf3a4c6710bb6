"""Makes the rounds follow the games and the list.

Every change ends here, and all is worked out anew from the first round on. So it does not matter
in which order games close, or how often this runs. Only play that has begun is never undone.
"""

from datetime import UTC, datetime

from civbot import atomic, emit
from civbot_tournament import hookspecs
from civbot_tournament.actions.lobbies import close_lobby, seat_table
from civbot_tournament.bracket import Bracket, get_bracket
from civbot_tournament.models import STARTED, Entrant, State, Table, Trouble
from civbot_tournament.seeding import deal, quota
from civbot_tournament.verdicts import staying, verdict


@atomic
async def follow(guild_id: int, tournament_id: int) -> Bracket:
    bracket = await get_bracket(guild_id, tournament_id, lock=True)
    if bracket.tournament.state in STARTED:
        await _crown(bracket, await _play_through(bracket))
    await emit(guild_id, hookspecs.on_tournament_changed, tournament_id)
    return bracket


async def _play_through(bracket: Bracket) -> list[int] | None:
    """Returns who comes out of the final, or None if a round is still open."""
    coming, index = [each.id for each in bracket.listed], 0
    while True:
        if 0 < index < len(bracket.rounds) and _is_outgrown(bracket, index, coming):
            await _drop_rounds(bracket, index)
        if index == len(bracket.rounds):
            await _add_round(bracket, coming[: bracket.tournament.capacity])
        tables = bracket.rounds[index]
        await _seat_round(bracket, tables, coming)
        for table in tables:
            _judge(bracket, table, coming)
            await table.save()
        index += 1
        if any(table.through is None for table in tables):
            await _drop_rounds(bracket, index)
            return None
        if tables[0].is_final:
            return tables[0].through
        ranks = {key: rank for table in tables for rank, key in enumerate(table.through or ())}
        coming = sorted(ranks, key=lambda key: (ranks[key], bracket.entrants[key].seed))


def _is_outgrown(bracket: Bracket, index: int, coming: list[int]) -> bool:
    """Whether more come to a round than it was dealt for, while it can still be dealt again."""
    tables = bracket.rounds[index]
    seats = sum(table.seats for table in tables)
    return seats < len(coming) and not any(map(bracket.is_fixed, tables))


async def _add_round(bracket: Bracket, coming: list[int]) -> None:
    tournament = bracket.tournament
    dealt = deal(coming, tournament.table_size)
    is_final = len(dealt) == 1
    tables = [
        await Table.create(
            tournament_id=tournament.id,
            round=len(bracket.rounds) + 1,
            number=0 if is_final else number,
            seats=tournament.table_size if is_final else len(line_up),
            quota=quota(len(line_up), len(dealt), tournament.table_size, tournament.advance),
            line_up=line_up,
        )
        for number, line_up in enumerate(dealt, 1)
    ]
    bracket.rounds.append(tables)


async def _seat_round(bracket: Bracket, tables: list[Table], coming: list[int]) -> None:
    """Those who arrive take the seats of those who go, and everyone else stays where they are."""
    seated = {key for table in tables for key in table.line_up}
    arriving = [key for key in coming if key not in seated]
    movable = [table for table in tables if not bracket.is_fixed(table)]
    for table in sorted(movable, key=lambda table: set(table.line_up) <= set(coming)):
        line_up = [key for key in table.line_up if key in coming]
        while arriving and len(line_up) < table.seats:
            line_up.append(arriving.pop(0))
        await seat_table(bracket, table, line_up)


def _judge(bracket: Bracket, table: Table, coming: list[int]) -> None:
    found = verdict(bracket, table)
    table.trouble = found if isinstance(found, Trouble) else None
    if isinstance(found, list):
        table.through = found
    elif bracket.begun_after(table):  # its last answer has been played on, and so it stands
        table.through = staying(bracket, table, table.through or [])
    else:
        table.through = None
    seated = {key for each in bracket.rounds[table.round - 1] for key in each.line_up}
    # It has someone who should not be there, or the round only lacks someone who should.
    is_wrong = not set(table.line_up) <= set(coming) or seated < set(coming)
    is_open = table.round > 1 and table.ruling is None and not table.trouble
    if is_open and is_wrong and bracket.has_begun(table):
        table.trouble = Trouble.OUTDATED


async def _drop_rounds(bracket: Bracket, kept: int) -> None:
    for tables in bracket.rounds[kept:]:
        for table in tables:
            await close_lobby(bracket, table)
            await table.delete()
    del bracket.rounds[kept:]


async def _crown(bracket: Bracket, winners: list[int] | None) -> None:
    tournament = bracket.tournament
    for each in bracket.entrants.values():
        if each.champion != (each.id in (winners or ())):
            each.champion = not each.champion
            await Entrant.filter(id=each.id).update(champion=each.champion)
    if winners is None:
        tournament.state, tournament.ended_at = State.RUNNING, None
    else:
        tournament.state = State.FINISHED
        tournament.ended_at = tournament.ended_at or datetime.now(UTC)
    await tournament.save()
