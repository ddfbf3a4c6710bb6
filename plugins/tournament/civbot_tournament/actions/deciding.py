"""What a moderator does about a table whose game gives no answer, or the wrong one."""

from civbot import Actor, Refusal, Role, Translator, atomic, record_change, require_seen
from civbot_game import Status
from civbot_tournament.actions.lobbies import close_lobby
from civbot_tournament.actions.rounds import follow
from civbot_tournament.bracket import Bracket, get_table
from civbot_tournament.models import STARTED, Table
from civbot_tournament.wording import OVER, table_state

_ = Translator(__name__)


def table_facts(bracket: Bracket, table: Table) -> list[object]:
    game = bracket.game_at(table)
    return [table.game_id, game and game.status, table.line_up, table.ruling, table.through]


async def _shown(actor: Actor, table_id: int) -> tuple[Bracket, Table]:
    actor.require(Role.MODERATOR)
    bracket, table = await get_table(actor.guild_id, table_id, lock=True)
    if bracket.tournament.state not in STARTED:
        raise Refusal(OVER)
    # As with a suspension, only an admin, who has nobody above them, decides their own case.
    if actor.role < Role.ADMIN and actor.member in bracket.members(table.line_up):
        raise Refusal(_("You play at this table, so another moderator has to decide it."))
    require_seen(actor, table_facts(bracket, table), table_state(bracket, table))
    return bracket, table


async def _store(actor: Actor, table: Table, kind: str) -> None:
    await table.save()
    await record_change(actor, kind, id=table.tournament_id, round=table.round, table=table.number)
    await follow(actor.guild_id, table.tournament_id)


@atomic
async def decide(actor: Actor, table_id: int, entrant_ids: list[int] | None) -> None:
    """Sends these on, whatever the game says. With None the game decides again."""
    bracket, table = await _shown(actor, table_id)
    if entrant_ids is not None:
        chosen = [key for key in table.line_up if key in entrant_ids]
        if not 0 < len(chosen) == len(entrant_ids) <= table.quota:
            raise Refusal(_("Choose from 1 to {n} of this table's players.", n=table.quota))
        for each in (bracket.entrants[key] for key in chosen):
            if each.withdrawn and each.id not in (table.through or ()):
                raise Refusal(
                    _("{player} is not on this tournament's list.", player=each.member.name)
                )
        await close_lobby(bracket, table)
        entrant_ids = chosen
    table.ruling = entrant_ids
    await _store(actor, table, "tournament.decided" if entrant_ids else "tournament.undecided")


@atomic
async def replay(actor: Actor, table_id: int) -> None:
    """Opens a new lobby, for those who have earned the table's seats by now."""
    bracket, table = await _shown(actor, table_id)
    game = bracket.game_at(table)
    if bracket.begun_after(table):
        raise Refusal(_("A later round has begun, so this table cannot be played again."))
    if game is None and table.ruling is None:
        raise Refusal(_("Everyone at this table goes on, so there is nothing to play."))
    is_void = game and game.status is Status.CLOSED and (game.voided or not game.winners)
    if game and not (is_void or game.status is Status.CANCELLED):
        raise Refusal(_("This table's game still counts. Cancel it first, or void and close it."))
    table.game_id = table.ruling = None
    await _store(actor, table, "tournament.replayed")
