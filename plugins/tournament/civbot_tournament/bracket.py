"""A tournament with all that belongs to it."""

from dataclasses import dataclass
from itertools import groupby

from civbot import Member, Refusal, Translator, lock_guild
from civbot_game import Game, games_of
from civbot_tournament.models import Entrant, State, Table, Tournament

_ = Translator(__name__)


@dataclass
class Bracket:
    tournament: Tournament
    entrants: dict[int, Entrant]  # by id, in the order of their seeds
    rounds: list[list[Table]]
    games: dict[int, Game]

    @property
    def tables(self) -> list[Table]:
        return [table for tables in self.rounds for table in tables]

    @property
    def champion(self) -> Entrant | None:
        return next((each for each in self.entrants.values() if each.champion), None)

    @property
    def listed(self) -> list[Entrant]:
        return [each for each in self.entrants.values() if not each.withdrawn]

    @property
    def players(self) -> list[Entrant]:
        """Those who have a seat in the first round, or would if it opened now."""
        if not self.rounds:
            return self.listed[: self.tournament.capacity]
        seated = {key for table in self.rounds[0] for key in table.line_up}
        return [each for each in self.entrants.values() if each.id in seated]

    @property
    def reserves(self) -> list[Entrant]:
        players = self.players
        return [each for each in self.listed if each not in players]

    def entry_of(self, member: Member | None) -> Entrant | None:
        own = [each for each in self.entrants.values() if member and each.member_id == member.id]
        return min(own, key=lambda each: each.withdrawn, default=None)

    def may_withdraw(self, member: Member | None) -> bool:
        own = self.entry_of(member)
        return bool(own and not own.withdrawn and self.tournament.ended_at is None)

    def members(self, entrant_ids: list[int]) -> list[Member]:
        return [self.entrants[key].member for key in entrant_ids]

    def opponents(self, entrant: Entrant) -> list[Member]:
        """Those who share a table with the entrant, in any round."""
        tables = (table.line_up for table in self.tables if entrant.id in table.line_up)
        return self.members([key for line_up in tables for key in line_up if key != entrant.id])

    def game_at(self, table: Table) -> Game | None:
        return self.games.get(table.game_id or 0)

    def standings_at(self, table: Table) -> list[tuple[Entrant, int | None]]:
        """The table's entrants with their places, if any, best first."""
        game = self.game_at(table)
        places = (
            {seat.player.id: seat.place for seat in game.seats} if game and not game.voided else {}
        )
        rows = [
            (each, places.get(each.member_id))
            for each in map(self.entrants.__getitem__, table.line_up)
        ]
        return sorted(rows, key=lambda row: (row[1] is None, row[1], row[0].seed))

    def has_begun(self, table: Table) -> bool:
        """A moderator's decision counts as play."""
        game = self.game_at(table)
        return table.ruling is not None or bool(game and game.number)

    def begun_after(self, table: Table) -> list[Table]:
        return [each for each in self.tables if each.round > table.round and self.has_begun(each)]

    def is_fixed(self, table: Table) -> bool:
        """Whether it is too late to change who sits at the table."""
        return self.has_begun(table) or bool(self.begun_after(table))


async def load_bracket(tournament: Tournament) -> Bracket:
    entrants = await Entrant.filter(tournament_id=tournament.id).select_related("member")
    tables = await Table.filter(tournament_id=tournament.id)
    ids = [table.game_id for table in tables if table.game_id]
    games = await games_of(tournament.guild_id).filter(id__in=ids) if ids else []
    return Bracket(
        tournament,
        {each.id: each for each in entrants},
        [list(same) for _round, same in groupby(tables, lambda table: table.round)],
        {game.id: game for game in games},
    )


async def get_bracket(guild_id: int, tournament_id: int, *, lock: bool = False) -> Bracket:
    """Provided that it is this guild's: ids arrive in buttons and forms."""
    if lock:
        await lock_guild(guild_id)
    own = Tournament.filter(guild_id=guild_id, id=tournament_id)
    if 0 < tournament_id < 2**31 and (tournament := await own.first()):
        return await load_bracket(tournament)
    raise Refusal(_("This server has no such tournament."))


async def get_table(guild_id: int, table_id: int, *, lock: bool = False) -> tuple[Bracket, Table]:
    if lock:
        await lock_guild(guild_id)
    own = Table.filter(id=table_id, tournament__guild_id=guild_id)
    if 0 < table_id < 2**31 and (found := await own.first()):
        bracket = await get_bracket(guild_id, found.tournament_id)
        return bracket, next(table for table in bracket.tables if table.id == table_id)
    raise Refusal(_("This table is no longer part of a tournament."))


async def table_of(game: Game) -> Table | None:
    """The bot opens every table's lobby, so a game that has a host costs no query."""
    if game.host_id is not None:
        return None
    tables = Table.filter(game_id=game.id).exclude(tournament__state=State.CANCELLED)
    return await tables.select_related("tournament").first()
