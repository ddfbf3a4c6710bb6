"""What cannot be worked out from the games, or not quickly. Mastery itself is in no table."""

from typing import Any

from tortoise import Model, fields

from civbot import Guild, Member
from civbot_game import Game


class SavedGame(Model):
    """What the save of a game that is over says of its length."""

    id = fields.IntField(primary_key=True)
    game: fields.OneToOneRelation[Game] = fields.OneToOneField("game.Game", False)
    game_id: int
    digest = fields.CharField(64)
    turn = fields.IntField()
    # Whether the game ended at that turn, or may have gone on.
    is_final = fields.BooleanField()

    class Meta:
        table = "career_saved_game"


class Empire(Model):
    """What a person's nation produced in a closed game's save."""

    id = fields.IntField(primary_key=True)
    game: fields.ForeignKeyRelation[Game] = fields.ForeignKeyField(
        "game.Game", False, db_index=True
    )
    game_id: int
    # An empire goes with its nation, so that it follows a correction of who played what.
    nation = fields.TextField()
    # This only tells apart two empires of one nation.
    seat_id: int | None = fields.IntField(null=True)
    eliminated_turn: int | None = fields.IntField(null=True)
    production: int = fields.BigIntField()
    # Pairs of a turn and its production, to split at a substitution.
    by_turn: list[list[int]] = fields.JSONField()

    class Meta:
        table = "career_empire"


class KnownRates(Model):
    """A guild's rates as of the last time that levels were kept. With no row, the defaults."""

    id = fields.IntField(primary_key=True)
    guild: fields.OneToOneRelation[Guild] = fields.OneToOneField("core.Guild", False)
    rates: dict[str, Any] = fields.JSONField()

    class Meta:
        table = "career_known_rates"


class KeptLevel(Model):
    """The highest level that a member reached at rates that have since changed."""

    id = fields.IntField(primary_key=True)
    member: fields.OneToOneRelation[Member] = fields.OneToOneField("core.Member", False)
    level = fields.IntField()
    # The level holds while the games still earn it at these rates, so voiding can take it back.
    rates: dict[str, Any] = fields.JSONField()

    class Meta:
        table = "career_kept_level"


class Adjustment(Model):
    """An admin's change to someone's mastery. Rows are only ever added."""

    id = fields.IntField(primary_key=True)
    member: fields.ForeignKeyRelation[Member] = fields.ForeignKeyField(
        "core.Member", False, db_index=True
    )
    admin: Member = fields.ForeignKeyField("core.Member", False, fields.RESTRICT)  # type: ignore[assignment]
    at = fields.DatetimeField(auto_now_add=True)
    amount = fields.BigIntField()

    class Meta:
        table = "career_adjustment"
        ordering = ("id",)


class Subtotal(Model):
    """A member's old games, added up. It is derived, and holds only at the guild's `Revision`."""

    id = fields.IntField(primary_key=True)
    member: fields.ForeignKeyRelation[Member] = fields.ForeignKeyField("core.Member", False)
    # The rates that decide how many turns a game counts for.
    lengths = fields.CharField(16)
    revision = fields.IntField()
    # It has the member's stays up to this `Occupant` id, but for those that are `apart`.
    through = fields.IntField()
    apart: list[int] = fields.JSONField()
    counters: dict[str, Any] = fields.JSONField()

    class Meta:
        table = "career_subtotal"
        unique_together = (("member", "lengths"),)


class Revision(Model):
    """Grows whenever an old game of the guild changes."""

    id = fields.IntField(primary_key=True)
    guild: fields.OneToOneRelation[Guild] = fields.OneToOneField("core.Guild", False)
    number = fields.IntField()

    class Meta:
        table = "career_revision"
