from datetime import datetime
from enum import StrEnum

from pydantic import BaseModel, Field
from tortoise import Model, fields
from yarl import URL

from civbot import Guild


class Event(StrEnum):
    STARTED = "game.started"
    FINISHED = "game.finished"
    CLOSED = "game.closed"
    CORRECTED = "game.corrected"
    CANCELLED = "game.cancelled"
    SEASON_ENDED = "season.ended"
    TEST = "webhook.test"


class Outcome(StrEnum):
    """How a try ended. An error's own text is never kept, because it may quote the address."""

    DELIVERED = "delivered"
    REJECTED = "rejected"
    TIMEOUT = "timeout"
    NO_HOST = "no_host"
    NO_CONNECTION = "no_connection"
    CERTIFICATE = "certificate"
    FORBIDDEN = "forbidden"
    BUG = "bug"


class Webhook(Model):
    """A receiver. Its address often holds a token, so others know it by its number alone."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField("core.Guild", False)
    guild_id: int
    address = fields.TextField()
    events: list[str] = fields.JSONField()
    secret = fields.TextField()
    # A replaced secret signs beside the new one for a while, so that the receiver can move over.
    old_secret = fields.TextField(default="")
    old_secret_until: datetime | None = fields.DatetimeField(null=True)
    is_on = fields.BooleanField(default=True)
    # It is off because it failed, and not by an admin's choice.
    has_failed = fields.BooleanField(default=False)
    # Since when every try has failed.
    failing_since: datetime | None = fields.DatetimeField(null=True)

    class Meta:
        table = "webhooks_webhook"
        ordering = ("id",)

    @property
    def host(self) -> str:
        return URL(self.address).raw_host or ""


class Message(Model):
    """One event for one receiver. Its body is written at each try, so no name is kept here."""

    id = fields.BigIntField(primary_key=True)
    webhook: fields.ForeignKeyRelation[Webhook] = fields.ForeignKeyField("webhooks.Webhook", False)
    webhook_id: int
    # The header `webhook-id`. It follows from the event, so an event heard twice is one message.
    key = fields.CharField(40)
    event = fields.CharEnumField(Event, "", max_length=32)
    # A game's or a season's id.
    subject_id: int | None = fields.IntField(null=True)
    game_number: int | None = fields.IntField(null=True)
    at = fields.DatetimeField()
    # None once it is delivered, or given up.
    due_at: datetime | None = fields.DatetimeField(null=True)
    tries = fields.IntField(default=0)
    outcome: Outcome | None = fields.CharEnumField(Outcome, "", max_length=16, null=True)  # type: ignore[assignment]
    status: int | None = fields.IntField(null=True)

    class Meta:
        table = "webhooks_message"
        unique_together = (("webhook", "key"),)

    @property
    def is_delivered(self) -> bool:
        return self.outcome is Outcome.DELIVERED


class Summary(BaseModel):
    """What a press needs to know, and gets with no query."""

    wanted: list[str] = Field(default_factory=list)  # the events of the webhooks that are on
    # The webhooks that switched off, of which no admin has been told.
    untold: list[int] = Field(default_factory=list)
