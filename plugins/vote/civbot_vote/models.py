from enum import StrEnum

from pydantic import BaseModel
from tortoise import Model, fields

from civbot import Member
from civbot.maintenance import TRANSIENT
from civbot_game import Game


class Motion(StrEnum):
    """What a vote is for. Each is also the name of its subcommand and of its setting."""

    CONCEDE = "concede"
    SCRAP = "scrap"
    IRRELEVANT = "irrelevant"
    REMAP = "remap"


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    CALLED_OFF = "called_off"  # nothing was counted, so there is no cool-down


class Vote(Model):
    """A question to a game's players. Of their answers, only the outcome is ever kept."""

    id = fields.IntField(primary_key=True)
    game: fields.ForeignKeyRelation[Game] = fields.ForeignKeyField(
        "game.Game", False, db_index=True
    )
    game_id: int
    motion = fields.CharEnumField(Motion, "", max_length=16)
    turn = fields.IntField()
    proposer: Member = fields.ForeignKeyField("core.Member", False, fields.RESTRICT)  # type: ignore[assignment]
    proposer_id: int
    # The player whom it is about.
    subject: Member | None = fields.ForeignKeyField(  # type: ignore[assignment]
        "core.Member", False, fields.RESTRICT, null=True
    )
    subject_id: int | None
    # As the settings had it at the opening, such as "all-1".
    threshold = fields.TextField()
    # The deadline while it is open, and afterwards the moment at which it ended.
    ends_at = fields.DatetimeField()
    outcome: Outcome | None = fields.CharEnumField(Outcome, "", max_length=16, null=True)  # type: ignore[assignment]

    class Meta:
        table = "vote_vote"


class Ballot(Model):
    """One answer in an open vote. The table's name keeps it out of every backup and copy."""

    id = fields.IntField(primary_key=True)
    vote: fields.ForeignKeyRelation[Vote] = fields.ForeignKeyField("vote.Vote", False)
    vote_id: int
    member: fields.ForeignKeyRelation[Member] = fields.ForeignKeyField("core.Member", False)
    member_id: int
    yes = fields.BooleanField()

    class Meta:
        table = f"vote_ballot{TRANSIENT}"
        unique_together = (("vote", "member"),)


class Summary(BaseModel):
    """The guild's record, which spares each change of a game a query."""

    has_open: bool = False  # whether any of its games has an open vote
