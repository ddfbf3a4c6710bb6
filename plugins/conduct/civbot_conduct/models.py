from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

from pydantic import BaseModel, Field
from tortoise import Model, fields

from civbot import Guild, Member
from civbot_game import Game


class Kind(StrEnum):
    WARNING = "warning"
    SUSPENSION = "suspension"
    QUIT = "quit"
    NO_SHOW = "no_show"  # replaced at turn 0
    ABSENCE = "absence"  # a no-show at a ready check or a roll call
    LIFT = "lift"
    REPORT = "report"  # for moderators alone
    TAKEN_BACK = "taken_back"  # in no record: it is kept only until the member has been told


def _member(**options: Any) -> Any:
    return fields.ForeignKeyField("core.Member", False, db_index=True, **options)


class Entry(Model):
    """A line of a member's record."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField(
        "core.Guild", False, db_index=True
    )
    guild_id: int
    kind = fields.CharEnumField(Kind, "", max_length=16)
    at = fields.DatetimeField()
    member: Member = _member()
    member_id: int
    # The moderator who gave it, or whoever reported.
    author: Member | None = _member(null=True, on_delete=fields.SET_NULL)
    author_id: int | None
    game: Game | None = fields.ForeignKeyField(  # type: ignore[assignment]
        "game.Game", False, null=True, db_index=True
    )
    game_id: int | None
    reason = fields.TextField(default="")

    # A report, or a proposed suspension, that no moderator has answered.
    waits = fields.BooleanField(default=False)
    # While its game is voided it counts for nothing. It stays, since a void can be undone.
    voided = fields.BooleanField(default=False)
    untold = fields.BooleanField(default=False)

    # These are set if it suspends. Taking an earlier quit back can end it before `days_given`.
    since: datetime | None = fields.DatetimeField(null=True)
    until: datetime | None = fields.DatetimeField(null=True)
    days_given = fields.IntField(default=0)
    lifted = fields.BooleanField(default=False)

    class Meta:
        table = "conduct_entry"

    @property
    def days(self) -> int:
        return (self.until - self.since).days if self.until and self.since else 0

    @property
    def is_running(self) -> bool:
        is_ahead = self.until is not None and self.until > datetime.now(UTC)
        return is_ahead and not (self.lifted or self.voided)


class Bar(Model):
    """All that is left of a forgotten account's suspension. It points at no member."""

    mark = fields.CharField(64, primary_key=True)
    guild_id = fields.BigIntField()
    until = fields.DatetimeField()

    class Meta:
        table = "conduct_bar"


class Briefing(Model):
    """When a moderator was last shown what waits, and the newest entry that waited then."""

    id = fields.IntField(primary_key=True)
    member: fields.OneToOneRelation[Member] = fields.OneToOneField("core.Member", False)
    at = fields.DatetimeField()
    newest = fields.IntField()

    class Meta:
        table = "conduct_briefing"


class Summary(BaseModel):
    """The guild's record. All but `hidden` follows the tables, and spares each press a query."""

    hidden: list[int] = Field(default_factory=list)  # members' ids, as are the next two
    suspended: list[int] = Field(default_factory=list)  # some may have served their time since
    untold: list[int] = Field(default_factory=list)
    newest_waiting: int = 0  # an entry's id
    has_bars: bool = False
