from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Any
from zoneinfo import ZoneInfo

from tortoise import Model, fields

from civbot import Guild, Member
from civbot_game import Game, Rules


class State(StrEnum):
    PLANNED = "planned"
    OPENED = "opened"
    CANCELLED = "cancelled"
    MISSED = "missed"  # its lobby never opened


def _member(**options: Any) -> Any:
    return fields.ForeignKeyField("core.Member", False, db_index=True, **options)


class Night(Model):
    """One planned evening. A weekly one is followed by another row, once it is no longer ahead."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    channel_id = fields.BigIntField()
    state = fields.CharEnumField(State, "", max_length=16, default=State.PLANNED)
    at = fields.DatetimeField()
    moves = fields.IntField(default=0)
    reminded = fields.BooleanField(default=False)
    size = fields.IntField()
    rules = fields.CharEnumField(Rules, "", max_length=16)
    # Such as "2v2", for a team game.
    teams = fields.CharField(16, default="")
    note = fields.TextField(default="")
    # Who wrote the note, and hosts each following week.
    author: Member | None = _member(on_delete=fields.SET_NULL, null=True)
    author_id: int | None
    host: Member | None = _member(on_delete=fields.SET_NULL, null=True)
    host_id: int | None
    game: fields.ForeignKeyNullableRelation[Game] = fields.ForeignKeyField(
        "game.Game", False, fields.SET_NULL, null=True, db_index=True
    )
    game_id: int | None

    weekly = fields.BooleanField(default=False)
    # With `week`, it names the night in calendars.
    series = fields.CharField(32)
    week = fields.IntField(default=0)
    # Week 0 on the zone's clocks. Counting from it keeps the hour after a night that was moved.
    first_local = fields.CharField(32)
    zone = fields.CharField(64)

    signups: fields.ReverseRelation["Signup"]

    class Meta:
        table = "schedule_night"
        indexes = (("guild_id", "state", "at"),)

    @property
    def coming(self) -> list["Signup"]:
        """Those who signed up, in the order in which they get seats."""
        return [each for each in self.signups if not each.maybe]

    @property
    def players(self) -> list[Member]:
        if self.state is State.OPENED:
            return [each.member for each in self.coming if each.seated]
        return [each.member for each in self.coming[: self.size]]

    @property
    def reserves(self) -> list[Member]:
        players = self.players
        return [e.member for e in self.coming if e.seated is None and e.member not in players]

    @property
    def turned_away(self) -> list[Member]:
        return [each.member for each in self.coming if each.seated is False]

    @property
    def undecided(self) -> list[Member]:
        return [each.member for each in self.signups if each.maybe]

    def signup_of(self, member: Member | None) -> "Signup | None":
        return next((each for each in self.signups if member and each.member_id == member.id), None)

    def usual_time(self, week: int) -> datetime:
        local = datetime.fromisoformat(self.first_local) + timedelta(weeks=week)
        return local.replace(tzinfo=ZoneInfo(self.zone)).astimezone(UTC)

    def set_usual_time(self, zone: ZoneInfo) -> None:
        """Makes the following weeks keep this night's weekday and hour in that zone."""
        local = self.at.astimezone(zone).replace(tzinfo=None)
        self.first_local, self.zone = (local - timedelta(weeks=self.week)).isoformat(), zone.key


class Signup(Model):
    id = fields.IntField(primary_key=True)
    night: fields.ForeignKeyRelation[Night] = fields.ForeignKeyField("schedule.Night", "signups")
    night_id: int
    member: Member = _member()
    member_id: int
    maybe = fields.BooleanField(default=False)
    # Whether they were seated when the lobby opened, or turned away. None for a reserve.
    seated: bool | None = fields.BooleanField(null=True)  # type: ignore[assignment]

    class Meta:
        table = "schedule_signup"
        unique_together = (("night", "member"),)
        ordering = ("id",)


class Pause(Model):
    """A game's way to its next evening. It goes when that evening is past."""

    id = fields.IntField(primary_key=True)
    game: fields.OneToOneRelation[Game] = fields.OneToOneField("game.Game", False)
    game_id: int
    at = fields.DatetimeField()
    # The last `Stage` that the players were pinged for, or that needs no ping.
    stage = fields.IntField()

    class Meta:
        table = "schedule_pause"


class Answer(Model):
    """Whether a player of a paused game comes."""

    id = fields.IntField(primary_key=True)
    pause: fields.ForeignKeyRelation[Pause] = fields.ForeignKeyField("schedule.Pause", False)
    pause_id: int
    member: Member = _member()
    member_id: int
    comes = fields.BooleanField()

    class Meta:
        table = "schedule_answer"
        unique_together = (("pause", "member"),)


class OwnZone(Model):
    id = fields.IntField(primary_key=True)
    member: fields.OneToOneRelation[Member] = fields.OneToOneField("core.Member", False)
    member_id: int
    name = fields.CharField(64)

    class Meta:
        table = "schedule_zone"


class Feed(Model):
    """A member's secret address for the calendar."""

    id = fields.IntField(primary_key=True)
    member: Member = fields.OneToOneField("core.Member", False)  # type: ignore[assignment]
    member_id: int
    token = fields.CharField(64, unique=True)
    language = fields.CharField(16)
    # When Discord last said that they are in the server.
    checked_at = fields.DatetimeField()

    class Meta:
        table = "schedule_feed"
