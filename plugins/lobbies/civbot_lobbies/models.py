from datetime import datetime

from tortoise import Model, fields

from civbot import Guild, Member
from civbot_game import Game


class Terms(Model):
    """What sets a lobby apart. An ordinary one has no row."""

    id = fields.IntField(primary_key=True)
    game: fields.OneToOneRelation[Game] = fields.OneToOneField("game.Game", False)
    game_id: int
    by_invitation = fields.BooleanField(default=False)
    ready_until: datetime | None = fields.DatetimeField(null=True)
    # The lobby that was opened for those who were left waiting.
    sequel: fields.ForeignKeyNullableRelation[Game] = fields.ForeignKeyField(
        "game.Game", False, fields.SET_NULL, null=True, db_index=True
    )
    sequel_id: int | None

    class Meta:
        table = "lobbies_terms"


class Standing(Model):
    """How a member stands with one lobby. The row stays, to find the messages that name them."""

    id = fields.IntField(primary_key=True)
    game: fields.ForeignKeyRelation[Game] = fields.ForeignKeyField("game.Game", False)
    game_id: int
    member: Member = fields.ForeignKeyField("core.Member", False, db_index=True)  # type: ignore[assignment]
    member_id: int
    waiting_since: datetime | None = fields.DatetimeField(null=True)
    invited = fields.BooleanField(default=False)
    removed = fields.BooleanField(default=False)
    # Set when a check that they had answered ran out.
    ready_until: datetime | None = fields.DatetimeField(null=True)
    pinged_at: datetime | None = fields.DatetimeField(null=True)

    class Meta:
        table = "lobbies_standing"
        unique_together = (("game", "member"),)


class Watcher(Model):
    """A member who wants a ping when a lobby is nearly full."""

    id = fields.IntField(primary_key=True)
    guild: fields.ForeignKeyRelation[Guild] = fields.ForeignKeyField(
        "core.Guild", False, db_index=True
    )
    guild_id: int
    member: fields.OneToOneRelation[Member] = fields.OneToOneField("core.Member", False)
    member_id: int

    class Meta:
        table = "lobbies_watcher"
