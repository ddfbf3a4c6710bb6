from datetime import UTC, datetime, timedelta
from enum import StrEnum

from tortoise import Model, fields

from civbot import Guild, Member
from civbot_game import Game, Rules


class State(StrEnum):
    ENTERING = "entering"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


LIVE = (State.ENTERING, State.RUNNING)
STARTED = (State.RUNNING, State.FINISHED)


class Trouble(StrEnum):
    """Why a table needs a moderator."""

    CANCELLED = "cancelled"
    NO_RESULT = "no_result"  # voided or scrapped
    NO_PLACES = "no_places"
    NO_WINNER = "no_winner"  # a final that no single entrant won
    OUTDATED = "outdated"  # the round before no longer sends on those with whom it began


class Tournament(Model):
    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField(
        "core.Guild", False, db_index=True
    )
    guild_id: int
    channel_id = fields.BigIntField()
    name = fields.TextField()
    state = fields.CharEnumField(State, "", max_length=16, default=State.ENTERING)
    has_signup = fields.BooleanField()
    # The key of the `Ranking` that seeds a sign-up at its start.
    ranking: str | None = fields.TextField(null=True)
    # How many play. Those further down the list are reserves.
    capacity = fields.IntField()
    table_size = fields.IntField()
    # How many go on from a table. None is as many as the final has room for.
    advance: int | None = fields.IntField(null=True)
    # How long a table's lobby waits for its players.
    days = fields.IntField()
    rules = fields.CharEnumField(Rules, "", max_length=16)
    rated = fields.BooleanField()
    ended_at: datetime | None = fields.DatetimeField(null=True)

    class Meta:
        table = "tournament_tournament"

    @property
    def next_deadline(self) -> datetime:
        """Until when a lobby that opened now would wait."""
        return datetime.now(UTC) + timedelta(days=self.days)


class Entrant(Model):
    """After accounts were merged a member may have two, of which one has withdrawn."""

    id = fields.IntField(primary_key=True)
    tournament: fields.ForeignKeyRelation[Tournament] = fields.ForeignKeyField(
        "tournament.Tournament", False, db_index=True
    )
    tournament_id: int
    member: Member = fields.ForeignKeyField("core.Member", False, db_index=True)  # type: ignore[assignment]
    member_id: int
    # The order of the list, and from the start on that of strength.
    seed = fields.IntField()
    withdrawn = fields.BooleanField(default=False)
    champion = fields.BooleanField(default=False)

    class Meta:
        table = "tournament_entrant"
        ordering = ("seed", "id")


class Table(Model):
    """One game of a round. Its lists hold the ids of entrants."""

    id = fields.IntField(primary_key=True)
    tournament: fields.ForeignKeyRelation[Tournament] = fields.ForeignKeyField(
        "tournament.Tournament", False, db_index=True
    )
    tournament_id: int
    round = fields.IntField()
    # From 1. The final, which is alone in its round, has 0.
    number = fields.IntField()
    seats = fields.IntField()
    # How many go on.
    quota = fields.IntField()
    line_up: list[int] = fields.JSONField(default=list)
    # None where so few are left that all go on.
    game: Game | None = fields.ForeignKeyField(  # type: ignore[assignment]
        "game.Game", False, fields.SET_NULL, null=True, db_index=True
    )
    game_id: int | None
    # Whom a moderator sent on, whatever the game says.
    ruling: list[int] | None = fields.JSONField(null=True)
    # Who goes on, best first. None until that is known.
    through: list[int] | None = fields.JSONField(null=True)
    trouble: Trouble | None = fields.CharEnumField(Trouble, "", max_length=16, null=True)  # type: ignore[assignment]

    class Meta:
        table = "tournament_table"
        ordering = ("round", "number")
        unique_together = (("tournament", "round", "number"),)

    @property
    def is_final(self) -> bool:
        return self.number == 0
